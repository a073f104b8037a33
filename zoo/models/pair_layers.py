"""The layers that word-level pair models are made of. A mask is 1.0 for a token and 0.0 for padding."""

from typing import Any

import keras
import numpy as np
from keras import ops

Tensor = Any

VERY_NEGATIVE = -1e9


@keras.saving.register_keras_serializable("zoo")
class WordEmbedding(keras.layers.Layer):
    """An embedding whose last rows are frozen.

    Those are for words that have a pretrained vector but are not in the training data. As a weight of their
    own, they cost the optimiser and the checkpoints nothing.

    Args:
        vocabulary_size: The number of word ids.
        embedding_dim: The size of a word vector.
        num_frozen_words: How many of the last ids are frozen. They are zero until `set_vectors`.
    """

    def __init__(
        self, vocabulary_size: int, embedding_dim: int, num_frozen_words: int = 0, **options: Any
    ) -> None:
        super().__init__(**options)
        self.vocabulary_size, self.embedding_dim = vocabulary_size, embedding_dim
        self.num_frozen_words, self.first_frozen = num_frozen_words, vocabulary_size - num_frozen_words

    def build(self, ids_shape: tuple[int, ...]) -> None:
        self.seen = self.add_weight((self.first_frozen, self.embedding_dim), "random_normal", name="seen")
        shape = (max(1, self.num_frozen_words), self.embedding_dim)
        self.unseen = self.add_weight(shape, "zeros", trainable=False, name="unseen")

    def set_vectors(self, vectors: np.ndarray) -> None:
        """From [vocabulary_size, embedding_dim]."""
        self.seen.assign(vectors[: self.first_frozen])
        if self.num_frozen_words:
            self.unseen.assign(vectors[self.first_frozen :])

    def get_vectors(self) -> np.ndarray:
        return np.concatenate([self.seen.numpy(), self.unseen.numpy()[: self.num_frozen_words]])

    def call(self, ids: Tensor) -> Tensor:
        seen = ops.take(self.seen, ops.minimum(ids, self.first_frozen - 1), axis=0)
        unseen = ops.take(self.unseen, ops.maximum(ids - self.first_frozen, 0), axis=0)
        return ops.where(ops.expand_dims(ids < self.first_frozen, -1), seen, unseen)

    def compute_output_spec(self, ids: Tensor) -> keras.KerasTensor:
        return keras.KerasTensor((*ids.shape, self.embedding_dim), self.compute_dtype)

    def get_config(self) -> dict[str, Any]:
        names = ("vocabulary_size", "embedding_dim", "num_frozen_words")
        return super().get_config() | {name: getattr(self, name) for name in names}


@keras.saving.register_keras_serializable("zoo")
class SoftAlignment(keras.layers.Layer):
    """Unscaled dot-product attention in both directions.

    It gives each premise token's view of the hypothesis, each hypothesis token's view of the premise, and the
    weights behind the latter, [batch, hypothesis, premise].
    """

    def call(
        self, premise: Tensor, hypothesis: Tensor, premise_mask: Tensor, hypothesis_mask: Tensor
    ) -> tuple[Tensor, Tensor, Tensor]:
        scores = ops.matmul(premise, ops.transpose(hypothesis, (0, 2, 1)))
        over_hypothesis = _softmax(scores, hypothesis_mask)
        over_premise = _softmax(ops.transpose(scores, (0, 2, 1)), premise_mask)
        return ops.matmul(over_hypothesis, hypothesis), ops.matmul(over_premise, premise), over_premise

    def compute_output_spec(self, premise: Tensor, hypothesis: Tensor, *masks: Tensor) -> tuple:
        shapes = premise.shape, hypothesis.shape, (*hypothesis.shape[:2], premise.shape[1])
        return tuple(keras.KerasTensor(shape, self.compute_dtype) for shape in shapes)


def _softmax(scores: Tensor, mask: Tensor) -> Tensor:
    """Over the tokens, not the padding; all zero for an empty sentence."""
    mask = ops.expand_dims(mask, 1)
    return ops.softmax(scores + (1 - mask) * VERY_NEGATIVE) * mask


def masked_sum(states: Tensor, mask: Tensor) -> Tensor:
    """The sum over the tokens, from [batch, length, dim] to [batch, dim]."""
    return ops.sum(states * ops.expand_dims(mask, -1), axis=1)


def masked_mean(states: Tensor, mask: Tensor) -> Tensor:
    """The mean over the tokens; zero for an empty sentence."""
    return masked_sum(states, mask) / ops.maximum(ops.sum(mask, axis=1, keepdims=True), 1.0)


def masked_max(states: Tensor, mask: Tensor) -> Tensor:
    """The maximum over the tokens; zero for an empty sentence."""
    largest = ops.max(states + ops.expand_dims((1.0 - mask) * VERY_NEGATIVE, -1), axis=1)
    return largest * ops.max(mask, axis=1, keepdims=True)


def compare(first: Tensor, second: Tensor) -> Tensor:
    """Both vectors, their signed difference and their product."""
    return ops.concatenate([first, second, first - second, first * second], axis=-1)
