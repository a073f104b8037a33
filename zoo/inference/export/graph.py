"""What an exported graph is put together from."""

import errno
import functools
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import keras
import numpy as np
import tensorflow as tf

from zoo.errors import UserError
from zoo.models.inference import input_signature

Tensor = Any
DEFAULT_SIGNATURE = "serving_default"


@dataclass
class Graph:
    """Tables and weights must be made through this, outside any signature, so that they are saved."""

    folder: Path
    details: dict[str, Any] = field(default_factory=dict)
    """What a caller needs to know besides the inputs and outputs."""
    signatures: dict[str, Any] = field(default_factory=dict)
    parts: list[Any] = field(default_factory=list)

    def table(self, entries: Mapping[str, Any], default: int | float | str) -> Any:
        """Its `lookup` maps strings, also ragged ones, to values of the default's type."""
        dtype = {int: tf.int64, float: tf.float32, str: tf.string}[type(default)]
        entries = entries or {"": default}  # TensorFlow refuses an empty table.
        contents = tf.lookup.KeyValueTensorInitializer(
            list(entries), list(entries.values()), tf.string, dtype
        )
        self.parts.append(tf.lookup.StaticHashTable(contents, default))
        return self.parts[-1]

    def matrix(self, values: np.ndarray) -> Any:
        """A variable, as a graph's constants may not pass 2 GB."""
        self.parts.append(tf.Variable(np.asarray(values), trainable=False))
        return self.parts[-1]

    def network(self, model: keras.Model) -> Callable[[Any], Any]:
        self.parts += [variable.value for variable in model.variables]
        specs = input_signature(model)
        call = tf.function(lambda inputs: model(inputs, training=False), [specs], autograph=False)
        return lambda inputs: call(tf.nest.map_structure(_as_specified, inputs, specs))

    def serve(
        self, function: Callable[..., dict[str, Tensor]], *inputs: tf.TensorSpec, name: str = ""
    ) -> None:
        """Add a signature, whose inputs have their specifications' names. The first is also the default."""
        traced = tf.function(
            lambda *values: function(*values), inputs, autograph=False
        ).get_concrete_function()
        self.signatures.setdefault(DEFAULT_SIGNATURE, traced)
        self.signatures[name or DEFAULT_SIGNATURE] = traced

    def save(self) -> None:
        root = tf.Module()
        root.parts = self.parts
        options = tf.saved_model.SaveOptions(experimental_custom_gradients=False)
        try:
            tf.saved_model.save(root, str(self.folder), self.signatures, options)
        except tf.errors.ResourceExhaustedError as error:
            raise OSError(errno.ENOSPC, error.message) from None

    @functools.cached_property
    def text_operations(self) -> Any:
        if not find_spec("tensorflow_text"):
            raise UserError(
                "This model's tokeniser needs the `export` extra, which exists for Linux on x86-64 and for "
                "Apple silicon. In FactZoo's folder, run: pip install -e '.[export]'"
            )
        import tensorflow_text

        self.details["needs_tensorflow_text"] = True
        return tensorflow_text


Builder = Callable[[Graph], None]
"""Adds one model's signatures to a graph."""


def _as_specified(value: Tensor, spec: tf.TensorSpec) -> Tensor:
    return tf.ensure_shape(tf.cast(value, spec.dtype), spec.shape)


def texts_named(*names: str) -> list[tf.TensorSpec]:
    return [tf.TensorSpec([None], tf.string, name) for name in names]


def checked(value: Tensor, holds: Tensor, message: str) -> Tensor:
    """`value`, if `holds` is true throughout. Otherwise the call fails with the message."""
    with tf.control_dependencies([tf.debugging.Assert(tf.reduce_all(holds), [message])]):
        return tf.identity(value)


def same_number(*texts: Tensor) -> list[Tensor]:
    """Without this, one text would be broadcast against many."""
    sizes = tf.stack([tf.shape(each)[0] for each in texts])
    return [
        checked(each, sizes == sizes[0], "Every input must have the same number of rows.") for each in texts
    ]


def padded(rows: tf.RaggedTensor) -> Tensor:
    """With zeros on the right, and at least one column."""
    dense = rows.to_tensor()
    return tf.pad(dense, [[0, 0], [0, tf.maximum(0, 1 - tf.shape(dense)[1])]])


def classes(logits: Tensor, labels: Sequence[str]) -> dict[str, Tensor]:
    return {
        "label": tf.gather(list(labels), tf.argmax(logits, axis=1)),
        "probabilities": tf.nn.softmax(logits),
    }
