"""The layers that word-level pair models are made of. `real` marks the tokens that are not padding."""

from typing import Any

import keras
from keras import ops

Tensor = Any

VERY_NEGATIVE = -1e9


@keras.saving.register_keras_serializable("zoo")
class WordEmbedding(keras.layers.Layer):
    """Two tables: the words of the training data, then the other words that have a pretrained vector.

    Only the first can be trained, so the optimiser and the checkpoints never touch the second, larger one.
    """

    def __init__(self, seen_words: int, unseen_words: int, width: int, **options: Any) -> None:
        super().__init__(**options)
        self.seen_words, self.unseen_words, self.width = seen_words, unseen_words, width

    def build(self, ids_shape: tuple[int, ...]) -> None:
        self.seen = self.add_weight((self.seen_words, self.width), "random_normal", name="seen")
        shape = (max(1, self.unseen_words), self.width)
        self.unseen = self.add_weight(shape, "zeros", trainable=False, name="unseen")

    def call(self, ids: Tensor) -> Tensor:
        seen = ops.take(self.seen, ops.minimum(ids, self.seen_words - 1), axis=0)
        unseen = ops.take(self.unseen, ops.maximum(ids - self.seen_words, 0), axis=0)
        return ops.where(ops.expand_dims(ids < self.seen_words, -1), seen, unseen)

    def compute_output_spec(self, ids: Tensor) -> keras.KerasTensor:
        return keras.KerasTensor((*ids.shape, self.width), self.compute_dtype)

    def get_config(self) -> dict[str, Any]:
        sizes = {"seen_words": self.seen_words, "unseen_words": self.unseen_words, "width": self.width}
        return super().get_config() | sizes


@keras.saving.register_keras_serializable("zoo")
class SoftAlignment(keras.layers.Layer):
    """Unscaled dot-product attention in both directions.

    It gives each premise token's view of the hypothesis, each hypothesis token's view of the premise, and the
    weights behind the latter, [batch, hypothesis, premise].
    """

    def call(
        self, premise: Tensor, hypothesis: Tensor, premise_real: Tensor, hypothesis_real: Tensor
    ) -> tuple[Tensor, Tensor, Tensor]:
        scores = ops.matmul(premise, ops.transpose(hypothesis, (0, 2, 1)))
        over_hypothesis = _softmax(scores, hypothesis_real)
        over_premise = _softmax(ops.transpose(scores, (0, 2, 1)), premise_real)
        return ops.matmul(over_hypothesis, hypothesis), ops.matmul(over_premise, premise), over_premise

    def compute_output_spec(self, premise: Tensor, hypothesis: Tensor, *real: Tensor) -> tuple:
        shapes = premise.shape, hypothesis.shape, (*hypothesis.shape[:2], premise.shape[1])
        return tuple(keras.KerasTensor(shape, self.compute_dtype) for shape in shapes)


def _softmax(scores: Tensor, real: Tensor) -> Tensor:
    """Over the real tokens only; all zero for an empty sentence."""
    real = ops.expand_dims(real, 1)
    return ops.softmax(scores + (1 - real) * VERY_NEGATIVE) * real


def masked_sum(states: Tensor, real: Tensor) -> Tensor:
    return ops.sum(states * ops.expand_dims(real, -1), axis=1)


def masked_mean(states: Tensor, real: Tensor) -> Tensor:
    return masked_sum(states, real) / ops.maximum(ops.sum(real, axis=1, keepdims=True), 1.0)


def masked_max(states: Tensor, real: Tensor) -> Tensor:
    largest = ops.max(states + ops.expand_dims((1.0 - real) * VERY_NEGATIVE, -1), axis=1)
    return largest * ops.max(real, axis=1, keepdims=True)


def compare(first: Tensor, second: Tensor) -> Tensor:
    """Both vectors, their signed difference and their product."""
    return ops.concatenate([first, second, first - second, first * second], axis=-1)
