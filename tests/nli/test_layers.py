import keras
import numpy as np
import pytest
import tensorflow as tf

from zoo.models import catalog
from zoo.models.bidirectional_lstm import BidirectionalLstm
from zoo.training.adam import FusedAdam

RANDOM = np.random.default_rng(0)


@pytest.mark.parametrize(
    ("name", "parameters"), [("cbow", 541_803), ("bilstm", 3_606_003), ("esim", 16_570_803)]
)
def test_default_sizes_are_the_baselines(name, parameters):
    model = catalog.build(name, {"vocabulary_size": 2, "train_embeddings": False})
    assert sum(np.prod(weight.shape) for weight in model.trainable_weights) == parameters


def test_the_lstm_gives_the_states_and_gradients_of_the_keras_one():
    inputs = tf.constant(RANDOM.normal(size=(4, 5, 3)), "float32")
    real = tf.sequence_mask([5, 2, 0, 1], 5)
    direction = RANDOM.normal(size=(4, 5, 8)).astype("float32")
    theirs = keras.layers.Bidirectional(keras.layers.LSTM(4, return_sequences=True))
    theirs.build(inputs.shape)
    theirs.set_weights([RANDOM.normal(size=weight.shape) for weight in theirs.weights])

    def as_ours(weights):
        kernels, recurrent_kernels, biases = zip(weights[:3], weights[3:], strict=True)
        return [np.concatenate(kernels, -1), np.stack(recurrent_kernels), np.concatenate(biases)]

    def states_and_gradients(layer, call):
        with tf.GradientTape() as tape:
            tape.watch(inputs)
            states = call()
            loss = tf.reduce_sum(states * direction)
        return [states, *tape.gradient(loss, [inputs, *layer.trainable_weights])]

    ours = BidirectionalLstm(4)
    ours(inputs, real)
    ours.set_weights(as_ours(theirs.get_weights()))
    expected = states_and_gradients(theirs, lambda: theirs(inputs, mask=real))
    for training in (True, False):
        found = states_and_gradients(ours, lambda: ours(inputs, real, training=training))  # noqa: B023
        for first, second in zip(found, expected[:2] + as_ours(expected[2:]), strict=True):
            np.testing.assert_allclose(first, second, atol=2e-5)


def test_fused_adam_takes_the_steps_of_keras_adam():
    start = RANDOM.normal(size=(4, 2)).astype("float32")
    gradients = [
        tf.constant(start[::-1]),
        tf.IndexedSlices(tf.constant(start[:3]), tf.constant([0, 2, 3]), [4, 2]),
    ]
    ends = []
    for optimizer in (keras.optimizers.Adam(0.1), FusedAdam(0.1)):
        variable = keras.Variable(start)
        for gradient in gradients * 2:
            optimizer.apply([gradient], [variable])
        ends.append(variable.numpy())
    assert np.abs(ends[0] - start).mean() > 0.1
    np.testing.assert_allclose(*ends, atol=1e-5)
