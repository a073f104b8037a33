import shutil
from pathlib import Path

import pytest

import zoo
from zoo.cli.options import gather_settings
from zoo.errors import UserError
from zoo.settings import effect, load_settings
from zoo.settings.conditions import conditions
from zoo.settings.effect import checker_settings, refuse_unused_in_training
from zoo.settings.loading import FIELDS, SECTIONS
from zoo.settings.rendering import render_settings
from zoo.settings.schedule import schedule_names

ROOT = Path(__file__).parents[2]
STORED = ROOT / "tests/stored"


def check(*assignments, var="", recipe=None, sample=False, **flags):
    Path("var.py").write_text(var)
    if isinstance(recipe, str):
        Path("recipe.py").write_text(recipe)
        recipe = Path("recipe.py")
    settings = gather_settings(recipe, list(assignments), sample, **flags)
    refuse_unused_in_training(settings)
    return settings


def test_the_tables_name_only_real_settings():
    for family, names in effect.TESTING.items():
        own = {*SECTIONS[family].model_fields, *SECTIONS["common"].model_fields, *schedule_names(family)}
        for condition in conditions(load_settings(flags={"FAMILY": family})):
            assert set(condition.names.split()) <= own
        assert names | effect.VERIFIER_TESTING | effect.TAGGING <= FIELDS.keys()


@pytest.mark.parametrize("sample", [False, True])
def test_the_shipped_files_pass_without_a_word(caplog, sample):
    var = (ROOT / "var.py").read_text(encoding="utf-8")
    for family in effect.TESTING:
        check(var=var, sample=sample, FAMILY=family)
    for recipe in ROOT.glob("recipes/*.py"):
        check("DATA_DIR=elsewhere", var=var, recipe=recipe, sample=sample)
    assert not caplog.text


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("train nli --set HIDDEN_SIZE=7", "stance models.*Did you mean NLI_HIDDEN_SIZE"),
        ("train nli --set PRETRAINED_MODEL_PATH=a", "training stance models"),
        ("prepare --set TRANSFORMER_ENCODER=verifier", "needs USE_TRANSFORMER_FEATURES = True"),
        ("train nli --set NLI_ENCODER=verifier", "needs NLI_MODEL"),
        ("train lorem --set LOREM_MODEL=lstm --set LOREM_POOLING=global", "needs cnn"),
        ("train fever --set EPOCHS=1 --set FEVER_RANKER_EPOCHS=3", "needs EPOCHS = None"),
        ("train --set VERIFY_HOPS=1", "checking claims"),
        ("verify claim --set EPOCHS=1", "for training"),
        ("run a b --model nli --set VERIFY_VERIFIER=a", "checking claims"),
        ("run a b --model nli --set LOREM_DECODING=clean", "relation tagger"),
        ("run a b --model nli --set CHECKPOINT_LABELS=a,b,c", "trained with"),
        ("test --model nli --set NLI_SEQUENCE_LENGTH=7", "trained with NLI_SEQUENCE_LENGTH"),
        ("export --model nli --output out --set HIDDEN_SIZE=7", "training stance models"),
    ],
)
def test_a_setting_without_effect_is_refused(factzoo, line, message):
    shutil.copytree(STORED / "nli", "nli")
    with pytest.raises(AssertionError, match=f"would have no effect here.*{message}"):
        factzoo(*line.split())


def test_a_baselines_script_does_not_drop_what_it_overrides(factzoo):
    outcome = factzoo("cbow", "a", "--set", "NLI_ALPHA=0.1", script="train_snli", fails=True)
    assert "NLI_ALPHA would have no effect" in outcome.err


def test_keywords_are_held_to_the_same(tiny_nli):
    model = zoo.load(STORED / "nli")
    assert zoo.load(STORED / "nli", NLI_HIDDEN_SIZE=model.trained_with["NLI_HIDDEN_SIZE"]).labels
    assert zoo.load(tiny_nli, CHECKPOINT_LABELS="supports,neutral,refutes").labels
    for refused in (
        lambda: zoo.load(STORED / "nli", NLI_HIDDEN_SIZE=7),
        lambda: zoo.load(tiny_nli, CHECKPOINT_LABELS="neutral,entailment,contradiction"),
        lambda: zoo.FactChecker(HIDDEN_SIZE=7),
    ):
        with pytest.raises(UserError, match="no effect"):
            refused()


def test_keywords_beside_settings_take_effect():
    given = load_settings(assignments=["VERIFY_CANDIDATES=3", "FEVER_CANDIDATES=9"])
    options = checker_settings({"verify_hops": 1}, given).verify
    assert (options.VERIFY_CANDIDATES, options.VERIFY_HOPS) == (3, 1)


def test_a_file_is_refused_for_its_own_mistakes(caplog):
    with pytest.raises(UserError, match="var.py:1: TRANSFORMER_ENCODER would have no effect"):
        check(var="TRANSFORMER_ENCODER = 'verifier'")
    with pytest.raises(UserError, match="recipe.py:2: HIDDEN_SIZE would have no effect"):
        check(recipe="FAMILY = 'nli'\nHIDDEN_SIZE = 7")
    with pytest.raises(UserError, match="var.py:3: epochs is already set at var.py:1"):
        check(var="EPOCHS = 3\nEPOCHS = 3\nepochs = None")
    check(var="HIDDEN_SIZE = 7\nNLI_KEEP_RATE = 0.9\nVERIFY_HOPS = 1", FAMILY="nli", NLI_MODEL="transformer")
    assert "no effect on this run: HIDDEN_SIZE, NLI_KEEP_RATE." in caplog.text


def test_a_saved_models_own_file_always_trains_it_again():
    Path("model").mkdir()
    for name in ("manifest.json", "training.log"):
        Path("model", name).touch()
    earlier = load_settings(assignments=["NUM_FILTERS=3"])
    Path("model/var.py").write_text(render_settings(earlier, "common", "stance"))
    assert check(recipe=Path("model/var.py")).values() == earlier.values()


def test_a_recipe_takes_the_folders_of_var_py_and_nothing_else():
    var = "DATA_DIR = 'there'\nSAVE_FOLDER = 'mine'\nEPOCHS = 9"
    common = check(var=var, recipe="SAVE_FOLDER = 'its own'").common
    assert (common.DATA_DIR, common.SAVE_FOLDER, common.EPOCHS) == ("there", "its own", None)
    assert check(var="NLI_MODEL = ", recipe="").common.DATA_DIR == "data"


def test_the_sample_keeps_a_size_that_the_file_chose():
    for size, expected in ((64, 64), (300, 32)):
        assert (
            expected == check(var=f"NLI_HIDDEN_SIZE = {size}", sample=True, FAMILY="nli").nli.NLI_HIDDEN_SIZE
        )


@pytest.mark.parametrize(
    "source",
    [
        b"import os\nDATA_DIR = os.getcwd()",
        b"VERIFY_SSL = False",
        b"x = 1\nx = 2",
        b"\xff\xfe\0",
        b"EPOCHS = 0",
    ],
)
def test_another_programs_var_py_is_left_aside(source):
    Path("var.py").write_bytes(source)
    assert zoo.load(STORED / "nli").labels
    assert checker_settings({}, None) == load_settings()


@pytest.mark.parametrize(
    "source", ["VERIFY_HOP = 1", "VERIFY_HOPS = 7", '"""FactZoo\'s settings."""\nEPOCH = 1']
)
def test_a_mistake_in_our_own_var_py_is_not(source):
    Path("var.py").write_text(source)
    with pytest.raises(UserError, match="var.py:"):
        zoo.load(STORED / "nli")


@pytest.mark.parametrize("flags", [{}, {"FAMILY": "nli", "NLI_MODEL": "transformer"}])
def test_a_copy_of_a_sample_runs_settings_passes(flags):
    settings = check(sample=True, **flags)
    check(recipe=render_settings(settings, "common", settings.common.FAMILY))
