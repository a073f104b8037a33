import csv
import datetime
import json
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st

from tests.indexes import index_documents
from zoo.checker.reports.context import with_context
from zoo.checker.reports.page import stretches, write_page
from zoo.checker.reports.table import write_table
from zoo.checker.splitting import split_text
from zoo.checker.verdict import Citation, Verdict
from zoo.retrieval import Document, Sentence, open_corpus

TAG = "<script>alert(1)</script>"
LINES = ["Orva is a town.", f"It lies in Norland {TAG}.", "It has a mill.", "It has no bridge."]
INDEX = index_documents(
    Document(
        name, name, tuple(Sentence(name, at, text, name, ("Norland",), f"{name}:{at}") for at, text in lines)
    )
    for name, lines in {"Orva": enumerate(LINES), "Norland": [(0, "=Norland is cold.")]}.items()
)
CITED = (
    Citation("Orva", 1, LINES[1], "Orva", "Orva:1", 3.0, True, "SUPPORTS"),
    Citation("Norland", 0, "=Norland is cold.", "Norland", "Norland:0", 2.0, True, "SUPPORTS", ("Orva", 1)),
    Citation("Orva", 3, LINES[3], "Orva", "Orva:3", 1.0, False, "REFUTES"),
)
RECORDS = [
    Verdict(
        "=1+1", "NOT ENOUGH INFO", {"SUPPORTS": 0.0, "REFUTES": 0.001, "NOT ENOUGH INFO": 0.999}, (), "@a"
    ),
    Verdict(
        f"Orvå is cold {TAG}", "SUPPORTS", {"SUPPORTS": 0.7, "REFUTES": 0.2, "NOT ENOUGH INFO": 0.1}, CITED, 2
    ),
]
RECORDS = [with_context(verdict.to_record(), INDEX) for verdict in RECORDS]


def words(tag):
    return " ".join(tag.get_text().split())


def read_page(path="report.html"):
    return BeautifulSoup(Path(path).read_text(encoding="utf-8"), "html.parser")


@pytest.fixture
def page():
    write_page(Path("report.html"), iter(RECORDS), (), {"Checked": TAG})
    return read_page()


@pytest.fixture
def verify(factzoo, tiny_ranker, tiny_nli):
    models = "--set", f"VERIFY_RANKER={tiny_ranker}", "--set", f"VERIFY_VERIFIER={tiny_nli}"
    return lambda *arguments: factzoo(
        "verify", "--exact", "--set", "VERIFY_EMBEDDER=None", *models, *arguments
    )


def test_the_page_is_one_file_in_which_text_stays_text(page):
    assert not page.select("script, link, img, iframe, [src], [href]")
    assert "url(" not in page.style.string and "@import" not in page.style.string
    assert [words(each) for each in page.select("h2")] == ["=1+1", f"Orvå is cold {TAG}"]
    assert words(page.dd) == TAG
    assert [path.name for path in Path().iterdir()] == ["report.html"]


def test_the_page_shows_verdict_context_chain_and_dispute(page):
    unknown, supported = page.select("article")
    assert words(unknown.select_one(".badge")) == "? Not enough info"
    assert words(unknown.select_one(".chances")) == "supported <1% · refuted <1% · not enough info >99%"
    assert words(supported.select_one(".badge")) == "✓ Supported"
    assert words(supported.blockquote) == " ".join(LINES[:3]) and words(supported.mark) == LINES[1]
    assert words(supported.select_one(".chain")) == "Second hop: Orva (1) → Norland"
    assert "The sources disagree." in words(supported) and "refutes the claim" in words(supported)
    assert not supported.details
    assert [words(each) for each in page.select(".totals label")] == [
        "2 in all",
        "✓ 1 supported",
        "✗ 0 refuted",
        "? 1 not enough info",
    ]


def test_context_stops_at_the_edges_of_its_document():
    found = [(each["before"], each["after"]) for each in with_context(RECORDS[1], INDEX)["evidence"]]
    assert found == [(LINES[0], LINES[2]), ("", ""), (LINES[2], "")]


PIECES = [
    "Orva is a town. ",
    "It has a mill. ",
    "Is it big? ",
    "\n",
    "\n\n",
    "# Orva\n",
    "- a deep lake\n",
    "Orva has:\n",
]


@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_the_page_shows_the_text_as_it_was_typed(text):
    split = split_text(text)
    outlines = [
        {
            "claim": each.claim.text,
            "start": each.start,
            "end": each.end,
            "spans": [[each.start, each.start + 2]],
        }
        for each in split.statements
    ]
    shown = list(stretches(text, split.skipped, outlines))
    assert "".join(piece for each in shown for piece, _ in each.pieces) == text.rstrip()
    assert [each.pieces[0] for each in shown if each.position is not None] == [
        (each.claim.text[:2], True) for each in split.statements
    ]


@pytest.mark.parametrize("name, separator", [("out.csv", ","), ("out.tsv", "\t")])
def test_a_table_has_a_cell_for_each_sentence_and_no_formula(name, separator):
    write_table(Path(name), iter(RECORDS))
    with Path(name).open(encoding="utf-8-sig", newline="") as stream:
        bare, cited = csv.DictReader(stream, delimiter=separator)
    assert (bare["id"], bare["claim"], bare["evidence_1"]) == ("'@a", "'=1+1", "")
    assert (cited["evidence_1"], cited["source_1"], cited["probabilities.REFUTES"]) == (
        LINES[1],
        "Orva:1",
        "0.2",
    )
    assert cited["evidence_2"] == "'=Norland is cold."
    assert cited["role_2"] == "decisive, supports, reached from evidence 1"


def test_a_claim_typed_in_another_encoding_loses_no_report():
    records = [RECORDS[0] | {"claim": "Orv\udce5"}]
    write_table(Path("out.csv"), records)
    write_page(Path("out.html"), records, (), {})
    assert all(b"Orv\\udce5" in Path(name).read_bytes() for name in ("out.csv", "out.html"))


def test_every_format_gives_the_same_verdicts_on_a_text(verify):
    Path("answer.md").write_text(
        "# Curie\n\nMarie Curie discovered radium. Was it hard? She lived in Paris.\n"
    )
    for name in ("out.jsonl", "out.csv", "report.HTML"):
        verify("--text", "answer.md", "--output", name)
    records = [json.loads(line) for line in Path("out.jsonl").read_text().splitlines()]
    page = read_page("report.HTML")
    with Path("out.csv").open(encoding="utf-8-sig", newline="") as stream:
        rows = list(csv.DictReader(stream))
    assert [row["predicted_label"] for row in rows] == [record["predicted_label"] for record in records]
    assert [words(each) for each in page.select("article h2")] == [record["claim"] for record in records]
    assert [words(each) for each in page.select("mark")] == [
        e["text"] for r in records for e in r["evidence"]
    ]
    assert [each["href"] for each in page.select(".sentence")] == ["#claim-1", "#claim-2"]
    assert [words(each) for each in page.select(".text span")] == ["#", "Curie", "Was it hard?"]
    assert [[each["text"] for each in record["skipped"]] for record in records] == [
        ["#", "Curie"],
        ["Was it hard?"],
    ]
    assert rows[1]["skipped"] == "(question) Was it hard?"
    assert str(Path.cwd().parent) not in str(page)


def about(page):
    return dict(zip(map(words, page.select("dt")), map(words, page.select("dd")), strict=True))


def test_a_report_has_its_date_and_files_and_an_unsettled_claims_nearest_evidence(factzoo, corpus):
    (corpus / "draft.md").write_text("Ana Reyes was a famous painter.\n")
    began = datetime.date.today().isoformat()
    factzoo("verify", "--text", corpus / "draft.md", "--corpus", corpus, "--output", "report.html")
    page = read_page()
    assert began <= about(page)["Date"] <= datetime.date.today().isoformat()
    assert (about(page)["Checked"], about(page)["Files"]) == ("draft.md", "bridge.md, reyes.md")
    assert "Ana Reyes was a Chilean engineer." in map(words, page.select(".finding.unknown > ol mark"))


def test_logged_answers_are_listed_worst_first_without_the_sample(factzoo, corpus, monkeypatch):
    monkeypatch.setattr(
        "zoo.checker.fact_checker.open_corpus", lambda *_: pytest.fail("The sample was opened.")
    )
    policy = "Tents are green. Refunds take 5 days. Boots are brown."
    rows = [
        {"id": "true", "text": "Refunds take 5 days.", "documents": [policy]},
        {"id": TAG, "text": "Sure! Refunds take 20 days.", "question": "How long?", "documents": [policy]},
        {"id": "empty", "text": "", "documents": []},
    ]
    Path("log.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    factzoo("verify", "--answers", "log.jsonl", "--output", "report.html")
    page = read_page()
    assert list(map(words, page.select(".logged .identifier"))) == [TAG, "true", "empty"]
    assert "2 of 3 answers are grounded." in words(page.main) and not page.script
    worst = page.select_one(".logged + div")
    assert "How long?" in words(worst) and words(worst.select_one(".text u")) == "20"
    assert words(worst.blockquote) == policy and about(page)["Checked"] == "log.jsonl"


def test_a_report_saved_among_the_documents_is_never_evidence(caplog):
    Path("notes").mkdir()
    Path("notes/orva.txt").write_text("Orva is a town.")
    write_page(Path("notes/report.html"), iter(RECORDS), (), {})
    index = open_corpus("notes")
    assert index.document("orva.txt") and not index.document("report.html")
    assert "is a FactZoo report" in caplog.text
