"""A linear-chain conditional random field.

The layer gives *potentials*, [batch, length, from, to]: the score of each move into each position. A path
starts from state 0, and its score is the sum of its moves. All else is a function of the potentials, so
the losses are ordinary Keras losses, and adding two models' potentials multiplies their distributions.
"""

from collections.abc import Sequence
from typing import Any

import keras
import numpy as np
from keras import ops

# Low enough for a probability of exactly zero, and finite so that no gradient is NaN.
FORBIDDEN = -10_000.0


@keras.saving.register_keras_serializable(package="zoo")
class LinearChainCRF(keras.layers.Layer):
    """Turns each token's scores for the states into potentials. Rows are padded on the right.

    `followers[state]` lists the states that may come next, and `last_states` those that may end a row.
    Padding can only be in state 0, at no cost, so targets are padded with zeros and need no mask.
    """

    def __init__(
        self, followers: Sequence[Sequence[int]], last_states: Sequence[int], **options: Any
    ) -> None:
        super().__init__(**options)
        self.followers, self.last_states = [list(row) for row in followers], list(last_states)
        self.states = len(self.followers)

    def build(self, scores_shape: tuple) -> None:
        self.transitions = self.add_weight((self.states, self.states), "zeros", name="transitions")
        self.start = self.add_weight((self.states,), "zeros", name="start")
        self.end = self.add_weight((self.states,), "zeros", name="end")

    def call(self, scores: Any, present: Any) -> Any:
        present = ops.cast(present, scores.dtype)
        first = 1 - ops.pad(present, [(0, 0), (1, 0)])[:, :-1]
        last = 1 - ops.pad(present, [(0, 0), (0, 1)])[:, 1:]
        end = self.end + only(self.last_states, self.states)
        scores += ops.expand_dims(first, -1) * self.start + ops.expand_dims(last, -1) * end
        allowed = np.stack([only(row, self.states) for row in self.followers])
        moves = ops.expand_dims(scores, 2) + (1 - first)[:, :, None, None] * self.transitions + allowed
        return ops.where(present[:, :, None, None] > 0, moves, only([0], self.states))

    def compute_output_shape(self, scores_shape: tuple) -> tuple:
        return (*scores_shape, self.states)

    def get_config(self) -> dict[str, Any]:
        followers = [list(row) for row in self.followers]
        return {**super().get_config(), "followers": followers, "last_states": list(self.last_states)}


def only(allowed: Sequence[int], states: int) -> np.ndarray:
    """Scores that rule out all other states."""
    return np.where(np.isin(np.arange(states), list(allowed)), 0, FORBIDDEN).astype(np.float32)


def log_likelihood(potentials: Any, paths: Any) -> Any:
    """[batch]: the log-probability of each row's path."""
    chosen = ops.one_hot(ops.cast(paths, "int32"), potentials.shape[-1], dtype=potentials.dtype)
    previous = ops.pad(ops.cast(paths, "int32"), [(0, 0), (1, 0)])[:, :-1]
    came_from = ops.one_hot(previous, potentials.shape[-1], dtype=potentials.dtype)
    score = ops.sum(potentials * came_from[:, :, :, None] * chosen[:, :, None, :], axis=(1, 2, 3))
    return score - ops.logsumexp(_forward(potentials, ops.logsumexp)[-1], axis=-1)


def log_marginals(potentials: Any) -> Any:
    """[batch, length, states]: the log-probability of each state at each position."""

    def back(later: Any, moves: Any) -> tuple[Any, Any]:
        return ops.logsumexp(moves + later[:, None, :], axis=2), later

    steps = ops.transpose(potentials, (1, 0, 2, 3))
    _, backward = ops.scan(back, ops.zeros_like(potentials[:, 0, 0]), steps, reverse=True)
    return ops.log_softmax(ops.transpose(_forward(potentials, ops.logsumexp) + backward, (1, 0, 2)), axis=-1)


def viterbi(potentials: Any) -> Any:
    """[batch, length]: the most probable path."""
    best = _forward(potentials, ops.max)
    earlier = ops.concatenate([_origin(potentials)[None], best[:-1]], axis=0)
    pointers = ops.argmax(earlier[:, :, :, None] + ops.transpose(potentials, (1, 0, 2, 3)), axis=2)

    def back(state: Any, pointer: Any) -> tuple[Any, Any]:
        return ops.sum(pointer * ops.one_hot(state, potentials.shape[-1], dtype="int32"), axis=1), state

    _, path = ops.scan(back, ops.argmax(best[-1], axis=-1), pointers, reverse=True)
    return ops.transpose(path)


@keras.saving.register_keras_serializable(package="zoo")
def likelihood_loss(paths: Any, potentials: Any) -> Any:
    """The negative log-probability of each row's path."""
    return -log_likelihood(potentials, paths)


@keras.saving.register_keras_serializable(package="zoo")
def marginal_loss(paths: Any, potentials: Any) -> Any:
    """The sum of the tokens' cross-entropies."""
    chosen = ops.one_hot(ops.cast(paths, "int32"), potentials.shape[-1], dtype=potentials.dtype)
    return -ops.sum(chosen * log_marginals(potentials), axis=(1, 2))


@keras.saving.register_keras_serializable(package="zoo")
def partial_likelihood_loss(allowed: Any, potentials: Any) -> Any:
    """For several CRFs, [batch, length, CRFs, from, to], whose targets are sets of paths.

    `allowed` is [batch, length, CRFs, states], and a path is right if it keeps to the states marked 1.
    """
    allowed = _shaped_like(allowed, potentials)
    right = potentials + FORBIDDEN * (1 - ops.expand_dims(allowed, -2))
    both = _as_rows(ops.concatenate([potentials, right], axis=2))
    totals = ops.logsumexp(_forward(both, ops.logsumexp)[-1], axis=-1)
    totals = ops.reshape(totals, (-1, 2, potentials.shape[2]))
    return ops.sum(totals[:, 0] - totals[:, 1], axis=1)


@keras.saving.register_keras_serializable(package="zoo")
def partial_marginal_loss(allowed: Any, potentials: Any) -> Any:
    """The same targets, token by token."""
    allowed = _shaped_like(allowed, potentials)
    right = log_marginals(_as_rows(potentials)) + FORBIDDEN * (1 - _as_rows(allowed))
    by_crf = ops.sum(ops.logsumexp(right, axis=-1), axis=1)
    return -ops.sum(ops.reshape(by_crf, (-1, potentials.shape[2])), axis=1)


def _shaped_like(allowed: Any, potentials: Any) -> Any:
    """A traced step does not know its targets' sizes, and a scan must."""
    return ops.reshape(ops.cast(allowed, potentials.dtype), ops.shape(potentials)[:-1])


def _as_rows(values: Any) -> Any:
    """[batch, length, CRFs, ...] to [batch * CRFs, length, ...], so that one scan serves all."""
    shape = ops.shape(values)
    return ops.reshape(ops.swapaxes(values, 1, 2), (-1, shape[1], *shape[3:]))


@keras.saving.register_keras_serializable(package="zoo")
class CRFDecoder(keras.layers.Layer):
    """Viterbi decoding and the marginals of a CRF's potentials. See `build_decoder`."""

    def call(self, potentials: Any) -> dict[str, Any]:
        path = viterbi(potentials)
        return {
            "path": path,
            "log_probability": log_likelihood(potentials, path),
            "log_marginals": log_marginals(potentials),
        }


def build_decoder(states: int) -> keras.Model:
    """From potentials to the best `path`, its `log_probability` and `log_marginals`.

    Args:
        states: The number of the CRF's states.
    """
    potentials = keras.Input((None, states, states))
    return keras.Model(potentials, CRFDecoder()(potentials), name="decoder")


def _origin(potentials: Any) -> Any:
    return ops.zeros_like(potentials[:, 0, 0]) + only([0], potentials.shape[-1])


def _forward(potentials: Any, combine: Any) -> Any:
    """[length, batch, states]: the scores of all paths into each state, summed or at their best."""

    def step(earlier: Any, moves: Any) -> tuple[Any, Any]:
        scores = combine(earlier[:, :, None] + moves, axis=1)
        return scores, scores

    return ops.scan(step, _origin(potentials), ops.transpose(potentials, (1, 0, 2, 3)))[1]
