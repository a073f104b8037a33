"""One Keras encoder for BERT, DistilBERT, ELECTRA, RoBERTa, DeBERTa-v3 and ModernBERT, and its heads."""

import inspect
from collections.abc import Mapping, Sequence
from typing import Any, Literal

import keras
from keras import ops

from zoo.models.transformer_attention import dense, distance_buckets
from zoo.models.transformer_layers import TransformerBlock, TransformerEmbeddings, embedding, layer_norm
from zoo.models.transformer_modernbert import ModernBertBlock, outside_window, rotation

INPUT_NAMES = ("token_ids", "segment_ids", "padding_mask")
# Low enough for a weight of exactly zero after the softmax, and still finite in float16.
PADDING_SCORE = -30_000.0
STATES_BELOW_TOP = (5, 3, 1)

Pooling = Literal["cls", "mean"]


@keras.saving.register_keras_serializable(package="zoo")
class TransformerEncoder(keras.layers.Layer):
    """Maps `token_ids`, `segment_ids` and `padding_mask`, padded on the right, to hidden states.

    Args:
        vocabulary_size: The number of token ids.
        hidden_dim: The size of each token's state.
        intermediate_dim: The size of the feed-forward network's inner layer.
        num_layers: The number of blocks.
        num_heads: The number of attention heads.
        architecture: The hub's `model_type`. "modernbert" has blocks of its own, and no position or segment
            embeddings. The others differ only in the arguments below.
        activation: That of the feed-forward network.
        layer_norm_epsilon: Added to the variance in each layer norm.
        dropout: The rate for embeddings and hidden states.
        attention_dropout: The rate for attention weights.
        num_segments: Rows of the segment table; 0 for none.
        max_positions: Rows of the absolute position table; 0 for none.
        position_offset: The first token's row in that table. RoBERTa's is 2.
        position_buckets: DeBERTa's relative positions in each direction; 0 for none.
        max_relative_positions: The distance from which all share DeBERTa's last bucket.
        embedding_dim: ELECTRA's smaller embeddings, which are projected to `hidden_dim`.
        local_blocks: The numbers of ModernBERT's blocks that attend within a sliding window.
        local_attention: That window's width in tokens.
        global_rope_theta: The base of the rotary frequencies in ModernBERT's other blocks.
        local_rope_theta: The same in its local blocks.
        pooling: None gives [batch, length, hidden_dim]; "cls" and "mean" give [batch, hidden_dim].
            With "cls", the last block computes [CLS] only.
        frozen_blocks: See `freeze`. None trains everything.

    Example:
        >>> encoder = TransformerEncoder(1000, hidden_dim=64, intermediate_dim=256, num_layers=2, num_heads=4)
        >>> encoder(transformer_inputs()).shape
        (None, None, 64)
    """

    def __init__(
        self,
        vocabulary_size: int,
        hidden_dim: int,
        intermediate_dim: int,
        num_layers: int,
        num_heads: int,
        *,
        architecture: str = "bert",
        activation: str = "gelu",
        layer_norm_epsilon: float = 1e-12,
        dropout: float = 0.1,
        attention_dropout: float = 0.1,
        num_segments: int = 2,
        max_positions: int = 512,
        position_offset: int = 0,
        position_buckets: int = 0,
        max_relative_positions: int = 0,
        embedding_dim: int | None = None,
        local_blocks: Sequence[int] = (),
        local_attention: int = 128,
        global_rope_theta: float = 160_000.0,
        local_rope_theta: float = 10_000.0,
        pooling: Pooling | None = None,
        frozen_blocks: int | None = None,
        **options: Any,
    ) -> None:
        super().__init__(**options)
        if pooling not in (None, "cls", "mean"):
            raise ValueError(f"pooling must be None, 'cls' or 'mean', not {pooling!r}.")
        if hidden_dim % num_heads:
            raise ValueError(f"hidden_dim ({hidden_dim}) must be a multiple of num_heads ({num_heads}).")
        self.vocabulary_size, self.hidden_dim = vocabulary_size, hidden_dim
        self.intermediate_dim, self.num_layers, self.num_heads = intermediate_dim, num_layers, num_heads
        self.architecture, self.activation = architecture, activation
        self.layer_norm_epsilon, self.embedding_dim = layer_norm_epsilon, embedding_dim
        self.dropout, self.attention_dropout = dropout, attention_dropout
        self.num_segments, self.max_positions = num_segments, max_positions
        self.position_offset, self.position_buckets = position_offset, position_buckets
        self.max_relative_positions = max_relative_positions
        self.local_blocks, self.local_attention = tuple(local_blocks), local_attention
        self.global_rope_theta, self.local_rope_theta = global_rope_theta, local_rope_theta
        self.pooling, self.frozen_blocks = pooling, frozen_blocks

        self.is_modernbert = architecture == "modernbert"
        self.embeddings = TransformerEmbeddings(
            vocabulary_size,
            embedding_dim or hidden_dim,
            hidden_dim,
            max_positions=0 if self.is_modernbert else max_positions,
            position_offset=position_offset,
            num_segments=0 if self.is_modernbert else num_segments,
            layer_norm_epsilon=layer_norm_epsilon,
            dropout=dropout,
            use_bias=not self.is_modernbert,
            name="embeddings",
        )
        self.blocks = [self._block(number) for number in range(num_layers)]
        self.final_norm = layer_norm(layer_norm_epsilon, "final_norm", False) if self.is_modernbert else None
        self.distances = embedding(2 * position_buckets, hidden_dim, "distances")
        if self.distances is not None:
            self.distance_norm = layer_norm(layer_norm_epsilon, "distance_norm")
            self.distance_dropout = keras.layers.Dropout(dropout)
        if frozen_blocks is not None:
            self.freeze(frozen_blocks)

    def _block(self, number: int) -> keras.layers.Layer:
        sizes = self.hidden_dim, self.intermediate_dim, self.num_heads
        shared: dict[str, Any] = {
            "activation": self.activation,
            "layer_norm_epsilon": self.layer_norm_epsilon,
            "dropout": self.dropout,
            "attention_dropout": self.attention_dropout,
            "cls_only": self.pooling == "cls" and number == self.num_layers - 1,
            "name": f"block_{number}",
        }
        if self.is_modernbert:
            return ModernBertBlock(*sizes, normalises_input=number > 0, **shared)
        return TransformerBlock(*sizes, disentangled=self.position_buckets > 0, **shared)

    def build(self, inputs_shape: Any = None) -> None:
        states_shape = (None, None, self.hidden_dim)
        self.embeddings.build((None, None))
        for block in self.blocks:
            block.build(states_shape)
        if self.final_norm is not None:
            self.final_norm.build(states_shape)
        if self.distances is not None:
            self.distances.build((None, None))
            self.distance_norm.build(states_shape)

    def freeze(self, lower_blocks: int = 0) -> None:
        """Stop training the embeddings, which are most of the weights, and the lowest blocks."""
        self.frozen_blocks = lower_blocks
        frozen: list[Any] = [self.embeddings, *self.blocks[:lower_blocks]]
        if self.distances is not None:
            frozen += [self.distances, self.distance_norm]
        for layer in frozen:
            layer.trainable = False

    def call(self, inputs: dict[str, Any], training: bool = False) -> Any:
        return self.pooled(self.hidden_states(inputs, training)[-1], inputs["padding_mask"])

    def hidden_states(self, inputs: dict[str, Any], training: bool = False) -> list[Any]:
        """The output of the embeddings, and then of each block."""
        states = self.embeddings(inputs["token_ids"], segment_ids=inputs["segment_ids"], training=training)
        return self._run_blocks(range(self.num_layers), states, inputs["padding_mask"], training)

    def lower_states(self, inputs: dict[str, Any], blocks: int) -> Any:
        """The states after the embeddings and that many blocks, without dropout."""
        states = self.embeddings(inputs["token_ids"], segment_ids=inputs["segment_ids"], training=False)
        return self._run_blocks(range(blocks), states, inputs["padding_mask"], False)[-1]

    def call_from(self, states: Any, padding_mask: Any, blocks: int, training: bool = False) -> Any:
        """What `call` gives, from the `lower_states` of that many blocks."""
        upper = self._run_blocks(range(blocks, self.num_layers), states, padding_mask, training)
        return self.pooled(upper[-1], padding_mask)

    def pooled(self, states: Any, padding_mask: Any) -> Any:
        """What `call` gives, from the last block's output."""
        if self.final_norm is not None:
            states = self.final_norm(states)
        if self.pooling == "mean":
            mask = ops.expand_dims(ops.cast(padding_mask, states.dtype), 2)
            return ops.sum(states * (mask / ops.sum(mask, axis=1, keepdims=True)), axis=1)
        return states[:, 0] if self.pooling == "cls" else states

    def _run_blocks(self, numbers: range, states: Any, padding_mask: Any, training: bool) -> list[Any]:
        padding = (1 - ops.cast(padding_mask, states.dtype)) * PADDING_SCORE
        padding = ops.expand_dims(ops.expand_dims(padding, 1), 1)
        length = ops.shape(states)[1]
        full: tuple[Any, Any]
        local: tuple[Any, Any]
        if self.is_modernbert:
            head_dim, dtype = self.hidden_dim // self.num_heads, self.compute_dtype
            band = outside_window(length, self.local_attention, dtype) * PADDING_SCORE
            full = padding, rotation(length, head_dim, self.global_rope_theta, dtype)
            local = ops.minimum(padding, band), rotation(length, head_dim, self.local_rope_theta, dtype)
        else:
            full = local = padding, self._relative(length, training)
        outputs = [states]
        for number in numbers:
            mask, relative = local if number in self.local_blocks else full
            outputs.append(
                self.blocks[number](outputs[-1], padding=mask, relative=relative, training=training)
            )
        return outputs

    def _relative(self, length: Any, training: bool) -> tuple | None:
        if self.distances is None:
            return None
        table = self.distance_norm(ops.expand_dims(self.distances.embeddings, 0))
        max_distance = self.max_relative_positions
        buckets = distance_buckets(self.position_buckets, max_distance)
        distances = ops.clip(length - ops.arange(2 * length + 1, dtype="int32"), -max_distance, max_distance)
        rows = (
            ops.take(buckets, max_distance + distances, axis=0),
            ops.take(buckets, max_distance - distances, axis=0),
        )
        return self.distance_dropout(table, training=training), *rows

    def compute_output_shape(self, inputs_shape: dict[str, tuple]) -> tuple:
        batch, length = inputs_shape["token_ids"]
        return (batch, self.hidden_dim) if self.pooling else (batch, length, self.hidden_dim)

    def get_config(self) -> dict[str, Any]:
        _, *names, _ = inspect.signature(TransformerEncoder.__init__).parameters
        return super().get_config() | {name: getattr(self, name) for name in names}


def transformer_inputs() -> dict[str, Any]:
    """The three symbolic inputs of an encoder, of any length."""
    return {name: keras.Input((None,), dtype="int32", name=name) for name in INPUT_NAMES}


def build_transformer(
    encoder: Mapping[str, Any],
    num_classes: int,
    *,
    pooling: Pooling | None = "cls",
    head_activation: str | None = "tanh",
    head_bias: bool = True,
) -> keras.Model:
    """A classifier of sequences or of tokens, or a ranker. It gives logits.

    Its layers are named `encoder`, `pool`, `head_norm` (in ModernBERT) and `classify`.

    Args:
        encoder: The arguments of `TransformerEncoder`, such as a checkpoint's `encoder`.
        num_classes: The number of logits; 1 for a ranker.
        pooling: "cls" or "mean" gives [batch, num_classes]. None gives [batch, length, num_classes].
        head_activation: That of the dense layer before the last; None for no such layer.
        head_bias: Whether that layer has a bias.

    Example:
        >>> sizes = dict(vocabulary_size=1000, hidden_dim=64, intermediate_dim=256, num_layers=2, num_heads=4)
        >>> build_transformer(sizes, num_classes=3).output_shape
        (None, 3)
    """
    inputs, body = transformer_inputs(), TransformerEncoder(**encoder, pooling=pooling, name="encoder")
    states = body(inputs)
    if head_activation:
        states = dense(body.hidden_dim, "pool", activation=head_activation, use_bias=head_bias)(states)
        if body.is_modernbert:
            states = layer_norm(body.layer_norm_epsilon, "head_norm", use_bias=False)(states)
    states = keras.layers.Dropout(body.dropout, name="head_dropout")(states)
    return keras.Model(inputs, dense(num_classes, "classify", dtype="float32")(states), name="transformer")


def apply_head(model: keras.Model, encoded: Any, training: bool = False) -> Any:
    """The logits of a model from `build_transformer`, given its encoder's output."""
    for layer in model.layers[model.layers.index(model.get_layer("encoder")) + 1 :]:
        encoded = layer(encoded, training=training) if layer.name == "head_dropout" else layer(encoded)
    return encoded


class HiddenStates(keras.layers.Layer):
    """A classifier's encoder that also gives every token's state at some of its upper blocks."""

    def __init__(self, encoder: TransformerEncoder, **options: Any) -> None:
        super().__init__(**options)
        self.encoder = encoder
        # The last block computes [CLS] only, so token states come from the blocks below it.
        depth = len(encoder.blocks)
        self.depths = [max(0, depth - below) for below in STATES_BELOW_TOP]
        self.built = True

    def call(self, inputs: dict[str, Any]) -> list[Any]:
        states = self.encoder.hidden_states(inputs)
        pooled = self.encoder.pooled(states[-1], inputs["padding_mask"])
        return [pooled, *(states[depth] for depth in self.depths)]

    def compute_output_shape(self, inputs_shape: dict[str, tuple]) -> list[tuple]:
        (batch, length), hidden_dim = inputs_shape["token_ids"], self.encoder.hidden_dim
        return [(batch, hidden_dim), *[(batch, length, hidden_dim)] * len(self.depths)]


def with_hidden_states(model: keras.Model) -> keras.Model:
    """A classifier of sequences that gives token states too. Other models stay as they are."""
    if model.name != "transformer" or model.output_shape[1] in (1, None):
        return model
    inputs = transformer_inputs()
    pooled, *states = HiddenStates(model.get_layer("encoder"))(inputs)
    return keras.Model(inputs, [apply_head(model, pooled), *states])
