"""Turning a Keras model's traced graph into an OpenVINO graph.

OpenVINO's own converter breaks layer normalisation and GELU into pieces that it cannot fuse again. Here
the three stock layers with weights become one OpenVINO operation each, and all else that the model's `call`
does is translated operation by operation, so the Keras code remains the only definition of the model.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import keras
import numpy as np
import openvino as ov
import openvino.opset13 as op
import tensorflow as tf

from zoo.models.transformer import INPUT_NAMES

WHOLE_LAYERS = (keras.layers.Dense, keras.layers.LayerNormalization, keras.layers.Embedding)
ACTIVATIONS: dict[str, Callable] = {
    "linear": lambda node: node,
    "gelu": lambda node: op.gelu(node, "erf"),
    "relu": op.relu,
    "tanh": op.tanh,
}
OPERATIONS: dict[str, Callable] = {
    "Abs": op.absolute,
    "AddV2": op.add,
    "BatchMatMulV2": lambda left, right: op.matmul(left, right, False, False),
    "ConcatV2": lambda *nodes: op.concat(list(nodes[:-1]), int(nodes[-1].data)),
    "Cos": op.cos,
    "ExpandDims": op.unsqueeze,
    "GatherV2": op.gather,
    "Greater": op.greater,
    "Identity": lambda node: node,
    "Less": op.less,
    "Maximum": op.maximum,
    "Minimum": op.minimum,
    "Mul": op.multiply,
    "Pack": lambda *nodes: op.concat([op.unsqueeze(node, 0) for node in nodes], 0),
    "Range": lambda start, stop, step: op.range(start, stop, step, "i32"),
    "RealDiv": op.divide,
    "Reshape": lambda node, shape: op.reshape(node, shape, False),
    "Rsqrt": lambda node: op.power(node, np.float32(-0.5)),
    "SelectV2": op.select,
    "Shape": lambda node: op.shape_of(node, "i32"),
    "Sin": op.sin,
    "Softmax": lambda node: op.softmax(node, -1),
    "Square": lambda node: op.multiply(node, node),
    "Sub": op.subtract,
    "Transpose": op.transpose,
}
SLICE_MASKS = ("begin_mask", "end_mask", "new_axis_mask", "shrink_axis_mask", "ellipsis_mask")
# A head's layers cost little, and their errors would reach the logits directly. ModernBERT's gated products
# reach thousands, where most are below one.
FLOAT_LAYERS = ("pool", "classify", "gated_contract")

# Given a Keras dense layer and the node that it reads, gives the node of its output.
LowerDense = Callable[[Any, Any], Any]


class UnknownOperation(Exception):
    """The model computes something that has no translation here, so Keras must run it."""


def bias_of(layer: Any) -> np.ndarray:
    return layer.bias.numpy() if layer.use_bias else np.zeros(layer.units, "float32")


def float_dense(layer: Any, node: Any) -> Any:
    """A dense layer in float32."""
    kernel = op.constant(np.ascontiguousarray(layer.kernel.numpy().T), shared_memory=True)
    product = op.matmul(node, kernel, False, True)
    return ACTIVATIONS[layer.activation.__name__](op.add(product, bias_of(layer)))


class TracedModel:
    """A pair model, traced for batches of any size and length.

    The OpenVINO graph takes `token_vectors`, the rows of `token_table`, in place of token ids. The table is
    most of the weights; left outside, it can be mapped from disk and only the rows in use are ever read.
    """

    def __init__(self, model: Any) -> None:
        self.outputs: int | None = model.outputs[0].shape[1]
        self._calls: dict[str, tuple[Any, Any]] = {}
        self._model, self.parameters = model, model.count_params()
        signature = {name: tf.TensorSpec((None, None), "int32", name) for name in INPUT_NAMES}
        with self._replaced_calls(self._recording):
            traced = tf.function(lambda inputs: model(inputs), autograph=False)
            graph = traced.get_concrete_function(signature).graph
        self._results = graph.outputs
        weights = {id(variable.value.handle): variable for variable in model.weights}
        self._weights: dict[str, Any] = {
            inside.name: weights.get(id(outside)) for outside, inside in graph.captures
        }
        self._tokens = next(layer for layer, given in self._calls.values() if given.op.name == "token_ids")
        self._constants: dict[str, np.ndarray] = {}

    @property
    def token_table(self) -> np.ndarray:
        return self._tokens.embeddings.numpy()

    def readers(self, layer: Any) -> list[Any]:
        """The layers, this one among them, that read the same tensor as it does."""
        inputs = {given.name for reader, given in self._calls.values() if reader is layer}
        return list(dict.fromkeys(reader for reader, given in self._calls.values() if given.name in inputs))

    def observe(
        self, vectors: np.ndarray, segments: np.ndarray, mask: np.ndarray
    ) -> tuple[np.ndarray, dict[Any, np.ndarray]]:
        """Keras's outputs for a batch, flat, and the input of each dense layer that reads every token."""
        is_token = mask > 0
        samples: dict[Any, np.ndarray] = {}
        by_input: dict[str, Any] = {}

        def watching(layer: Any) -> Callable:
            original = layer.call

            def call(inputs: Any, **options: Any) -> Any:
                if layer is self._tokens:
                    return tf.constant(vectors)
                if isinstance(layer, keras.layers.Dense) and inputs.shape[:-1] == mask.shape:
                    if by_input.get("tensor") is not inputs:  # Query, key and value share theirs.
                        by_input.update(tensor=inputs, sample=inputs.numpy()[is_token])
                    samples[layer] = by_input["sample"]
                return original(inputs)

            return call

        inputs = dict(zip(INPUT_NAMES, (np.zeros_like(mask), segments, mask), strict=True))
        with self._replaced_calls(watching):
            outputs = tf.nest.flatten(self._model(inputs))[0].numpy()
        return (outputs if self.outputs else outputs[is_token]).ravel(), samples

    def lower(self, dense: LowerDense = float_dense) -> Any:
        """The OpenVINO model, with `dense` standing for each dense layer that reads the input."""
        vectors = op.parameter([-1, -1, self._tokens.output_dim], np.float32, name="token_vectors")
        segments = op.parameter([-1, -1], np.int32, name="segment_ids")
        mask = op.parameter([-1, -1], np.int32, name="padding_mask")
        nodes: dict[str, Any] = {"segment_ids:0": segments, "padding_mask:0": mask}

        def node_for(tensor: Any) -> Any:
            if tensor.name not in nodes:
                layer, given = self._calls.get(tensor.name, (None, None))
                if layer is self._tokens:
                    nodes[tensor.name] = vectors
                elif layer is not None:
                    nodes[tensor.name] = self._layer(layer, tensor.name, node_for(given), dense)
                elif tensor.op.type == "Shape" and tensor.op.inputs[0].op.name == "token_ids":
                    nodes[tensor.name] = op.shape_of(mask, "i32")
                else:
                    nodes[tensor.name] = self._operation(tensor, node_for)
            return nodes[tensor.name]

        # In the order of the calls, so that the recursion stays shallow however deep the model is.
        for _, given in self._calls.values():
            if given.op.name != "token_ids":
                node_for(given)
        return ov.Model([node_for(result) for result in self._results], [vectors, segments, mask])

    @contextmanager
    def _replaced_calls(self, replacement: Callable[[Any], Callable]) -> Iterator[None]:
        layers = [layer for layer in self._model._flatten_layers() if isinstance(layer, WHOLE_LAYERS)]
        try:
            for layer in layers:
                layer.call = replacement(layer)
            yield
        finally:
            for layer in layers:
                del layer.call

    def _recording(self, layer: Any) -> Callable:
        original = layer.call

        def call(inputs: Any, **options: Any) -> Any:
            outputs = original(inputs)
            self._calls[outputs.name] = layer, inputs
            return outputs

        return call

    def _layer(self, layer: Any, name: str, node: Any, dense: LowerDense) -> Any:
        if isinstance(node, ov.op.Constant):
            if name not in self._constants:
                self._constants[name] = layer(node.data).numpy()
            return op.constant(self._constants[name])
        if isinstance(layer, keras.layers.Embedding):
            return op.gather(op.constant(layer.embeddings.numpy()), node, 0)
        if isinstance(layer, keras.layers.LayerNormalization):
            standard = op.mvn(
                node,
                np.array([len(node.get_output_partial_shape(0)) - 1]),
                True,
                layer.epsilon,
                "inside_sqrt",
            )
            scaled = op.multiply(standard, layer.gamma.numpy()) if layer.scale else standard
            return op.add(scaled, layer.beta.numpy()) if layer.center else scaled
        if layer.activation.__name__ not in ACTIVATIONS:
            raise UnknownOperation(layer.activation.__name__)
        return (float_dense if layer.name in FLOAT_LAYERS else dense)(layer, node)

    def _operation(self, tensor: Any, node_for: Callable) -> Any:
        operation = tensor.op
        if operation.type == "Const":
            return op.constant(np.asarray(tf.get_static_value(tensor)))
        if operation.type == "ReadVariableOp":
            return op.constant(self._weights[operation.inputs[0].name].numpy())
        inputs = [node_for(given) for given in operation.inputs]
        if operation.type == "Cast":
            return op.convert(inputs[0], np.dtype(tensor.dtype.as_numpy_dtype))
        if operation.type == "Sum":
            return op.reduce_sum(*inputs, keep_dims=operation.get_attr("keep_dims"))
        if operation.type == "StridedSlice":
            axes = range(operation.inputs[1].shape[0])
            masks = [[operation.get_attr(mask) >> axis & 1 for axis in axes] for mask in SLICE_MASKS]
            return op.strided_slice(*inputs, *masks)
        if operation.type == "ExpandDims" and isinstance(inputs[0], ov.op.Constant):
            return op.constant(np.expand_dims(inputs[0].data, int(inputs[1].data)))
        if operation.type not in OPERATIONS:
            raise UnknownOperation(operation.type)
        return OPERATIONS[operation.type](*inputs)
