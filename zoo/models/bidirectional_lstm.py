"""A masked bidirectional LSTM, arranged for speed on a CPU.

It computes what `keras.layers.Bidirectional(LSTM(units, return_sequences=True))` does. Only the product
of the state and the recurrent kernel is left inside the loop over time, for both directions at once. The
inputs' projection and both kernels' gradients are each one large matrix product.
"""

from typing import Any

import keras
import numpy as np
from keras import ops

Tensor = Any


@keras.saving.register_keras_serializable("zoo")
class BidirectionalLstm(keras.layers.Layer):
    """Maps [batch, time, width], and which steps are real, to [batch, time, 2 * units], zero at padding.

    Padding must follow the real steps.
    """

    def __init__(self, units: int, **options: Any) -> None:
        super().__init__(**options)
        self.units = units

    def build(self, inputs_shape: tuple[int, ...], real_shape: tuple[int, ...]) -> None:
        # The gates are in Keras's order (input, forget, cell, output), forwards and then backwards.
        width, units = inputs_shape[-1], self.units
        limit = (6 / (width + 5 * units)) ** 0.5  # Glorot's rule for the two kernels as one matrix.
        self.kernel, self.recurrent_kernel = (
            self.add_weight(shape, keras.initializers.RandomUniform(-limit, limit), name=name)
            for name, shape in (("kernel", (width, 8 * units)), ("recurrent_kernel", (2, units, 4 * units)))
        )
        forget_is_one = np.tile(np.repeat([0.0, 1.0, 0.0, 0.0], units), 2)
        self.bias = self.add_weight(
            (8 * units,), lambda shape, dtype: ops.convert_to_tensor(forget_is_one, dtype), name="bias"
        )

    def call(self, inputs: Tensor, real: Tensor, training: bool = False) -> Tensor:
        batch, time = ops.shape(inputs)[:2]
        real = ops.expand_dims(ops.cast(real, inputs.dtype), -1)
        flat = ops.reshape(ops.transpose(inputs, (1, 0, 2)), (-1, inputs.shape[-1]))
        projected = ops.reshape(ops.matmul(flat, self.kernel) + self.bias, (time, batch, 8 * self.units))
        forwards, backwards = ops.split(projected, 2, axis=-1)
        # Read backwards, padding comes first. With no input and no bias a zero state stays zero,
        # so the loop needs no mask.
        backwards = ops.flip(backwards * ops.transpose(real, (1, 0, 2)), 0)
        steps = ops.stack([forwards, backwards])
        recurrent_kernel = ops.copy(self.recurrent_kernel)  # A custom gradient takes tensors, not variables.
        states = _with_gradient(steps, recurrent_kernel) if training else _recur(steps, recurrent_kernel)[0]
        forwards, backwards = ops.unstack(states, 2, axis=1)
        return ops.transpose(ops.concatenate([forwards, ops.flip(backwards, 0)], -1), (1, 0, 2)) * real

    def compute_output_shape(self, inputs_shape: tuple[int, ...], real_shape: tuple[int, ...]) -> tuple:
        return (*inputs_shape[:2], 2 * self.units)

    def get_config(self) -> dict[str, Any]:
        return super().get_config() | {"units": self.units}


def _recur(steps: Tensor, recurrent_kernel: Tensor) -> list[Tensor]:
    """From [2, time, batch, 4 * units] to the state, cell and four gates, each [time, 2, batch, units]."""
    units = recurrent_kernel.shape[1]

    def step(previous: list[Tensor], time: Tensor) -> tuple[list[Tensor], list[Tensor]]:
        state, cell = previous[:2]
        admit, keep, update, emit = ops.split(
            steps[:, time] + ops.matmul(state, recurrent_kernel), 4, axis=-1
        )
        admit, keep, update, emit = ops.sigmoid(admit), ops.sigmoid(keep), ops.tanh(update), ops.sigmoid(emit)
        cell = keep * cell + admit * update
        current = [emit * ops.tanh(cell), cell, admit, keep, update, emit]
        return current, current

    zeros = ops.zeros_like(steps[:, 0, :, :units])
    stacks = ops.scan(step, [zeros] * 6, ops.arange(ops.shape(steps)[1]))[1]
    # TensorFlow's scan forgets the shapes.
    return [ops.reshape(stack, (-1, 2, ops.shape(steps)[2], units)) for stack in stacks]


def _with_gradient(steps: Tensor, recurrent_kernel: Tensor) -> Tensor:
    """`_recur`'s states. Automatic differentiation would add to the kernel's gradient at every step."""

    @ops.custom_gradient
    def states_of(steps: Tensor, recurrent_kernel: Tensor) -> tuple[Tensor, Any]:
        history = _recur(steps, recurrent_kernel)
        return history[0], lambda upstream: _gradients(upstream, history, recurrent_kernel)

    return states_of(steps, recurrent_kernel)


def _gradients(upstream: Tensor, history: list[Tensor], recurrent_kernel: Tensor) -> tuple[Tensor, Tensor]:
    """Backpropagation through time: the loss's gradients by the steps and by the recurrent kernel."""
    states, cells, *gates = history
    time, _, batch, units = ops.shape(states)
    zeros = ops.zeros_like(states[0])
    earlier_states, earlier_cells = (ops.concatenate([zeros[None], each[:-1]]) for each in (states, cells))
    transposed = ops.transpose(recurrent_kernel, (0, 2, 1))

    def step(later: list[Tensor], time: Tensor) -> tuple[list[Tensor], list[Tensor]]:
        admit, keep, update, emit = (gate[time] for gate in gates)
        squashed = ops.tanh(cells[time])
        by_output = (upstream[time] + ops.matmul(later[0], transposed)) * emit
        by_cell = later[1] + by_output * (1 - squashed * squashed)
        by_update, by_earlier_cell = by_cell * admit, by_cell * keep
        by_gates = [
            by_update * update * (1 - admit),
            by_earlier_cell * earlier_cells[time] * (1 - keep),
            by_update * (1 - update * update),
            by_output * squashed * (1 - emit),
        ]
        current = [ops.concatenate(by_gates, -1), by_earlier_cell]
        return current, current

    start = [ops.concatenate([zeros] * 4, -1), zeros]
    by_steps = ops.scan(step, start, ops.arange(time), reverse=True)[1][0]
    by_steps = ops.transpose(ops.reshape(by_steps, (time, 2, batch, 4 * units)), (1, 0, 2, 3))
    earlier_states = ops.reshape(ops.transpose(earlier_states, (1, 3, 0, 2)), (2, units, -1))
    return by_steps, ops.matmul(earlier_states, ops.reshape(by_steps, (2, -1, 4 * units)))
