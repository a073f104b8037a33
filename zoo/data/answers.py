"""Logged answers, each with its question and its own documents, under the column names that RAG tools use."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from zoo.data.claims import CLAIM, structured
from zoo.data.given_rows import given_rows
from zoo.data.labels import FEVER_LABELS, SUPPORTS, translate
from zoo.data.rows import Row, fold
from zoo.data.tables import read_rows
from zoo.data.text_files import file_kind
from zoo.errors import UserError

# Ours, then RAGAS's, DeepEval's and others. A reference answer is none of these.
TEXT = (
    "text",
    "response",
    "actual_output",
    "answer",
    "output",
    "generated_answer",
    "completion",
    "summary",
    "claim",
)
QUESTION = ("question", "user_input", "input", "query", "prompt")
DOCUMENTS = (
    *("documents", "retrieved_contexts", "retrieval_context", "contexts", "context", "source_documents"),
    *("passages", "sources", "chunks", "docs", "document", "doc", "source", "evidence"),
)
ID = ("id", "answer_id", "trace_id", "request_id")
LABEL = ("label", "grounded", "is_grounded", "supported", "faithful", "is_faithful")
OPPOSITE_LABEL = ("hallucinated", "is_hallucinated", "hallucination", "is_hallucination")

_YES, _NO = ("true", "1", "1.0", "yes", "y"), ("false", "0", "0.0", "no", "n")
_SUPPORTED = ("supported", "supports", "grounded", "faithful", "consistent", "factual", "entailment", "pass")
_UNSUPPORTED = (
    *(
        "unsupported",
        "notsupported",
        "partiallysupported",
        "ungrounded",
        "unfaithful",
        "inconsistent",
        "fail",
    ),
    *("hallucinated", "hallucination", "refutes", "refuted", "notenoughinfo", "contradiction", "neutral"),
)


@dataclass(frozen=True)
class Answer:
    text: str
    id: str | int | None = None
    question: str = ""
    documents: Any = None
    """Its own, as `FactChecker.verify_text` takes them. None: the checker's corpus."""
    supported: bool | None = None
    """The gold label."""
    spans: tuple[tuple[int, int], ...] | None = None
    """The gold unsupported characters."""
    verdict: str | None = None
    """The gold label as one of FEVER_LABELS, if the row tells refuted from not enough information."""
    claim_span: tuple[int, int] | None = None
    """The one claim of the text that is checked and labelled. The rest is then only its context."""


def has_own_documents(path: Path) -> bool:
    """Whether the rows of a file of claims bring documents, which makes them answers."""
    first = next(read_rows(path, [CLAIM + TEXT]), None) if file_kind(path) != ".txt" else None
    return bool(first and first.has(*DOCUMENTS[:4]))


def read_answers(path: Path) -> Iterator[Answer]:
    """Stream one answer for each row."""
    return (answer_of(row, number) for number, row in enumerate(read_rows(path, [TEXT]), 1))


def as_answers(rows: Any) -> Iterator[Answer]:
    """Likewise for a caller's dicts or data frame."""
    for number, row in enumerate(given_rows(rows, [TEXT]), 1):
        if not isinstance(row, Row | Answer):
            raise UserError(f"Answer {number} must be a dict with `text`, not {type(row).__name__}.")
        yield row if isinstance(row, Answer) else answer_of(row, number)


def answer_of(row: Row, number: int) -> Answer:
    return Answer(
        row.text(*TEXT),
        row.identifier(ID, number),
        row.text(*QUESTION),
        _documents(row),
        _label(row),
        _spans(row),
        _verdict(row),
        _claim_span(row),
    )


def _documents(row: Row) -> Any:
    """An empty cell means that nothing was retrieved. Only without the column is the corpus used."""
    names = [name for name in DOCUMENTS if row.has(name)]
    name = next((name for name in names if row.get(name)), None)
    if name is None:
        return () if names else None
    parsed = structured(row, name)
    if not isinstance(row.get(name), str):
        return parsed
    # A cell that only starts like a list, as "[1] The fee is..." does, is one document.
    is_listed = isinstance(parsed, list) and all(isinstance(each, str | dict) for each in parsed)
    return parsed if is_listed else [row.text(name)]


def _label(row: Row) -> bool | None:
    given = row.text(*LABEL, *OPPOSITE_LABEL).strip()
    word = fold(given)
    if not given or word in ("nan", "none", "null"):
        return None
    if given.lower() in _YES + _NO:
        return (given.lower() in _YES) == row.has(*LABEL)
    if word in _SUPPORTED + _UNSUPPORTED:
        return word in _SUPPORTED
    raise UserError(
        f"{row.where}: unknown label {given[:40]!r}. The labels are supported and unsupported, "
        "or true and false, or 1 and 0."
    )


def _verdict(row: Row) -> str | None:
    """A `verdict` column counts only where it agrees with the label: other tools write their own there."""
    supported, label = _label(row), row.text(*LABEL)
    # "supported" and "no" are two-class labels, so "n" is not taken for neutral here.
    texts = (row.text("verdict"), "" if fold(label) in ("supported", *_NO) else label)
    named = (translate(text.strip(), FEVER_LABELS) for text in texts)
    return next((each for each in named if each and (each == SUPPORTS) is supported), None)


def _claim_span(row: Row) -> tuple[int, int] | None:
    if row.get("claim_span") in (None, ""):
        return None
    try:
        start, end = structured(row, "claim_span")
        return int(start), int(end)
    except (TypeError, ValueError):
        raise UserError(f"{row.where}: 'claim_span' must be [start, end].") from None


def _spans(row: Row) -> tuple[tuple[int, int], ...] | None:
    spans = structured(row, "spans")
    try:
        return None if spans is None else tuple((int(start), int(end)) for start, end in spans)
    except (TypeError, ValueError):
        raise UserError(f"{row.where}: 'spans' must be a list of [start, end] pairs.") from None
