import json
import shutil
from pathlib import Path

import numpy as np
import pytest

from zoo.experiments.comparison import bootstrap_scores
from zoo.metrics.classification import classified_set
from zoo.metrics.report import ScoredRow

STORED = Path(__file__).parents[1] / "stored"


def scored(correct, group=str, first_id=0):
    answers = ["yes" if each else "no" for each in correct]
    rows = [
        ScoredRow(first_id + number, {}, "yes", answer, answer == "yes", 0, ("yes", answer), group(number))
        for number, answer in enumerate(answers)
    ]
    return classified_set("test", rows, ("yes", "no"))


def accuracies(**sets):
    return [score for score in bootstrap_scores(sets) if score.figure == "accuracy"]


def width(estimate):
    return estimate.high - estimate.low


def test_intervals_agree_with_the_normal_approximation_and_pairing_narrows_them():
    first = np.arange(1000) < 700
    second = np.arange(1000) < 720
    a, b, c = accuracies(a=scored(first), b=scored(second), c=scored(second, first_id=5000))
    assert (a.estimate.value, a.difference) == (0.7, None)
    assert width(a.estimate) == pytest.approx(2 * 1.96 * (0.7 * 0.3 / 1000) ** 0.5, rel=0.1)
    assert b.paired and b.difference.value == pytest.approx(0.02) and b.difference.low > 0
    assert width(b.difference) == pytest.approx(2 * 1.96 * (0.02 * 0.98 / 1000) ** 0.5, rel=0.15)
    assert not c.paired and c.difference.low < 0 < c.difference.high


def test_rows_of_one_article_are_drawn_together_if_there_are_enough_articles():
    correct = np.arange(1000) < 700
    (many,) = accuracies(a=scored(correct, lambda number: str(number // 10)))
    (one,) = accuracies(a=scored(correct, lambda number: "the only article"))
    assert width(many.estimate) == pytest.approx(width(one.estimate) * 10**0.5, rel=0.15)


def test_the_command_shows_only_the_settings_that_differ(factzoo):
    for name in ("a", "1e-4"):
        shutil.copytree(STORED / "nli", name)
    manifest = json.loads(Path("1e-4/manifest.json").read_text())
    manifest["settings"] |= {"NLI_KEEP_RATE": 0.9, "MODEL_NAME": "other"}
    Path("1e-4/manifest.json").write_text(json.dumps(manifest))
    out = factzoo("compare", "a", "1e-4", "--sample", "--output", "both.json").out
    assert out.split()[:3] == ["a", "1e-4", "NLI_KEEP_RATE"] and "+0.00 [+0.00, +0.00]" in out
    written = json.loads(Path("both.json").read_text())
    assert list(written["settings"]) == ["NLI_KEEP_RATE"]
    assert all(score["paired"] for score in written["scores"] if score["model"] == "1e-4")
    assert "two or more" in factzoo("compare", "a", fails=True).err
    assert "named twice" in factzoo("compare", "a", "a", fails=True).err
    assert "no model called b" in factzoo("compare", "a", "b", fails=True).err
