"""The embeddings and the post-norm block of BERT and its relatives."""

from typing import Any

import keras
from keras import ops

from zoo.models.transformer_attention import TransformerAttention, dense


def embedding(rows: int, dim: int, name: str) -> keras.layers.Embedding | None:
    """A table that starts as BERT's do, or None if it would have no rows."""
    if not rows:
        return None
    initializer = keras.initializers.RandomNormal(stddev=0.02)
    return keras.layers.Embedding(rows, dim, embeddings_initializer=initializer, name=name)


def layer_norm(epsilon: float, name: str, use_bias: bool = True) -> keras.layers.LayerNormalization:
    return keras.layers.LayerNormalization(epsilon=epsilon, center=use_bias, name=name)


class TransformerEmbeddings(keras.layers.Layer):
    """The normalised sum of token, position and segment embeddings. See `TransformerEncoder`'s arguments."""

    def __init__(
        self,
        vocabulary_size: int,
        embedding_dim: int,
        hidden_dim: int,
        *,
        max_positions: int,
        position_offset: int,
        num_segments: int,
        layer_norm_epsilon: float,
        dropout: float,
        use_bias: bool = True,
        **options: Any,
    ) -> None:
        super().__init__(**options)
        self.position_offset, self.num_segments = position_offset, num_segments
        self.tokens: Any = embedding(vocabulary_size, embedding_dim, "tokens")
        self.positions = embedding(max_positions, embedding_dim, "positions")
        self.segments = embedding(num_segments, embedding_dim, "segments")
        self.norm = layer_norm(layer_norm_epsilon, "norm", use_bias)
        self.dropout = keras.layers.Dropout(dropout)
        self.projection = dense(hidden_dim, "projection") if embedding_dim != hidden_dim else None

    def build(self, token_ids_shape: tuple) -> None:
        for layer in (self.tokens, self.positions, self.segments):
            if layer is not None:
                layer.build(token_ids_shape)
        for layer in (self.norm, self.projection):
            if layer is not None:
                layer.build((None, None, self.tokens.output_dim))

    def call(self, token_ids: Any, segment_ids: Any, training: bool = False) -> Any:
        states = self.tokens(token_ids)
        if self.positions is not None:
            states += self.positions(
                ops.arange(ops.shape(token_ids)[1], dtype="int32") + self.position_offset
            )
        if self.segments is not None:
            states += self.segments(ops.minimum(segment_ids, self.num_segments - 1))
        states = self.dropout(self.norm(states), training=training)
        return states if self.projection is None else self.projection(states)


class TransformerBlock(keras.layers.Layer):
    """Attention, then a feed-forward network, each added to its input and normalised.

    With `cls_only` it gives the state of [CLS] alone. For the rest, see `TransformerEncoder`'s arguments.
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
        disentangled: bool = False,
        cls_only: bool = False,
        **options: Any,
    ) -> None:
        super().__init__(**options)
        self.cls_only = cls_only
        self.attention = TransformerAttention(
            hidden_dim,
            num_heads,
            dropout=attention_dropout,
            disentangled=disentangled,
            cls_only=cls_only,
            name="attention",
        )
        self.attention_norm = layer_norm(layer_norm_epsilon, "attention_norm")
        self.expand = dense(intermediate_dim, "expand", activation=activation)
        self.contract = dense(hidden_dim, "contract")
        self.output_norm = layer_norm(layer_norm_epsilon, "output_norm")
        self.dropout = keras.layers.Dropout(dropout)

    def build(self, states_shape: tuple) -> None:
        for layer in (self.attention, self.attention_norm, self.expand, self.output_norm):
            layer.build(states_shape)
        self.contract.build((None, None, self.expand.units))

    def call(self, states: Any, padding: Any, relative: Any = None, training: bool = False) -> Any:
        attended = self.attention(states, padding=padding, relative=relative, training=training)
        kept = states[:, :1] if self.cls_only else states
        states = self.attention_norm(kept + self.dropout(attended, training=training))
        return self.output_norm(states + self.dropout(self.contract(self.expand(states)), training=training))
