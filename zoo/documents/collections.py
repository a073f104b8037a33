"""Files that hold many documents: JSON lines, tables, and the FEVER dump in its two forms."""

import itertools
import re
import sqlite3
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from zoo import limits
from zoo.data.rows import NO_STORED_VALUE, Column, Row, fold
from zoo.data.tables import json_values
from zoo.data.text_files import TextSource
from zoo.documents.blocks import Block, numbered_lines, plain_blocks
from zoo.documents.grids import row_text
from zoo.documents.json_values import json_blocks, value_text
from zoo.documents.layout import entries
from zoo.documents.parsed import ParsedFile
from zoo.documents.records import Entry, Page
from zoo.errors import UserError
from zoo.text import wiki
from zoo.text.sentences import tidy

ID = ("id", "doc_id", "document_id", "pid", "body_id")  # BEIR's `_id` folds to `id`.
TITLE = ("title", "name", "headline", "heading")
TEXT = (
    *("text", "sentences", "contents", "content", "body", "article_body", "page_content", "article"),
    *("passage", "document", "abstract", "sentence"),
)
QUESTION = ("question", "questions")
ANSWER = ("answer", "answers")

RowReader = Callable[[Sequence[Column]], Iterator[Row]]

_DUMP_START = re.compile(r"\d+\t")
# Number, sentence, and the links after it. A stray line break inside a row starts no new row.
_DUMP_ROW = re.compile(r"^(\d{1,9})\t([^\t\n]+)(.*(?:\n(?!\d{1,9}(?:\t|$)).*)*)", re.MULTILINE)


def read_json_documents(path: TextSource, name: str) -> Iterator[Page]:
    """A document for each value of an array or of JSON lines, or for the file's one object."""
    for line, value in json_values(path):
        row = Row.of(path, line, value.items() if isinstance(value, dict) else ())
        if isinstance(value, dict) and "factzoo_pages" in value:
            yield from ParsedFile.model_validate(value).factzoo_pages
        elif isinstance(row.values.get("lines"), str) and "id" in row.values and _is_dump(row):
            yield _dump_page(row.text("id"), row.text("lines"))
        elif is_claim(row) or (row.names and all(map(_is_flat, row.values.values()))) or _has_text(row):
            yield row_page(row, name)
        else:
            yield _value_page(row, value, name)


def _has_text(row: Row) -> bool:
    values = (row.get(each) for each in TEXT)
    return any(value and _is_flat(value) for value in values)


def _value_page(row: Row, value: Any, name: str) -> Page:
    title, identifier = (
        tidy(row.text(*names)) if isinstance(row.get(*names), str | int) else "" for names in (TITLE, ID)
    )
    # Without a title, only a row's other fields say what each is about.
    found = entries(json_blocks(value if title else [value]), lambda _: f"{name}, line {row.line}")
    return Page(identifier or f"{name}#{row.line}", title, found)


def read_database(path: Path) -> Iterator[Page]:
    """The FEVER baseline's SQLite database."""
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as database:
            database.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, limits.LINE_CHARACTERS)
            for identifier, lines in database.execute("SELECT id, lines FROM documents"):
                yield _dump_page(str(identifier or ""), str(lines or ""))
    except sqlite3.Error as error:
        raise UserError(
            f"{path} is not a FEVER database ({error}): it needs a table `documents` with `id` and `lines`."
        ) from None


def table_rows(read: RowReader) -> Iterator[Row]:
    """The rows under the header that has a text column, or else under the first line that could be one."""
    readings = []
    for columns in ([], [TEXT]):
        with suppress(UserError):
            rows = read(columns)
            readings.append((list(itertools.islice(rows, 1)), rows))
    if not readings:
        return read([])  # Raises again, now to be reported.
    # The header with more names wins: "text" may be just a cell, or the first line a note above the header.
    first, rows = max(readings, key=lambda reading: sum(map(_named_columns, reading[0])))
    return itertools.chain(first, rows)


def _named_columns(row: Row) -> int:
    return sum(not re.match(r"Column \d", name) for name in row.names)


def is_claim(row: Row) -> bool:
    return row.has("claim") and not row.has(*TEXT)


def is_answer(row: Row) -> bool:
    return not row.has(*TEXT) and row.has(*QUESTION) and row.has(*ANSWER)


def _is_flat(value: Any) -> bool:
    """Whether a table's cell could hold it. A list of fractions is an embedding, and says nothing."""
    if isinstance(value, list):
        return all(isinstance(each, str | int) for each in value)
    return not isinstance(value, dict)


def _cells_sentence(row: Row, used: Sequence[str]) -> str:
    folded = set(map(fold, used))
    cells = zip(row.names, row.cells, strict=True)
    pairs = [
        (name, _cell(row, name, value))
        for name, value in cells
        if fold(name) not in folded and _is_flat(value)
    ]
    return row_text([name for name, _ in pairs], [text for _, text in pairs])


def _cell(row: Row, name: str, value: Any) -> str:
    if value is None or isinstance(value, list | bool):
        return value_text(value)
    return value if value is NO_STORED_VALUE else Row.of(row.path, row.line, [(name, value)]).text(name)


def _is_dump(row: Row) -> bool:
    """Other collections have a `lines` field too, for a range such as "10-20"."""
    return _DUMP_START.match(row.values["lines"]) is not None or not row.text(*TEXT).strip()


def _dump_page(identifier: str, lines: str) -> Page:
    rows = _DUMP_ROW.findall(lines) if identifier else []
    # The links follow a tab, which is dropped so that anchor texts and targets alternate from the start.
    sentences = [(int(number), text, links[1:], "", "") for number, text, links in rows if not text.isspace()]
    return Page(
        unicodedata.normalize("NFD", identifier), wiki.page_title(identifier), sentences, tokenised=True
    )


def row_page(row: Row, name: str, sheet: str = "") -> Page:
    if is_claim(row):
        raise UserError(f"{row.path} holds claims to check, which are no evidence for themselves.")
    location = f"{name}, sheet {sheet}, line {row.line}" if sheet else f"{name}, line {row.line}"
    title = tidy(row.text(*TITLE))
    # An empty field must not hide a full one.
    field = next((each for each in TEXT if row.get(each)), "text")
    value = row.get(field)
    found: list[Entry]
    if isinstance(value, list):  # Already split, as SciFact is: its evidence counts on these numbers.
        if not all(isinstance(sentence, str) for sentence in value):
            raise UserError(f"{row.where}: {field!r} must be text, or a list of sentences.")
        found = [(at, text, "", "", location) for at, each in enumerate(value) if (text := tidy(each))]
    else:
        headings = [sheet]
        used = [field, *(next(filter(row.has, column), "") for column in (ID, TITLE))]
        text = row.text(field)
        if is_answer(row):
            used += [*QUESTION, *ANSWER]
            headings.append(tidy(row.text(*QUESTION)))
            text = _cell(row, ANSWER[0], row.get(*ANSWER))
        elif not row.has(*TEXT):  # A table of facts, in which every cell counts.
            used = []
        blocks = list(plain_blocks(numbered_lines(text)))
        # A paper may have both an abstract and a body.
        if field != "abstract" and isinstance(abstract := row.get("abstract"), str):
            used.append("abstract")
            blocks[:0] = [] if abstract in text else plain_blocks(numbered_lines(abstract))
        if cells := _cells_sentence(row, used):
            blocks.append(Block("row", [(0, cells)]))
        blocks += json_blocks(
            {key: cell for key, cell in zip(row.names, row.cells, strict=True) if not _is_flat(cell)}
        )
        found = [
            (number, sentence, links, ": ".join(filter(None, [*headings, heading])), location)
            for number, sentence, links, heading, _ in entries(blocks, str)
        ]
    place = f"{sheet}!{row.line}" if sheet else row.line
    return Page(row.text(*ID).strip() or f"{name}#{place}", title, found)
