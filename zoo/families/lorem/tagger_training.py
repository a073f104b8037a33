"""Training one tagger."""

import math
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from zoo.data.batching import bucketed_batches
from zoo.data.relation_tags import span_states, span_tags
from zoo.data.relations import RelationRow
from zoo.errors import UserError
from zoo.families.lorem.decoding import decode_with_phrases
from zoo.families.lorem.negatives import Pool, derive_pairs, drawn
from zoo.families.lorem.tagger import Tagger
from zoo.families.lorem.targets import allowed_states
from zoo.metrics.relations import score_relations
from zoo.progress import log
from zoo.training.fine_tuning import fine_tuning_optimizer
from zoo.training.run import Run

if TYPE_CHECKING:
    from zoo.training.state import TrainingState


class Schedule(NamedTuple):
    epochs: int
    batch_size: int
    learning_rate: float


SCHEDULES = {"tagger": Schedule(12, 50, 3e-3), "transformer_tagger": Schedule(2, 32, 2e-4)}
# One number of epochs serves languages of any size, as a small one is gone through several times in each.
LEAST_BATCHES = 40
MOST_PASSES = 8


def train_tagger(run: Run, tagger: Tagger, train: Sequence[RelationRow], dev: Sequence[RelationRow]) -> float:
    """Leave the tagger with the weights of its best epoch, and give their dev F1: the mean over languages."""
    from zoo.training.loop import TrainingSpec

    common, options = run.settings.common, run.settings.lorem
    default = SCHEDULES[tagger.network.architecture]
    epochs, batch_size = common.EPOCHS or default.epochs, common.BATCH_SIZE or default.batch_size
    train, dev = _readable(tagger, train), _readable(tagger, dev)
    log.info("%s: %d training rows, %d dev rows.", tagger.name, len(train), len(dev))
    seeded = np.random.default_rng(common.SEED)
    pools = [Pool(train, len(train)), *_derived(tagger, train, options.LOREM_NEGATIVE_RATIO, seeded)]
    rows = [row for pool in pools for row in pool.rows]
    offsets = np.cumsum([0, *(len(pool.rows) for pool in pools[:-1])])
    size = sum(min(pool.count, len(pool.rows)) for pool in pools)
    if size > len(train):
        log.info("%s: each epoch adds %d derived pairs.", tagger.name, size - len(train))
    encoded = tagger.reader.encode(rows)
    lengths, targets = encoded.lengths, [_target(tagger, row) for row in rows]
    steps = math.ceil(max(size, min(LEAST_BATCHES * batch_size, MOST_PASSES * size)) / batch_size)

    def batches(random: np.random.Generator) -> list[np.ndarray]:
        numbers = np.concatenate([at + pool.draw(random) for at, pool in zip(offsets, pools, strict=True)])
        return bucketed_batches(np.resize(numbers, steps * batch_size), lengths, batch_size, random)

    def load(numbers: np.ndarray) -> tuple[Any, ...]:
        inputs = tagger.batch(encoded, numbers)
        # Padding is in state 0: the path says so, or it may be in any and the potentials do.
        shape = (*inputs["entities"].shape, *targets[0].shape[1:])
        padded = np.ones(shape, np.float32) if tagger.has_phrases else np.zeros(shape, np.int32)
        for target, number in zip(padded, numbers, strict=True):
            target[: len(targets[number])] = targets[number]
        return inputs, padded

    def out_of_patience(state: "TrainingState") -> bool:
        return state.epoch - state.best["epoch"] >= (options.LOREM_PATIENCE or epochs)

    derived_dev = drawn(_derived(tagger, dev, options.LOREM_NEGATIVE_RATIO, seeded), seeded)
    validate = _validation(tagger, dev, derived_dev)
    run.seed()
    tagger.model.compile(
        fine_tuning_optimizer(common.LEARNING_RATE or default.learning_rate, epochs * steps),
        _loss(tagger, options.LOREM_LOSS),
    )
    monitor = "dev_mixed_f1" if derived_dev else "dev_f1"
    spec = TrainingSpec(batches, load, validate, monitor, epochs, common.SEED, should_stop=out_of_patience)
    return run.train(tagger.name, tagger.model, spec).best["dev_f1"]


def _derived(
    tagger: Tagger, rows: Sequence[RelationRow], ratio: float, random: np.random.Generator
) -> list[Pool]:
    pools = derive_pairs(rows, ratio, random).pools if ratio else []
    return [Pool([row for row in pool.rows if not tagger.reader.refusal(row)], pool.count) for pool in pools]


def _target(tagger: Tagger, row: RelationRow) -> np.ndarray:
    return allowed_states(row) if tagger.has_phrases else span_states(row.relation, len(row.tokens))


def _loss(tagger: Tagger, name: str) -> Callable[[Any, Any], Any]:
    from zoo.models import crf

    if tagger.has_phrases:
        return crf.partial_likelihood_loss if name == "likelihood" else crf.partial_marginal_loss
    return crf.likelihood_loss if name == "likelihood" else crf.marginal_loss


def _validation(
    tagger: Tagger, dev: Sequence[RelationRow], derived: Sequence[RelationRow]
) -> Callable[[], dict[str, float]]:
    """F1 on the dev rows, on those mixed with the derived pairs, and on the full phrases that are known."""
    rows = [*dev, *derived]
    encoded = tagger.reader.encode(rows)

    def validate() -> dict[str, float]:
        marked, phrases = [], []
        decoded = decode_with_phrases([tagger.potentials(rows, encoded)])
        for row, (head, phrase) in zip(rows, decoded, strict=True):
            whole = span_tags("R", row.phrase or row.relation, len(row.tokens))
            marked.append((row.language, *((row.tags, head.tags) if row.has_head else (whole, phrase))))
            phrases += [(row.language, whole, phrase)] if row.phrase else []
        figures = {"dev_f1": _mean_f1(marked[: len(dev)])}
        if derived:
            figures["dev_mixed_f1"] = _mean_f1(marked)
        if phrases and tagger.has_phrases:
            figures["dev_phrase_f1"] = _mean_f1(phrases)
        return figures

    return validate


def _mean_f1(answers: Sequence[tuple[Any, ...]]) -> float:
    """Each answer is a language, the true tags and the predicted ones."""
    by_language: dict[str | None, list[Any]] = {}
    for language, *tags in answers:
        by_language.setdefault(language, []).append(tags)
    return float(np.mean([score_relations(*zip(*each, strict=True))["f1"] for each in by_language.values()]))


def _readable(tagger: Tagger, rows: Sequence[RelationRow]) -> list[RelationRow]:
    kept = [row for row in rows if not tagger.reader.refusal(row)]
    if not kept:
        raise UserError(f"{tagger.name}: no row can be read. {tagger.reader.refusal(rows[0])}")
    if len(kept) < len(rows):
        log.warning(
            "%s: left out %d rows that are too long for the encoder.", tagger.name, len(rows) - len(kept)
        )
    return kept
