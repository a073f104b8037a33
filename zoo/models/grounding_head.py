"""The checker's head: from a claim's features to its label's logits, and to a logit for each word's fault."""

from typing import Any

import keras
from keras import ops

PADDING_LOGIT = -30.0


def build_grounding_head(
    claim_dim: int, word_dim: int, state_dim: int = 0, hidden_dim: int = 48, dropout: float = 0.3
) -> keras.Model:
    """Without `state_dim`, it needs only the verifier's logits, and so suits any NLI model.

    `states` holds the verifier's reduced hidden state for [CLS], and then for each word.

    Args:
        claim_dim: The number of features of a claim.
        word_dim: The number of features of each of its words.
        state_dim: The size of each of the `states`.
        hidden_dim: The units of the hidden layers for the words and for the claim.
        dropout: The rate for the states and the claim's hidden layer.
    """
    inputs = {
        "claim": keras.Input((claim_dim,), name="claim"),
        "words": keras.Input((None, word_dim), name="words"),
        "mask": keras.Input((None,), name="mask"),
        "states": keras.Input((None, state_dim), name="states"),
    }
    states = keras.layers.Dropout(dropout)(inputs["states"]) if state_dim else inputs["states"]
    mask = ops.expand_dims(inputs["mask"], -1)

    words = _dense(hidden_dim, "word_hidden", "relu")(ops.concatenate([inputs["words"], states[:, 1:]], -1))
    word_logits = _dense(1, "word_output")(ops.concatenate([inputs["words"], words], -1))
    word_logits = word_logits * mask + PADDING_LOGIT * (1 - mask)

    def mean(values: Any) -> Any:
        return ops.sum(values * mask, 1) / ops.sum(mask, 1)

    worst = ops.concatenate([inputs["claim"], ops.max(word_logits, 1), mean(ops.sigmoid(word_logits))], -1)
    pooled = ops.concatenate([worst, states[:, 0], ops.max(words * mask, 1), mean(words)], -1)
    hidden = keras.layers.Dropout(dropout)(_dense(hidden_dim, "claim_hidden", "relu")(pooled))
    logits = _dense(3, "claim_output")(ops.concatenate([worst, hidden], -1))
    return keras.Model(inputs, {"label": logits, "faults": word_logits[:, :, 0]}, name="grounding_head")


def _dense(units: int, name: str, activation: str | None = None) -> keras.layers.Dense:
    return keras.layers.Dense(units, activation, name=name)
