"""Tables with lines between their columns."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from zoo.documents.pdf.cells import Cell, Line, cells_of, table_of, table_rows
from zoo.documents.pdf.geometry import Box, Row, Rule, Span, Table, TextLayer, Word, merged_rules
from zoo.documents.pdf.rows import baselines, rows_of
from zoo.documents.pdf.wording import is_figure, word_count

# Lines this close, in points, are one line, or meet.
TOLERANCE = 3.0
# More lines than this in one direction are a drawing or squared paper.
MOST_RULES = 600

Place = tuple[int, int]


def rows_with_tables(layer: TextLayer, words: list[Word]) -> list[Row]:
    """The layer's rows, in which each ruled table is one blank span for each of its lines."""
    holders = []
    for horizontals, verticals in _grids(layer):
        box = Box(
            min(min(rule.start for rule in horizontals), verticals[0].at),
            min(min(rule.start for rule in verticals), horizontals[0].at),
            max(max(rule.end for rule in horizontals), verticals[-1].at),
            max(max(rule.end for rule in verticals), horizontals[-1].at),
        )
        inside = [word for word in words if box.holds(*word.middle)]
        if table := _Grid(box, horizontals, verticals, inside).table(layer):
            words = [word for word in words if not box.holds(*word.middle)]
            left, right = min(word.x0 for word in inside), max(word.x1 for word in inside)
            holders += [
                [Span([Word("", left, right, line[0].y, line[0].size)], table)] for line in baselines(inside)
            ]
    return sorted(rows_of(words) + holders, key=lambda row: row[0].y)


def _grids(layer: TextLayer) -> Iterator[tuple[list[Rule], list[Rule]]]:
    """Each set of lines that meet, the smallest first, so that a frame around a table does not take it."""
    horizontals, verticals = (
        [rule for rule in merged_rules(rules, TOLERANCE) if rule.end - rule.start > 2 * TOLERANCE]
        for rules in (layer.horizontals, layer.verticals)
    )
    if not (0 < len(horizontals) <= MOST_RULES and 0 < len(verticals) <= MOST_RULES):
        return
    y, left, right = np.array(horizontals).T[:, :, None]
    x, top, bottom = np.array(verticals).T[:, None, :]
    slack = TOLERANCE + 1
    meet = (left - slack <= x) & (x <= right + slack) & (top - slack <= y) & (y <= bottom + slack)
    found, free = [], meet.any(axis=1)
    while free.any():
        across = np.arange(len(free)) == free.argmax()
        while (grown := meet[:, meet[across].any(axis=0)].any(axis=1)).sum() > across.sum():
            across = grown
        free &= ~across
        down = np.flatnonzero(meet[across].any(axis=0))
        found.append(([horizontals[at] for at in np.flatnonzero(across)], [verticals[at] for at in down]))
    yield from sorted(
        (each for each in found if len(each[0]) > 1), key=lambda each: each[0][-1].at - each[0][0].at
    )


def _edges(rules: Sequence[Rule], start: float, end: float) -> list[float]:
    inner = sorted({rule.at for rule in rules if start + 2 * TOLERANCE < rule.at < end - 2 * TOLERANCE})
    return [start, *inner, end]


class _Grid:
    def __init__(self, box: Box, horizontals: list[Rule], verticals: list[Rule], words: list[Word]) -> None:
        self._xs, self._ys = _edges(verticals, box.x0, box.x1), _edges(horizontals, box.top, box.bottom)
        self._horizontals, self._verticals = defaultdict(list), defaultdict(list)
        for rule in horizontals:
            self._horizontals[rule.at].append(rule)
        for rule in verticals:
            self._verticals[rule.at].append(rule)
        self._words: dict[Place, list[Word]] = defaultdict(list)
        for word in words:
            x, y = word.middle
            self._words[
                bisect_right(self._ys, y, 1, len(self._ys) - 1) - 1,
                bisect_right(self._xs, x, 1, len(self._xs) - 1) - 1,
            ].append(word)

    def table(self, layer: TextLayer) -> Table | None:
        columns = list(pairwise(self._xs))
        if len(columns) < 2 or len(self._words) < max(2, len(columns) * len(self._ys) / 12):
            return None
        bands = [band for band in self._cells() if any(cell.lines for cell in band)]
        if any(_are_text_columns(band) for band in bands):
            return None
        split = [list(_rows_of_band(band, columns, len(bands) <= 3)) for band in bands]
        grid = [row for rows in split for row in rows]
        if not any(len({id(cell) for cell in row if cell.lines}) > 1 for row in grid):
            return None
        apart = len(split[0]) if len(split) > 1 and len(split[1]) > 1 else _shaded_rows(grid, layer.fills)
        return table_of(grid, columns, layer.page, apart)

    def _cells(self) -> list[list[Cell]]:
        """The cell at each place. Places with no line between them share one."""
        owners: dict[Place, Place] = {}
        words: dict[Place, list[Word]] = defaultdict(list)
        for row, (top, bottom) in enumerate(pairwise(self._ys)):
            for column, (left, right) in enumerate(pairwise(self._xs)):
                place = owner = row, column
                if (
                    column
                    and not _drawn(self._verticals[left], (top + bottom) / 2)
                    and not self._parted(place)
                ):
                    owner = owners[row, column - 1]
                elif row and not _drawn(self._horizontals[top], (left + right) / 2):
                    owner = owners[row - 1, column]
                owners[place] = owner
                words[owner] += self._words.get(place, ())
        cells = {owner: Cell([Span(line) for line in baselines(each)]) for owner, each in words.items()}
        return [
            [cells[owners[row, column]] for column in range(len(self._xs) - 1)]
            for row in range(len(self._ys) - 1)
        ]

    def _parted(self, place: Place) -> bool:
        """Whether a gap parts the text here from that on its left, where only the header has a line."""
        here, before = self._words.get(place), self._words.get((place[0], place[1] - 1))
        return bool(
            here and before and min(word.x0 for word in here) - max(word.x1 for word in before) > here[0].size
        )


def _drawn(rules: list[Rule], point: float) -> bool:
    return any(rule.start <= point <= rule.end for rule in rules)


def _are_text_columns(band: list[Cell]) -> bool:
    """Whether the lines only frame the columns of a page."""
    lines = [span for cell in band for span in cell.lines]
    is_tall = min(len(cell.lines) for cell in band) > 12
    return (
        is_tall
        and all(sum(word_count(span.text) > 3 for span in cell.lines) > len(cell.lines) / 2 for cell in band)
        and bool(lines)
    )


def _rows_of_band(
    band: list[Cell], columns: Sequence[tuple[float, float]], has_few_rules: bool
) -> Iterator[list[Cell]]:
    """The rows between two lines, of which there are several if the table has no line under each."""
    stacked = [cell for cell in band if len(cell.lines) > 1]
    figures = any(all(is_figure(span.text) for span in cell.lines) for cell in stacked)
    is_merged = len(set(map(id, band))) < len(band)
    if is_merged or len(band[0].lines) < 2 or len(stacked) < 2 or not (figures or has_few_rules):
        yield band
        return
    lines: list[Line] = []
    y = float("-inf")
    for at, span in sorted(
        ((at, span) for at, cell in enumerate(band) for span in cell.lines), key=lambda each: each[1].y
    ):
        if span.y - y > 0.35 * span.size or lines[-1][at]:
            lines.append([None] * len(band))
            y = span.y
        lines[-1][at] = span
    rows = [
        cells_of(group)
        for group in table_rows(lines, [(left, right - TOLERANCE) for left, right in columns], [])
    ]
    yield from rows if sum(sum(bool(cell.lines) for cell in row) > 1 for row in rows) > 1 else [band]


def _shaded_rows(grid: list[list[Cell]], fills: list[Box]) -> int:
    """1 if the first row alone has a background."""
    words = [next((cell.lines[0].words[0] for cell in reversed(row) if cell.lines), None) for row in grid[:3]]
    shaded = [bool(word and any(fill.holds(*word.middle) for fill in fills)) for word in words]
    return int(shaded[0] and not all(shaded))
