"""Own labels, several files, and starting from a trained model."""

from pathlib import Path

import numpy as np
import pytest

from zoo.families import dispatch
from zoo.inference.loading import find_starting_model
from zoo.settings.loading import SAMPLE_SETTINGS, load_settings
from zoo.training.fine_tuning import starting_model

CUES = {"favor": "true", "against": "false", "none": "lake", "neutral": "dog"}
ROWS = [(f"{number} {cue}", cue, label) for number in range(10) for label, cue in CUES.items()]


def write_table(path):
    Path(path).write_text("premise,hypothesis,label\n" + "".join(",".join(row) + "\n" for row in ROWS))
    return Path(path).absolute()


def train(folder, name, **flags):
    flags = {"FAMILY": "nli", "SAVE_FOLDER": folder, "MODEL_NAME": name, "BATCH_SIZE": 6} | flags
    dispatch.train(load_settings(flags=flags, sample=SAMPLE_SETTINGS))
    return Path(folder) / name


@pytest.fixture(scope="module")
def transformer(tmp_path_factory, tiny_nli):
    folder = tmp_path_factory.mktemp("own_task")
    flags = {"NLI_MODEL": "transformer", "NLI_ENCODER": tiny_nli, "LEARNING_RATE": 0.01, "EPOCHS": 6}
    return train(folder, "transformer", NLI_TRAIN_FILE=write_table(folder / "own.csv"), **flags)


def test_a_trained_transformer_starts_another_run_with_what_it_knows_of_shared_labels(transformer):
    source = find_starting_model(transformer, load_settings())
    assert source.labels == ("neutral", "against", "favor", "none")
    inputs = {name: np.ones((1, 4), "int32") for name in ("token_ids", "segment_ids", "padding_mask")}
    before, after = source.build()(inputs)[0], starting_model(source, ("Favor", "new", "discuss"))(inputs)[0]
    np.testing.assert_allclose([after[0], after[2]], [before[2], before[0]], atol=1e-5)
    assert starting_model(source, ())(inputs).shape == (1, 1)
