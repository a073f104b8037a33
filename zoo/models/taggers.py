"""Relation taggers (Harting et al. 2020). Each gives the potentials of a CRF: see `zoo.models.crf`.

Their integer inputs are described in `zoo.data.relation_features`.
"""

from typing import Any

import keras
import numpy as np
from keras import layers, ops

from zoo.data.relation_features import CUES, DISTANCES, OUTSIDE, PIECES, POSITION_FEATURES, SHAPES
from zoo.data.relation_tags import AFTER, BEFORE, FOLLOWERS, LAST_STATES, STATES
from zoo.models.bidirectional_lstm import BidirectionalLstm
from zoo.models.crf import LinearChainCRF, only
from zoo.models.transformer import TransformerEncoder, transformer_inputs

CUE_WIDTH = 16
ENDING_WIDTH = 32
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
    branches: list[str],
    vector_width: int,
    words: int,
    endings: int,
    cues: bool,
    units: int,
    pooling: str,
    dropout: float,
) -> keras.Model:
    """`branches` holds `cnn`, `lstm` or both. `words` and `endings` count those that have rows to learn.

    The pretrained `vectors` are an input, so a word or a language that training never saw still has its own.
    Fine-tuning learns what to add to the vectors of the training words.
    """
    inputs = {name: _integers(name) for name in (*POSITION_FEATURES, "words", "endings", "shapes")}
    inputs["vectors"] = keras.Input((None, vector_width), name="vectors")
    present = ops.greater(inputs["entities"], 0)

    parts = [inputs["vectors"] + _learnt(inputs["words"], words, vector_width, "words")] if words else []
    parts = parts or [inputs["vectors"]]
    if cues:
        parts.append(_learnt(inputs["endings"], endings, ENDING_WIDTH, "endings"))
        parts.append(_embedding(SHAPES + 1, "shapes")(inputs["shapes"]))
    embedded = layers.Dropout(dropout)(ops.concatenate(parts, axis=-1))
    embedded = ops.concatenate([embedded, *_positions(inputs, cues)], axis=-1) * _weights(present)

    encoded = []
    if "lstm" in branches:
        encoded.append(BidirectionalLstm(units, name="recur")(embedded, present))
    if "cnn" in branches:
        local = layers.Conv1D(units, 3, padding="same", activation="relu", name="convolve")(embedded)
        pieces = (PIECES, inputs["pieces"]) if pooling == "piecewise" else (1, ops.cast(present, "int32"))
        encoded += [local, PiecewiseMaxPooling(pieces[0], name="pool")(local, pieces[1])]
    joined = layers.Dropout(dropout)(ops.concatenate(encoded, axis=-1))
    return keras.Model(inputs, _tag(joined, inputs["entities"], units), name="tagger")


def build_transformer_tagger(encoder: dict[str, Any], units: int, dropout: float) -> keras.Model:
    """Each word is read at its first subword, whose position is in `starts`."""
    subwords = transformer_inputs()
    inputs = subwords | {name: _integers(name) for name in (*POSITION_FEATURES, "starts")}
    states = TransformerEncoder(encoder, name="encoder")(subwords)
    return keras.Model(inputs, _read_words(states, inputs, units, dropout), name="transformer_tagger")


def _read_words(states: Any, inputs: dict[str, Any], units: int, dropout: float) -> Any:
    words = ops.take_along_axis(states, ops.expand_dims(inputs["starts"], -1), axis=1)
    embedded = ops.concatenate([layers.Dropout(dropout)(words), *_positions(inputs, cues=True)], axis=-1)
    encoded = BidirectionalLstm(units, name="recur")(embedded, ops.greater(inputs["entities"], 0))
    return _tag(ops.concatenate([embedded, encoded], axis=-1), inputs["entities"], units)


def _integers(name: str) -> Any:
    return keras.Input((None,), dtype="int32", name=name)


def _weights(flags: Any) -> Any:
    return ops.expand_dims(ops.cast(flags, "float32"), -1)


def _embedding(rows: int, name: str) -> layers.Embedding:
    return layers.Embedding(
        rows, CUE_WIDTH, keras.initializers.RandomNormal(stddev=0.3), name=f"embed_{name}"
    )


def _learnt(numbers: Any, rows: int, width: int, name: str) -> Any:
    """Zero for number 0, which is anything that training did not see."""
    embedded = layers.Embedding(rows + 1, width, "zeros", name=f"embed_{name}")(numbers)
    dropped = layers.Dropout(LEARNT_WORD_DROPOUT, noise_shape=(None, None, 1))(embedded)
    return dropped * _weights(ops.greater(numbers, 0))


def _positions(inputs: dict[str, Any], cues: bool) -> list[Any]:
    entities = layers.Embedding(OUTSIDE + 1, OUTSIDE + 1, "identity", name="embed_entities")(
        inputs["entities"]
    )
    return [entities, *(_embedding(DISTANCES + 1, name)(inputs[name]) for name in CUES if cues)]


def _tag(encoded: Any, entities: Any, units: int) -> Any:
    scores = layers.Dense(len(STATES), name="score")(layers.Dense(units, "relu", name="compose")(encoded))
    no_relation = np.reshape(only([BEFORE, AFTER], len(STATES)), (1, 1, -1))
    scores += _weights(ops.not_equal(entities, OUTSIDE)) * no_relation
    crf = LinearChainCRF([FOLLOWERS[state] for state in range(len(STATES))], LAST_STATES, name="crf")
    return crf(scores, present=ops.greater(entities, 0))
