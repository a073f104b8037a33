"""Calling a model on batches whose size and length vary."""

from collections.abc import Callable
from typing import Any

import keras


def input_signature(model: keras.Model) -> Any:
    """The model's inputs as TensorFlow specifications, so that one traced graph serves every batch."""
    import tensorflow as tf

    return keras.tree.map_structure(lambda tensor: tf.TensorSpec(tensor.shape, tensor.dtype), model.input)


def forward(model: keras.Model) -> Callable[[Any], Any]:
    """A function from one batch of inputs to the functional model's outputs, as NumPy arrays."""
    if keras.backend.backend() != "tensorflow":
        return model.predict_on_batch
    import tensorflow as tf

    graph = tf.function(
        lambda inputs: model(inputs, training=False),
        input_signature=[input_signature(model)],
        autograph=False,
    )
    return lambda inputs: keras.tree.map_structure(lambda tensor: tensor.numpy(), graph(inputs))


def padded_length(longest: int) -> int:
    """The length to pad a batch to. JAX compiles each shape anew, so there it is a power of two."""
    if keras.backend.backend() == "jax":
        return max(32, 1 << (longest - 1).bit_length())
    return max(1, longest)
