"""Relation taggers (Harting et al. 2020). Each gives the potentials of a CRF: see `zoo.models.crf`.

Their integer inputs are described in `zoo.data.relation_features`.
"""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

import keras
import numpy as np
from keras import layers, ops

from zoo.data.relation_features import CUES, DISTANCES, OUTSIDE, PIECES, POSITION_FEATURES, SHAPES
from zoo.data.relation_tags import AFTER, BEFORE, FOLLOWERS, LAST_STATES, STATES
from zoo.models.bidirectional_lstm import BidirectionalLstm
from zoo.models.crf import LinearChainCRF, only
from zoo.models.transformer import TransformerEncoder, transformer_inputs

CUE_DIM = 16
ENDING_DIM = 32
# So that a tagger copes with words that it has not learnt, it often has to do without those that it has.
LEARNT_WORD_DROPOUT = 0.3


@keras.saving.register_keras_serializable(package="zoo")
class PiecewiseMaxPooling(layers.Layer):
    """Gives each token the maximum of non-negative features over its piece. Piece 0 is padding."""

    def __init__(self, pieces: int, **options: Any) -> None:
        super().__init__(**options)
        self.pieces = pieces

    def call(self, features: Any, piece_numbers: Any) -> Any:
        members = ops.one_hot(piece_numbers, self.pieces + 1, dtype=features.dtype)[:, :, 1:]
        pooled = [ops.max(features * members[:, :, piece, None], axis=1) for piece in range(self.pieces)]
        return ops.matmul(members, ops.stack(pooled, axis=1))

    def get_config(self) -> dict[str, Any]:
        return {**super().get_config(), "pieces": self.pieces}


def build_tagger(
    embedding_dim: int,
    hidden_dim: int = 200,
    *,
    branches: Sequence[str] = ("cnn", "lstm"),
    pooling: Literal["piecewise", "global"] = "piecewise",
    num_words: int = 0,
    num_endings: int = 0,
    cues: bool = True,
    dropout: float = 0.3,
    phrases: bool = False,
) -> keras.Model:
    """LOREM's tagger: word vectors and entity marks, a CNN beside a BiLSTM, and a CRF.

    The pretrained `vectors` are an input, so a word or a language that training never saw still has its own.

    Args:
        embedding_dim: The size of those vectors.
        hidden_dim: The CNN's filters, and the units of each LSTM direction and of the layer after them.
        branches: "cnn", "lstm" or both.
        pooling: "piecewise" pools the CNN's features before, between and after the entities; "global" over
            the whole sentence.
        num_words: How many words learn an offset to their pretrained vector.
        num_endings: How many word endings learn a vector, with `cues`.
        cues: Whether it also reads each word's ending, shape and distances from the entities.
        dropout: The rate before and after the branches.
        phrases: Whether a second CRF marks the full phrase around the head. The potentials are then
            [batch, length, 2, from, to].

    Example:
        >>> build_tagger(embedding_dim=50, hidden_dim=16, branches=["cnn"]).input["vectors"].shape
        (None, None, 50)
    """
    inputs = {name: _integers(name) for name in (*POSITION_FEATURES, "words", "endings", "shapes")}
    inputs["vectors"] = keras.Input((None, embedding_dim), name="vectors")
    present = ops.greater(inputs["entities"], 0)

    parts = (
        [inputs["vectors"] + _learnt(inputs["words"], num_words, embedding_dim, "words")] if num_words else []
    )
    parts = parts or [inputs["vectors"]]
    if cues:
        parts.append(_learnt(inputs["endings"], num_endings, ENDING_DIM, "endings"))
        parts.append(_embedding(SHAPES + 1, "shapes")(inputs["shapes"]))
    embedded = layers.Dropout(dropout)(ops.concatenate(parts, axis=-1))
    embedded = ops.concatenate([embedded, *_positions(inputs, cues)], axis=-1) * _weights(present)

    encoded = []
    if "lstm" in branches:
        encoded.append(BidirectionalLstm(hidden_dim, name="recur")(embedded, present))
    if "cnn" in branches:
        local = layers.Conv1D(hidden_dim, 3, padding="same", activation="relu", name="convolve")(embedded)
        pieces = (PIECES, inputs["pieces"]) if pooling == "piecewise" else (1, ops.cast(present, "int32"))
        encoded += [local, PiecewiseMaxPooling(pieces[0], name="pool")(local, pieces[1])]
    joined = layers.Dropout(dropout)(ops.concatenate(encoded, axis=-1))
    return keras.Model(inputs, _tag(joined, inputs["entities"], hidden_dim, phrases), name="tagger")


def build_transformer_tagger(
    encoder: Mapping[str, Any],
    hidden_dim: int = 200,
    *,
    dropout: float = 0.3,
    phrases: bool = False,
) -> keras.Model:
    """A transformer, a BiLSTM and a CRF. Each word is read at its first subword, which `starts` gives.

    Args:
        encoder: The arguments of `TransformerEncoder`, such as a checkpoint's `encoder`.
        hidden_dim: The units of each LSTM direction, and of the layer after it.
        dropout: The rate for the transformer's states.
        phrases: Whether a second CRF marks the full phrase around the head. The potentials are then
            [batch, length, 2, from, to].
    """
    subwords = transformer_inputs()
    inputs = subwords | {name: _integers(name) for name in (*POSITION_FEATURES, "starts")}
    states = TransformerEncoder(**encoder, name="encoder")(subwords)
    return keras.Model(
        inputs, _read_words(states, inputs, hidden_dim, dropout, phrases), name="transformer_tagger"
    )


def _read_words(states: Any, inputs: dict[str, Any], hidden_dim: int, dropout: float, phrases: bool) -> Any:
    words = ops.take_along_axis(states, ops.expand_dims(inputs["starts"], -1), axis=1)
    embedded = ops.concatenate([layers.Dropout(dropout)(words), *_positions(inputs, cues=True)], axis=-1)
    encoded = BidirectionalLstm(hidden_dim, name="recur")(embedded, ops.greater(inputs["entities"], 0))
    return _tag(ops.concatenate([embedded, encoded], axis=-1), inputs["entities"], hidden_dim, phrases)


def _integers(name: str) -> Any:
    return keras.Input((None,), dtype="int32", name=name)


def _weights(flags: Any) -> Any:
    return ops.expand_dims(ops.cast(flags, "float32"), -1)


def _embedding(rows: int, name: str) -> layers.Embedding:
    return layers.Embedding(rows, CUE_DIM, keras.initializers.RandomNormal(stddev=0.3), name=f"embed_{name}")


def _learnt(numbers: Any, rows: int, dim: int, name: str) -> Any:
    """Zero for number 0, which is anything that training did not see."""
    embedded = layers.Embedding(rows + 1, dim, "zeros", name=f"embed_{name}")(numbers)
    dropped = layers.Dropout(LEARNT_WORD_DROPOUT, noise_shape=(None, None, 1))(embedded)
    return dropped * _weights(ops.greater(numbers, 0))


def _positions(inputs: dict[str, Any], cues: bool) -> list[Any]:
    entities = layers.Embedding(OUTSIDE + 1, OUTSIDE + 1, "identity", name="embed_entities")(
        inputs["entities"]
    )
    return [entities, *(_embedding(DISTANCES + 1, name)(inputs[name]) for name in CUES if cues)]


def _tag(encoded: Any, entities: Any, hidden_dim: int, phrases: bool) -> Any:
    composed = layers.Dense(hidden_dim, "relu", name="compose")(encoded)
    head = _crf(composed, entities)
    return ops.stack([head, _crf(composed, entities, "_phrase")], axis=2) if phrases else head


def _crf(composed: Any, entities: Any, suffix: str = "") -> Any:
    scores = layers.Dense(len(STATES), name=f"score{suffix}")(composed)
    no_relation = np.reshape(only([BEFORE, AFTER], len(STATES)), (1, 1, -1))
    scores += _weights(ops.not_equal(entities, OUTSIDE)) * no_relation
    crf = LinearChainCRF([FOLLOWERS[state] for state in range(len(STATES))], LAST_STATES, name=f"crf{suffix}")
    return crf(scores, present=ops.greater(entities, 0))
