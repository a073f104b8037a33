"""Whole answers: from Python, from logs, and as the labels of a calibration."""

import csv
import json
import re
from dataclasses import replace
from pathlib import Path

import pandas as pd
import pytest

import zoo
from tests.checker.fakes import WordEmbedder
from zoo.checker.calibration import Calibration, open_calibration
from zoo.checker.deciding import HeadDecider
from zoo.data.answers import read_answers
from zoo.retrieval import build_index
from zoo.retrieval.folder import INDEX_VECTORS

POLICY = "Refunds take 5 days. Tents have a warranty."
TRUE, FALSE = "Refunds take 5 days.", "Refunds take 20 days."


@pytest.fixture
def checker(models):
    return zoo.FactChecker(models=models)


def write_rows(name, rows):
    Path(name).write_text("".join(json.dumps(row) + "\n" for row in rows))


def test_a_wrong_value_is_marked_and_corrected(checker, tmp_path):
    text = f"Sure! Tents have a warranty. {FALSE}"
    result = checker.verify_text(text, [POLICY])
    assert not result.grounded and result.score < 0.5
    assert [each.label for each in result.claims] == ["SUPPORTS", "REFUTES"]
    assert [each.text for each in result.skipped] == ["Sure!"]
    ((start, end),) = result.spans
    assert "20" in text[start:end] and "Refunds" not in text[start:end]
    assert [(each.claimed, each.found) for each in result.claims[1].corrections] == [("20", "5")]
    assert not list(tmp_path.iterdir())


def test_a_faithful_answer_passes_however_long_and_a_false_sentence_in_it_does_not(checker):
    result = checker.verify_text(f"{TRUE} " * 40, POLICY)
    assert result.grounded and not result.spans and result.score >= checker.verify_text(TRUE, POLICY).score
    assert not checker.verify_text(f"{TRUE} " * 40 + FALSE, POLICY).grounded


def test_a_refusal_is_grounded_and_a_claim_without_documents_is_not(checker):
    assert checker.verify_text("I don't know.", []).score == 1
    result = checker.verify_text("Marie Curie discovered radium.", [])
    assert not result.grounded and result.spans == [(0, 30)]


def test_a_claim_on_which_sources_disagree_fails_any_gate(models):
    checker = zoo.FactChecker(models=models, VERIFY_MIN_SCORE=0)
    assert checker.verify_text(FALSE, [TRUE]).grounded
    for text in (TRUE, FALSE):
        result = checker.verify_text(text, [TRUE, FALSE])
        assert result.claims[0].disputed and not result.grounded and result.score < 0.5


def test_rows_about_other_things_are_no_disagreement(checker):
    table = "| Year | Refunds take |\n|---|---|\n| 2020 | 5 days |\n| 2021 | 20 days |"
    assert not checker.verify("In year 2020, refunds take 5 days.", table)[0].disputed


def test_a_paraphrase_is_found_by_meaning(models):
    documents = [POLICY, "Uploads remain yours."]
    assert not zoo.FactChecker(models=models).verify("You own files.", documents)[0].evidence
    checker = zoo.FactChecker(models=replace(models, embedder=WordEmbedder(own="remain", file="upload")))
    assert checker.verify("You own files.", documents)[0].evidence[0].text == documents[1]


def test_vectors_are_kept_with_an_index_and_follow_its_documents(models, corpus):
    embedder = WordEmbedder()
    models = replace(models, embedder=embedder)
    build_index(corpus, "index")
    zoo.FactChecker("index", models=models).verify("Cats purr.")
    size = Path("index", INDEX_VECTORS).stat().st_size
    (corpus / "reyes.md").unlink()
    build_index(corpus, "index")
    assert Path("index", INDEX_VECTORS).stat().st_size < size
    (corpus / "new.md").write_text("Dogs bark.")
    build_index(corpus, "index")
    embedder.embedded.clear()
    zoo.FactChecker("index", models=models).verify("Cats purr.")
    assert embedder.embedded == ["Cats purr.", "new: Dogs bark."]
    Path("index", INDEX_VECTORS).write_bytes(b"damaged")
    assert (
        zoo.FactChecker("index", models=models).verify("Orva Bridge opened in 1932.")[0].label == "SUPPORTS"
    )


def test_a_corpus_over_the_limit_is_not_embedded(models, corpus):
    embedder = WordEmbedder()
    zoo.FactChecker(corpus, models=replace(models, embedder=embedder), VERIFY_EMBED_LIMIT=2).verify(
        "Cats purr."
    )
    assert embedder.embedded == ["Cats purr."]


@pytest.mark.parametrize(
    "names",
    [
        ("text", "question", "documents"),
        ("response", "user_input", "retrieved_contexts"),
        ("answer", "question", "contexts"),
        ("actual_output", "input", "retrieval_context"),
    ],
)
def test_the_usual_logs_are_read_alike(names, checker):
    frame = pd.DataFrame([(TRUE, "How long?", [POLICY, "Other."]), (FALSE, "", [POLICY])], columns=names)
    frame["label"] = [True, False]
    frame.to_csv("log.csv")
    frame.assign(label=[1, 0]).to_json("log.jsonl", orient="records", lines=True)
    answers = list(read_answers(Path("log.csv")))
    assert answers == list(read_answers(Path("log.jsonl")))
    assert [(each.question, len(each.documents), each.supported) for each in answers] == [
        ("How long?", 2, True),
        ("", 1, False),
    ]
    assert [each.grounded for each in checker.verify_answers(frame)] == [True, False]


def test_a_column_of_hallucinations_is_the_opposite_label():
    write_rows("log.jsonl", [{"text": "a", "hallucinated": True}, {"text": "a", "label": "maybe"}])
    answers = read_answers(Path("log.jsonl"))
    assert next(answers).supported is False
    with pytest.raises(zoo.UserError, match="log.jsonl:2: unknown label"):
        next(answers)


def test_the_command_scores_answers_and_gates_on_them(corpus, factzoo):
    labelled = [(TRUE, True), (FALSE, False), (TRUE, False), (TRUE, True)]
    write_rows(
        "log.jsonl", [{"text": text, "documents": [POLICY], "label": label} for text, label in labelled]
    )
    command = "verify", "--answers", "log.jsonl"
    assert re.search(r"balanced accuracy +75.00", factzoo(*command, "--output", "out.jsonl").out)
    records = [json.loads(line) for line in Path("out.jsonl").read_text().splitlines()]
    assert records[1] == replace(zoo.FactChecker().verify_text(FALSE, [POLICY]), id=2).to_record()
    factzoo(*command, "--output", "out.csv", "--min-score", 0)
    with Path("out.csv").open(encoding="utf-8-sig") as stream:
        assert [row["grounded"] for row in csv.DictReader(stream)] == ["True"] * 4
    assert factzoo(*command, "--min-score", 0.5, fails=True).status == 3
    assert "NOT GROUNDED" in factzoo(*command, "--fail-on", "unsupported", fails=True).out


def test_answers_without_documents_need_a_corpus(corpus, factzoo):
    write_rows("log.jsonl", [{"text": "Orva Bridge opened in 1932."}])
    assert "nothing to check it against" in factzoo("verify", "--answers", "log.jsonl", fails=True).err
    assert factzoo("verify", "--answers", "log.jsonl", "--corpus", corpus).out.startswith("GROUNDED")


def test_an_interrupted_run_resumes(corpus, factzoo, models, monkeypatch):
    write_rows(
        "log.jsonl", [{"text": f"Refunds take {days} days.", "documents": POLICY} for days in range(20)]
    )
    read, command = models.verifier.logits, ("verify", "--answers", "log.jsonl", "--output", "out.jsonl")

    def stop_late(pairs):
        if any("19" in pair.statement for pair in pairs):
            raise zoo.UserError("Stopped.")
        return read(pairs)

    with monkeypatch.context() as patch:
        patch.setattr(models.verifier, "logits", stop_late)
        factzoo(*command, fails=True)
    assert "Resuming after 16 of 20" in factzoo(*command).err
    assert [json.loads(line)["id"] for line in Path("out.jsonl").read_text().splitlines()] == list(
        range(1, 21)
    )


def test_calibrating_on_answers_learns_the_user_s_standard(corpus, factzoo):
    added = "Tents have a generous warranty."
    rows = [
        {"text": text, "documents": [POLICY], "label": text != FALSE} for text in (TRUE, FALSE, added) * 20
    ]
    write_rows("log.jsonl", rows)
    assert not zoo.FactChecker().verify_text(added, POLICY).grounded
    factzoo("calibrate", "--answers", "log.jsonl", "--output", "mine.json")
    checker = zoo.FactChecker(VERIFY_CALIBRATION="mine.json")
    assert [each.grounded for each in checker.verify_answers(rows[:3])] == [True, False, True]
    with pytest.raises(zoo.UserError, match="needs 30"):
        checker.calibrate(rows[:29])


def test_a_version_1_calibration_keeps_what_its_labels_added(corpus):
    weights = [[0.5, 0, 0, 0.5, 0, 0, 0, -9], [0, 0.5, 0, 0, 0.5, 0, 0, 0], [0, 0, 0.5, 0, 0, 0.5, 0, 9]]
    stored = {"format_version": 1, "models": ["rank", "judge"], "weights": weights, "without_evidence": 0.75}
    Path("old.json").write_text(json.dumps(stored))
    checker = zoo.FactChecker(VERIFY_CALIBRATION="old.json")
    assert {name: each for name, each in checker.calibration.weights.items() if any(each)} == {
        "bias": (-9, 0, 9)
    }
    strict, unrelated = checker.verify([TRUE, "Cats purr."], POLICY)
    assert strict.label == "NOT ENOUGH INFO" and unrelated.probabilities["NOT ENOUGH INFO"] == 0.75
    for damaged in ({"format_version": 3}, {"weights": [[1]]}, {"models": None}):
        Path("old.json").write_text(json.dumps(stored | damaged))
        with pytest.raises(zoo.UserError, match="not a calibration"):
            open_calibration(checker.settings.verify)


@pytest.mark.parametrize(
    "chunk", ["When did the bridge open?", "<!-- page 2 -->", "[1]: https://example.org", '{"a": {}}']
)
def test_a_chunk_that_states_nothing_does_not_stop_the_check(models, chunk):
    checker, text = zoo.FactChecker(models=models), "The bridge opened in 1932."
    assert checker.verify_text(text, [chunk, text]).grounded
    assert not checker.verify_text(text, [chunk]).grounded


def test_a_lenient_calibration_does_not_pass_a_replaced_amount(checker):
    lenient = Calibration(models=checker.calibration.models, weights={"bias": (30, 0, 0)})
    decide = HeadDecider(checker.head, lenient)
    claims = ["The ferry ticket costs $15.", "The ferry ticket is waterproof."]
    verdicts = checker.with_steps(decide=decide).verify(claims, "The ferry ticket costs $12.")
    assert [each.label for each in verdicts] == ["REFUTES", "SUPPORTS"]
