import random

import pytest

from zoo.metrics.ranking import ranking_figures


def test_figures_of_a_worked_example():
    figures = ranking_figures(
        [
            ("abcdefg", [{"b"}]),
            ("abcdefg", [{"a", "f"}]),  # The group is complete only at six.
            ("abcdefg", [{"a", "z"}, {"e"}]),
            ("abc", [{"z"}]),
            ("", [{"z"}]),
        ]
    )
    assert figures == pytest.approx(
        {"recall at five": 2 / 5, "mean reciprocal rank": 2.5 / 5, "recall of all candidates": 3 / 5}
    )


@pytest.mark.parametrize("seed", range(20))
def test_moving_gold_to_the_top_reaches_the_ceiling(seed):
    draw = random.Random(seed)
    rankings = [(draw.sample(range(15), 10), [set(draw.sample(range(15), 2))]) for _ in range(20)]
    ideal = [
        (sorted(ranked, key=groups[0].__contains__, reverse=True), groups) for ranked, groups in rankings
    ]
    before, after = ranking_figures(rankings), ranking_figures(ideal)
    assert after["recall at five"] == before["recall of all candidates"] >= before["recall at five"]
    assert 1 >= after["mean reciprocal rank"] > before["mean reciprocal rank"]
