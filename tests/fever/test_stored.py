from pathlib import Path

import pytest

import zoo


def test_a_stored_ranker_gives_its_recorded_answers():
    ranker = zoo.load(Path(__file__).parents[1] / "stored" / "fever", exact=True)
    sentences = "Orva: It is a town in Norland.", "The lake is deep."
    answers = ranker.predict([("Orva is a town.", sentence) for sentence in sentences])
    assert [answer.score for answer in answers] == pytest.approx([-1.119216, -1.124778], abs=1e-4)
