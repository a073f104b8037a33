import pytest

from zoo.families import dispatch
from zoo.settings.loading import SAMPLE_SETTINGS, load_settings

SMALL = {"HIDDEN_SIZE": 16, "DOMAIN_HIDDEN_SIZE": 8, "NUM_FILTERS": 16, "RELATEDNESS_EPOCHS": 2}
THREE_LABELS = {"USE_HIERARCHY": False, "USE_UNRELATED_LABEL": False}


@pytest.fixture(scope="session")
def stance_settings(tmp_path_factory):
    """Settings for a small model on the bundled sample. With `three`, one stage of three labels."""
    folder = tmp_path_factory.mktemp("stance_models")

    def make(name="model", three=False, **flags):
        place = {"SAVE_FOLDER": str(folder), "MODEL_NAME": name}
        return load_settings(
            flags=SMALL | place | (THREE_LABELS if three else {}) | flags, sample=SAMPLE_SETTINGS
        )

    return make


@pytest.fixture(scope="session")
def train_stance(stance_settings):
    def train(name, **flags):
        settings = stance_settings(name, **flags)
        dispatch.train(settings)
        return settings.common.model_folder

    return train


@pytest.fixture(scope="session")
def hierarchy(train_stance):
    return train_stance("hierarchy")
