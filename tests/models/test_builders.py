"""What `zoo.models` promises of every builder."""

import importlib
import inspect
import pkgutil

import keras
import numpy as np
import pytest

from tests.new_process import in_new_process
from zoo import models
from zoo.models import catalog
from zoo.saving.checkpoint import open_checkpoint
from zoo.saving.migrations import migrated

BUILDERS = [name for name in models.__all__ if name.startswith("build_")]
WORDS = {"vocabulary_size": 7, "embedding_dim": 3, "hidden_dim": 2}
IN_A_NEW_PROCESS = """
import zoo.models, keras, numpy as np
for path, (inputs, expected) in cases.items():
    found = keras.saving.load_model(path)(inputs)
    keras.tree.map_structure(lambda *both: np.testing.assert_allclose(*both, atol=1e-5), found, expected)
"""


def made_up(tensor):
    length = 4 if tensor.name == "states" else 3  # The grounding head's states begin with that of [CLS].
    return np.ones([2, *(size or length for size in tensor.shape[1:])], tensor.dtype)


def test_every_builder_and_registered_layer_is_exported():
    for found in pkgutil.iter_modules(models.__path__):
        module = importlib.import_module(f"zoo.models.{found.name}")
        assert {name for name in vars(module) if name.startswith("build_")} <= set(BUILDERS)
    registered = [each for key, each in keras.saving.get_custom_objects().items() if key.startswith("zoo>")]
    assert {each.__name__ for each in registered} - set(models.__all__) <= {
        "_TaskLoader",
        "TextPairClassifier",
    }


@pytest.mark.parametrize("name", BUILDERS)
def test_every_argument_is_named_typed_and_described(name):
    builder = getattr(models, name)
    for argument in inspect.signature(builder).parameters.values():
        assert argument.kind is not argument.VAR_KEYWORD and argument.annotation is not argument.empty
        assert f" {argument.name}: " in builder.__doc__


@pytest.mark.slow
def test_a_keras_file_of_every_builder_loads_in_a_new_process(tiny_nli):
    encoder = {"encoder": open_checkpoint(tiny_nli).encoder}
    configs = {
        "build_bilstm": WORDS | {"shared_encoders": True},
        "build_cbow": WORDS | {"num_frozen_words": 2},
        "build_decoder": {"states": 3},
        "build_esim": WORDS | {"projection": True, "shared_encoders": True},
        "build_grounding_head": {"claim_dim": 2, "word_dim": 2, "state_dim": 2},
        "build_sentence_encoder": encoder,
        "build_stance": WORDS | {"num_classes": 3, "num_filters": 2, "num_domains": 2, "l2": 0.1},
        "build_tagger": {"embedding_dim": 3, "hidden_dim": 2, "num_words": 2, "num_endings": 2},
        "build_transformer": encoder | {"num_classes": 3},
        "build_transformer_tagger": encoder | {"hidden_dim": 2},
    }
    assert sorted(configs) == sorted(BUILDERS)
    cases = {}
    for name, config in configs.items():
        model = getattr(models, name)(**config)
        model.save(f"{name}.keras")
        inputs = keras.tree.map_structure(made_up, model.input)
        cases[f"{name}.keras"] = inputs, keras.tree.map_structure(np.array, model(inputs))
    in_new_process(IN_A_NEW_PROCESS, cases=cases)


def test_the_arguments_of_format_version_1_that_no_stored_model_has():
    pair = {"seen_words": 5, "unseen_words": 2, "embedding_size": 3, "hidden_size": 2, "classes": 3}
    pair |= {"shared_encoders": False, "projection": False, "initial_deviation": 0.1}
    cnn = {"labels": 3, "hidden_size": 4, "appended_width": 7, "domains": 2, "domain_hidden_size": 5}
    cnn["convolution"] = {"words": 5, "width": 2, "sizes": [2, 3], "filters": 6}
    old = {"cbow": pair, "stance": cnn}
    networks = {name: {"architecture": name, "config": config} for name, config in old.items()}
    new = migrated({"format_version": 1, "networks": networks})["networks"]
    cbow, stance = (catalog.build(**new[name]) for name in old)
    assert [weight.shape for weight in cbow.get_layer("embed").weights] == [(5, 3), (2, 3)]
    shapes = {"vectors": (6, 2), "evidence_1": (3, 2, 6), "label": (11, 3), "domain": (5, 2)}
    assert {name: stance.get_layer(name).weights[0].shape for name in shapes} == shapes
