import contextlib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from zoo.errors import UserError
from zoo.settings import load_settings
from zoo.settings.loading import FIELDS, SECTIONS
from zoo.settings.rendering import render_settings

ROOT = Path(__file__).parents[2]


def test_flags_beat_assignments_beat_the_file(tmp_path):
    (tmp_path / "a.py").write_bytes(
        '"""Zoë\'s."""\r\nEPOCHS = 1\r\nSEED = 1\r\nBATCH_SIZE = 1\r\n'.encode("utf-8-sig")
    )
    common = load_settings(tmp_path / "a.py", ["SEED=2", "batch_size = 2"], {"BATCH_SIZE": 3}).common
    assert (common.EPOCHS, common.SEED, common.BATCH_SIZE) == (1, 2, 3)


def test_typed_values_take_the_type_of_their_setting():
    typed = ["MODEL_NAME=1.10", "LEARNING_RATE=1e-3", "FAMILY=NLI", "CHECKPOINT_LABELS=a, b", "EPOCHS=None"]
    common = load_settings(assignments=typed).common
    assert (common.MODEL_NAME, common.LEARNING_RATE, common.FAMILY) == ("1.10", 0.001, "nli")
    assert (common.CHECKPOINT_LABELS, common.EPOCHS) == (("a", "b"), None)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("\nEPOCH = 3", r"a.py:2: there is no setting called EPOCH. Did you mean EPOCHS"),
        ("EPOCHS = 0", r"a.py:1: EPOCHS = 0: should be greater"),
        ("MODEL_NAME = '../x'", "plain folder name"),
        ("DATA_DIR = open('made', 'w').name", "must be a plain value"),
        ("open('made', 'w')", "read, not run"),
        (r'DATA_DIR = "C:\Users\me"', "forward slashes"),
        (r'DATA_DIR = "D:\fnc1"', "forward slashes"),
    ],
)
def test_a_bad_file_names_its_line_and_is_never_run(tmp_path, source, message):
    (tmp_path / "a.py").write_text(source)
    with pytest.raises(UserError, match=message):
        load_settings(tmp_path / "a.py")
    assert not (tmp_path / "made").exists()


def test_written_settings_read_back_the_same(tmp_path):
    settings = load_settings(flags={"DATA_DIR": 'C:\\a "b"\\Zoë', "CHECKPOINT_LABELS": ["a", "b"]})
    (tmp_path / "a.py").write_text(render_settings(settings), encoding="utf-8")
    assert load_settings(tmp_path / "a.py").values() == settings.values()


def test_each_setting_has_one_default_and_one_description():
    for section in SECTIONS.values():
        for name, field in section.model_fields.items():
            assert field.description
            assert (field.default, field.description) == (FIELDS[name].default, FIELDS[name].description)


@pytest.mark.parametrize("recipe", sorted(ROOT.glob("recipes/*.py")), ids=lambda path: path.stem)
def test_a_recipe_names_its_model(recipe):
    assert load_settings(recipe).common.MODEL_NAME


@given(st.sampled_from(sorted(FIELDS)), st.text("[]{}()'\",:-.019eNone\\ \0", max_size=10))
def test_any_assignment_gives_settings_or_a_message(name, value):
    with contextlib.suppress(UserError):
        assert name in load_settings(assignments=[f"{name}={value}"]).values()
