"""The routes behind the review page."""

import json
from pathlib import Path

import pytest

from tests.pdfs import HEIGHT, WIDTH, Drawing
from zoo.data.answers import as_answers
from zoo.documents import read_documents
from zoo.documents.in_memory import text_documents, text_pages
from zoo.documents.parsed import ParsedFile
from zoo.documents.pdf.highlights import highlighted_page, passage_spans
from zoo.errors import UserError

POLICY = [
    {"name": "policy", "text": "Tents have a long warranty. Refunds take 5 days. The shop sells boots."}
]
TEXT = "Tents have a long warranty. The shop sells kites. Refunds take 20 days."


def lines_of(server, **draft):
    return list(map(json.loads, server.call("POST", "/review/check", json=draft).text.splitlines()))


def check(server, **draft):
    """The claims with their verdicts, and those that had to be checked."""
    first, *findings, last = lines_of(server, **{"documents": POLICY} | draft)
    assert "whole" in last
    for each in findings:
        first["claims"][each["position"]] = each["finding"]
    return first["claims"], [each["finding"]["claim"] for each in findings]


def essentials(claims):
    return [[each[name] for name in ("score", "start", "end", "spans", "corrections")] for each in claims]


@pytest.mark.parametrize(
    "change, count",
    [
        ({"text": TEXT.replace("kites", "🙂 big boots")}, 1),
        ({"text": f"# Notes\n\n{TEXT}"}, None),
        ({"text": f"Boots are brown. {TEXT}"}, 4),
        ({"text": TEXT, "documents": [{"name": "policy", "text": "Refunds take 20 days."}]}, 3),
        ({"text": TEXT}, 0),
    ],
)
def test_a_check_after_an_edit_gives_what_a_fresh_one_does(stand_in, change, count):
    known, _ = check(stand_in, text=TEXT)
    claims, checked = check(stand_in, known=known, **change)
    expected = stand_in.checker.verify_text(change["text"], change.get("documents", POLICY)).to_record()
    assert essentials(claims) == essentials(expected["claims"])
    assert count in (None, len(checked))


def test_claims_on_lines_are_marked_where_they_stand(stand_in):
    text = "Tents have a long warranty\n\n  Refunds take 20 days. \n"
    claims, _ = check(stand_in, text=text, by_line=True)
    assert [(each["line"], text[each["start"] : each["end"]]) for each in claims] == [
        (1, "Tents have a long warranty"),
        (3, "Refunds take 20 days."),
    ]
    assert "20" in text[slice(*claims[1]["spans"][0])] and "<u>" in claims[1]["html"]


@pytest.mark.parametrize(
    "draft, message",
    [
        ({"text": f"A claim.\n\n{'a' * 2001}", "by_line": True}, "Line 3 has 2,001 characters"),
        (
            {"text": "\n" + "Orva is big.\n" * 201, "by_line": True},
            "201 claims, and one check takes 200. Split it before line 202",
        ),
        ({"text": "A claim.", "documents": POLICY * 51}, "There are 51 documents"),
    ],
)
def test_a_limit_is_explained_with_its_line(stand_in, draft, message):
    assert message in lines_of(stand_in, **draft)[-1]["detail"]


def test_a_parsed_file_reads_as_the_file_did():
    Path("shop.md").write_text(
        "# Shop\n\n## Tents\n\nThey *leak*. Prices:\n\n| Size | Price |\n|-|-|\n| Big. Red | 5 |\n"
    )
    documents = read_documents("shop.md")
    (given,) = text_documents([ParsedFile.of("shop.md", documents).model_dump(mode="json")])
    assert [page.document() for page in text_pages(given)] == documents


def test_a_claim_span_selects_one_claim_and_keeps_its_context(stand_in):
    whole = stand_in.checker.verify_text(TEXT, POLICY)
    row = {"text": TEXT, "documents": POLICY, "claim_span": "[0, 27]"}
    (result,) = stand_in.checker.verify_answers([row])
    assert result.claims == whole.claims[:1] and [each.reason for each in result.skipped] == ["context"] * 2
    assert (
        stand_in.post("/api/verify-answers", json={"answers": [row]})["results"][0]["score"] == result.score
    )
    with pytest.raises(UserError, match="no claim at its"):
        stand_in.checker.verify_answers([row | {"claim_span": [500, 510]}])
    with pytest.raises(UserError, match=r"must be \[start, end\]"):
        list(as_answers([row | {"claim_span": "first"}]))


@pytest.mark.parametrize(
    "page, passage, expected",
    [
        (
            "Tents take 5 days.\r\nRefunds take 5\r\ndays. Boots",
            "Refunds take 5 days.",
            ["Refunds take 5\r\ndays"],
        ),
        (
            "A photo\x02graph of the ﬁrst mill",
            "A photograph of the first mill.",
            ["A photo\x02graph of the ﬁrst mill"],
        ),
        ("Item Price\r\nStove 9\r\nBoot 7\r\nKite 2\r\nTent 5", "Item: Tent; Price: 5", ["Tent 5"]),
        ("帐篷很大。退款需要五天。", "退款需要五天。", ["退款需要五天"]),
        ("Nothing of the kind is said.", "Refunds take five long days at the shop.", []),
        ("", "Refunds take 5 days.", []),
    ],
)
def test_a_passage_is_found_in_a_pages_text(page, passage, expected):
    assert [page[start:end] for start, end in passage_spans(page, passage)] == expected


@pytest.mark.parametrize("rotation", [0, 90])
def test_the_highlight_covers_the_passages_ink(rotation):
    file = Drawing()
    file.setPageRotation(rotation)
    file.put(100, 400, "Refunds take 5 days.")
    file.save()
    image, ((left, top, width, height),) = highlighted_page(file.path, 1, "Refunds take 5 days.")
    ink = image.convert("L").point(lambda grey: grey < 128).getbbox()
    box = [
        share * side
        for share, side in zip((left, top, left + width, top + height), image.size * 2, strict=True)
    ]
    assert box == pytest.approx(ink, abs=0.01 * max(WIDTH, HEIGHT))
    with pytest.raises(UserError, match="Page 2"):
        highlighted_page(file.path, 2, "Refunds")


def test_only_a_cited_page_of_the_corpus_is_drawn(serve):
    Path("notes").mkdir()
    for name in ("notes/policy.pdf", "private.pdf"):
        file = Drawing(name)
        file.put(100, 400, "Refunds take 5 days.")
        file.save()
    server = serve("notes")
    (claim,), _ = check(server, text="Refunds take 5 days.", documents=None)
    cited = {name: claim["evidence"][0][name] for name in ("document", "line", "location", "text")}
    assert len(server.post("/review/image", data=cited)["boxes"]) == 1
    for change in ({"document": str(Path("private.pdf").absolute())}, {"location": "policy.pdf, page 2"}):
        server.post("/review/image", 422, data=cited | change)
