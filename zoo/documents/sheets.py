"""Workbooks and CSV files: the tables on a sheet, each under its own title and headers."""

import itertools
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from zoo.data.rows import Row, fold
from zoo.data.tables import read_records, read_rows, sheet_rows
from zoo.data.text_files import TextSource
from zoo.data.workbooks import NumberedCells, Worksheet, read_sheets
from zoo.documents import collections
from zoo.documents.blocks import END, Block
from zoo.documents.cells import Spanned, cleaned, filled, is_figure, is_name
from zoo.documents.grids import ROWS_TO_JUDGE, TableLayout
from zoo.documents.layout import entries
from zoo.documents.outline import is_label
from zoo.documents.records import Page, unread_part
from zoo.errors import UserError
from zoo.progress import log

# In a longer file, no second table is looked for beside the first.
ROWS_FOR_SIDE_BY_SIDE = 5_000
MOST_SIDE_BY_SIDE = 20
# Names and values, such as "Currency, EUR", that may stand straight above a header.
LONGEST_PREAMBLE = 8

_DEFAULT_NAME = re.compile(r"Sheet|Worksheet|Data|[^\W\d]{3,8} ?\d")


def read_table_documents(path: TextSource, name: str) -> Iterator[Page]:
    read = partial(read_rows, path, keep_unnamed=True)
    if _holds_texts(read):
        return (collections.row_page(row, name) for row in collections.table_rows(read))
    return _sheet_pages(path, read_records(path), _RowPages(name))


def read_workbook_documents(path: Path, name: str) -> Iterator[Page]:
    """The rows of every sheet. Where there are several, a sheet's name is cited, and heads its rows."""
    sheets = read_sheets(path, as_seen=True)
    for title, sheet in sheets.items():
        shown = title if len(sheets) > 1 else ""
        heading = shown or ("" if _DEFAULT_NAME.fullmatch(title) else title)
        read = partial(sheet_rows, path, sheet.records, keep_unnamed=True)
        if not _holds_texts(read):
            yield from _sheet_pages(None, _unmerged(sheet), _RowPages(name, shown, heading), sheet.bold_rows)
        elif shown and collections.is_claim(next(collections.table_rows(read))):
            log.warning("%s: the sheet %s holds claims to check, and is left out.", path, shown)
            continue
        else:
            yield from (collections.row_page(row, name, shown) for row in collections.table_rows(read))
        if cells := sheet.uncomputed:
            listed = ", ".join(cells[:5]) + f" and {len(cells) - 5:,} more" * (len(cells) > 5)
            yield unread_part(
                f"{name}, sheet {title}: no value is stored for the formula in {listed}. "
                "Open the workbook in Excel or LibreOffice, and save it."
            )


def _holds_texts(read: collections.RowReader) -> bool:
    """Whether each row is a text, a question or a claim. A column `Article` may as well name things."""
    rows: list[Row] = []
    texts: list[str] = []
    with suppress(UserError):  # Several tables do not fit under one header.
        for row in itertools.islice(collections.table_rows(read), ROWS_TO_JUDGE):
            rows.append(row)
            texts.append(row.text(*collections.TEXT))
    if not rows or not rows[0].has(*collections.TEXT):
        return bool(rows) and (collections.is_claim(rows[0]) or collections.is_answer(rows[0]))
    return rows[0].has("text") or any(END.search(text[-5:]) or text.count(" ") > 4 for text in texts)


def _unmerged(sheet: Worksheet) -> list[NumberedCells]:
    """The records, with a merged cell's text in every cell that it covers."""
    rows = {number: list(cells) for number, cells in sheet.records}
    width, last = max(map(len, rows.values())), max(rows)
    for left, top, right, bottom in sheet.merges:
        text = "".join(rows.get(top, [])[left - 1 : left])
        span = [text, *[Spanned(text)] * (min(right, width) - left)]
        for number in range(top, min(bottom, last) + 1) if text else ():
            if number in rows:
                rows[number] += [""] * (left - 1 - len(rows[number]))
                rows[number][left - 1 : left - 1 + len(span)] = span
    return list(rows.items())


def _sheet_pages(
    delimited: TextSource | None,
    records: Iterable[NumberedCells],
    pages: "_RowPages",
    bold: Collection[int] = (),
) -> Iterator[Page]:
    rows = ((number, row) for number, cells in records if filled(row := cleaned(cells)))
    top = list(itertools.islice(rows, ROWS_FOR_SIDE_BY_SIDE))
    parts = _side_by_side(top) if len(top) < ROWS_FOR_SIDE_BY_SIDE else [itertools.chain(top, rows)]
    for at, part in enumerate(parts):
        pages = replace(pages, part=f"/{at + 1}" * bool(at))
        for _, table in itertools.groupby(_numbered_tables(part, bold), key=lambda each: each[0]):
            yield from pages.of_table((row for _, row in table), bold, delimited)


def _side_by_side(rows: list[NumberedCells]) -> list[Iterable[NumberedCells]]:
    """Splits tables that stand side by side. An empty column may also be a spacer within one table."""
    used = sorted({at for _, row in rows if len(filled(row)) > 1 for at, cell in enumerate(row) if cell})
    cuts = [0]
    gaps = [right for left, right in itertools.pairwise(used) if right > left + 1]
    for gap in gaps[:MOST_SIDE_BY_SIDE]:
        left, right = (
            [cells for _, row in rows if len(filled(cells := row[side])) > 1]
            for side in (slice(cuts[-1], gap), slice(gap, None))
        )
        if (
            len(left) > 1
            and len(right) > 1
            and not any(is_figure(row[0]) and not is_name(row[0]) for row in right)
        ):
            both_count = all(
                any(is_figure(cell) for row in side for cell in row[1:]) for side in (left, right)
            )
            if both_count or right[0][0] in left[0]:
                cuts.append(gap)
    return [
        [(number, cells) for number, row in rows if filled(cells := row[start:end])]
        for start, end in itertools.pairwise([*cuts, None])
    ]


def _numbered_tables(
    rows: Iterable[NumberedCells], bold: Collection[int]
) -> Iterator[tuple[int, NumberedCells]]:
    """Each row with the number of its table. Lines of one cell go with the table that they head."""
    table, previous = 0, 0
    top: list[list[str]] = []  # The table's first rows of several cells.
    last: list[str] = []
    lone: list[tuple[NumberedCells, bool]] = []  # With whether an empty row stands above.
    for (number, row), (_, below) in itertools.pairwise(itertools.chain(rows, [(0, [])])):
        after_gap, previous = number > previous + 1, number
        if len(filled(row)) == 1 and len(lone) < ROWS_TO_JUDGE:
            lone.append(((number, row), after_gap))
            continue
        is_apart = after_gap or bool(lone)
        if (
            top
            and _is_header(row)
            and (
                _follows_preamble(top, row, below)
                or (is_apart and _starts_new_table(top[0], last, row, below, number in bold))
            )
        ):
            # A line straight under a table, with a gap after it, is that table's note.
            own = next((at for at, (_, gap) in enumerate(lone) if gap), len(lone) * after_gap)
            yield from ((table, line) for line, _ in lone[:own])
            table, top, lone = table + 1, [], lone[own:]
        yield from ((table, _across(line) if top and gap else line) for line, gap in lone)
        yield table, (number, row)
        top += [row] * (len(top) <= LONGEST_PREAMBLE)
        last, lone = row, []
    for line, gap in lone:
        table, top = table + (gap and bool(top)), [] if gap else top
        yield table, line


def _across(line: NumberedCells) -> NumberedCells:
    """A line that stands apart inside a table heads the rows below it, as a merged one does."""
    number, row = line
    at = filled(row)[0]
    return number, [*row[: at + 1], Spanned(row[at])]


def _is_header(row: Sequence[str]) -> bool:
    return len(filled(row)) > 1 and all(is_name(row[at]) for at in filled(row))


def _follows_preamble(top: list[list[str]], row: list[str], below: list[str]) -> bool:
    is_narrow = len(top) <= LONGEST_PREAMBLE and all(
        len(filled(each)) == 2 and not any(each[2:]) for each in top
    )
    return is_narrow and bool(row[0]) and min(len(filled(row)), len(filled(below))) > 2


def _starts_new_table(
    header: list[str], above: list[str], row: list[str], below: list[str], is_bold: bool
) -> bool:
    """Whether a row of names, after a gap, is a header and no record. Empty rows also fall inside tables."""
    if row == header or not below:
        return False
    if above is not header and (is_bold or row[filled(row)[0]] == header[filled(header)[0]]):
        return True
    columns = itertools.zip_longest(above, row, below, fillvalue="")
    breaks_figures = any(
        name and not is_name(under) and is_figure(under) and (is_figure(over) or not over)
        for over, name, under in columns
    )
    is_wider = filled(row)[-1] > max(filled(header)[-1], filled(above)[-1]) and filled(row) == filled(below)
    return above is not header and (breaks_figures or is_wider)


@dataclass(frozen=True)
class _RowPages:
    """Makes a document of each row, as a row of a collection is."""

    name: str
    sheet: str = ""
    heading: str = ""
    part: str = ""
    """Tells apart the ids of tables that stand side by side."""

    def of_table(
        self, rows: Iterator[NumberedCells], bold: Collection[int], delimited: TextSource | None
    ) -> Iterator[Page]:
        top = list(itertools.islice(rows, ROWS_TO_JUDGE))
        wide = [(number, row) for number, row in top if len(filled(row)) > 1]
        table = TableLayout(top, _has_header(wide, bold) if wide else is_label("".join(top[0][1])))
        yield from (self._page(block) for block in table.caption_blocks)
        if len(wide) > 1 and not table.header and len(filled(wide[0][1])) > 2:
            yield unread_part(
                f"{self._location(wide[0][0])}: the table has no header row, "
                "so nothing says what its cells are. Add one."
            )
        names = [fold(each) for each in table.header]
        identifier, title = (
            next((names.index(fold(each)) for each in column if fold(each) in names), None)
            for column in (collections.ID, collections.TITLE)
        )
        for number, row in itertools.chain(top[table.body_start :], rows):
            if delimited and names and any(row[len(names) :]):  # Most likely a comma outside quotes.
                raise UserError(
                    f"{delimited}:{number}: the row has {len(row)} fields, and the header {len(names)}."
                )
            for block in table.blocks(number, row):
                yield self._page(
                    block, *("" if at is None else "".join(row[at : at + 1]) for at in (identifier, title))
                )

    def _location(self, line: int) -> str:
        return f"{self.name}, sheet {self.sheet}, line {line}" if self.sheet else f"{self.name}, line {line}"

    def _page(self, block: Block, identifier: str = "", title: str = "") -> Page:
        line = block.lines[0][0]
        found = [
            (number, text, links, ": ".join(filter(None, [self.heading, heading])), location)
            for number, text, links, heading, location in entries([block], lambda _: self._location(line))
        ]
        return Page(
            identifier or f"{self.name}#{self.sheet}{'!' * bool(self.sheet)}{line}{self.part}",
            title,
            found,
        )


def _has_header(rows: list[NumberedCells], bold: Collection[int]) -> bool | None:
    """A sheet's table has one, unless its cells leave that in doubt."""
    number, first = rows[0]
    if number in bold and not all(each in bold for each, _ in rows):
        return True
    # In a list of names and values, the values are of several kinds.
    values = [row[filled(row)[-1]] for _, row in rows[1:]]
    is_list = (
        all(len(filled(row)) == 2 for _, row in rows)
        and any(map(is_figure, values))
        and any(is_name(each) and not is_figure(each) for each in values)
    )
    return None if is_list or any(map(is_figure, first)) or first[filled(first)[0]].endswith(":") else True
