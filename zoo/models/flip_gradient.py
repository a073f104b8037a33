"""The gradient reversal of Ganin and Lempitsky (2015)."""

from typing import Any

import keras
from keras import ops


@keras.saving.register_keras_serializable(package="zoo")
class FlipGradient(keras.layers.Layer):
    """Passes its input on unchanged, and multiplies the gradient that comes back by minus `strength`.

    `strength` (the paper's lambda) is a weight, so `layer.strength.assign(x)` acts on a compiled model.
    """

    def __init__(self, strength: float = 1.0, **options: Any) -> None:
        super().__init__(**options)
        self.supports_masking = True
        self.strength = self.add_weight(
            shape=(), initializer=keras.initializers.Constant(strength), trainable=False, name="strength"
        )
        self.built = True

    def call(self, inputs: Any) -> Any:
        constant = ops.stop_gradient(inputs)
        # The difference is exactly zero, and it alone carries a gradient.
        return constant - self.strength * (inputs - constant)

    def compute_output_shape(self, input_shape: tuple) -> tuple:
        return input_shape

    def get_config(self) -> dict[str, Any]:
        return {**super().get_config(), "strength": float(self.strength.numpy())}
