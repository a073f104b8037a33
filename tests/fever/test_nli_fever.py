import re
from pathlib import Path

import pytest

from tests.fever.towns import OverlapRanker, claim, read_lines, write_lines, write_towns
from zoo.data.labels import NLI_LABELS
from zoo.data.pairs import read_labelled_pairs
from zoo.errors import UserError
from zoo.families.fever.sets import contexts, retriever
from zoo.inference.provided import providing

CLAIMS = [
    claim(7, "Orva is a town (in Norland).", "SUPPORTS", [("Orva", 0)]),
    claim(3, "Orva has a zoo.", "NOT ENOUGH INFO"),
]
HIDDEN = [
    {"cid": "3", "fid": "b", "query": "Orva has a zoo .", "context": "", "label": "hidden"},
    {
        "cid": "7",
        "fid": "a",
        "query": "Orva is a town ( in Norland ) .",
        "context": "A town .",
        "label": "hidden",
    },
]


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return write_towns(tmp_path_factory.mktemp("towns"))


@pytest.fixture
def ranker():
    ranker = OverlapRanker()
    with providing({retriever.DEFAULT_RANKER: ranker}):
        yield ranker


@pytest.fixture
def build(factzoo, data, ranker):
    def call(*options, claims=data / "fever/dev.jsonl", output="rows.jsonl", fails=False):
        arguments = "nli-fever", "build", claims, "--output", output, "--set", f"DATA_DIR={data}"
        return factzoo(*arguments, *options, fails=fails)

    return call


@pytest.fixture
def join(factzoo):
    def call(command, rows, claims, *options, fails=False):
        files = write_lines("in.jsonl", rows), "--claims", write_lines("claims.jsonl", claims)
        return factzoo("nli-fever", command, *files, "--output", "out.jsonl", *options, fails=fails)

    return call


@pytest.mark.parametrize("sampling", ["balanced", "original"])
def test_built_rows_hold_the_gold_and_read_back_with_the_context_as_premise(build, sampling):
    build("--sampling", sampling)
    rows = read_lines("rows.jsonl")
    assert {tuple(row) for row in rows} == {("cid", "fid", "query", "context", "label")}
    assert len({row["fid"] for row in rows}) == 12
    assert all("norland" in row["context"] for row in rows if "man" in row["query"])
    assert any("<t>" in row["context"] for row in rows) == (sampling == "original")
    first = read_labelled_pairs(Path("rows.jsonl"), NLI_LABELS)[0]
    assert (first.statement, first.label, first.id) == ("Ekzy bridge is true yes true", "entailment", "168")
    assert "the bridge was built" in first.evidence


def test_only_the_original_rules_let_the_length_show_the_label(build, data):
    def sizes(*options):
        build(*options, claims=data / "fever/train.jsonl")
        rows = read_lines("rows.jsonl")
        labels = ("SUPPORTS", "REFUTES", "NOT ENOUGH INFO")
        return {
            frozenset(
                len(re.findall("north|runs|built|deep|norland", row["context"]))
                for row in rows
                if row["label"] == each
            )
            for each in labels
        }

    assert len(sizes()) == 1
    assert len(sizes("--sampling", "original")) > 1


def test_an_interrupted_build_carries_on_to_the_same_file(build, ranker, monkeypatch):
    build("--sampling", "original", output="whole.jsonl")
    whole, ranker.pairs_scored = ranker.pairs_scored, 0
    monkeypatch.setattr(contexts, "CLAIMS_AT_A_TIME", 6)
    real = contexts.ContextBuilder.build

    def fail_on_second_chunk(self, claims):
        if ranker.pairs_scored:
            raise UserError("Interrupted.")
        return real(self, claims)

    with monkeypatch.context() as patch:
        patch.setattr(contexts.ContextBuilder, "build", fail_on_second_chunk)
        build("--sampling", "original", fails=True)
    assert not Path("rows.jsonl").exists()
    build("--sampling", "original")
    assert read_lines("rows.jsonl") == read_lines("whole.jsonl")
    assert ranker.pairs_scored == whole


def test_build_refuses_what_would_give_wrong_rows_or_lose_a_file(build, data):
    assert "comes twice" in build(claims=write_lines("a.jsonl", CLAIMS * 2), fails=True).err
    assert "is not in" in build(claims=write_lines("a.jsonl", CLAIMS), fails=True).err
    assert "also an input" in build(claims="a.jsonl", output="a.jsonl", fails=True).err
    assert "the corpus" in build(output=data / "fever/wiki-pages/wiki-001.jsonl", fails=True).err


def test_hidden_labels_join_across_the_two_id_types(join):
    join("label", HIDDEN, CLAIMS)
    assert read_lines("out.jsonl") == [
        HIDDEN[0] | {"label": "NOT ENOUGH INFO"},
        HIDDEN[1] | {"label": "SUPPORTS"},
    ]


@pytest.mark.parametrize(
    ("claims", "message"),
    [
        ([claim(1, "Orva has a zoo.", "REFUTES")], "No cid"),
        ([claim(3, "Jon Halvek was a sailor.", "REFUTES")], "id of another claim"),
        ([{"id": 3, "claim": "Orva has a zoo."}], "no labels"),
    ],
)
def test_labels_are_not_taken_from_the_wrong_file(join, claims, message):
    assert message in join("label", HIDDEN, claims, fails=True).err
    assert not Path("out.jsonl").exists()


def test_a_submission_has_the_claims_order_ids_and_spelling(join):
    predictions = [
        {"id": "3", "predicted_label": "neutral"},
        {"id": "7", "predicted_label": "neutral", "probabilities": {"entailment": 0.4, "neutral": 0.6}},
        {"id": "7", "predicted_label": "entailment", "probabilities": {"entailment": 0.9, "neutral": 0.1}},
        {"id": "7", "predicted_label": "neutral", "probabilities": {"entailment": 0.4, "neutral": 0.6}},
    ]
    assert "cites no sentences" in join("submit", predictions, CLAIMS).err
    assert read_lines("out.jsonl") == [
        {"id": 7, "predicted_label": "SUPPORTS", "predicted_evidence": []},
        {"id": 3, "predicted_label": "NOT ENOUGH INFO", "predicted_evidence": []},
    ]
    assert "such as id 7" in join("submit", predictions[:1], CLAIMS, fails=True).err


def test_predictions_in_a_spreadsheet_give_the_same_submission(factzoo):
    rows = "7;neutral;0,4;0,6", "7;neutral;0,4;0,6", "7;entailment;0,9;0,1", "3;neutral;0,1;0,9"
    header = "ID;Predicted label;probabilities.entailment;probabilities.neutral"
    Path("in.csv").write_text("\n".join([header, *rows]), encoding="utf-8-sig")
    claims = write_lines("claims.jsonl", CLAIMS)
    factzoo("nli-fever", "submit", "in.csv", "--claims", claims, "--output", "out.jsonl")
    assert [row["predicted_label"] for row in read_lines("out.jsonl")] == ["SUPPORTS", "NOT ENOUGH INFO"]


def test_from_claims_to_rows_to_an_official_score(build, join, factzoo, data):
    claims = read_lines(data / "fever/dev.jsonl")
    build()
    answers = [
        {"id": row["cid"], "predicted_label": row["label"]} for row in reversed(read_lines("rows.jsonl"))
    ]
    # Rows that were given their gold evidence cannot be passed off as a retrieval.
    assert "--no-gold" in join("submit", answers, claims, "--evidence", "rows.jsonl", fails=True).err
    build("--no-gold")
    join("submit", answers, claims, "--evidence", "rows.jsonl")
    # One hop misses the second page of a third of the claims.
    assert "0.666667, 1.000000" in factzoo("score", "fever", "claims.jsonl", "out.jsonl").out
