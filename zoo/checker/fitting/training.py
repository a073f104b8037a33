"""Fitting a head: one member for each fold, and then its few settings on the held-out predictions."""

import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import keras
import numpy as np
import tensorflow as tf
from keras import ops

from zoo.checker.features import Features
from zoo.checker.fitting.examples import Example
from zoo.checker.head import LAYERS, Head
from zoo.checker.terms import Word
from zoo.data.labels import FEVER_LABELS, SUPPORTS
from zoo.models.grounding_head import build_grounding_head

FOLDS, EPOCHS, BATCH_SIZE = 5, 8, 64
LEARNING_RATE, WEIGHT_DECAY, DROPOUT = 3e-3, 0.1, 0.3
STATE_DIM, STATE_SCALE, HIDDEN_DIM = 192, 0.3, 48
WORD_LOSS_WEIGHT = 2.0
# How much each set counts, where that is not 1, and the share of its weight that unsupported claims get.
SET_WEIGHTS = {
    "ragtruth": 2.5,
    "fever": 3.0,
    "lookalikes": 1.5,
    "corruptions": 1.5,
    "wice_spans": 0.1,
    "expertqa": 0.3,
    "begin": 0.4,
    "scales": 0.5,
}
UNSUPPORTED_SHARES = {"records": 0.3, "ragtruth": 0.35, "fever": 2 / 3}


class Row(NamedTuple):
    set_name: str
    example: Example
    words: tuple[Word, ...]
    features: Features
    early: tuple[Features, ...] = ()
    """Of an unsupported claim, the features at each point where the cascade could stop."""

    @property
    def fold(self) -> int:
        return zlib.crc32(self.example.group.encode()) % FOLDS

    @property
    def faults(self) -> list[bool] | None:
        """Whether each word is unsupported, if that is known."""
        if self.example.spans is None:
            return None
        places = (self.example.statement.span_of(word.start, word.end) for word in self.words)
        return [
            at is not None and any(start < at[1] and at[0] < end for start, end in self.example.spans)
            for at in places
        ]


def principal_components(rows: Sequence[Row], state_dim: int = STATE_DIM) -> dict[str, np.ndarray]:
    """A projection to the directions in which the states vary most, each scaled to the same small spread."""
    states = np.vstack(
        [row.features.states[::3] for row in rows if row.features.states is not None], dtype="float32"
    )
    mean, spread = states.mean(axis=0), states.std(axis=0)
    standard = (states - mean) / spread
    variances, directions = np.linalg.eigh(standard.T @ standard / len(standard))
    variances, directions = variances[::-1][:state_dim], directions[:, ::-1][:, :state_dim]
    # Half whitened: the leading directions carry the verifier's own decision, and should keep the lead.
    scales = STATE_SCALE * (variances * variances.mean()) ** -0.25
    projection = directions * scales / spread[:, None]
    return {
        name: values.astype("float16").astype("float32")
        for name, values in (("mean", mean), ("projection", projection))
    }


def example_weights(
    rows: Sequence[Row],
    set_weights: Mapping[str, float] = SET_WEIGHTS,
    shares: Mapping[str, float] = UNSUPPORTED_SHARES,
) -> np.ndarray:
    """Within a set, and within each of ContractNLI's fixed statements, neither label is the likelier."""

    def stratum(row: Row) -> tuple[str, str]:
        return row.set_name, row.example.statement.text if row.set_name == "contractnli" else ""

    counts = Counter((stratum(row), row.example.label == SUPPORTS) for row in rows)
    weights, totals = [], defaultdict[str, float](float)
    for row in rows:
        is_supported, share = row.example.label == SUPPORTS, shares.get(row.set_name, 0.5)
        own, other = (counts[stratum(row), each] for each in (is_supported, not is_supported))
        size = min(own, other) if row.set_name == "contractnli" else 1
        weights.append((1 - share if is_supported else share) * size / own)
        totals[row.set_name] += weights[-1]
    scaled = np.array(
        [
            weight * set_weights.get(row.set_name, 1) / totals[row.set_name]
            for weight, row in zip(weights, rows, strict=True)
        ]
    )
    return scaled / scaled.mean()


def fit_members(
    rows: Sequence[Row], projection: Mapping[str, np.ndarray], weights: np.ndarray | None = None
) -> Head:
    """Member `n` never sees fold `n`. With an empty `projection`, the head reads no states."""
    states = [Head(projection).reduced(row.features) for row in rows]
    weights = example_weights(rows) if weights is None else weights
    members = []
    for fold in range(FOLDS):
        keras.utils.set_random_seed(fold)
        own = [at for at, row in enumerate(rows) if row.fold != fold]
        batches = list(_batches(rows, states, weights, own))
        model = build_grounding_head(
            len(rows[0].features.claim),
            rows[0].features.words.shape[1],
            states[0].shape[1],
            HIDDEN_DIM,
            DROPOUT,
        )
        schedule = keras.optimizers.schedules.CosineDecay(LEARNING_RATE, EPOCHS * len(batches))
        model.compile(
            keras.optimizers.AdamW(schedule, WEIGHT_DECAY),
            {"label": _label_loss, "faults": _fault_loss},
            loss_weights={"label": 1.0, "faults": WORD_LOSS_WEIGHT},
            jit_compile=False,
        )
        # For a model this small, the input pipeline of `fit` takes longer than the steps do.
        step = tf.function(model.train_step, input_signature=[_signature(model)], autograph=False)
        order = np.random.default_rng(fold).permuted(np.tile(np.arange(len(batches)), (EPOCHS, 1)), axis=1)
        for at in order.ravel():
            step(batches[at])
        members.append(model)
    return Head({**projection, **stacked(members)}, names=rows[0].features.names)


def _signature(model: keras.Model) -> tuple:
    inputs = {name: tf.TensorSpec(each.shape) for name, each in model.input.items()}
    targets = {name: tf.TensorSpec(each.shape) for name, each in model.output.items()}
    return inputs, targets, dict.fromkeys(targets, tf.TensorSpec([None]))


def stacked(members: Sequence[keras.Model]) -> dict[str, np.ndarray]:
    return {
        f"{name}.{part}": np.stack([getattr(model.get_layer(name), part).numpy() for model in members])
        for name in LAYERS
        for part in ("kernel", "bias")
    }


def held_out(head: Head, rows: Sequence[Row]) -> list[tuple[np.ndarray, np.ndarray]]:
    """Each row's logits from the one member that never saw it."""
    members = [
        replace(
            head,
            weights={
                name: each[fold : fold + 1] if "." in name else each for name, each in head.weights.items()
            },
        )
        for fold in range(FOLDS)
    ]
    return [members[row.fold](row.features) for row in rows]


def _batches(
    rows: Sequence[Row], states: Sequence[np.ndarray], weights: np.ndarray, chosen: list[int]
) -> Iterator[tuple]:
    # Roughly by length, which spares padding and still mixes the sets.
    lengths = np.array([len(rows[at].words) for at in chosen]) * np.random.default_rng(0).uniform(
        1, 3, len(chosen)
    )
    for batch in np.array_split(np.array(chosen)[lengths.argsort()], max(1, len(chosen) // BATCH_SIZE)):
        faults = [rows[at].faults for at in batch]
        inputs = {
            "claim": np.stack([rows[at].features.claim for at in batch]),
            "words": _padded([rows[at].features.words for at in batch]),
            "mask": _padded([np.ones(len(rows[at].words)) for at in batch]),
            "states": _padded([states[at] for at in batch]),
        }
        targets = {
            "label": np.array(
                [[each in rows[at].example.label for each in FEVER_LABELS] for at in batch], "float32"
            ),
            "faults": _padded(
                [
                    np.full(len(rows[at].words), -1) if own is None else np.array(own)
                    for at, own in zip(batch, faults, strict=True)
                ],
                -1,
            ),
        }
        yield inputs, targets, dict.fromkeys(targets, weights[batch].astype("float32"))


def _padded(arrays: Sequence[np.ndarray], value: float = 0) -> np.ndarray:
    padded = np.full((len(arrays), max(map(len, arrays)), *arrays[0].shape[1:]), value, "float32")
    for row, array in zip(padded, arrays, strict=True):
        row[: len(array)] = array
    return padded


def _label_loss(allowed: Any, logits: Any) -> Any:
    """Most sets say only "unsupported", which allows two of the three labels."""
    return ops.logsumexp(logits, -1) - ops.logsumexp(logits - 1e4 * (1 - allowed), -1)


def _fault_loss(faults: Any, logits: Any) -> Any:
    """-1 marks a word whose fault is not known."""
    known = ops.cast(faults >= 0, "float32")
    losses = ops.binary_crossentropy(faults * known, logits, from_logits=True)
    return ops.sum(losses * known, -1) / ops.maximum(ops.sum(known, -1), 1)
