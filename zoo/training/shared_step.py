"""One optimiser step whose batch is shared among the replicas of a `tf.distribute` strategy.

Replicas only compute gradients. Their weighted sum goes through the ordinary optimiser once, so a step is the
one that a single device would take. Keras's own distributed step is not: it gives replicas the same weight
whatever their numbers of rows, and clips each one's gradient before they are added.
"""

from collections.abc import Callable
from typing import Any

import keras
import numpy as np
import tensorflow as tf

# Moves each replica's dropout to a random stream of its own.
SEED_STRIDE = 1_000_003


def make_shared_step(
    model: keras.Model, strategy: Any, signature: tuple[Any, ...], example: tuple[Any, ...]
) -> Callable[[tuple[Any, ...]], dict[str, float]]:
    """Every worker calls the result with the same whole batch, which `signature` describes."""
    model.test_step(
        _tensors(example, signature, slice(1))
    )  # Keras makes its metrics' variables on first use.
    # Traced outside the strategy, so that Keras does not scale the loss in a way of its own.
    replica_step = tf.function(
        lambda *inputs: _replica_step(model, *inputs), autograph=False
    ).get_concrete_function(signature, tf.TensorSpec((), tf.float32), tf.TensorSpec((), tf.int64))

    @tf.function(autograph=False)
    def step(shards: Any) -> dict[str, Any]:
        summands, seeds = strategy.run(replica_step, args=shards)
        gradients, statistics, logs = _all_reduce(strategy, summands)
        model.optimizer.apply(gradients, model.trainable_variables)
        variables = model.non_trainable_variables
        for number, value in (statistics | strategy.experimental_local_results(seeds)[0]).items():
            variables[number].assign(value)
        return logs

    traced = None

    def call(batch: tuple[Any, ...]) -> dict[str, float]:
        nonlocal traced
        rows = len(tf.nest.flatten(batch)[0])

        def shard(context: Any) -> tuple[Any, ...]:
            replica, replicas = context.replica_id_in_sync_group, context.num_replicas_in_sync
            start, end = rows * replica // replicas, rows * (replica + 1) // replicas
            # A replica that a short batch leaves with no row gets one with a weight of zero.
            part = _tensors(batch, signature, slice(start, max(end, start + 1)))
            return part, tf.constant((end - start) / rows, tf.float32), tf.constant(replica, tf.int64)

        shards = strategy.experimental_distribute_values_from_function(shard)
        if traced is None:
            traced = step.get_concrete_function(
                tf.nest.map_structure(_relaxed_spec, shards, _specs(replica_step))
            )
        return {name: float(value) for name, value in traced(shards).items()}

    return call


def _specs(replica_step: Any) -> Any:
    return replica_step.structured_input_signature[0]


def _relaxed_spec(value: Any, spec: tf.TensorSpec) -> Any:
    """So that one graph serves every batch. With several local devices, a value holds a tensor for each."""
    spec = tf.TensorSpec(spec.shape, spec.dtype)
    if isinstance(value, tf.Tensor):
        return spec
    return type(tf.type_spec_from_value(value))(*[spec] * len(value.values))


def _tensors(batch: tuple[Any, ...], signature: tuple[Any, ...], rows: slice) -> Any:
    arrays = zip(tf.nest.flatten(batch), tf.nest.flatten(signature), strict=True)
    parts = [tf.constant(np.asarray(array[rows], spec.dtype.as_numpy_dtype)) for array, spec in arrays]
    return tf.nest.pack_sequence_as(signature, parts)


def _replica_step(
    model: keras.Model, batch: tuple[Any, ...], share: Any, replica: Any
) -> tuple[Any, dict[int, Any]]:
    """One replica's share of the gradients, running statistics and metrics; and dropout's next seeds.

    It writes to no variable, or TensorFlow would make the replicas take turns. The statistics and seeds are
    by their places among the model's non-trainable variables.
    """
    inputs, targets, row_weights = keras.utils.unpack_x_y_sample_weight(batch)
    weights = [tf.convert_to_tensor(variable.value) for variable in model.trainable_variables]
    others, offset = model.non_trainable_variables, tf.stack([replica * SEED_STRIDE, 0])
    is_seed = [variable.name == "seed_generator_state" for variable in others]
    values = [*zip(model.trainable_variables, weights, strict=True)]
    values += [(each, each.value + offset) for each, seed in zip(others, is_seed, strict=True) if seed]
    with keras.StatelessScope(values) as scope:
        model.reset_metrics()
        with tf.GradientTape() as tape:
            tape.watch(weights)
            outputs = model(inputs, training=True)
            loss = model.compute_loss(inputs, targets, outputs, row_weights) * share
        metrics = model.compute_metrics(inputs, targets, outputs, row_weights)
    logs = {name: value * share for name, value in metrics.items()} | {"loss": loss}
    changed = {
        at: value for at, each in enumerate(others) if (value := scope.get_current_value(each)) is not None
    }
    statistics = {at: value * share for at, value in changed.items() if not is_seed[at]}
    seeds = {at: value - offset for at, value in changed.items() if is_seed[at]}
    return (tape.gradient(loss, weights), statistics, logs), seeds


def _all_reduce(strategy: Any, summands: Any) -> Any:
    """Over all replicas, in one exchange. A weight that the loss does not reach has None for a gradient."""
    flat = tf.nest.flatten(summands)
    pairs = [(value, strategy.extended.worker_devices[0]) for value in flat if value is not None]
    sums = iter(strategy.extended.batch_reduce_to("SUM", pairs))
    return tf.nest.pack_sequence_as(
        summands,
        [None if value is None else strategy.experimental_local_results(next(sums))[0] for value in flat],
    )
