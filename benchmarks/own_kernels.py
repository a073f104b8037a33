"""Whether our LSTM and our Adam update earn their place beside Keras's own: python benchmarks/own_kernels.py

It gives the processor time of a whole training step, on random batches of the shapes that real training has.
"""

import os
import time
from collections.abc import Callable, Iterator
from typing import Any
from unittest import mock

os.environ.setdefault("TF_ENABLE_ONEDNN_OPTS", "1")  # As training has it.

import numpy as np

from zoo import models
from zoo.training.adam import FusedAdam

import keras  # isort: skip
import tensorflow as tf  # isort: skip

ROUNDS, STEPS = 4, 3
WORDS, PREMISE_LENGTH, HYPOTHESIS_LENGTH, STANCE_FEATURES = 15_000, 14, 9, 10_001


def keras_lstm(units: int, name: str) -> Callable[[Any, Any], Any]:
    layer = keras.layers.Bidirectional(keras.layers.LSTM(units, return_sequences=True), name=name)
    return lambda inputs, real: layer(inputs, mask=keras.ops.cast(real, "bool"))


def training_step(
    model: keras.Model, optimizer: keras.optimizers.Optimizer, batch_size: int
) -> Callable[[], Any]:
    random = np.random.default_rng(0)

    def values(tensor: Any) -> Any:
        length = HYPOTHESIS_LENGTH if tensor.name == "hypothesis" else PREMISE_LENGTH
        shape = [batch_size, *(size or length for size in tensor.shape[1:])]
        return random.integers(1, WORDS, shape).astype(tensor.dtype)

    model.compile(optimizer, keras.losses.SparseCategoricalCrossentropy(from_logits=True), jit_compile=False)
    labels = keras.tree.map_structure(lambda _: np.zeros(batch_size, "int32"), model.output)
    batch = keras.tree.map_structure(values, model.input), labels
    specs = keras.tree.map_structure(
        lambda each: tf.TensorSpec((None, *each.shape[1:]), each.dtype), model.input
    )
    signature = specs, keras.tree.map_structure(lambda _: tf.TensorSpec([None], "int32"), labels)
    step = tf.function(model.train_step, [signature], autograph=False)
    return lambda: step(batch)


def comparisons() -> Iterator[tuple[str, Callable[[], Any], Callable[[], Any]]]:
    sizes: dict[str, Any] = {"vocabulary_size": WORDS, "embedding_dim": 300}
    for name, build in (("BiLSTM", models.build_bilstm), ("ESIM", models.build_esim)):
        with mock.patch("zoo.models.pair_parts.BidirectionalLstm", keras_lstm):
            stock = build(**sizes)
        ours, theirs = (training_step(each, FusedAdam(), 32) for each in (build(**sizes), stock))
        yield f"LSTM, in {name}", ours, theirs
    others = {
        "CBOW": (lambda: models.build_cbow(**sizes), 32),
        "the stance model": (lambda: models.build_stance(3, 100, feature_dim=STANCE_FEATURES), 100),
    }
    for name, (make, batch_size) in others.items():
        ours, theirs = (
            training_step(make(), kind(), batch_size) for kind in (FusedAdam, keras.optimizers.Adam)
        )
        yield f"Adam, in {name}", ours, theirs


def milliseconds(step: Callable[[], Any]) -> float:
    start = time.process_time()
    for _ in range(STEPS):
        step()
    return 1000 * (time.process_time() - start) / STEPS


def main() -> None:
    print("| Part | Ours, ms a step | Keras's | Ratio |\n|---|---|---|---|")
    for name, *steps in comparisons():
        ours, theirs = np.min([list(map(milliseconds, steps)) for _ in range(ROUNDS)], axis=0)
        print(f"| {name} | {ours:.1f} | {theirs:.1f} | {theirs / ours:.2f}x |", flush=True)


if __name__ == "__main__":
    main()
