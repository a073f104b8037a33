"""Training one tagger."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from zoo.data.batching import bucketed_batches
from zoo.data.relation_tags import marked_span, span_states
from zoo.data.relations import RelationRow
from zoo.errors import UserError
from zoo.families.lorem.decoding import decode
from zoo.families.lorem.tagger import Tagger
from zoo.metrics.relations import score_relations
from zoo.progress import log
from zoo.training.fine_tuning import fine_tuning_optimizer
from zoo.training.run import Run

if TYPE_CHECKING:
    from zoo.training.state import State


class Schedule(NamedTuple):
    epochs: int
    batch_size: int
    learning_rate: float


SCHEDULES = {"tagger": Schedule(12, 50, 3e-3), "transformer_tagger": Schedule(2, 32, 2e-4)}
# One number of epochs serves languages of any size, as a small one is gone through several times in each.
LEAST_BATCHES = 40
MOST_PASSES = 8


def teach(run: Run, tagger: Tagger, train: Sequence[RelationRow], dev: Sequence[RelationRow]) -> float:
    """Leave the tagger with the weights of its best epoch, and give their dev F1: the mean over languages."""
    from zoo.models.crf import likelihood_loss, marginal_loss
    from zoo.training.loop import TrainingSpec

    common, options = run.settings.common, run.settings.lorem
    default = SCHEDULES[tagger.network.architecture]
    epochs, batch_size = common.EPOCHS or default.epochs, common.BATCH_SIZE or default.batch_size
    train, dev = _readable(tagger, train), _readable(tagger, dev)
    log.info("%s: %d training rows, %d dev rows.", tagger.name, len(train), len(dev))
    encoded, encoded_dev = tagger.reader.encode(train), tagger.reader.encode(dev)
    lengths = encoded.lengths
    paths = [span_states(marked_span(row.tags or (), "R"), len(row.tokens)) for row in train]
    steps = math.ceil(max(len(train), min(LEAST_BATCHES * batch_size, MOST_PASSES * len(train))) / batch_size)

    def batches(random: np.random.Generator) -> list[np.ndarray]:
        rows = np.resize(random.permutation(len(train)), steps * batch_size)
        return bucketed_batches(rows, lengths, batch_size, random)

    def load(numbers: np.ndarray) -> tuple[Any, ...]:
        inputs = tagger.batch(encoded, numbers)
        targets = np.zeros_like(inputs["entities"])
        for target, number in zip(targets, numbers, strict=True):
            target[: len(paths[number])] = paths[number]
        return inputs, targets

    def validate() -> dict[str, float]:
        pairs: dict[str | None, list[tuple[Any, Any]]] = {}
        for row, tagged in zip(dev, decode([tagger.potentials(dev, encoded_dev)]), strict=True):
            pairs.setdefault(row.language, []).append((row.tags, tagged.tags))
        scores = [score_relations(*zip(*each, strict=True))["f1"] for each in pairs.values()]
        return {"dev_f1": float(np.mean(scores))}

    def out_of_patience(state: "State") -> bool:
        return state.epoch - state.best["epoch"] >= (options.LOREM_PATIENCE or epochs)

    run.seed()
    tagger.model.compile(
        fine_tuning_optimizer(common.LEARNING_RATE or default.learning_rate, epochs * steps),
        likelihood_loss if options.LOREM_LOSS == "likelihood" else marginal_loss,
    )
    spec = TrainingSpec(batches, load, validate, "dev_f1", epochs, common.SEED, should_stop=out_of_patience)
    return run.train(tagger.name, tagger.model, spec).best["dev_f1"]


def _readable(tagger: Tagger, rows: Sequence[RelationRow]) -> list[RelationRow]:
    kept = [row for row in rows if not tagger.reader.refusal(row)]
    if not kept:
        raise UserError(f"{tagger.name}: no row can be read. {tagger.reader.refusal(rows[0])}")
    if len(kept) < len(rows):
        log.warning(
            "%s: left out %d rows that are too long for the encoder.", tagger.name, len(rows) - len(kept)
        )
    return kept
