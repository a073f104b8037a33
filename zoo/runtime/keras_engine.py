"""Running the Keras model itself: on a GPU, or under a backend that cannot be compiled from."""

import os
import shutil
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from zoo.runtime.batches import batches
from zoo.text.subwords import EncodedPair

BATCH_TOKENS = 16_384


def prefers_keras() -> bool:
    """Whether to leave the compiled path aside. TensorFlow is asked only if there is a GPU driver."""
    if os.environ["KERAS_BACKEND"] != "tensorflow":
        return True
    if os.environ.get("CUDA_VISIBLE_DEVICES") in ("", "-1") or not shutil.which("nvidia-smi"):
        return False
    import tensorflow as tf

    return bool(tf.config.list_physical_devices("GPU"))


class KerasEngine:
    """The model that `build` gives, in mixed precision or in true float32."""

    def __init__(self, build: Callable[[], Any], max_length: int, mixed: bool) -> None:
        import keras

        before = keras.config.dtype_policy()
        keras.config.set_dtype_policy("mixed_float16" if mixed else "float32")
        try:
            self.model = build()
        finally:
            keras.config.set_dtype_policy(before)
        self._max_length = max_length
        if keras.backend.backend() == "tensorflow":
            import tensorflow as tf

            # XLA would compile again for each shape of batch.
            self.model.jit_compile = False
            if not mixed:
                # Recent GPUs otherwise round the inputs of a float32 product to 10 bits.
                tf.config.experimental.enable_tensor_float_32_execution(False)

    def __call__(self, pairs: Sequence[EncodedPair]) -> np.ndarray:
        logits = np.empty((len(pairs), self.model.output_shape[1]), "float32")
        for rows, batch in batches(pairs, BATCH_TOKENS, self._max_length):
            logits[rows] = self.model.predict_on_batch(batch)
        return logits
