"""Claims, with any labels and gold evidence that the file has: FEVER, SciFact, any table, plain lines."""

import ast
import dataclasses
import itertools
import json
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from zoo.data.labels import FEVER_LABELS, NOT_ENOUGH_INFO, parse_label, translate
from zoo.data.pairs import BODY_ID, EVIDENCE, STATEMENT, Pair, read_label, read_pairs
from zoo.data.rows import Row
from zoo.data.tables import has_header, is_json, read_rows
from zoo.data.text_files import file_kind, read_lines, read_text
from zoo.errors import UserError
from zoo.text.sentences import BULLET

CLAIM = ("claim", "claims", "statement", "query", "hypothesis", "sentence", "text")
CLAIM_ID = ("id", "cid", "claim_id")
ROWS_TO_TELL_PAIRS = 1000
NOT_PLAIN_TEXT = {
    **dict.fromkeys((".doc", ".docx"), "a Word file"),
    **dict.fromkeys((".htm", ".html", ".xhtml"), "an HTML page"),
    **dict.fromkeys((".odt", ".pages", ".rtf"), "a word processor's file"),
    **dict.fromkeys((".ods", ".xls", ".xlsx"), "a workbook"),
    **dict.fromkeys((".ppt", ".pptx"), "a presentation"),
    ".pdf": "a PDF",
}

Place = tuple[str, int]
"""A document's id and a sentence's number in it."""


@dataclass(frozen=True, slots=True)
class Claim:
    text: str
    id: str | int | None = None
    label: str | None = None
    evidence: tuple[tuple[Place, ...], ...] | None = None
    """Gold groups, any one of which settles the claim. None if the file gives none."""
    pages: tuple[str, ...] | None = None
    """Candidate pages that another system found (Athene's `predicted_pages`)."""
    sentences: tuple[Place, ...] | None = None
    """Candidate sentences that another system found (the FEVER baseline's `predicted_sentences`)."""


def read_claims(path: Path) -> Iterator[Claim]:
    """Stream one claim for each row. A `.txt` file without a header has one claim on each line."""
    is_text = file_kind(path) == ".txt" and not is_json(path)
    if is_text and not has_header(path, [CLAIM]):
        lines = (Row(path, number, {"claim": line}) for number, line in enumerate(read_lines(path), 1))
        claims = (Claim(text, row.line) for row in lines if (text := row.text("claim").strip()))
    else:
        claims = (claim_of(row, number) for number, row in enumerate(read_rows(path, [CLAIM]), 1))
    return map(_without_marker, claims) if is_text else claims


def _without_marker(claim: Claim) -> Claim:
    marker = BULLET.match(claim.text.replace("\t", " "))
    return dataclasses.replace(claim, text=claim.text[marker.end() :].lstrip()) if marker else claim


def read_text_to_check(path: Path) -> str:
    if kind := NOT_PLAIN_TEXT.get(file_kind(path)):
        raise UserError(f"{path} is {kind}. A text to check must be plain text or Markdown: save it as .txt.")
    return read_text(path)


def claim_of(row: Row, number: int) -> Claim:
    label, evidence = read_label(row, FEVER_LABELS), structured(row, "evidence")
    groups = None
    try:
        if isinstance(evidence, dict):
            label, groups = _scifact_evidence(row, evidence, label)
        elif isinstance(evidence, list) and not any(isinstance(group, str) for group in evidence):
            found = (tuple(place(*item[-2:]) for item in group if item[-2] is not None) for group in evidence)
            groups = tuple(group for group in found if group)
    except (TypeError, ValueError, KeyError, IndexError):
        raise UserError(
            f"{row.where}: 'evidence' must be groups of [annotation, evidence, page, line], "
            "or SciFact's object."
        ) from None
    pages = structured(row, "predicted_pages")
    if pages is not None and not (isinstance(pages, list) and all(map(_names_a_page, pages))):
        raise UserError(f"{row.where}: 'predicted_pages' must be a list of page ids.")
    return Claim(
        text=row.text(*CLAIM).strip(),
        id=row.identifier(CLAIM_ID, number),
        label=label,
        evidence=groups,
        # The FEVER baseline lists each page with its score.
        pages=None if pages is None else tuple(page if isinstance(page, str) else page[0] for page in pages),
        sentences=read_places(row, "predicted_sentences"),
    )


def _names_a_page(value: Any) -> bool:
    return isinstance(value, str) or (isinstance(value, list) and bool(value) and isinstance(value[0], str))


def _scifact_evidence(
    row: Row, evidence: dict[str, Any], label: str | None
) -> tuple[str | None, tuple[tuple[Place, ...], ...]]:
    rationales = [(document, each) for document, found in evidence.items() for each in found]
    groups = tuple(
        tuple(place(document, line) for line in each["sentences"]) for document, each in rationales
    )
    labels = {parse_label(str(each["label"]), FEVER_LABELS, row.where) for _, each in rationales}
    # Abstracts that disagree give the claim no one label.
    return label or (NOT_ENOUGH_INFO if not labels else labels.pop() if len(labels) == 1 else None), groups


def structured(row: Row, name: str) -> Any:
    """A list or an object, which a table's cell holds as JSON, or as pandas writes it. Other text is None."""
    value = row.get(name)
    if not isinstance(value, str):
        return value
    for parse in (json.loads, ast.literal_eval) if value.lstrip().startswith(("[", "{")) else ():
        with suppress(ValueError, TypeError, SyntaxError, RecursionError, MemoryError):
            return parse(value)
    return None


def holds_claims(path: Path) -> bool:
    """Whether the rows are claims, whose evidence is a list of places or nothing, and not pairs of texts."""
    statement = [name for name in STATEMENT if name != "topic"]  # A claim may have a topic too.
    for row in itertools.islice(read_rows(path, [STATEMENT + CLAIM]), ROWS_TO_TELL_PAIRS):
        name = next(filter(row.has, EVIDENCE + BODY_ID), None)
        if name is None or not row.has(*statement):
            return row.has(*CLAIM[:2]) or not row.has(*statement)
        if isinstance(structured(row, name), list | dict):
            break
        if row.text(name).strip():
            return False
    return True


def place(document: Any, line: Any) -> Place:
    if not isinstance(document, str | int) or not str(line).removeprefix("-").isdigit():
        raise ValueError("not a document and a line")
    return str(document), int(line)


def read_places(row: Row, name: str) -> tuple[Place, ...] | None:
    if not row.has(name):
        return None
    value = structured(row, name)
    try:
        if value is None and (row.get(name) or "").strip():
            raise ValueError("not a list")
        if not all(isinstance(item, list) for item in value or ()):
            raise ValueError("not pairs")
        return tuple(place(*item[:2]) for item in value or ())
    except (TypeError, ValueError):
        raise UserError(f"{row.where}: {name!r} must be a list of [page, line] pairs.") from None


def normal(where: Place) -> Place:
    """The one spelling in which places are compared: dumps write ids in NFC, and gold evidence in NFD."""
    return unicodedata.normalize("NFD", where[0]), where[1]


def read_nli_fever(path: Path, claims_path: Path, labels: Sequence[str]) -> list[Pair]:
    """NLI-style FEVER. A hidden label is taken from the FEVER claim whose id is the row's `cid`."""
    known = {str(claim.id): claim.label for claim in read_claims(claims_path)}
    return [
        dataclasses.replace(pair, label=translate(label, labels))
        if pair.label is None and (label := known.get(str(pair.id)))
        else pair
        for pair in read_pairs(path, labels)
    ]
