import csv
import json
from collections import Counter
from pathlib import Path

import numpy as np
import pytest

import zoo
from zoo.errors import UserError
from zoo.families.stance.defaults import resolve_defaults
from zoo.families.stance.domains import read_domains
from zoo.families.stance.plan import make_plan
from zoo.families.stance.rows import draw_epoch, stance_rows
from zoo.settings import load_settings

STORED = Path(__file__).parents[1] / "stored/stance"
WORDS = {"FAVOR": "love", "AGAINST": "hate", "NONE": "weather"}
OURS = {"agree": "love", "disagree": "hate", "discuss": "weather"}


def table(name, words, header=("Target", "Tweet", "Stance"), repeats=6):
    rows = [
        (target, f"{word} {target} number{row}", label)
        for target in ("trams", "taxes", "dams")
        for label, word in words.items()
        for row in range(repeats)
    ]
    with Path(name).open("w", newline="", encoding="utf-8") as stream:
        csv.writer(stream).writerows([header, *rows])
    return str(Path(name).absolute())


def test_a_table_with_its_own_labels_trains_tests_runs_and_starts_another_run(factzoo):
    table("tweets.csv", WORDS)
    factzoo("train", "--set", "USER_DATA=tweets.csv")
    assert zoo.load("stance").labels == ("AGAINST", "FAVOR", "NONE")
    table("new.csv", {label.lower(): word for label, word in WORDS.items()}, ("topic", "text", "label"), 1)
    assert "accuracy 100" in " ".join(factzoo("test", "--input", "new.csv").out.split())
    factzoo("run", "--input", "new.csv", "--output", "out.jsonl")
    assert json.loads(Path("out.jsonl").read_text().splitlines()[0])["predicted_label"] == "FAVOR"

    table("more.csv", {"favor": "zzz", "against": "zzz", "sarcasm": "zzz"})
    flags = {"USER_DATA": "more.csv", "EPOCHS": 1, "LEARNING_RATE": 1e-9}
    more = zoo.train("stance", MODEL_NAME="more", PRETRAINED_MODEL_PATH="stance", **flags)
    assert [each.label for each in more.predict([("dams", "love it"), ("dams", "hate it")])] == [
        "favor",
        "against",
    ]


@pytest.mark.parametrize(
    ("words", "flags", "fnc", "labels"),
    [
        ({"yes": "a", "no": "b"}, {}, False, ("no", "yes")),
        ({f"s{at}": "a" for at in range(20)}, {}, False, tuple(f"s{at}" for at in range(20))),
        (WORDS | {"unrelated": "x"}, {}, False, ("AGAINST", "FAVOR", "NONE", "+ gate")),
        (OURS, {"DATA_DIR": "nowhere"}, False, tuple(OURS)),
        (OURS, {"USE_FNC_DATA": False}, False, tuple(OURS)),
        (OURS, {}, True, (*OURS, "+ gate")),
        (WORDS, {"LABEL_MAP": "favor:agree,against:disagree,none:discuss"}, True, (*OURS, "+ gate")),
        (WORDS, {"LABEL_MAP": "none:-"}, False, ("AGAINST", "FAVOR")),
    ],
)
def test_the_table_decides_the_labels_the_stages_and_whether_fnc_joins(
    stance_settings, words, flags, fnc, labels
):
    settings = resolve_defaults(stance_settings(USER_DATA=table("mine.csv", words), **flags))
    rows = stance_rows(read_domains(settings), settings.stance)
    assert rows.labels + ("+ gate",) * settings.stance.USE_HIERARCHY == labels
    assert ("FNC" in rows.domain_names) == fnc


def test_a_table_without_labels_is_blamed_and_not_the_missing_fnc(factzoo):
    table("mine.csv", WORDS, ("target", "text", "annotation"))
    assert "mine.csv has no labelled rows" in factzoo("train", "--set", "USER_DATA=mine.csv", fails=True).err


def test_own_labels_cannot_join_fnc_without_a_mapping(stance_settings):
    with pytest.raises(UserError, match="LABEL_MAP"):
        read_domains(stance_settings(USER_DATA=table("mine.csv", WORDS), USE_FNC_DATA=True))


@pytest.mark.parametrize("seed", range(5))
def test_every_target_and_label_is_trained_on(stance_settings, seed):
    path = table("mine.csv", WORDS, repeats=2)
    with Path(path).open("a") as stream:
        stream.write("dams,once,SARCASM\n")
    flags = {"USE_FNC_DATA": False, "VALIDATION_SET_SIZE": 0.4, "SEED": seed}
    (domain,) = read_domains(stance_settings(USER_DATA=path, **flags))
    assert len({pair.statement for pair in domain.training}) == 3
    assert len({pair.label for pair in domain.training}) == 4


@pytest.mark.parametrize("given", ["a.csv:2,b.csv:0.5", {"a.csv": 2, "b.csv": 0.5}, ["a.csv:2", "b.csv:.5"]])
def test_a_weight_is_a_tables_passes_in_an_epoch(given):
    table("a.csv", WORDS)
    table("b.csv", {label.lower(): word for label, word in WORDS.items()})
    settings = resolve_defaults(load_settings(flags={"USER_DATA": given}))
    rows = stance_rows(read_domains(settings), settings.stance)
    drawn = draw_epoch(rows, settings.stance, np.random.default_rng(0))
    assert Counter(rows.domains[rows.training]) == {0: 44, 1: 44} and len(rows.labels) == 3
    assert Counter(rows.domains[drawn]) == {0: 88, 1: 22}


def test_a_released_model_lends_its_features_sizes_and_both_stages():
    settings = resolve_defaults(load_settings(flags={"PRETRAINED_MODEL_PATH": str(STORED)}))
    stance = settings.stance
    assert (stance.feature_kind, stance.uses_cues, stance.HIDDEN_SIZE) == ("tf", False, 4)
    assert list(make_plan(settings).starts) == ["relatedness", "stance"]
