"""A transformer that gives one vector for a text, as sentence-transformers' mean pooling does."""

from typing import Any

import keras
from keras import ops

from zoo.models.transformer import TransformerEncoder, transformer_inputs


def build_sentence_encoder(encoder: dict[str, Any]) -> keras.Model:
    """The mean of the tokens' states, scaled to length one.

    Args:
        encoder: The arguments of `TransformerEncoder`, such as a checkpoint's `encoder`.
    """
    inputs = transformer_inputs()
    states = TransformerEncoder(**encoder, name="encoder")(inputs)
    mask = ops.expand_dims(ops.cast(inputs["padding_mask"], states.dtype), -1)
    return keras.Model(inputs, keras.layers.UnitNormalization()(ops.sum(states * mask, axis=1)))
