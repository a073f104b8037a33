"""What `predict` takes and how much of it is read, in every family."""

import sqlite3
from collections import namedtuple
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest

import zoo
from zoo.data.labels import NLI_LABELS
from zoo.data.pairs import Pair
from zoo.families import dispatch
from zoo.families.fever.predict import HopRanker
from zoo.inference.predictor import PairClassifier
from zoo.settings.loading import SAMPLE_SETTINGS, load_settings

STORED = Path(__file__).with_name("stored")
PAIRS = [("A dog runs across a wet field.", "An animal is outside."), ("The mill is shut.", "A cat sleeps.")]
FAMILIES = {
    "nli": (("premise", "Hypothesis"), PAIRS),
    "stance": (("Headline", "articleBody"), PAIRS),
    "fever": (("claim", "sentence"), PAIRS),
    "lorem": (
        ("sentence", "entity1", "entity2"),
        [("Ana built the mill.", "Ana", "the mill"), ("Orva lies in Norland.", "Orva", "Norland")],
    ),
}


def records(model, items):
    return [answer.to_record() | {"id": None} for answer in model.predict(items)]


@pytest.fixture(scope="module")
def nli():
    return zoo.load(STORED / "nli")


@pytest.mark.parametrize("family", FAMILIES)
def test_named_inputs_are_read_by_name_in_any_order(family):
    model, (names, texts) = zoo.load(STORED / family, exact=True), FAMILIES[family]
    rows = [dict(zip(names[::-1], each[::-1], strict=True)) for each in texts]
    frame, database = pd.DataFrame(rows), sqlite3.connect(":memory:")
    frame.to_sql("rows", database, index=False)
    database.row_factory = sqlite3.Row
    expected = records(model, texts)
    assert expected[0] != expected[1]
    for items in (
        rows,
        frame,
        frame.to_dict("list"),
        frame.itertuples(),
        (row for _, row in frame.iterrows()),
        pa.Table.from_pylist(rows),
        database.execute("select * from rows"),
        np.array(texts),
        [namedtuple("Unnamed", "a b c"[: 2 * len(names)])(*each) for each in texts],
    ):
        assert records(model, items) == expected
    assert records(model, rows[0]) == records(model, texts[:1])


def test_a_second_hop_ranker_takes_its_three_columns():
    model = HopRanker(zoo.load(STORED / "fever").source, exact=True)
    row = {"second": "a mill", "first": "a lake", "claim": "a dog"}
    assert records(model, [row]) == records(model, [("a dog", "a lake", "a mill")])


@pytest.mark.parametrize("kind", [object, "string"])
def test_a_frame_keeps_its_ids_and_a_missing_value_is_empty(nli, kind):
    frame = pd.DataFrame({"id": [7, 3], "premise": pd.Series(["a", np.nan], dtype=kind), "hypothesis": "b"})
    assert [answer.id for answer in nli.predict(frame)] == [7, 3]
    assert records(nli, frame) == records(nli, [("a", "b"), ("", "b")])


@pytest.mark.parametrize(
    ("items", "message"),
    [
        ([{"a": "x", "premise": "y"}], "input:1: no column is called 'hypothesis'"),
        (pd.DataFrame(PAIRS), "Columns found: '0', '1'"),
        (pd.DataFrame([["a", "b", "c"]], columns=["premise", "premise", "claim"]), "two columns"),
        ({"premise": ["a"], "hypothesis": ["b", "c"]}, "hypothesis has 2"),
        ([{"premise": ["a"], "hypothesis": "b"}], "must be text"),
        ([{"a", "b"}], "tuple of texts"),
        ([("a", None)], "tuple of texts"),
        (("ab", "cd"), "takes two texts"),
        (None, "list of inputs"),
    ],
)
def test_an_input_that_cannot_be_read_is_refused(nli, items, message):
    with pytest.raises(zoo.UserError, match=message):
        nli.predict(items)


class Spotter(PairClassifier):
    """Reads one word at a time."""

    labels = NLI_LABELS
    said = {"yes": [2, 0, 0], "no": [0, 0, 3], "maybe": [0, 1, 0]}

    def pieces(self, statement, evidence):
        return evidence.split()

    def logits(self, pairs):
        return np.array([self.said.get(pair.evidence, [0, 9, 0]) for pair in pairs], np.float32)


def test_the_piece_that_takes_a_side_decides():
    texts = ["so so yes", "yes so no", "", "so maybe"]
    answers = Spotter().predict([Pair("a", text, id=text) for text in texts])
    assert [answer.label for answer in answers] == ["entailment", "contradiction", "neutral", "neutral"]
    assert [answer.id for answer in answers] == texts


@pytest.mark.parametrize("name", ["words", "transformer", "ranker"])
def test_the_end_of_long_evidence_is_read(name, nli, tiny_nli, tiny_ranker):
    model = nli if name == "words" else zoo.load(tiny_ranker if name == "ranker" else tiny_nli, exact=True)
    filler = "the " * 600
    endings = ["dog runs in a field ", "cat is not a lake ", "woman sleeps ", "no man is deep "]
    pairs = [Pair("an animal is outside", filler + ending * 60) for ending in endings]
    cut, whole = (
        np.array([list(getattr(each, "probabilities", {}).values()) or [each.score] for each in answers])
        for answers in (model.at_training_length().predict(pairs), model.predict(pairs))
    )
    assert np.ptp(cut, axis=0).max() < 1e-5 and np.ptp(whole, axis=0).max() > 1e-3


def test_a_word_model_reads_a_long_statement_whole_or_refuses_it(nli):
    first, second = records(nli, [("A dog runs.", "the " * 100 + end * 50) for end in ("dog ", "cat ")])
    assert first != second
    with pytest.raises(zoo.UserError, match="at most 1000"):
        nli.predict([("A dog runs.", "the " * 1001)])


def test_the_stance_cnn_reads_a_whole_article_whatever_its_batch(monkeypatch):
    flags = {"USE_HIERARCHY": False, "USE_CNN_FEATURES": True, "CNN_BODY_LENGTH": 20, "EPOCHS": 1}
    dispatch.train(load_settings(flags=flags, sample=SAMPLE_SETTINGS))
    model = zoo.load("stance")
    pairs = [Pair("A dog runs.", "the " * 100 + ending) for ending in ("dog runs", "water is not a hoax")]
    cut, whole = model.at_training_length().logits(pairs), model.logits(pairs)
    assert np.allclose(*cut, atol=1e-5) and not np.allclose(*whole, atol=1e-3)
    monkeypatch.setattr("zoo.families.stance.stages.BATCH_WORDS", 10)
    np.testing.assert_allclose(model.logits(pairs), whole, atol=1e-5)
