"""Dense layers in int8: weights rounded once, activations rounded token by token as the model runs.

Each product is written as a 1x1 convolution, because that is OpenVINO's only int8 kernel that beats float32
on every AVX2 processor. A batch [pairs, tokens, channels] is thus an image [1, channels, pairs, tokens],
which the kernel keeps channels-last: the same bytes in the same order.
"""

from typing import Any, NamedTuple

import numpy as np
import openvino.opset13 as op

from zoo.inference.engine.lowering import ACTIVATIONS, TracedModel, bias_of, float_dense

# How much of a channel's unusual size moves from the activations to the weights (SmoothQuant's alpha).
SMOOTHING = 0.5
# GELU is never below -0.17, so nearly all of the 256 levels go to its positive side.
GELU_FLOOR, GELU_ZERO = 0.17, 12
# A few feed-forward neurons have values or weights a hundred times the usual. These stay in float32.
FLOAT_NEURONS = 16


class _Rounded(NamedTuple):
    """An input as bytes. It is about (levels - zero) * step * spread + centre, with a step for each token."""

    levels: Any
    step: Any
    zero: int
    spread: np.ndarray
    centre: np.ndarray


class _Neurons(NamedTuple):
    """A GELU layer, the node that it reads, and its output as an image."""

    layer: Any
    node: Any
    image: Any


def round_weights(kernel: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Int8 weights and a step for each row of `kernel`, which is [outputs, inputs].

    AVX2 adds two neighbouring products in 16 bits, which saturates unless the two weights sum to at most
    128. Bounding just that sum keeps most of the bit that the usual cure, 7-bit weights, gives away.
    """
    even = np.pad(kernel, ((0, 0), (0, kernel.shape[1] % 2)))
    largest = np.maximum(abs(even[:, ::2] + even[:, 1::2]).max(axis=1), abs(kernel).max(axis=1))
    steps = np.maximum(largest / 127, np.float32(1e-12))
    return np.rint(kernel / steps[:, None]).astype("int8"), steps


class Int8Dense:
    """Lowers dense layers to int8. `samples` holds typical inputs of each, as [tokens, channels].

    The samples only balance channels against each other. No range is taken from them, so that text unlike
    them is never clipped.
    """

    def __init__(self, traced: TracedModel, samples: dict[Any, np.ndarray]) -> None:
        self._traced, self._samples = traced, samples
        self._rounded: dict[str, _Rounded] = {}
        self._neurons: dict[str, _Neurons] = {}
        self._pairs_and_tokens: Any = None

    def __call__(self, layer: Any, node: Any) -> Any:
        # Layers that see only the first token cost little, and their errors would reach the logits directly.
        if layer not in self._samples:
            return float_dense(layer, node)
        if node.get_name() in self._neurons:
            given, in_float = self._round_neurons(layer, self._neurons[node.get_name()])
        else:
            if node.get_name() not in self._rounded:
                self._rounded[node.get_name()] = self._round_rows(layer, node)
            given, in_float = self._rounded[node.get_name()], None
        image, bias = self._product(layer, given)
        if self._pairs_and_tokens is None:
            self._pairs_and_tokens = op.gather(op.shape_of(node), _integers(0, 1), 0)

        def shaped(values: Any, before: list[int], after: list[int]) -> Any:
            parts = [_integers(*before), self._pairs_and_tokens, _integers(*after)]
            return op.reshape(values, op.concat(parts, 0), False)

        def as_rows(values: Any) -> Any:
            # With the image's lone axis second, both steps are plain copies and not true transpositions.
            return shaped(op.transpose(values, _integers(2, 0, 3, 1)), [], [len(bias)])

        activation = layer.activation.__name__
        if activation == "gelu" and in_float is None:
            # The widest tensor stays an image for the next layer, and its rows are left unused.
            image = op.add(op.multiply(image, shaped(given.step, [1, 1], [])), _by_channel(bias))
            image = ACTIVATIONS[activation](image)
            rows = as_rows(image)
            self._neurons[rows.get_name()] = _Neurons(layer, node, image)
            return rows
        rows = op.add(op.multiply(as_rows(image), shaped(given.step, [], [1])), _floats(bias))
        return ACTIVATIONS[activation](rows if in_float is None else op.add(rows, in_float))

    def _product(self, layer: Any, given: _Rounded) -> tuple[Any, np.ndarray]:
        """The layer's output is this image, times each token's step, plus this bias."""
        kernel = np.ascontiguousarray(layer.kernel.numpy().T)
        weights, steps = round_weights(kernel * given.spread)
        stored = op.convert(op.constant(weights[:, :, None, None]), "f32")
        scaled = op.multiply(stored, _floats(steps[:, None, None, None]))
        image = op.convolution(given.levels, scaled, [1, 1], [0, 0], [0, 0], [1, 1])
        image = op.add(image, _by_channel(-given.zero * weights.sum(axis=1) * steps))
        # What rounding the weights adds to the output for the mean input is taken off again.
        drift = (weights * steps[:, None] - kernel * given.spread) @ self._mean_rounded(layer, given)
        return image, bias_of(layer) + kernel @ given.centre - drift

    def _mean_rounded(self, layer: Any, given: _Rounded) -> np.ndarray:
        mean = self._samples[layer].mean(axis=0) - given.centre
        return np.divide(mean, given.spread, out=np.zeros_like(mean), where=given.spread > 0)

    def _round_rows(self, layer: Any, node: Any) -> _Rounded:
        """Centre and balance the channels, so that none sets the step for all the others."""
        centre = self._samples[layer].mean(axis=0)
        sizes = np.mean((self._samples[layer] - centre).astype("float64") ** 4, axis=0) ** 0.25
        sizes = np.maximum(sizes, np.median(sizes) / 4 + 1e-9)
        squares = [
            np.square(reader.kernel.numpy()).mean(axis=1) + 1e-18 for reader in self._traced.readers(layer)
        ]
        weight_sizes = np.sqrt(sum(square / square.mean() for square in squares))
        spread = ((sizes / weight_sizes) ** SMOOTHING).astype("float32")
        values = op.add(op.multiply(node, _floats(1 / spread)), _floats(-centre / spread))
        levels, step = _levels(values, op.reduce_max(op.absolute(values), _integers(2), True), 128, 1e-9)
        image = op.transpose(op.unsqueeze(levels, _integers(0)), _integers(0, 3, 1, 2))
        return _Rounded(image, step, 128, spread, centre)

    def _round_neurons(self, layer: Any, neurons: _Neurons) -> tuple[_Rounded, Any]:
        """The ordinary neurons as bytes, and what the outsize ones add to the layer's output."""
        kernel = layer.kernel.numpy()
        peaks = self._samples[layer].max(axis=0), abs(kernel).max(axis=1)
        ranks = np.maximum(*(peak.argsort().argsort() for peak in peaks))
        outsize = ranks.argsort()[-FLOAT_NEURONS:]
        ordinary = np.ones(len(kernel), "float32")
        ordinary[outsize] = 0
        values = op.multiply(neurons.image, _by_channel(ordinary))
        levels, step = _levels(values, op.reduce_max(values, _integers(1), True), GELU_ZERO, GELU_FLOOR)

        few = op.matmul(neurons.node, _floats(neurons.layer.kernel.numpy()[:, outsize]), False, False)
        few = ACTIVATIONS["gelu"](op.add(few, _floats(bias_of(neurons.layer)[outsize])))
        in_float = op.matmul(few, _floats(kernel[outsize]), False, False)
        return _Rounded(levels, step, GELU_ZERO, ordinary, np.zeros_like(ordinary)), in_float


def _levels(values: Any, largest: Any, zero: int, below_zero: float) -> tuple[Any, Any]:
    """Bytes and each token's step, to span from -below_zero, or lower, to `largest`."""
    step = op.maximum(op.multiply(largest, _floats(1 / (255 - zero))), _floats(below_zero / zero))
    limits = map(_floats, (-zero, 255 - zero, 0, 255))
    return op.fake_quantize(op.divide(values, step), *limits, 256), step


def _floats(values: Any) -> Any:
    return op.constant(np.array(values, "float32", order="C"))


def _by_channel(values: np.ndarray) -> Any:
    return _floats(values[None, :, None, None])


def _integers(*values: int) -> Any:
    return op.constant(np.array(values, "int64"))
