"""One optimiser step of a compiled Keras model."""

from collections.abc import Callable
from functools import partial
from typing import Any

import keras
import numpy as np

from zoo.models.inference import input_signature
from zoo.training.distribution import current_context

Batch = tuple[Any, ...]
"""`(inputs, targets)` or `(inputs, targets, sample_weights)`, as NumPy arrays or dictionaries of them."""


def make_step(model: keras.Model, example: Batch) -> Callable[[Batch], dict[str, float]]:
    """A function that trains on one batch and gives that batch's losses and metrics."""
    if keras.backend.backend() != "tensorflow":
        return lambda batch: model.train_on_batch(*batch, return_dict=True)
    import tensorflow as tf

    rest = keras.tree.map_structure(
        lambda array: tf.TensorSpec([None] * array.ndim, array.dtype), example[1:]
    )
    signature = (input_signature(model), *rest)
    model.reset_metrics()
    if strategy := current_context().strategy:
        from zoo.training.shared_step import make_shared_step

        return make_shared_step(model, strategy, signature, example)

    if tf.config.functions_run_eagerly():
        return lambda batch: model.train_on_batch(*batch, return_dict=True)

    @tf.function(input_signature=[signature], autograph=False)
    def step(batch: Batch) -> Any:
        logs = model.train_step(batch)
        model.reset_metrics()  # Afterwards, because the first step is what makes the metrics' variables.
        return logs

    return _direct_call(step.get_concrete_function())


def _direct_call(graph: Any) -> Callable[[Batch], dict[str, float]]:
    """Call a traced step without `tf.function`'s checks, which take as long as a small model's whole step."""
    import tensorflow as tf

    types = [spec.dtype.as_numpy_dtype for spec in tf.nest.flatten(graph.structured_input_signature)]
    names, output_types = sorted(graph.structured_outputs), [output.dtype for output in graph.outputs]
    variables = graph.captured_inputs
    # A raw call does not see `tf.config.optimizer`'s options.
    config = tf.compat.v1.ConfigProto()
    options = tf.config.optimizer.get_experimental_options()
    config.graph_options.rewrite_options.disable_meta_optimizer = options["disable_meta_optimizer"]
    run = partial(tf.raw_ops.StatefulPartitionedCall, f=graph, config_proto=config.SerializeToString())

    def call(batch: Batch) -> dict[str, float]:
        arrays = [np.asarray(*each) for each in zip(tf.nest.flatten(batch), types, strict=True)]
        values = run(args=arrays + variables, Tout=output_types)
        return {name: float(value) for name, value in zip(names, values, strict=True)}

    return call
