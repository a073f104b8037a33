"""A masked bidirectional LSTM, arranged for speed on a CPU.

It computes what `keras.layers.Bidirectional(LSTM(units, return_sequences=True))` does. Only the product
of the state and the recurrent kernel is left inside the loop over time, for both directions at once. The
inputs' projection and both kernels' gradients are each one large matrix product. It does not use cuDNN.
benchmarks/own_kernels.py compares the two.
"""

from typing import Any

import keras
import numpy as np
from keras import ops

Tensor = Any


@keras.saving.register_keras_serializable("zoo")
class BidirectionalLstm(keras.layers.Layer):
    """Maps [batch, time, input_dim] and a padding mask to [batch, time, 2 * units], zero at padding.

    Padding must be on the right.
    """

    def __init__(self, units: int, **options: Any) -> None:
        super().__init__(**options)
        self.units = units

    def build(self, inputs_shape: tuple[int, ...], is_token_shape: tuple[int, ...]) -> None:
        # The gates are in Keras's order (input, forget, cell, output), forwards and then backwards.
        input_dim, units = inputs_shape[-1], self.units
        limit = (6 / (input_dim + 5 * units)) ** 0.5  # Glorot's rule for the two kernels as one matrix.
        self.kernel, self.recurrent_kernel = (
            self.add_weight(shape, keras.initializers.RandomUniform(-limit, limit), name=name)
            for name, shape in (
                ("kernel", (input_dim, 8 * units)),
                ("recurrent_kernel", (2, units, 4 * units)),
            )
        )
        forget_is_one = np.tile(np.repeat([0.0, 1.0, 0.0, 0.0], units), 2)
        self.bias = self.add_weight(
            (8 * units,), lambda shape, dtype: ops.convert_to_tensor(forget_is_one, dtype), name="bias"
        )

    def call(self, inputs: Tensor, is_token: Tensor, training: bool = False) -> Tensor:
        batch, time = ops.shape(inputs)[:2]
        is_token = ops.expand_dims(ops.cast(is_token, inputs.dtype), -1)
        flat = ops.reshape(ops.transpose(inputs, (1, 0, 2)), (-1, inputs.shape[-1]))
        projected = ops.reshape(ops.matmul(flat, self.kernel) + self.bias, (time, batch, 8 * self.units))
        forwards, backwards = ops.split(projected, 2, axis=-1)
        # Read backwards, padding comes first. With no input and no bias a zero state stays zero,
        # so the loop needs no mask.
        backwards = ops.flip(backwards * ops.transpose(is_token, (1, 0, 2)), 0)
        steps = ops.stack([forwards, backwards])
        recurrent_kernel = ops.copy(self.recurrent_kernel)  # A custom gradient takes tensors, not variables.
        states = _with_gradient(steps, recurrent_kernel) if training else _recur(steps, recurrent_kernel)[0]
        forwards, backwards = ops.unstack(states, 2, axis=1)
        return ops.transpose(ops.concatenate([forwards, ops.flip(backwards, 0)], -1), (1, 0, 2)) * is_token

    def compute_output_shape(self, inputs_shape: tuple[int, ...], is_token_shape: tuple[int, ...]) -> tuple:
        return (*inputs_shape[:2], 2 * self.units)

    def get_config(self) -> dict[str, Any]:
        return super().get_config() | {"units": self.units}


def _recur(steps: Tensor, recurrent_kernel: Tensor) -> list[Tensor]:
    """From [2, time, batch, 4 * units] to the state, cell and four gates, each [time, 2, batch, units]."""
    units = recurrent_kernel.shape[1]

    def step(previous: list[Tensor], time: Tensor) -> tuple[list[Tensor], list[Tensor]]:
        state, cell = previous[:2]
        input_gate, forget_gate, candidate, output_gate = ops.split(
            steps[:, time] + ops.matmul(state, recurrent_kernel), 4, axis=-1
        )
        input_gate, forget_gate, candidate, output_gate = (
            ops.sigmoid(input_gate),
            ops.sigmoid(forget_gate),
            ops.tanh(candidate),
            ops.sigmoid(output_gate),
        )
        cell = forget_gate * cell + input_gate * candidate
        current = [output_gate * ops.tanh(cell), cell, input_gate, forget_gate, candidate, output_gate]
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
    previous_states, previous_cells = (ops.concatenate([zeros[None], each[:-1]]) for each in (states, cells))
    transposed = ops.transpose(recurrent_kernel, (0, 2, 1))

    def step(later: list[Tensor], time: Tensor) -> tuple[list[Tensor], list[Tensor]]:
        input_gate, forget_gate, candidate, output_gate = (gate[time] for gate in gates)
        cell_tanh = ops.tanh(cells[time])
        d_state = (upstream[time] + ops.matmul(later[0], transposed)) * output_gate
        d_cell = later[1] + d_state * (1 - cell_tanh * cell_tanh)
        d_candidate, d_previous_cell = d_cell * input_gate, d_cell * forget_gate
        d_gates = [
            d_candidate * candidate * (1 - input_gate),
            d_previous_cell * previous_cells[time] * (1 - forget_gate),
            d_candidate * (1 - candidate * candidate),
            d_state * cell_tanh * (1 - output_gate),
        ]
        current = [ops.concatenate(d_gates, -1), d_previous_cell]
        return current, current

    start = [ops.concatenate([zeros] * 4, -1), zeros]
    d_steps = ops.scan(step, start, ops.arange(time), reverse=True)[1][0]
    d_steps = ops.transpose(ops.reshape(d_steps, (time, 2, batch, 4 * units)), (1, 0, 2, 3))
    previous_states = ops.reshape(ops.transpose(previous_states, (1, 3, 0, 2)), (2, units, -1))
    return d_steps, ops.matmul(previous_states, ops.reshape(d_steps, (2, -1, 4 * units)))
