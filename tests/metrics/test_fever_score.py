import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import accuracy_score, f1_score

from zoo.data.claims import Claim
from zoo.data.labels import FEVER_LABELS
from zoo.metrics.calibration import CalibrationTally
from zoo.metrics.classification import Confusion
from zoo.metrics.fever import FeverTally


def test_the_five_figures_by_hand():
    tally = FeverTally()
    two = ((("A", 0), ("B", 1)),)
    tally.add(Claim("", label="SUPPORTS", evidence=two), "SUPPORTS", [("B", 1), ("C", 0), ("A", 0), ("A", 0)])
    tally.add(Claim("", label="SUPPORTS", evidence=two), "SUPPORTS", [("A", 0), *[("C", 0)] * 4, ("B", 1)])
    tally.add(Claim("", label="REFUTES", evidence=two), "SUPPORTS", [])
    tally.add(Claim("", label="NOT ENOUGH INFO", evidence=()), "NOT ENOUGH INFO", [("C", 0)])
    precision, recall = (3 / 4 + 1 / 5 + 1) / 3, 1 / 3
    expected = [2 / 4, 3 / 4, precision, recall, 2 * precision * recall / (precision + recall)]
    assert list(tally.figures().values()) == pytest.approx(expected)


def test_either_unicode_spelling_is_a_hit():
    tally = FeverTally()
    tally.add(
        Claim("", label="REFUTES", evidence=((("Cafe\u0301_Orva", 0),),)), "REFUTES", [("Caf\u00e9_Orva", 0)]
    )
    assert tally.figures()["FEVER score"] == 1


def test_claims_without_gold_evidence_get_no_fever_score():
    tally = FeverTally()
    tally.add(Claim("", label="REFUTES"), "REFUTES", [("A", 0)])
    assert tally.figures() == {"label accuracy": 1}


@given(st.lists(st.tuples(*[st.sampled_from(FEVER_LABELS)] * 2), min_size=1, max_size=20))
def test_accuracy_and_f1_agree_with_scikit_learn(rows):
    gold, predicted = zip(*rows, strict=True)
    confusion = Confusion.of(gold, predicted, FEVER_LABELS)
    assert confusion.accuracy == pytest.approx(accuracy_score(gold, predicted))
    assert confusion.macro_f1 == pytest.approx(f1_score(gold, predicted, average="macro", zero_division=0))


def test_calibration_error_by_hand():
    tally = CalibrationTally()
    for confidence, right in [(0.95, True), (0.95, False), (1.0, True), (0.5, True)]:
        tally.add(confidence, right)
    assert tally.error == pytest.approx((0.9 + 0.5) / 4)


@pytest.mark.parametrize(("ids", "message"), [([1, 2], None), ([2, 1], "same order"), ([1], "fewer rows")])
def test_the_score_command_pairs_rows_by_position(tmp_path, factzoo, ids, message):
    gold = [{"id": i, "label": "supports", "evidence": [[[0, 0, "A", i]]]} for i in (1, 2)]
    rows = [{"id": i, "predicted_label": "SUPPORTS", "predicted_evidence": [["A", 1]]} for i in ids]
    (tmp_path / "gold.json").write_text(json.dumps(gold))
    (tmp_path / "ours.json").write_text(json.dumps(rows))
    outcome = factzoo("score", "fever", "gold.json", "ours.json", fails=bool(message))
    assert message in outcome.err if message else "0.500000, 1.000000, 0.500000" in outcome.out
