"""Between `tf.data` and text pairs, for Keras's own `fit`."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np
import tensorflow as tf

from zoo.data.batching import bucketed_batches, cut
from zoo.errors import UserError
from zoo.models.inference import padded_length
from zoo.models.transformer import INPUT_NAMES
from zoo.text.subwords import EncodedPair, pad


def is_tokenized(x: Any) -> bool:
    """Whether `x` holds a transformer's input arrays, which Keras can take as they are."""
    if isinstance(x, tf.data.Dataset):
        return not any(spec.dtype == tf.string for spec in tf.nest.flatten(x.element_spec))
    return isinstance(x, Mapping) and INPUT_NAMES[0] in x


def unpacked(dataset: tf.data.Dataset) -> tuple[list[Any], Any, Any, int | None]:
    """The rows, labels, weights and batch size of a finite dataset of text; None for those that it lacks.

    Its elements, batched or not, are `x`, `(x, y)` or `(x, y, weight)`. `x` is a dictionary by column name,
    a tuple of two strings, or a tensor of two.
    """
    if dataset.cardinality() == tf.data.INFINITE_CARDINALITY:
        raise UserError("The dataset repeats for ever. Leave out repeat(), and give fit the epochs.")
    spec = dataset.element_spec
    has_texts_alone = isinstance(spec, tuple) and len(spec) == 2 and _are_two_texts(*spec)
    if has_texts_alone or not isinstance(spec, tuple):
        dataset = dataset.map(lambda *x: (x if has_texts_alone else x[0],))
    x_spec, batch_size = dataset.element_spec[0], None
    row_rank = 1 if isinstance(x_spec, tf.TensorSpec) else 0
    if min(each.shape.rank or 0 for each in tf.nest.flatten(x_spec)) > row_rank:
        batch_size = next((len(tf.nest.flatten(batch)[0]) for batch in dataset.take(1)), None)
        dataset = dataset.unbatch()
    elements = [tf.nest.map_structure(_as_python, element) for element in dataset.as_numpy_iterator()]
    x, y, weights = [*map(list, zip(*elements, strict=True)), None, None, None][:3]
    return x or [], y, weights, batch_size


def _are_two_texts(first: Any, second: Any) -> bool:
    """Tells (premise, hypothesis) from (both texts, label)."""
    are_texts = all(isinstance(each, tf.TensorSpec) and each.dtype == tf.string for each in (first, second))
    return are_texts and first.shape.rank == second.shape.rank


def _as_python(value: Any) -> Any:
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, list):
        return list(map(_as_python, value))
    return value.decode(errors="replace") if isinstance(value, bytes) else value


def batched(
    encoded: Sequence[EncodedPair],
    targets: np.ndarray,
    weights: np.ndarray,
    batch_size: int,
    max_length: int,
    random: np.random.Generator | None,
) -> tf.data.Dataset:
    """Batches padded to their longest row. With `random`, each epoch shuffles rows of similar length."""
    rows, lengths = np.arange(len(encoded)), np.array([len(pair.token_ids) for pair in encoded])

    def epoch() -> Iterator[tuple[Any, ...]]:
        for batch in bucketed_batches(rows, lengths, batch_size, random) if random else cut(rows, batch_size):
            length = min(max_length, padded_length(int(lengths[batch].max())))
            yield pad([encoded[row] for row in batch], length), targets[batch], weights[batch]

    inputs = dict.fromkeys(INPUT_NAMES, tf.TensorSpec((None, None), tf.int32))
    signature = inputs, tf.TensorSpec((None,), tf.int32), tf.TensorSpec((None,), tf.float32)
    dataset = tf.data.Dataset.from_generator(epoch, output_signature=signature)
    return dataset.apply(tf.data.experimental.assert_cardinality(math.ceil(len(rows) / batch_size)))
