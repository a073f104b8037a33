import keras
import numpy as np
import pytest

from tests.tiny import tiny_checkpoint
from zoo.models.transformer import TransformerEncoder
from zoo.saving.checkpoint import open_checkpoint
from zoo.text.subwords import SubwordTokenizer, pad

PAIRS = [("a lake", "the deep river"), ("the dog runs", ""), ("a mill", "the town has a bridge " * 6)]


@pytest.fixture(scope="module", params=["bert", "deberta-v2", "modernbert"])
def checkpoint(request, tmp_path_factory):
    return open_checkpoint(tiny_checkpoint(tmp_path_factory.mktemp("model"), request.param))


def batch(checkpoint, pairs):
    return pad(SubwordTokenizer(checkpoint.tokenizer_file, checkpoint.max_length, False).encode(pairs))


def test_a_pair_scores_the_same_alone_and_beside_a_longer_one(checkpoint):
    model = checkpoint.build()
    alone = [model(batch(checkpoint, [pair]))[0] for pair in PAIRS]
    np.testing.assert_allclose(model(batch(checkpoint, PAIRS)), alone, atol=1e-5, equal_nan=False)


def test_the_first_token_shortcut_changes_nothing(checkpoint):
    inputs, encoder = batch(checkpoint, PAIRS), TransformerEncoder(**checkpoint.encoder)
    checkpoint.load_encoder(encoder)
    states = np.array(encoder(inputs))
    assert states.shape == (*inputs["token_ids"].shape, checkpoint.encoder["hidden_dim"])
    np.testing.assert_allclose(checkpoint.build().get_layer("encoder")(inputs), states[:, 0], atol=1e-5)


def test_dropout_acts_in_training_only(checkpoint):
    encoder, inputs = checkpoint.build().get_layer("encoder"), batch(checkpoint, PAIRS)
    assert np.array_equal(encoder(inputs), encoder(inputs))
    assert not np.allclose(encoder(inputs, training=True), encoder(inputs), atol=1e-3)


def test_it_fits_with_frozen_layers_and_saves_as_any_keras_model(tmp_path):
    keras.utils.set_random_seed(0)
    checkpoint = open_checkpoint(tiny_checkpoint(tmp_path, "deberta-v2"))
    model, inputs = checkpoint.build_for_training(3, keep_head=False), batch(checkpoint, PAIRS)
    encoder = model.get_layer("encoder")
    encoder.freeze(lower_blocks=1)
    layers = [encoder.embeddings, *encoder.blocks]
    before = [layer.get_weights()[0] for layer in layers]
    model.compile(keras.optimizers.Adam(3e-3), keras.losses.SparseCategoricalCrossentropy(from_logits=True))
    model.fit(inputs, np.arange(3), epochs=40, verbose=0)
    unchanged = [
        np.array_equal(layer.get_weights()[0], old) for layer, old in zip(layers, before, strict=True)
    ]
    assert unchanged == [True, True, False]
    assert np.argmax(model(inputs), axis=1).tolist() == [0, 1, 2]
    model.save(tmp_path / "model.keras")
    loaded = keras.saving.load_model(tmp_path / "model.keras")
    np.testing.assert_array_equal(loaded(inputs), model(inputs))
    assert len(loaded.trainable_weights) == len(model.trainable_weights)
