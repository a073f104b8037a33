"""The reading order of a page, by recursive XY-cut along its gutters into columns of text and tables."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise

from zoo.documents.pdf.bands import are_lists, is_multi_column_text, is_river, table_breaks, text_breaks
from zoo.documents.pdf.cells import Extent
from zoo.documents.pdf.geometry import Row, Rule, Span, Table, TextLayer, merged_rules
from zoo.documents.pdf.gutters import longest_gutter, sides, without_outliers
from zoo.documents.pdf.unruled import unruled_table
from zoo.documents.pdf.wording import runs_on

# A page is cut this many times over at most, which keeps the time for the oddest page in bounds.
DEEPEST_CUT = 14


@dataclass
class Column:
    """Lines that follow one another down a column, which reaches from `left` to `right`."""

    lines: list[Span]
    left: float
    right: float
    layer: TextLayer

    @cached_property
    def is_wrapped(self) -> bool:
        """Whether text wraps here, so that `right` is a margin and not just the end of the longest line."""
        return sum(runs_on(upper.text, lower.text) for upper, lower in pairwise(self.lines)) > 2


def reading_order(layer: TextLayer, rows: list[Row]) -> list[Column | Table]:
    # The edges of shading part a table's rows as lines do.
    edges = [Rule(y, fill.x0, fill.x1) for fill in layer.fills for y in (fill.top, fill.bottom)]
    cutter = _XYCutter(layer, merged_rules([*layer.horizontals, *edges], 1.5))
    parts: list[Column | Table] = []
    tables = set()
    for part in cutter.column(rows, 0):
        last = parts[-1] if parts else None
        if isinstance(part, Table):
            parts += [] if id(part) in tables else [part]
            tables.add(id(part))
        elif isinstance(last, Column) and (last.left, last.right) == (part.left, part.right):
            last.lines += part.lines
        else:
            parts.append(part)
    return parts


class _XYCutter:
    def __init__(self, layer: TextLayer, rules: list[Rule]) -> None:
        self._layer, self._rules = layer, rules

    def column(self, rows: list[Row], depth: int) -> Iterator[Column | Table]:
        if rows:
            extent = min(row[0].x0 for row in rows), max(span.x1 for row in rows for span in row)
            yield from self._stretch(rows, extent, depth)

    def _stretch(self, rows: list[Row], extent: Extent, depth: int) -> Iterator[Column | Table]:
        """Some of the rows of the column with that `extent`."""
        gutter = longest_gutter(rows) if depth < DEEPEST_CUT else None
        if not gutter:
            yield from self._lines(rows, extent)
            return
        start, end, x = gutter
        start, end = without_outliers(rows, start, end, x)
        band = rows[start:end]
        is_spacing = is_river(rows, start, end)
        is_text = not is_spacing and is_multi_column_text(band, self._rules)
        breaks = (
            []
            if is_spacing
            else text_breaks(rows, start, end, x, self._rules)
            if is_text
            else table_breaks(band)
        )
        if breaks:
            for first, last in pairwise([0, *(start + each for each in breaks), len(rows)]):
                yield from self._stretch(rows[first:last], extent, depth + 1)
            return
        yield from self._stretch(rows[:start], extent, depth + 1)
        if is_text or (not is_spacing and are_lists(band)):
            for side in sides(band, x):
                yield from self.column(side, depth + 1)
        elif not is_spacing and (table := unruled_table(band, self._rules, self._layer.page)):
            yield table
        else:
            yield from self._lines(band, extent)
        yield from self._stretch(rows[end:], extent, depth + 1)

    def _lines(self, rows: list[Row], extent: Extent) -> Iterator[Column | Table]:
        for _, group in groupby(rows, key=lambda row: id(row[0].table)):
            lines = [Span.joining(row) for row in group]
            yield lines[0].table or Column(lines, *extent, self._layer)
