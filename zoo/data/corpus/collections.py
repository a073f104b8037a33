"""Files that hold many documents: JSON lines, tables, and the FEVER dump in its two forms."""

import itertools
import re
import sqlite3
import unicodedata
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from zoo.data.corpus.layout import entries
from zoo.data.corpus.records import Entry, Page
from zoo.data.rows import Row, fold, no_such_column
from zoo.data.tables import read_rows
from zoo.errors import UserError
from zoo.progress import log
from zoo.text import wiki
from zoo.text.blocks import Block, numbered_lines, plain_blocks, row_text
from zoo.text.sentences import tidy

ID = ("id", "doc_id", "document_id", "pid", "body_id")  # BEIR's `_id` folds to `id`.
TITLE = ("title", "name", "headline", "heading")
TEXT = (
    *("text", "sentences", "contents", "content", "body", "article_body", "page_content", "article"),
    *("passage", "document", "abstract", "sentence"),
)

_DUMP_START = re.compile(r"\d+\t")
# Number, sentence, and the links after it. A stray line break inside a row starts no new row.
_DUMP_ROW = re.compile(r"^(\d{1,9})\t([^\t\n]+)(.*(?:\n(?!\d{1,9}(?:\t|$)).*)*)", re.MULTILINE)


def read_json_documents(path: Path, name: str) -> Iterator[Page]:
    found = 0
    textless: list[Row] = []
    for row in read_rows(path, []):
        if isinstance(row.values.get("lines"), str) and "id" in row.values and _is_dump(row):
            yield _dump_page(row.text("id"), row.text("lines"))
        elif row.has(*TEXT):
            yield _row_page(row, name, extra="")
        else:
            textless = textless or [row]
            continue
        found += 1
    for row in textless:
        error = no_such_column(row.where, TEXT, row.names)
        if not found:
            raise error
        log.warning("%s Such rows are left out.", error)


def read_table_documents(path: Path, name: str) -> Iterator[Page]:
    """A document for each row. Its cells other than id, title and text make a sentence too."""
    for row in _table_rows(path):
        if row.has("claim") and not row.has(*TEXT):
            raise UserError(f"{path} holds claims to check, which are no evidence for themselves.")
        used = [next((fold(each) for each in column if row.has(each)), "") for column in (ID, TITLE, TEXT)]
        if not row.has(*TEXT):  # A table of facts, in which every cell counts.
            used = []
        names = [each for each in row.names if fold(each) not in used]
        yield _row_page(row, name, extra=row_text(names, [row.text(each) for each in names]))


def read_database(path: Path) -> Iterator[Page]:
    """The FEVER baseline's SQLite database."""
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as database:
            for identifier, lines in database.execute("SELECT id, lines FROM documents"):
                yield _dump_page(str(identifier or ""), str(lines or ""))
    except sqlite3.Error as error:
        raise UserError(
            f"{path} is not a FEVER database ({error}): it needs a table `documents` with `id` and `lines`."
        ) from None


def _table_rows(path: Path) -> Iterator[Row]:
    """The rows under the header that has a text column, or else under the first line that could be one."""
    readings = []
    for columns in ([], [TEXT]):
        with suppress(UserError):
            rows = read_rows(path, columns)
            readings.append((list(itertools.islice(rows, 1)), rows))
    if not readings:
        return read_rows(path, [])  # Raises again, now to be reported.
    # The wider wins: "text" may be a mere cell, and the first line a note above the header.
    first, rows = max(readings, key=lambda reading: sum(len(row.names) for row in reading[0]))
    return itertools.chain(first, rows)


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


def _row_page(row: Row, name: str, extra: str) -> Page:
    location = f"{name}, line {row.line}"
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
        blocks = [*plain_blocks(numbered_lines(row.text(field))), Block("row", [(0, extra)])]
        # A paper may have both an abstract and a body.
        if field != "abstract" and isinstance(abstract := row.get("abstract"), str):
            blocks[:0] = [] if abstract in row.text(field) else plain_blocks(numbered_lines(abstract))
        found = entries(blocks, lambda _: location)
    return Page(row.text(*ID).strip() or f"{name}#{row.line}", title, found)
