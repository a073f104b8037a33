import json

import numpy as np
import pytest
from safetensors.numpy import load_file

from tests.parity_cases import CASES, RECORDED, case_inputs, compared, write_case
from tests.tiny import tiny_checkpoint
from zoo.inference.engine import compiling, lowering
from zoo.inference.engine.keras_engine import KerasEngine
from zoo.inference.engine.scorer import open_scorer
from zoo.models.transformer import apply_head
from zoo.saving.checkpoint import open_checkpoint
from zoo.saving.checkpoint_config import encoder_config, head_config, hub_config
from zoo.saving.checkpoint_layout import hub_weights
from zoo.text.subwords import pad

PYTORCH, INPUTS = json.loads(RECORDED.read_text()), case_inputs()


@pytest.mark.parametrize("name", CASES)
def test_logits_are_pytorch_s_and_the_checkpoint_can_be_written_back(tmp_path, name):
    checkpoint = open_checkpoint(write_case(tmp_path, name))
    model = checkpoint.build()
    np.testing.assert_allclose(compared(model(pad(INPUTS)), INPUTS), PYTORCH[name], atol=1e-4)
    np.testing.assert_equal(hub_weights(model), load_file(checkpoint.weights_file))
    config = checkpoint.classifier_config(3, per_token=bool(checkpoint.token_labels))
    hub = hub_config(config, "abc", checkpoint.max_length)
    assert {
        "encoder": encoder_config(hub, name),
        "num_classes": 3,
        **head_config(hub, "tokens" in name),
    } == config


@pytest.mark.parametrize("name", ["modernbert", "modernbert-tokens", "electra"])
def test_the_compiled_graphs_give_them_too(tmp_path, monkeypatch, name):
    monkeypatch.setattr(compiling, "LEAST_SPEED_UP", 0)
    monkeypatch.setattr(compiling, "LEAST_INT8_DIM", 0)
    scorer = open_scorer(open_checkpoint(write_case(tmp_path, name)), exact=False, statement_first=False)
    assert scorer.precision == "int8"
    np.testing.assert_allclose(compared(scorer.run(INPUTS, exact=True), INPUTS), PYTORCH[name], atol=1e-4)
    np.testing.assert_allclose(compared(scorer.run(INPUTS), INPUTS), PYTORCH[name], atol=0.15)
    labels = compared(scorer.rescored(INPUTS), INPUTS).argmax(axis=-1)
    np.testing.assert_array_equal(labels, np.argmax(PYTORCH[name], axis=-1))


def test_keras_runs_what_the_compiler_does_not_know(tmp_path, monkeypatch):
    monkeypatch.delitem(lowering.OPERATIONS, "Softmax")
    checkpoint = open_checkpoint(write_case(tmp_path, "distilbert-tokens"))
    scorer = open_scorer(checkpoint, exact=False, statement_first=False)
    np.testing.assert_allclose(
        compared(scorer.run(INPUTS[:1]), INPUTS[:1]), PYTORCH["distilbert-tokens"][:1], atol=1e-4
    )
    monkeypatch.delattr(compiling, "compile_into")
    assert isinstance(open_scorer(checkpoint, exact=True, statement_first=False).engine, KerasEngine)


def test_modernbert_learns_and_saves_as_any_keras_model(tmp_path):
    import keras

    keras.utils.set_random_seed(0)
    checkpoint = open_checkpoint(
        tiny_checkpoint(tmp_path, "modernbert", head=False, classifier_pooling="mean")
    )
    model, inputs = checkpoint.build_for_training(3, keep_head=False), pad(INPUTS)
    before = model.get_weights()
    model.compile(keras.optimizers.Adam(3e-3), keras.losses.SparseCategoricalCrossentropy(from_logits=True))
    for _ in range(20):
        model.train_on_batch(inputs, np.arange(3))
    assert np.argmax(model(inputs), axis=1).tolist() == [0, 1, 2]
    assert not any(map(np.array_equal, before, model.get_weights()))
    model.save(tmp_path / "model.keras")
    np.testing.assert_array_equal(keras.saving.load_model(tmp_path / "model.keras")(inputs), model(inputs))


@pytest.mark.parametrize("name", ["deberta-v2", "modernbert-mean"])
def test_a_model_can_carry_on_from_its_lower_blocks(tmp_path, name):
    model, inputs = open_checkpoint(write_case(tmp_path, name)).build(), pad(INPUTS)
    encoder = model.get_layer("encoder")
    encoded = encoder.call_from(encoder.lower_states(inputs, 1), inputs["padding_mask"], 1)
    np.testing.assert_allclose(apply_head(model, encoded), PYTORCH[name], atol=1e-4)
