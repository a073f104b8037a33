import csv
import random

import numpy as np
import pytest

from zoo.data.labels import STANCE_LABELS
from zoo.errors import UserError
from zoo.metrics.classification import Confusion
from zoo.metrics.fnc import fnc_report, score_files

GOLD = [("A", 1, "agree"), ("A", 1, "agree"), ('B, "b"', 2, "discuss"), ("C", 2, "unrelated")]


def write(path, rows, delimiter=","):
    with path.open("w", newline="", encoding="utf-8") as stream:
        csv.writer(stream, delimiter=delimiter).writerows([("Headline", "Body ID", "Stance"), *rows])
    return path


def test_the_winning_entry_gets_its_official_points():
    counts = [[1114, 17, 588, 184], [275, 13, 294, 115], [823, 6, 3401, 234], [35, 0, 203, 18111]]
    report = fnc_report(Confusion(STANCE_LABELS, np.array(counts)), "Talos")
    assert "9556.50 of 11651.25" in report.details and "4587.25" in report.details
    assert report.figures["FNC score"] == pytest.approx(0.8202, abs=5e-5)
    assert report.figures["macro-F1"] == pytest.approx(0.578, abs=5e-4)


@pytest.mark.parametrize("seed", range(10))
def test_the_score_follows_the_rules_row_by_row(seed):
    choose = random.Random(seed).choices
    gold, predicted = choose(STANCE_LABELS, k=40), choose(STANCE_LABELS, k=40)

    def points(truth, guess):
        same_side = (truth == "unrelated") == (guess == "unrelated")
        return 0.25 * same_side + 0.75 * (truth == guess != "unrelated")

    expected = sum(map(points, gold, predicted)) / sum(map(points, gold, gold))
    report = fnc_report(Confusion.of(gold, predicted, STANCE_LABELS), "")
    assert report.figures["FNC score"] == pytest.approx(expected)


def test_identical_rows_count_twice_in_any_table_layout(tmp_path):
    predictions = [("A", 1, "Agree"), ("A", 1, "DISCUSS"), *GOLD[2:]]
    report = score_files(write(tmp_path / "gold.csv", GOLD), write(tmp_path / "out.csv", predictions, ";"))
    assert "2.50 of 3.25" in report.details


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (GOLD[:3], "has 3 rows and .* has 4"),
        (GOLD + GOLD[:1], "has 5 rows and .* has 4"),
        (GOLD[::-1], r"out.csv:2 is about \('C', '2'\)"),
        ([("A", 7, "agree"), *GOLD[1:]], "out.csv:2 is about"),
        ([("A", 1, ""), *GOLD[1:]], "out.csv:2: the stance is missing"),
        ([("A", 1, "agre"), *GOLD[1:]], "out.csv:2: unknown label"),
    ],
)
def test_a_file_that_does_not_line_up_is_refused(tmp_path, rows, message):
    with pytest.raises(UserError, match=message):
        score_files(write(tmp_path / "gold.csv", GOLD), write(tmp_path / "out.csv", rows))
