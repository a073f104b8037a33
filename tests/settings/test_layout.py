import logging
import re
from pathlib import Path

import pytest

from zoo.cli.options import gather_settings
from zoo.errors import UserError
from zoo.settings import load_settings, write_settings
from zoo.settings.effect import refuse_unused_in_training
from zoo.settings.loading import FIELDS, SECTIONS
from zoo.settings.parsing import parse_file
from zoo.settings.rendering import render_settings

RELEASED = Path(__file__).parents[1] / "stored/settings"
FAMILIES = ("stance", "nli", "fever", "lorem")


def names_in(text):
    return re.findall(r"^([A-Z]\w*) = ", text, re.MULTILINE)


def epochs(var, family, *assignments):
    Path("var.py").write_text(var, encoding="utf-8")
    settings = gather_settings(None, list(assignments), FAMILY=family)
    refuse_unused_in_training(settings)
    assert settings.replace(SEED=1).common.EPOCHS == settings.common.EPOCHS
    return settings.common.EPOCHS


def test_twenty_settings_come_first_and_the_rest_in_short_groups():
    text = render_settings(load_settings())
    first, *groups = re.split(r"^# [=-]{4} .*", text, flags=re.MULTILINE)
    assert len(names_in(first)) == 20 and len(first.strip().splitlines()) <= 35
    assert max(len(names_in(group)) for group in groups) <= 16
    assert sorted(names_in(text)) == sorted(FIELDS)
    assert not re.search("as above|likewise", text, re.IGNORECASE)


@pytest.mark.parametrize("family", FAMILIES)
def test_init_writes_one_family(factzoo, family):
    factzoo("init", family.upper())
    assert load_settings(Path("var.py")).values() == load_settings(flags={"FAMILY": family}).values()
    others = {name for other in (*FAMILIES, "verify") for name in SECTIONS[other].model_fields}
    assert others & set(names_in(Path("var.py").read_text())) == set(SECTIONS[family].model_fields)


def test_init_takes_a_path_with_or_without_a_family(factzoo):
    factzoo("init", "all.py")
    factzoo("init", "nli", "esim.py", "--set", "EPOCHS=2")
    assert parse_file(Path("all.py"), "recipe").keys() == FIELDS.keys()
    written = parse_file(Path("esim.py"), "recipe")
    assert (written["NLI_EPOCHS"].value, written["EPOCHS"].value) == (2, None)
    assert "no family called nlp" in factzoo("init", "nlp", "a.py", fails=True).err
    assert "no setting of nli" in factzoo("init", "nli", "--set", "HIDDEN_SIZE=3", fails=True).err


@pytest.mark.parametrize("only", [None, "stance"])
@pytest.mark.parametrize("name", ["EPOCHS", "STANCE_EPOCHS"])
def test_epochs_set_for_stance_govern_no_other_family(caplog, only, name):
    write_settings("fresh.py", only)
    var = Path("fresh.py").read_text(encoding="utf-8").replace(f"\n{name} = None", f"\n{name} = 3")
    assert [epochs(var, family) for family in FAMILIES] == [3, None, None, None]
    assert name in caplog.text


def test_the_later_of_the_two_names_wins():
    assert epochs("NLI_EPOCHS = 3", "nli", "EPOCHS=1") == 1
    assert epochs("FAMILY = 'nli'\nEPOCHS = 3\nNLI_EPOCHS = None", "nli", "NLI_EPOCHS=1") == 1
    assert epochs("FAMILY = 'stance'\nEPOCHS = 3\nNLI_EPOCHS = 2", "nli") == 2
    with pytest.raises(UserError, match="var.py:2: EPOCHS and NLI_EPOCHS set the same"):
        epochs("EPOCHS = 3\nNLI_EPOCHS = 2", "nli")
    with pytest.raises(UserError, match="for training stance models"):
        epochs("", "nli", "STANCE_EPOCHS=1")


@pytest.mark.parametrize("family", FAMILIES)
def test_the_released_var_py_keeps_its_meaning(caplog, family):
    caplog.set_level(logging.INFO)
    var = (RELEASED / "var.py").read_text(encoding="utf-8")
    assert epochs(var, family) is None and not caplog.text
    assert epochs(var.replace("\nEPOCHS = None", "\nEPOCHS = 3"), family) == 3
    assert f"EPOCHS = 3 holds for this {family} run" in caplog.text


def test_the_released_recipes_keep_their_values(caplog):
    recipes = sorted(RELEASED.glob("recipes/*.py"))
    assert len(recipes) == 21
    for recipe in recipes:
        settings = gather_settings(recipe, [])
        refuse_unused_in_training(settings)
        for name, entry in parse_file(recipe, "recipe").items():
            assert settings.values()[name] == entry.value
    assert not caplog.text
