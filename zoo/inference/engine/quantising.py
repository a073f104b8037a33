"""Dense layers in int8: weights quantised once, activations dynamically with a scale for each token.

Each product is written as a 1x1 convolution, because that is OpenVINO's only int8 kernel that beats float32
on every AVX2 processor. A batch [pairs, tokens, channels] is thus an image [1, channels, pairs, tokens],
which the kernel keeps channels-last: the same bytes in the same order.
"""

from typing import Any, NamedTuple

import numpy as np
import openvino.opset13 as op

from zoo.inference.engine.lowering import ACTIVATIONS, TracedModel, bias_of, float_dense

# SmoothQuant's alpha: how much of an outlier channel's magnitude moves from the activations to the weights.
SMOOTHING_ALPHA = 0.5
# GELU is never below -0.17, so nearly all of the 256 levels go to its positive side.
GELU_FLOOR, GELU_ZERO_POINT = 0.17, 12
# A few feed-forward neurons have values or weights a hundred times the usual. These stay in float32.
OUTLIER_NEURONS = 16


class _Quantised(NamedTuple):
    """An input in uint8: about (quantised - zero_point) * scale * smoothing + centre. Scales are by token."""

    quantised: Any
    scale: Any
    zero_point: int
    smoothing: np.ndarray
    centre: np.ndarray


class _GeluOutput(NamedTuple):
    """A GELU layer, the node that it reads, and its output as an image."""

    layer: Any
    node: Any
    image: Any


def quantise_weights(kernel: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Int8 weights and a scale for each row of `kernel`, which is [outputs, inputs].

    AVX2 adds two neighbouring products in 16 bits, which saturates unless the two weights sum to at most
    128. Bounding just that sum keeps most of the bit that the usual cure, 7-bit weights, gives away.
    """
    even = np.pad(kernel, ((0, 0), (0, kernel.shape[1] % 2)))
    largest = np.maximum(abs(even[:, ::2] + even[:, 1::2]).max(axis=1), abs(kernel).max(axis=1))
    scales = np.maximum(largest / 127, np.float32(1e-12))
    return np.rint(kernel / scales[:, None]).astype("int8"), scales


class Int8Dense:
    """Lowers dense layers to int8. `samples` holds typical inputs of each, as [tokens, channels].

    The samples only balance channels against each other. No range is taken from them, so that text unlike
    them is never clipped.
    """

    def __init__(self, traced: TracedModel, samples: dict[Any, np.ndarray]) -> None:
        self._traced, self._samples = traced, samples
        self._quantised: dict[str, _Quantised] = {}
        self._gelu_outputs: dict[str, _GeluOutput] = {}
        self._pairs_and_tokens: Any = None

    def __call__(self, layer: Any, node: Any) -> Any:
        # Layers that compute [CLS] only cost little, and their errors would reach the logits directly.
        if layer not in self._samples:
            return float_dense(layer, node)
        if node.get_name() in self._gelu_outputs:
            given, in_float = self._quantise_gelu(layer, self._gelu_outputs[node.get_name()])
        else:
            if node.get_name() not in self._quantised:
                self._quantised[node.get_name()] = self._quantise_input(layer, node)
            given, in_float = self._quantised[node.get_name()], None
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
            image = op.add(op.multiply(image, shaped(given.scale, [1, 1], [])), _by_channel(bias))
            image = ACTIVATIONS[activation](image)
            rows = as_rows(image)
            self._gelu_outputs[rows.get_name()] = _GeluOutput(layer, node, image)
            return rows
        rows = op.add(op.multiply(as_rows(image), shaped(given.scale, [], [1])), _floats(bias))
        return ACTIVATIONS[activation](rows if in_float is None else op.add(rows, in_float))

    def _product(self, layer: Any, given: _Quantised) -> tuple[Any, np.ndarray]:
        """The layer's output is this image, times each token's scale, plus this bias."""
        kernel = np.ascontiguousarray(layer.kernel.numpy().T)
        weights, scales = quantise_weights(kernel * given.smoothing)
        stored = op.convert(op.constant(weights[:, :, None, None]), "f32")
        scaled = op.multiply(stored, _floats(scales[:, None, None, None]))
        image = op.convolution(given.quantised, scaled, [1, 1], [0, 0], [0, 0], [1, 1])
        image = op.add(image, _by_channel(-given.zero_point * weights.sum(axis=1) * scales))
        # Bias correction: the weights' quantisation error for the mean input is subtracted.
        bias_correction = (weights * scales[:, None] - kernel * given.smoothing) @ self._mean_quantised(
            layer, given
        )
        return image, bias_of(layer) + kernel @ given.centre - bias_correction

    def _mean_quantised(self, layer: Any, given: _Quantised) -> np.ndarray:
        mean = self._samples[layer].mean(axis=0) - given.centre
        return np.divide(mean, given.smoothing, out=np.zeros_like(mean), where=given.smoothing > 0)

    def _quantise_input(self, layer: Any, node: Any) -> _Quantised:
        """Centre and balance the channels, so that none sets the scale for all the others."""
        centre = self._samples[layer].mean(axis=0)
        sizes = np.mean((self._samples[layer] - centre).astype("float64") ** 4, axis=0) ** 0.25
        sizes = np.maximum(sizes, np.median(sizes) / 4 + 1e-9)
        squares = [
            np.square(reader.kernel.numpy()).mean(axis=1) + 1e-18 for reader in self._traced.readers(layer)
        ]
        weight_sizes = np.sqrt(sum(square / square.mean() for square in squares))
        smoothing = ((sizes / weight_sizes) ** SMOOTHING_ALPHA).astype("float32")
        values = op.add(op.multiply(node, _floats(1 / smoothing)), _floats(-centre / smoothing))
        quantised, scale = _quantise(
            values, op.reduce_max(op.absolute(values), _integers(2), True), 128, 1e-9
        )
        image = op.transpose(op.unsqueeze(quantised, _integers(0)), _integers(0, 3, 1, 2))
        return _Quantised(image, scale, 128, smoothing, centre)

    def _quantise_gelu(self, layer: Any, gelu: _GeluOutput) -> tuple[_Quantised, Any]:
        """The ordinary neurons in uint8, and what the outliers add to the layer's output."""
        kernel = layer.kernel.numpy()
        peaks = self._samples[layer].max(axis=0), abs(kernel).max(axis=1)
        ranks = np.maximum(*(peak.argsort().argsort() for peak in peaks))
        outliers = ranks.argsort()[-OUTLIER_NEURONS:]
        ordinary = np.ones(len(kernel), "float32")
        ordinary[outliers] = 0
        values = op.multiply(gelu.image, _by_channel(ordinary))
        quantised, scale = _quantise(
            values, op.reduce_max(values, _integers(1), True), GELU_ZERO_POINT, GELU_FLOOR
        )

        outlier_values = op.matmul(gelu.node, _floats(gelu.layer.kernel.numpy()[:, outliers]), False, False)
        outlier_values = ACTIVATIONS["gelu"](op.add(outlier_values, _floats(bias_of(gelu.layer)[outliers])))
        in_float = op.matmul(outlier_values, _floats(kernel[outliers]), False, False)
        return _Quantised(quantised, scale, GELU_ZERO_POINT, ordinary, np.zeros_like(ordinary)), in_float


def _quantise(values: Any, largest: Any, zero_point: int, below_zero: float) -> tuple[Any, Any]:
    """Uint8 values and each token's scale, to span from -below_zero, or lower, to `largest`."""
    scale = op.maximum(
        op.multiply(largest, _floats(1 / (255 - zero_point))), _floats(below_zero / zero_point)
    )
    limits = map(_floats, (-zero_point, 255 - zero_point, 0, 255))
    return op.fake_quantize(op.divide(values, scale), *limits, 256), scale


def _floats(values: Any) -> Any:
    return op.constant(np.array(values, "float32", order="C"))


def _by_channel(values: np.ndarray) -> Any:
    return _floats(values[None, :, None, None])


def _integers(*values: int) -> Any:
    return op.constant(np.array(values, "int64"))
