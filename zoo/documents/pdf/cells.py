"""Finding the columns, rows and header of a table from where its phrases stand."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from zoo.documents.grids import Spanned, is_name
from zoo.documents.pdf.geometry import Row, Rule, Span, Table, commonest_size, same_size
from zoo.documents.pdf.wording import ends_sentence, had_room, is_figure, runs_on, word_count

MOST_HEADER_LINES = 4
_LONE_CURRENCY = re.compile(r"^([$€£¥₹]) (?=([-–—]$)|[\d(])")
_TICKS = dict.fromkeys("✓✔", "yes") | dict.fromkeys("✗✘✕✖", "no")

Extent = tuple[float, float]
# The text of one baseline in each column.
Line = list[Span | None]


def extents(rows: Sequence[Row]) -> list[Extent]:
    """The stretches across the page that the rows have text in."""
    found: list[Extent] = []
    for x0, x1 in sorted((span.x0, span.x1) for row in rows for span in row):
        if found and x0 <= found[-1][1] + 1:
            found[-1] = found[-1][0], max(x1, found[-1][1])
        else:
            found.append((x0, x1))
    return found


def column_of(span: Span, columns: Sequence[Extent]) -> int:
    """The column that has most of the span, or else the nearest."""
    after = bisect_right(columns, (span.x1, span.x1))
    near = range(max(0, bisect_left(columns, (span.x0, span.x0)) - 1), min(len(columns), after + 1))
    return max(near, key=lambda at: min(span.x1, columns[at][1]) - max(span.x0, columns[at][0]))


def lines_in(rows: Sequence[Row], columns: Sequence[Extent]) -> list[Line]:
    lines = []
    for row in rows:
        cells: list[list[Span]] = [[] for _ in columns]
        for span in row:
            cells[column_of(span, columns)].append(span)
        lines.append([Span.joining(cell) if cell else None for cell in cells])
    return lines


def baseline(line: Line) -> Span:
    return next(span for span in line if span)


def is_ruled_between(rules: Sequence[Rule], upper: Span, lower: Span, left: float, right: float) -> bool:
    """Whether a line between the two runs most of the way from `left` to `right`."""
    first, last = bisect_left(rules, (upper.y,)), bisect_left(rules, (lower.y - 0.6 * lower.size,))
    covered = sum(max(0, min(right, rule.end) - max(left, rule.start)) for rule in rules[first:last])
    return covered > 0.8 * (right - left)


def table_rows(lines: Sequence[Line], columns: Sequence[Extent], rules: Sequence[Rule]) -> list[list[Line]]:
    """The lines of each row. Lines are one row where a cell wraps from one to the other, or they overlap."""
    marks = [baseline(line) for line in lines]
    ruled = [is_ruled_between(rules, *pair, columns[0][0], columns[-1][1]) for pair in pairwise(marks)]
    if sum(ruled) >= max(2, len(ruled) / 4) and not _has_stacked_figures(_split(lines, ruled)):
        return _split(lines, ruled)
    pitches = [lower.y - upper.y for upper, lower in pairwise(marks)]
    breaks = [pitch > 0.8 * mark.size for pitch, mark in zip(pitches, marks, strict=False)]
    usual = median(pitches or [0])
    # Cells are padded if the lines that start a row are further apart than the others.
    opening = [pitch for pitch, line in zip(pitches, lines[1:], strict=True) if all(line)]
    padded = 0.9 * median(opening or [usual])
    for column, (_, right) in enumerate(columns):
        filled = [(index, span) for index, line in enumerate(lines) if (span := line[column])]
        for (first, upper), (last, lower) in pairwise(filled):
            pitch = lower.y - upper.y
            if last - first > 3 or pitch > 2.1 * upper.size or any(ruled[first:last]):
                continue
            others = list(zip(lines[first], lines[last], columns, strict=True))
            if not all(_may_wrap(one, two, extent[1]) for one, two, extent in others if one and two):
                continue
            stacked = [(one, two) for one, two, _ in others if one and two]
            if len(stacked) == len(columns):
                wraps = all(_reads_on(*pair) and word_count(pair[0].text) > 2 for pair in stacked)
                wraps = wraps or (pitch < padded and not first)
            else:
                hangs = not lines[last][0] and not had_room(upper, lower, right)
                wraps = _reads_on(upper, lower) or hangs or (pitch < padded and word_count(upper.text) > 1)
            if wraps:
                breaks[first:last] = [False] * (last - first)
    return _split(lines, [one or two for one, two in zip(breaks, ruled, strict=True)])


def _may_wrap(upper: Span, lower: Span, right: float) -> bool:
    if not same_size(upper.size, lower.size) or (
        upper.bold != lower.bold and not runs_on(upper.text, lower.text)
    ):
        return False
    if is_figure(upper.text) and is_figure(lower.text):
        return False
    return not had_room(upper, lower, right) or (
        word_count(upper.text) > 3 and runs_on(upper.text, lower.text)
    )


def _reads_on(upper: Span, lower: Span) -> bool:
    is_long = word_count(upper.text) >= 5 and not ends_sentence(upper.text) and upper.text[-1:] != ":"
    return is_long or runs_on(upper.text, lower.text)


def _split(lines: Sequence[Line], breaks: Sequence[bool]) -> list[list[Line]]:
    rows = [[lines[0]]]
    for line, starts_row in zip(lines[1:], breaks, strict=True):
        if starts_row:
            rows.append([])
        rows[-1].append(line)
    return rows


def _has_stacked_figures(rows: list[list[Line]]) -> bool:
    """Whether a cell stacks figures, as when only the header and the totals have lines around them."""
    return any(
        lower[0] and one and two and is_figure(one.text) and is_figure(two.text)
        for row in rows
        for upper, lower in pairwise(row)
        for one, two in zip(upper, lower, strict=True)
    )


@dataclass(frozen=True)
class Cell:
    """The lines of a cell. A merged cell is the same object in each place that it covers."""

    lines: Sequence[Span] = ()

    @property
    def text(self) -> str:
        # The line ends stay until the whole document is known, which settles their hyphens.
        text = "\n".join(span.text for span in self.lines)
        return _TICKS.get(text) or _LONE_CURRENCY.sub(lambda match: "" if match[2] else match[1], text)

    @property
    def bold(self) -> bool:
        return all(span.bold for span in self.lines)


def cells_of(row: Sequence[Line]) -> list[Cell]:
    return [Cell([span for span in column if span]) for column in zip(*row, strict=True)]


def _holds_pairs(grid: list[list[Cell]]) -> bool:
    """Whether each row has several labels with their values, as a form does."""
    names, values = ([cell for row in grid for cell in row[start::2] if cell.lines] for start in (0, 1))
    are_labels = all(cell.text.endswith(":") for cell in names) or all(cell.bold for cell in names)
    return len(grid[0]) in (4, 6) and are_labels and bool(values) and not any(cell.bold for cell in values)


def table_of(grid: list[list[Cell]], columns: list[Extent], page: int, set_apart: int) -> Table:
    """The first rows are marked as a header if they are bold, or are `set_apart` by a line or shading."""
    if _holds_pairs(grid):
        pairs = [
            [name.text, value.text] for row in grid for name, value in zip(row[::2], row[1::2], strict=True)
        ]
        return Table([(page, pair) for pair in pairs], columns[:2], 0, False)
    plain = next((at for at, row in enumerate(grid) if not all(cell.bold for cell in row)), 0)
    # A bold row with only its first cell filled heads a section of the table.
    bold = next((at for at in range(1, plain) if not any(cell.lines for cell in grid[at][1:])), plain)
    marked = (bold if bold <= MOST_HEADER_LINES else 0) or set_apart
    spans = [[bool(at and cell.lines and cell is row[at - 1]) for at, cell in enumerate(row)] for row in grid]
    if any(cell.lines and not is_name(cell.text) for row in grid[:marked] for cell in row) and marked > 1:
        marked = 0
    if 1 < marked <= MOST_HEADER_LINES and not any(map(any, spans[:marked])):
        columns_above = (
            dict.fromkeys(span for cell in each for span in cell.lines)
            for each in zip(*grid[:marked], strict=True)
        )
        grid, spans = [[Cell(list(lines)) for lines in columns_above], *grid[marked:]], spans[marked - 1 :]
    rows = [
        (page, [Spanned(cell.text) if again else cell.text for cell, again in zip(row, spanned, strict=True)])
        for row, spanned in zip(grid, spans, strict=True)
    ]
    size = commonest_size(word for cell in grid[-1] for span in cell.lines for word in span.words)
    return Table(rows, columns, size, bool(marked))
