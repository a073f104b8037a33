"""A tagger saved in format version 1 must go on giving the same answers."""

from pathlib import Path

import pytest

import zoo

RECORDED = {
    "Mara Voss founded the mill.": (("Mara Voss", "founded", "the mill"), 0.99943),
    "The song was recorded by Lena.": (("Lena", "recorded", "The song"), 0.98875),
    "Ida Brandt lives in Norland.": (("Ida Brandt", "lives in", "Norland"), 0.95346),
}


def test_a_stored_tagger_gives_its_recorded_answers():
    model = zoo.load(Path(__file__).parents[1] / "stored" / "lorem")
    found = model.predict(
        [(sentence, first, second) for sentence, ((first, _, second), _) in RECORDED.items()]
    )
    for each, (triple, confidence) in zip(found, RECORDED.values(), strict=True):
        assert (each.triple, each.confidence) == (triple, pytest.approx(confidence, abs=1e-4))
