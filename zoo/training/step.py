"""One optimiser step of a compiled Keras model."""

from collections.abc import Callable
from typing import Any

import keras

from zoo.models.inference import input_signature

Batch = tuple[Any, ...]
"""`(inputs, targets)` or `(inputs, targets, sample_weights)`, as NumPy arrays or dictionaries of them."""


def make_step(model: keras.Model, example: Batch) -> Callable[[Batch], dict[str, float]]:
    """A function that trains on one batch and gives that batch's losses and metrics."""
    if keras.backend.backend() != "tensorflow":
        return lambda batch: model.train_on_batch(*batch, return_dict=True)
    import tensorflow as tf

    rest = keras.tree.map_structure(
        lambda array: tf.TensorSpec([None] * array.ndim, array.dtype), example[1:]
    )

    @tf.function(input_signature=[(input_signature(model), *rest)], autograph=False)
    def step(batch: Batch) -> Any:
        model.reset_metrics()
        return model.train_step(batch)

    return lambda batch: {name: float(value) for name, value in step(batch).items()}
