"""A table's grid of cells as sentences, in which each value stands beside its row's and column's headers."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from zoo.documents.blocks import END, Block
from zoo.documents.cells import (
    AMOUNT,
    NAMES_A_YEAR,
    NOTHING,
    SPAN_OF_TIME,
    Cells,
    Spanned,
    cleaned,
    filled,
    is_figure,
    is_name,
    is_period,
    signed,
    unstacked,
)
from zoo.documents.outline import is_label
from zoo.documents.scales import SCALE
from zoo.text.sentences import BULLET, tidy

NumberedRow = tuple[int, Cells]

MOST_HEADER_ROWS = 5
LONGEST_HEADER = 200
ROWS_TO_JUDGE = 30


_NOTE_MARK = re.compile(r"\(?(?:\d{1,2}|[a-z]|[ivx]{1,4})[.)]|[*†‡•·◦▪●o§-]{1,3}|[\ue000-\uf8ff]")
# Headers that say no more than "this column holds the value".
_VALUE = re.compile(
    r"(?:values?|details?|descriptions?|information|info|data|entry|contents?|)", re.IGNORECASE
)


def row_text(header: Cells, cells: Cells) -> str:
    """A table row as a sentence that stands alone: `Planet: Mars; Moons: 2`."""
    pairs = (
        (tidy(name).rstrip(":, "), tidy(cell).rstrip(","))
        for name, cell in zip_longest(header, cells, fillvalue="")
    )
    return "; ".join(f"{name}: {cell}" if name and name != cell else cell for name, cell in pairs if cell)


def table_blocks(rows: Sequence[NumberedRow], has_header: bool | None = None) -> Iterator[Block]:
    """A block for each row under the header. Where `has_header` is None, the cells decide."""
    grid = [
        (place, row) for place, cells in rows for each in unstacked(cells) if filled(row := cleaned(each))
    ]
    if all(map(_is_running_text, (row for _, row in grid))) and not (has_header and len(grid) > 1):
        for place, row in grid:
            *marks, text = (row[at] for at in filled(row))
            yield Block("item" if marks else "paragraph", [(place, text)], 2 * len(marks))
        return
    table = TableLayout(grid[:ROWS_TO_JUDGE], has_header)
    yield from table.caption_blocks
    for place, row in grid[table.body_start :]:
        yield from table.blocks(place, row)


def _is_running_text(row: Cells) -> bool:
    """Whether a row only lays out a paragraph, perhaps with a bullet or a note's mark beside it."""
    starts = filled(row)
    mark = row[starts[0]]
    return len(starts) == 1 or (
        len(starts) == 2 and bool(_NOTE_MARK.fullmatch(mark) or BULLET.fullmatch(mark))
    )


class TableLayout:
    """The captions and headers found in a table's first rows, which must be `cleaned` and not empty."""

    def __init__(self, top: Sequence[NumberedRow], has_header: bool | None) -> None:
        rows = [row for _, row in top]
        self._stub = min(filled(row)[0] for row in rows)
        wide = next((at for at, row in enumerate(rows) if filled(row) != [self._stub]), 0)
        lines = [Block("paragraph", [(place, row[self._stub])]) for place, row in top[:wide]]
        self._captions = [block.text[:LONGEST_HEADER] for block in lines[:2]]
        # A caption that may state something is a sentence as well.
        self.caption_blocks = [
            block
            for at, block in enumerate(lines)
            if at > 1 or not is_label(block.text) or not block.text.replace(" ", "").isalpha()
        ]
        in_doubt = has_header is None
        if in_doubt:
            has_header = self._opens_with_header(rows[wide:])
        count = self._count_header_rows(rows[wide:]) if has_header and len(rows) > wide + 1 else 0
        self.body_start = wide + count
        self._header_rows = _filled_across(rows[wide : self.body_start])
        # With no header between them, the last caption may only be the first of several group labels.
        self._section = self._captions.pop() if self._captions and not count else ""
        # `Region: Manager` may be a header after all, and `Company: Orva` says what the other rows are about.
        first = [rows[wide][at] for at in filled(rows[wide])]
        is_pair = (
            in_doubt
            and not count
            and len(first) == 2
            and all(is_label(cell) and is_name(cell) for cell in first)
        )
        self._first_pair = row_text(first[:1], first[1:]) if is_pair else ""
        self._name_columns()
        scales = (SCALE.search(cell) for row in rows[: self.body_start] for cell in row)
        self._scale = next((match.group() for match in scales if match), "")

    def _opens_with_header(self, rows: Sequence[Cells]) -> bool:
        first, below = rows[0], rows[1:]
        names = [at for at in filled(first) if at != self._stub]
        if not below or not names or any(END.search(first[at]) and len(first[at]) > 40 for at in names):
            return False
        if not first[self._stub]:
            return all(is_name(first[at]) for at in names)
        columns = {at: [row[at] for row in below if at < len(row) and row[at]] for at in names}
        # A year above other years is a value.
        if any(
            is_period(first[at]) and cells and all(map(is_period, cells)) for at, cells in columns.items()
        ):
            return False
        if len(names) > 1:
            return all(is_name(first[at]) or NOTHING.fullmatch(first[at]) for at in names)
        # Two columns are as often a list of names and values.
        name, cells = first[names[0]], columns[names[0]]
        if is_figure(name) or first[self._stub].endswith(":"):
            return False
        return bool(_VALUE.fullmatch(name)) or (len(cells) > 1 and all(map(is_figure, cells)))

    def _count_header_rows(self, rows: Sequence[Cells]) -> int:
        count = 1
        while count < min(MOST_HEADER_ROWS, len(rows) - 1):
            above, row = rows[count - 1], rows[count]
            names = [at for at in filled(row) if at != self._stub and not NOTHING.fullmatch(row[at])]
            if not names or not all(is_name(row[at]) for at in names):
                break
            stub, stub_above = row[self._stub], above[self._stub]
            divides = any(isinstance(cell, Spanned) and at in names for at, cell in enumerate(above))
            has_figures = any(
                not is_name(cell) for below in rows[count + 1 :] for cell in below if is_figure(cell)
            )
            # Without figures below, an empty or repeated first cell may as well be a record's.
            if not (
                (divides and (has_figures or stub in ("", stub_above)))
                or (has_figures and self._stacks(above, row))
            ):
                break
            count += 1
        return count

    def _stacks(self, above: Cells, row: Cells) -> bool:
        """Whether the headers go on in `row`, which has no figures, though no cell above spans its cells."""
        stub, names = row[self._stub], [at for at in filled(row) if at != self._stub]
        if stub in ("", above[self._stub]) or SCALE.search(stub):
            return True
        if any(at >= len(above) or not above[at] for at in names):
            return True
        # Under ",Free,Pro", the row "Support,Email,Phone" is a record.
        upper = [above[at] for at in names]
        is_unfinished = len(set(upper)) < len(upper) or any(each.endswith((",", " of")) for each in upper)
        return not above[self._stub] and (is_unfinished or any(is_period(row[at]) for at in names))

    def _name_columns(self) -> None:
        columns = zip_longest(*self._header_rows, fillvalue="")
        self.header = [_column_name(parts)[:LONGEST_HEADER] for parts in columns]
        others = {name for name in self.header[self._stub + 1 :] if name}
        dated = [name for name in others if NAMES_A_YEAR.search(name) or is_period(name)]
        self._by_period = 2 * len(dated) >= len(others) > 0 and not any(" in " in name for name in dated)

    def blocks(self, place: int, row: Cells) -> Iterator[Block]:
        """What a row of the body says. Rows must come in order, since one may head those after it."""
        starts = filled(row)
        label = row[self._stub] if self._stub < len(row) else ""
        if self._header_rows and self._is_header_again(row, starts):
            return
        spans = len(row) > self._stub + 1 and isinstance(row[self._stub + 1], Spanned)
        if starts == [self._stub] and (spans or self._by_period or label.endswith(":") or not self.header):
            is_note = bool(END.search(label)) and label.count(" ") > 3
            self._section = "" if is_note else label[:LONGEST_HEADER]
            if is_note or not (self.header or label.endswith(":")) or any(map(str.isdecimal, label)):
                yield Block("paragraph", [(place, label)])
            return
        text = self._text(row, starts)
        context = (*self._captions, self._first_pair * (text != self._first_pair), self._section)
        yield Block("row", [(place, text)], context=tuple(filter(None, context)), scale=self._scale)
        if label.lower().startswith("total") and self._section.lower().rstrip(":") in label.lower():
            self._section = ""

    def _is_header_again(self, row: Cells, starts: list[int]) -> bool:
        """Whether a row repeats the header, or gives the rows below it other periods."""
        if any(list(row) == list(each) for each in self._header_rows):
            return True
        if not (self._by_period and len(starts) > 1 and all(is_period(row[at]) for at in starts)):
            return False
        self._header_rows[-1] = list(row)
        self._name_columns()
        return True

    def _text(self, row: Cells, starts: list[int]) -> str:
        pairs: list[tuple[str, str]] = []
        for start in starts:
            end = start + 1
            while end < len(row) and isinstance(row[end], Spanned):
                end += 1
            names = list(dict.fromkeys(filter(None, self.header[start:end]))) or [""]
            pairs += [
                (name, row[start])
                for name in (names[:1] if start == self._stub and self._by_period else names)
            ]
        (stub_name, label), values = pairs[0], pairs[1:]
        if starts[0] == self._stub and values:
            if self._by_period and is_name(label):
                return _by_period(label.rstrip(": "), values)
            if not stub_name and is_period(label) and all(name for name, _ in values):
                return row_text(
                    [f"{name} in {label}" for name, _ in values], [signed(cell) for _, cell in values]
                )
            is_pair = len(values) == 1 and len(set(self.header) - {""}) < 3 and _VALUE.fullmatch(values[0][0])
            if is_pair and not (stub_name and is_figure(label)):
                return row_text([label], [values[0][1]])
        elif self._by_period:
            return _by_period(self._section.rstrip(": ") and f"Total {self._section.rstrip(': ')}", pairs)
        # Brackets around a bare number may hold an error, a count or a note's mark.
        cells = [signed(cell) if AMOUNT.search(cell) else cell for _, cell in pairs]
        return row_text([name for name, _ in pairs], cells)


def _filled_across(rows: Sequence[Cells]) -> list[list[str]]:
    """Saved as text, a header over several columns is only in the first. The row below shows its span."""
    grid = [list(row) for row in rows]
    for row, below in zip(grid, grid[1:], strict=False):
        names = [below[at] for at in filled(below)]
        is_sparse = 1 < len(filled(row)) <= len(names) / 2
        if (is_sparse or len(set(names)) < len(names)) and not any(isinstance(cell, Spanned) for cell in row):
            row += [""] * (len(below) - len(row))
            for at in range(1, len(below)):
                if not row[at] and below[at] and below[at - 1] and at > 1:
                    row[at] = row[at - 1]
    return grid


def _column_name(parts: Sequence[str]) -> str:
    """The headers above one column, as a phrase: `2023` above `Revenue` is `Revenue in 2023`."""
    if len(parts) > 1:
        parts = [SCALE.sub("", part).strip() for part in parts if part not in ("-", "–", "—")]
    names = list(dict.fromkeys(filter(None, parts)))
    periods = [name for name in names if is_period(name)]
    others = [name for name in names if name not in periods]
    if (
        periods
        and others
        and not re.search(r"(?i)\b(?:end(?:ed|ing)|as (?:of|at))\b|\d,?$|^years?$", others[-1])
    ):
        return f"{' '.join(others)} in {' '.join(periods)}"
    return " ".join(names)


def _by_period(label: str, values: Sequence[tuple[str, str]]) -> str:
    """`Revenue in 2023: $8,410; Revenue in 2022: $6,175`."""
    names = []
    for name, _ in values:
        joint = " in " if is_period(name) else ", " if name else ""
        if span := SPAN_OF_TIME.match(name):
            joint, name = " " if span[1] else " in the ", span.group().lower() + name[span.end() :]
        names.append(f"{label}{joint}{name}" if 0 < len(label) < 80 else name)
    cells = [signed(cell) for _, cell in values]
    return f"{label}: " * (len(label) >= 80) + row_text(names, cells)
