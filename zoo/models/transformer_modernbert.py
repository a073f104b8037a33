"""ModernBERT's block (Warner et al. 2024): pre-norm, rotary positions, a gated feed-forward, no biases."""

from typing import Any

import keras
import numpy as np
from keras import ops

from zoo.models.transformer_attention import TransformerAttention, dense
from zoo.models.transformer_layers import layer_norm


def rotation(length: Any, head_dim: int, theta: float, dtype: str) -> tuple[Any, Any]:
    """Each position's cosines and sines, [length, head_dim], for rotary embeddings (Su et al. 2021).

    Channel i turns with channel i + head_dim / 2. The first half's angles are negated, which gives its sines
    the sign that the rotation needs.
    """
    exponents = np.arange(0, head_dim, 2, dtype="float32") / head_dim
    frequencies = 1 / (np.float64(theta) ** exponents).astype("float32")
    positions = ops.expand_dims(ops.cast(ops.arange(length, dtype="int32"), "float32"), 1)
    angles = positions * np.concatenate([-frequencies, frequencies])
    return ops.cast(ops.cos(angles), dtype), ops.cast(ops.sin(angles), dtype)


def outside_window(length: Any, window: int, dtype: str) -> Any:
    """[length, length]: one where two tokens are more than half a window apart, and otherwise zero."""
    positions = ops.arange(length, dtype="int32")
    distances = ops.abs(ops.expand_dims(positions, 1) - ops.expand_dims(positions, 0))
    return ops.cast(ops.greater(distances, window // 2), dtype)


class RotaryAttention(TransformerAttention):
    """Self-attention whose queries and keys are rotated by their positions."""

    def call(self, states: Any, padding: Any, relative: Any = None, training: bool = False) -> Any:
        """`padding` is added to the scores. `relative` is what `rotation` gives."""
        query = self._split_heads(self.query_dense(states[:, :1] if self.cls_only else states))
        key = self._rotated(self._split_heads(self.key_dense(states)), *relative)
        value = self._split_heads(self.value_dense(states))
        if self.cls_only:  # Position zero is not rotated.
            padding = padding[:, :, :1]
        else:
            query = self._rotated(query, *relative)
        scores = ops.matmul(query, ops.swapaxes(key, 2, 3)) * self.scale + padding
        context = ops.swapaxes(ops.matmul(self.dropout(ops.softmax(scores), training=training), value), 1, 2)
        attended = self.output_dense(ops.reshape(context, (ops.shape(states)[0], -1, self.hidden_dim)))
        return self.dropout(attended, training=training)

    def _rotated(self, states: Any, cosines: Any, sines: Any) -> Any:
        half = self.hidden_dim // self.heads // 2
        swapped = ops.concatenate([states[:, :, :, half:], states[:, :, :, :half]], axis=3)
        return states * cosines + swapped * sines


class ModernBertBlock(keras.layers.Layer):
    """Attention, then a gated feed-forward network, each of its normalised input and added to that input.

    The first block has no `normalises_input`, as the embeddings end in a norm. With `cls_only` it gives the
    state of [CLS] alone. For the rest, see `TransformerEncoder`'s arguments.
    """

    def __init__(
        self,
        hidden_dim: int,
        intermediate_dim: int,
        num_heads: int,
        *,
        activation: str,
        layer_norm_epsilon: float,
        dropout: float,
        attention_dropout: float,
        normalises_input: bool = True,
        cls_only: bool = False,
        **options: Any,
    ) -> None:
        super().__init__(**options)
        self.cls_only = cls_only
        self.attention_norm = (
            layer_norm(layer_norm_epsilon, "attention_norm", use_bias=False) if normalises_input else None
        )
        self.attention = RotaryAttention(
            hidden_dim,
            num_heads,
            dropout=attention_dropout,
            use_bias=False,
            cls_only=cls_only,
            name="attention",
        )
        self.feed_forward_norm = layer_norm(layer_norm_epsilon, "feed_forward_norm", use_bias=False)
        self.expand = dense(intermediate_dim, "expand", activation=activation, use_bias=False)
        self.gate = dense(intermediate_dim, "gate", use_bias=False)
        self.contract = dense(hidden_dim, "gated_contract", use_bias=False)
        self.dropout = keras.layers.Dropout(dropout)

    def build(self, states_shape: tuple) -> None:
        for layer in (self.attention_norm, self.attention, self.feed_forward_norm, self.expand, self.gate):
            if layer is not None:
                layer.build(states_shape)
        self.contract.build((None, None, self.expand.units))

    def call(self, states: Any, padding: Any, relative: Any, training: bool = False) -> Any:
        normalised = states if self.attention_norm is None else self.attention_norm(states)
        attended = self.attention(normalised, padding=padding, relative=relative, training=training)
        states = (states[:, :1] if self.cls_only else states) + attended
        normalised = self.feed_forward_norm(states)
        gated = self.expand(normalised) * self.gate(normalised)
        return states + self.contract(self.dropout(gated, training=training))
