"""The pipeline's rules, with stand-in models whose answers follow from the words alone."""

import json
import re

import numpy as np
import pytest

import zoo
from tests.checker.fakes import WordVerifier
from zoo.checker.deciding import Decision
from zoo.checker.verdict import Correction
from zoo.data.claims import Claim
from zoo.families.fever import texts


def records(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def test_each_verdict_and_its_own_sentence(corpus):
    claims = [
        "Orva Bridge opened in 1932.",
        "Orva Bridge opened in 1987.",
        "Orva Bridge is red.",
        "Cats purr.",
    ]
    supported, refuted, unsettled, unrelated = zoo.FactChecker(corpus).verify(claims)
    assert [each.label for each in (supported, refuted)] == ["SUPPORTS", "REFUTES"]
    for verdict in (supported, refuted):
        assert [each.location for each in verdict.evidence if each.decisive] == ["bridge.md, line 3"]
        assert sum(verdict.probabilities.values()) == pytest.approx(1)
    assert unsettled.label == unrelated.label == "NOT ENOUGH INFO"
    assert unsettled.evidence and not any(each.decisive for each in unsettled.evidence)
    assert not unrelated.evidence


def test_the_second_hop_follows_a_mentioned_title(corpus):
    claim = "Orva Bridge was designed by a Chilean."
    (verdict,) = zoo.FactChecker(corpus).verify(claim)
    first, second = (each for each in verdict.evidence if each.decisive)
    assert (verdict.label, second.document, second.via) == ("SUPPORTS", "reyes.md", first.place)
    assert "reached from [1]" in verdict.to_text()
    assert zoo.FactChecker(corpus, VERIFY_HOPS=1).verify(claim)[0].label == "NOT ENOUGH INFO"


@pytest.mark.parametrize("file", ["news.md", "bridge.md"])
def test_sources_that_disagree_are_reported(corpus, file):
    with (corpus / file).open("a") as stream:
        stream.write("\nThe Orva Bridge opened in 1987.\n")
    (verdict,) = zoo.FactChecker(corpus).verify("Orva Bridge opened in 1932.")
    assert verdict.disputed and "The sources disagree" in verdict.to_text()
    assert {each.stance for each in verdict.evidence if "opened" in each.text} == {"SUPPORTS", "REFUTES"}


def test_unrelated_sentences_change_nothing(corpus):
    claims = ["Orva Bridge opened in 1932.", "Orva Bridge opened in 1987.", "Orva Bridge is red."]
    before = zoo.FactChecker(corpus).verify(claims)
    (corpus / "noise.txt").write_text(
        "\n\n".join(f"A shop number {n} opened. Roses are red." for n in range(40))
    )
    assert zoo.FactChecker(corpus).verify(claims) == before


def test_a_file_can_supply_the_candidates(corpus):
    text, checker = "Orva Bridge opened in 1932.", zoo.FactChecker(corpus, VERIFY_HOPS=1)
    claims = [
        Claim(text, pages=("reyes.md", "gone")),
        Claim(text, sentences=(("bridge.md", 1), ("gone", 0))),
        Claim(text, pages=("reyes.md",), sentences=(("bridge.md", 0),)),
    ]
    assert [each.label for each in checker.verify(claims)] == [
        "NOT ENOUGH INFO",
        "NOT ENOUGH INFO",
        "SUPPORTS",
    ]


def test_the_command_writes_and_scores_what_python_gives(corpus, tmp_path, factzoo):
    dump = {"id": "Caf\u00e9_Orva", "text": "", "lines": "0\t\n1\tIt opened in 1932 ."}
    claims = [
        {
            "id": 7,
            "claim": "Café Orva opened in 1932.",
            "label": "SUPPORTS",
            "evidence": [[[0, 0, "Cafe\u0301_Orva", 1]]],
        },
        {"id": "x", "claim": "", "label": "REFUTES", "evidence": [[[0, 0, "Other", 0]]]},
    ]
    (tmp_path / "dump.jsonl").write_text(json.dumps(dump))
    (tmp_path / "claims.json").write_text(json.dumps(claims))
    outcome = factzoo("verify", "--input", "claims.json", "--corpus", "dump.jsonl", "--output", "out.jsonl")
    first, second = records(tmp_path / "out.jsonl")
    assert first == zoo.FactChecker("dump.jsonl").verify([Claim(claims[0]["claim"], 7)])[0].to_record()
    assert first["predicted_evidence"] == [["Cafe\u0301_Orva", 1]]
    assert (second["id"], second["predicted_label"]) == ("x", "NOT ENOUGH INFO")
    for shown in (outcome.out, factzoo("score", "fever", "claims.json", "out.jsonl").out):
        assert re.search(r"FEVER score +50.00", shown)


def test_a_text_is_checked_sentence_by_sentence_and_can_fail_a_build(corpus, tmp_path, factzoo):
    (tmp_path / "answer.md").write_text("# Bridges\n\nWho knows? Orva Bridge opened in 1932. It is red.\n")
    command = "verify", "--text", "answer.md", "--corpus", corpus, "--fail-on"
    assert re.findall(r"^[A-Z ]+: .*", factzoo(*command, "refuted").out, re.MULTILINE) == [
        "SUPPORTS: Orva Bridge opened in 1932.",
        "NOT ENOUGH INFO: It is red.",
    ]
    assert "Not checked (question): Who knows?" in factzoo(*command, "refuted").out
    assert factzoo(*command, "unsupported", fails=True).status == 3


def test_a_claim_stays_text_in_the_terminal(corpus, factzoo):
    shown = factzoo("verify", 'C++ AND (title:"x" -y) [bold]\x1b[2J', "--corpus", corpus).out
    assert 'C++ AND (title:"x" -y) [bold]\\x1b[2J' in shown


def test_the_fingerprint_follows_the_documents(corpus):
    before = zoo.FactChecker(corpus).fingerprint
    assert zoo.FactChecker(corpus).fingerprint == before
    (corpus / "reyes.md").write_text("Ana Reyes was a baker.")
    assert zoo.FactChecker(corpus).fingerprint != before


def test_calibrating_moves_confidence_to_the_accuracy(corpus, tmp_path, factzoo):
    labels = ["SUPPORTS"] * 140 + ["NOT ENOUGH INFO"] * 60
    (tmp_path / "a.csv").write_text(
        "claim,label\n" + "".join(f"Orva Bridge opened in 1932.,{x}\n" for x in labels)
    )
    factzoo("calibrate", "--input", "a.csv", "--corpus", corpus, "--output", "mine.json")
    (verdict,) = zoo.FactChecker(corpus, VERIFY_CALIBRATION="mine.json").verify("Orva Bridge opened in 1932.")
    assert verdict.probabilities["SUPPORTS"] == pytest.approx(0.7, abs=0.02)
    with pytest.raises(zoo.UserError, match="was fitted for rank and judge"):
        zoo.FactChecker(corpus, VERIFY_CALIBRATION="mine.json", VERIFY_VERIFIER="verifier")


def test_a_model_of_the_wrong_kind_is_refused(corpus):
    with pytest.raises(zoo.UserError, match="cannot be the verifier"):
        zoo.FactChecker(corpus, VERIFY_VERIFIER="rank")


def test_the_verifier_reads_the_dump_s_spelling(corpus):
    (sentence,) = zoo.FactChecker(corpus).index.document("reyes.md").sentences
    priced = type(sentence)("a", 0, "It cost $1,200.50 (Ana's, at 10:30).", "Mill (1932)")
    assert texts.reading([sentence, priced]) == (
        "Ana Reyes was a Chilean engineer . Mill ( 1932 ) . It cost $1,200.50 ( Ana 's , at 10:30 ) ."
    )


def test_a_disambiguation_page_is_no_evidence(corpus):
    (corpus / "list.md").write_text(
        "# Orva Bridge (disambiguation)\n\nOrva Bridge, a film, opened in 1987.\n"
    )
    assert zoo.FactChecker(corpus).verify("Orva Bridge opened in 1987.")[0].label == "REFUTES"


@pytest.mark.parametrize("indexed", [False, True])
def test_a_text_in_the_corpus_does_not_support_itself(corpus, tmp_path, factzoo, indexed):
    for folder in (corpus, tmp_path):
        (folder / "answer.md").write_text("The Senn tower is green.")
    if indexed:
        factzoo("index", corpus, "--output", "index")
    options = "--corpus", "index" if indexed else corpus
    assert factzoo("verify", "--text", corpus / "answer.md", *options).out.startswith("NOT ENOUGH INFO")
    assert factzoo("verify", "--text", "answer.md", *options).out.startswith("SUPPORTS")


def test_an_output_may_replace_an_earlier_one_but_never_a_document(corpus, factzoo):
    (corpus / "staff.csv").write_text("name,role\nAna,engineer\n")
    command = "verify", "Orva Bridge is red.", "--corpus", corpus, "--output"
    assert "would be lost" in factzoo(*command, corpus / "staff.csv", fails=True).err
    for name in ("out.csv", "out.html", "out.jsonl") * 2:
        factzoo(*command, corpus / name)
    assert (corpus / "staff.csv").read_text() == "name,role\nAna,engineer\n"


def test_a_path_is_not_taken_for_a_claim(corpus, factzoo):
    outcome = factzoo("verify", "A claim.", "--corpus", *sorted(corpus.iterdir()), fails=True)
    assert "reyes.md is a path" in outcome.err


def test_two_sentences_refute_a_claim_that_is_half_right(corpus):
    (verdict,) = zoo.FactChecker(corpus).verify("Orva Bridge, designed by Ana Reyes, opened in 1987.")
    assert verdict.label == "REFUTES"
    assert "Orva Bridge: It opened in 1932." in verdict.to_text()


def test_only_a_close_verdict_is_read_again_in_float32(corpus):
    checker, in_float32 = zoo.FactChecker(corpus), WordVerifier()
    verifier = checker.models.verifier
    verifier.rescoring = lambda rescore: in_float32 if rescore == "all" else verifier

    def decide(statement, readings):
        is_tied = "1932" in statement.text and not in_float32.read_so_far
        return (
            Decision(np.array([0.48, 0.03, 0.49]), 0.4)
            if is_tied
            else checker.steps.decide(statement, readings)
        )

    verdicts = checker.with_steps(decide=decide).verify(
        ["Orva Bridge opened in 1932.", "Orva Bridge opened in 1987."]
    )
    assert [verdict.label for verdict in verdicts] == ["SUPPORTS", "REFUTES"]
    assert {pair.statement for pair in in_float32.read_so_far} == {"Orva Bridge opened in 1932."}


def test_a_long_lived_checker_sees_changed_documents(corpus):
    checker = zoo.FactChecker(corpus)
    assert checker.verify("Orva Bridge opened in 1987.")[0].label == "REFUTES"
    (corpus / "bridge.md").write_text("# Orva Bridge\n\nIt opened in 1987.\n")
    assert checker.verify("Orva Bridge opened in 1987.")[0].label == "SUPPORTS"
    for path in corpus.iterdir():
        path.unlink()
    assert not checker.verify("Orva Bridge opened in 1987.")[0].evidence


def test_every_result_names_what_could_not_be_read(corpus, tmp_path, factzoo):
    (corpus / "broken.docx").write_bytes(b"PK no")
    result = zoo.FactChecker(corpus).verify_text("Orva Bridge opened in 1932.")
    assert "broken.docx" in result.unread[0] and result.claims[0].unread == result.unread
    for name in ("out.jsonl", "out.csv", "out.html"):
        factzoo("verify", "Orva Bridge opened in 1932.", "--corpus", corpus, "--output", name)
        assert "broken.docx" in (tmp_path / name).read_text()


def test_a_fact_about_something_else_refutes_nothing(corpus):
    checker = zoo.FactChecker(corpus)
    checker.models.verifier.logits = lambda pairs: 8 * np.eye(3)[[2] * len(pairs)]
    verdicts = checker.verify(["Orva Tunnel opened in 1987.", "Orva Bridge opened in 1987."])
    assert [each.label for each in verdicts] == ["NOT ENOUGH INFO", "REFUTES"]


def test_another_amount_refutes_a_claim_whatever_the_verifier_says(corpus):
    checker = zoo.FactChecker(corpus)
    checker.models.verifier.logits = lambda pairs: 8 * np.eye(3)[[0] * len(pairs)]
    wrong, right = checker.verify(
        ["The night ferry takes 2 hours.", "The night ferry takes 1.5 hours."],
        "The night ferry takes 90 minutes.",
    )
    assert (wrong.label, right.label) == ("REFUTES", "SUPPORTS")
    assert wrong.corrections == (Correction(22, 29, "2 hours", "90 minutes"),)


def test_a_low_memory_limit_is_refused_before_a_library_can_abort(corpus, monkeypatch):
    monkeypatch.setattr("resource.getrlimit", lambda _: (1_600_000 * 1024,) * 2)
    with pytest.raises(zoo.UserError, match="ulimit -v"):
        zoo.FactChecker(corpus)
