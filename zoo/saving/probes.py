"""A probe: random inputs and what a network gave for them when it was saved.

Weights mean something only together with their builder's code, and an edit to that code need not change
any shape. A network that no longer reproduces its probe would give other answers than it was trained to.
"""

from pathlib import Path
from typing import Any

import keras
import numpy as np
from safetensors.numpy import load_file, save

from zoo.data.relation_features import CUES, DISTANCES, OUTSIDE, PIECES, SHAPES

ROWS, LENGTH, PADDING = 3, 16, 5
# As a share of an output's typical size. Processors and backends differ by far less in float32.
TOLERANCE, LEAST_TOLERANCE = 1e-3, 1e-5
# Scores this far from zero only rule something out, as a CRF's do, and say nothing of the typical size.
MASKED = 1e3


def write_probe(path: Path, model: keras.Model, config: dict[str, Any]) -> None:
    random = np.random.default_rng(0)
    inputs = [_random_input(tensor, config, random) for tensor in keras.tree.flatten(model.input)]
    arrays = {f"input.{number}": array for number, array in enumerate(inputs)}
    path.write_bytes(save(arrays | _outputs(model, inputs)))


def reproduces_probe(path: Path, model: keras.Model) -> bool:
    """For a model that computes in float32."""
    stored = load_file(path)
    inputs = [stored.pop(f"input.{number}") for number in range(len(model.inputs))]
    found = _outputs(model, inputs)
    return found.keys() == stored.keys() and all(_is_close(found[name], stored[name]) for name in stored)


def _is_close(found: np.ndarray, expected: np.ndarray) -> bool:
    typical = np.abs(expected[np.abs(expected) < MASKED]).max(initial=0)
    tolerance = max(LEAST_TOLERANCE, TOLERANCE * float(typical))
    return found.shape == expected.shape and np.allclose(
        found, expected, TOLERANCE, tolerance, equal_nan=True
    )


def _outputs(model: keras.Model, inputs: list[np.ndarray]) -> dict[str, np.ndarray]:
    with keras.device("cpu"):  # Recent GPUs round the inputs of a float32 product to 10 bits.
        outputs = model(keras.tree.pack_sequence_as(model.input, inputs), training=False)
    arrays = map(keras.ops.convert_to_numpy, keras.tree.flatten(outputs))
    return {f"output.{number}": np.ascontiguousarray(array) for number, array in enumerate(arrays)}


def _random_input(tensor: Any, config: dict[str, Any], random: np.random.Generator) -> np.ndarray:
    shape = (ROWS, *(size or LENGTH for size in tensor.shape[1:]))
    if "int" not in tensor.dtype:
        return random.standard_normal(shape, np.float32)
    largest = _largest_id(tensor.name, config)
    ids = random.integers(min(1, largest), largest + 1, shape, np.int32)
    ids[-1, ..., -PADDING:] = 0
    return ids


def _largest_id(input_name: str, config: dict[str, Any]) -> int:
    match input_name:
        case "token_ids":
            return config["encoder"]["vocabulary_size"] - 1
        case "segment_ids":
            return max(0, config["encoder"]["num_segments"] - 1)
        case "premise" | "hypothesis" | "statement" | "evidence":
            return config["vocabulary_size"] - 1
        case "words" | "endings":
            return config[f"num_{input_name}"]
    fixed = {"entities": OUTSIDE, "pieces": PIECES, "shapes": SHAPES, "starts": LENGTH - 1}
    return (fixed | dict.fromkeys(CUES, DISTANCES)).get(input_name, 1)
