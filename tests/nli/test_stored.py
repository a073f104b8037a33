from pathlib import Path

import pytest

import zoo


def test_a_model_of_format_version_1_gives_its_recorded_answers():
    model = zoo.load(Path(__file__).parents[1] / "stored" / "nli")
    answers = model.predict(
        [
            ("A dog runs across a wet field.", "An animal is outside."),
            ("A cat watches the rain.", "The cat isn't in Paris."),
        ]
    )
    assert [answer.label for answer in answers] == ["entailment", "neutral"]
    assert list(answers[0].probabilities.values()) == pytest.approx([0.938343, 0.053889, 0.007768], abs=1e-5)
    assert list(answers[1].probabilities.values()) == pytest.approx([0.024606, 0.760310, 0.215084], abs=1e-5)
