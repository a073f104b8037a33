"""The stance network of Xu, Mohtarami and Glass (2019): features, a shared layer and two heads."""

from collections.abc import Sequence
from typing import Any

import keras
from keras import layers, ops

from zoo.models.flip_gradient import FlipGradient


@keras.saving.register_keras_serializable(package="zoo")
class MaxOverWords(layers.Layer):
    """The largest of each non-negative feature, over the positions that hold a word."""

    def call(self, states: Any, word_ids: Any) -> Any:
        return ops.max(states * ops.expand_dims(ops.cast(word_ids > 0, states.dtype), -1), axis=1)


def build_stance(
    labels: int,
    hidden_size: int,
    feature_width: int = 0,
    convolution: dict[str, Any] | None = None,
    appended_width: int = 0,
    label_hidden_size: int | None = None,
    domains: int = 0,
    domain_hidden_size: int | None = None,
    dropout: float = 0.0,
    penalty: float = 0.0,
) -> keras.Model:
    """Gives logits as `label` and, if there are `domains`, as `domain`.

    It reads the vector `features`, or with `convolution` the word ids `statement` and `evidence`.
    The vector `appended` goes to the label head alone, so adaptation does not touch it.
    """
    regularizer = keras.regularizers.L2(penalty) if penalty else None

    def dense(units: int, name: str, activation: str | None = None) -> layers.Dense:
        return layers.Dense(units, activation, kernel_regularizer=regularizer, name=name)

    def head(states: Any, hidden: int | None, classes: int, name: str) -> Any:
        if hidden:
            states = layers.Dropout(dropout)(dense(hidden, f"{name}_hidden", "relu")(states))
        return dense(classes, name)(states)

    if convolution:
        inputs = {side: keras.Input((None,), dtype="int32", name=side) for side in ("statement", "evidence")}
        features = _convolve(inputs, regularizer, **convolution)
        joined = shared = dense(hidden_size, "shared")(layers.Dropout(dropout)(features))
    else:
        inputs = {"features": keras.Input((feature_width,), name="features")}
        shared = dense(hidden_size, "shared", "relu")(inputs["features"])
        joined = layers.Dropout(dropout)(shared)
    if appended_width:
        inputs["appended"] = keras.Input((appended_width,), name="appended")
        joined = layers.Concatenate()([joined, inputs["appended"]])
    outputs = {"label": head(joined, label_hidden_size, labels, "label")}
    if domains:
        # Otherwise the shared layer would fool this head by making its signs of the domain small, not absent.
        scale = layers.BatchNormalization(
            momentum=0.9, epsilon=1e-6, center=False, scale=False, name="domain_scale"
        )
        outputs["domain"] = head(
            scale(FlipGradient(name="flip")(shared)), domain_hidden_size, domains, "domain"
        )
    return keras.Model(inputs, outputs, name="stance")


def _convolve(
    inputs: dict[str, Any], regularizer: Any, words: int, width: int, sizes: Sequence[int], filters: int
) -> Any:
    """Each side has its own filters. Row 0 of the frozen vectors is padding, and stays zero."""
    embed = layers.Embedding(
        words + 1, width, embeddings_initializer="zeros", trainable=False, name="vectors"
    )
    pooled = []
    for side, word_ids in inputs.items():
        vectors = embed(word_ids)
        for number, size in enumerate(sizes):
            options = {"activation": "relu", "kernel_regularizer": regularizer, "name": f"{side}_{number}"}
            pooled.append(
                MaxOverWords()(layers.Conv1D(filters, size, padding="same", **options)(vectors), word_ids)
            )
    return layers.Concatenate()(pooled)
