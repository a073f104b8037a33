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
    num_classes: int,
    hidden_dim: int = 100,
    *,
    feature_dim: int = 0,
    vocabulary_size: int = 0,
    embedding_dim: int = 300,
    filter_sizes: Sequence[int] = (2, 3, 4),
    num_filters: int = 128,
    appended_dim: int = 0,
    label_hidden_dim: int | None = None,
    num_domains: int = 0,
    domain_hidden_dim: int | None = None,
    dropout: float = 0.0,
    l2: float = 0.0,
) -> keras.Model:
    """Features, a shared layer, a label head and an adversarial domain head.

    It gives a dictionary of logits: `label` and, with `num_domains`, `domain`.

    Args:
        num_classes: The number of stances.
        hidden_dim: The units of the shared layer.
        feature_dim: The size of the input `features`. Give this or `vocabulary_size`.
        vocabulary_size: The number of word ids, including 0, which is padding. With it, the inputs are the
            word ids `statement` and `evidence`, and each has a CNN of its own. The layer `vectors` is frozen,
            and zero until you set its weights.
        embedding_dim: The size of the CNN's word vectors.
        filter_sizes: The widths of its filters, in words.
        num_filters: Its filters of each width.
        appended_dim: The size of a further input, `appended`, which only the label head reads.
        label_hidden_dim: The units of a hidden layer in the label head. None: no such layer.
        num_domains: How many domains the domain head tells apart, behind a `FlipGradient`. 0: no such head.
        domain_hidden_dim: The units of a hidden layer in that head. None: no such layer.
        dropout: The rate around the shared layer and in the heads.
        l2: The weight of the kernels' squared norm in the loss.

    Example:
        >>> build_stance(num_classes=4, feature_dim=10, num_domains=2).output_shape
        {'label': (None, 4), 'domain': (None, 2)}
    """
    if bool(feature_dim) == bool(vocabulary_size):
        raise ValueError("Give either feature_dim or vocabulary_size.")
    regularizer = keras.regularizers.L2(l2) if l2 else None

    def dense(units: int, name: str, activation: str | None = None) -> layers.Dense:
        return layers.Dense(units, activation, kernel_regularizer=regularizer, name=name)

    def head(states: Any, hidden: int | None, classes: int, name: str) -> Any:
        if hidden:
            states = layers.Dropout(dropout)(dense(hidden, f"{name}_hidden", "relu")(states))
        return dense(classes, name)(states)

    if vocabulary_size:
        inputs = {side: keras.Input((None,), dtype="int32", name=side) for side in ("statement", "evidence")}
        features = _convolve(inputs, regularizer, vocabulary_size, embedding_dim, filter_sizes, num_filters)
        joined = shared = dense(hidden_dim, "shared")(layers.Dropout(dropout)(features))
    else:
        inputs = {"features": keras.Input((feature_dim,), name="features")}
        shared = dense(hidden_dim, "shared", "relu")(inputs["features"])
        joined = layers.Dropout(dropout)(shared)
    if appended_dim:
        inputs["appended"] = keras.Input((appended_dim,), name="appended")
        joined = layers.Concatenate()([joined, inputs["appended"]])
    outputs = {"label": head(joined, label_hidden_dim, num_classes, "label")}
    if num_domains:
        # Otherwise the shared layer would fool this head by making its signs of the domain small, not absent.
        scale = layers.BatchNormalization(
            momentum=0.9, epsilon=1e-6, center=False, scale=False, name="domain_scale"
        )
        outputs["domain"] = head(
            scale(FlipGradient(name="flip")(shared)), domain_hidden_dim, num_domains, "domain"
        )
    return keras.Model(inputs, outputs, name="stance")


def _convolve(
    inputs: dict[str, Any],
    regularizer: Any,
    vocabulary_size: int,
    embedding_dim: int,
    filter_sizes: Sequence[int],
    num_filters: int,
) -> Any:
    """Each side has its own filters. Row 0 of the frozen vectors is padding, and stays zero."""
    embed = layers.Embedding(
        vocabulary_size, embedding_dim, embeddings_initializer="zeros", trainable=False, name="vectors"
    )
    pooled = []
    for side, word_ids in inputs.items():
        vectors = embed(word_ids)
        for number, size in enumerate(filter_sizes):
            options = {"activation": "relu", "kernel_regularizer": regularizer, "name": f"{side}_{number}"}
            pooled.append(
                MaxOverWords()(layers.Conv1D(num_filters, size, padding="same", **options)(vectors), word_ids)
            )
    return layers.Concatenate()(pooled)
