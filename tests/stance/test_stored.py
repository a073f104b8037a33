from pathlib import Path

import pytest

import zoo

RECORDED = [
    (("Llama wins race", "The story that a llama won the race is a hoax."), "disagree", 0.92075),
    (("Llama wins race", "Sources claim that a llama won."), "discuss", 0.77356),
    (("Llama wins race", "Officials confirmed that a llama won the race."), "agree", 0.78303),
    (("Bank cuts rates", "A llama won the race."), "unrelated", 0.99875),
]


def test_a_model_of_format_version_1_gives_its_recorded_answers():
    items, labels, probabilities = zip(*RECORDED, strict=True)
    answers = zoo.load(Path(__file__).parent.parent / "stored" / "stance").predict(items)
    assert tuple(answer.label for answer in answers) == labels
    assert [answer.probabilities[answer.label] for answer in answers] == pytest.approx(
        probabilities, abs=1e-4
    )
