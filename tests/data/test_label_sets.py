from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from zoo.data.batching import weighted_rows
from zoo.data.label_sets import join_labels, read_training_pairs
from zoo.data.labels import NLI_LABELS, STANCE_LABELS
from zoo.data.pairs import Pair, read_pairs
from zoo.errors import UserError
from zoo.settings import load_settings


def table(labels, name="own.csv"):
    Path(name).write_text(
        "premise,hypothesis,label\n" + "".join(f"p,h,{label}\n" for label in labels), "utf-8"
    )
    return Path(name)


def classes(labels, standard=NLI_LABELS, label_map=None):
    return [pair.label for pair in read_training_pairs(table(labels), standard, label_map)]


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("SUPPORTS|Refutes|NOT_ENOUGH_INFO|-", ["entailment", "contradiction", "neutral", None]),
        ("0|2.0|1|-1", ["entailment", "contradiction", "neutral", None]),
        ("0|-1|1", ["entailment", None, "neutral"]),
        ("0|1|1.0", ["0", "1", "1"]),
        ("0|1|2|3|4", ["0", "1", "2", "3", "4"]),
        ("favor|FAVOR |favor|against|none", ["favor", "favor", "favor", "against", "none"]),
        ("not sure|Not_Sure|A+|A-|1.5|15", ["not sure", "not sure", "A+", "A-", "1.5", "15"]),
        ("café|cafe\u0301|Café.|ｔｅａ|tea", ["café", "café", "café", "ｔｅａ", "ｔｅａ"]),
        ("a|b|c|d|e", ["a", "b", "c", "d", "e"]),
        ("entailment|not_entailment", ["entailment", "not_entailment"]),
    ],
)
def test_labels_are_standard_if_all_can_be_and_otherwise_the_files_own(written, expected):
    assert classes(written.split("|")) == expected
    names = tuple(dict.fromkeys(filter(None, expected)))
    names = NLI_LABELS if set(names) <= set(NLI_LABELS) else names
    assert [pair.label for pair in read_pairs(Path("own.csv"), names)] == expected


def test_an_own_neutral_does_not_become_discuss():
    assert classes(["favor", "against", "neutral"], STANCE_LABELS) == ["favor", "against", "neutral"]


def test_a_label_map_renames_merges_and_leaves_out():
    given = "Favor:supports, against=refutes,-1:contradiction,junk:-"
    label_map = load_settings(assignments=[f"LABEL_MAP={given}"]).common.LABEL_MAP
    written, expected = ["favor", "against", "-1", "junk"], ["entailment", *["contradiction"] * 2, None]
    assert classes(written, label_map=label_map) == expected
    assert [pair.label for pair in read_pairs(table(written), NLI_LABELS, None, label_map)] == expected


@pytest.mark.parametrize(
    ("written", "message"),
    [
        (["SUPPORTS", "REFUTES", "suports"], "own.csv:4: unknown label 'suports'. The labels are entailment"),
        (["favor", "against"] * 20 + ["agianst"], "own.csv:42: unknown label.*Did you mean against"),
        (["-1", "0", "1"] * 10, "10 rows are labelled -1"),
        ([f"note {number}" for number in range(50)], "50 rows have 50 different labels"),
    ],
)
def test_a_typo_does_not_become_a_class(written, message):
    with pytest.raises(UserError, match=message):
        classes(written)


def test_a_rare_class_is_kept():
    assert classes(["relevant"] * 40 + ["irrelevant", "other"])[-2:] == ["irrelevant", "other"]
    assert classes(["SUPPORTS", "REFUTES", "partly"], label_map={"partly": "partly"})[-1] == "partly"


def test_files_share_the_classes_that_mean_the_same():
    def pairs(*labels):
        return [Pair("h", "p", label) for label in labels]

    sets = {"snli": pairs(*NLI_LABELS), "own": pairs("level 10", "Supports", "level 2", None)}
    labels, joined = join_labels(sets, NLI_LABELS)
    assert labels == ("neutral", "contradiction", "level 2", "level 10", "Supports")
    assert joined["snli"] == pairs("Supports", "neutral", "contradiction") and joined["own"] == sets["own"]
    with pytest.raises(UserError, match="own has the labels favor, none, and snli has none.*LABEL_MAP"):
        join_labels(sets | {"own": pairs("favor", "none")}, NLI_LABELS)


@given(st.lists(st.tuples(st.integers(0, 40), st.floats(0.01, 3)), min_size=1, max_size=4))
def test_a_weight_is_the_number_of_passes(sets):
    sizes, weights = zip(*sets, strict=True)
    rows = weighted_rows(sizes, weights, np.random.default_rng(0))
    by_set = np.split(np.bincount(rows, minlength=sum(sizes)), np.cumsum(sizes)[:-1])
    for times, (size, weight) in zip(by_set, sets, strict=True):
        assert abs(times.sum() - size * weight) < 1
        assert not size or times.max() - times.min() <= 1


@pytest.mark.parametrize(
    "files", ["a.csv, b.csv:0.5", ["a.csv", "b.csv=.5"], {"a.csv": 1, Path("b.csv"): 0.5}]
)
def test_files_with_weights_as_people_write_them(files):
    expected = {table([], "a.csv"): 1, table([], "b.csv"): 0.5}
    settings = load_settings(flags={"DATA_DIR": ".", "NLI_TRAIN_FILE": files})
    assert settings.common.weighted_paths(settings.nli.NLI_TRAIN_FILE) == expected
    assert settings.common.weighted_paths(table([], "x, y.csv").name) == {Path("x, y.csv"): 1}
    with pytest.raises(UserError, match="weight above 0"):
        settings.common.weighted_paths("a.csv:0")
