"""Finding the strips of white that run down between columns."""

from collections.abc import Sequence

import numpy as np

from zoo.documents.pdf.geometry import Row

# In multiples of the type's size.
NARROWEST_GUTTER = 0.55
_STRIPS = 700


def longest_gutter(rows: Sequence[Row]) -> tuple[int, int, float] | None:
    """The white strip that has most lines on both sides: its first row, the row after its last, and its x."""
    if len(rows) < 2:
        return None
    left, right = min(row[0].x0 for row in rows), max(span.x1 for row in rows for span in row)
    step = max(right - left, 1) / _STRIPS
    inked = np.zeros((len(rows), _STRIPS + 1), bool)
    for index, row in enumerate(rows):
        for span in row:
            word = span.words[-1]
            margin = word.size * NARROWEST_GUTTER * (2 if word.monospaced else 1) / 2
            inked[
                index,
                max(0, round((span.x0 - margin - left) / step)) : round((span.x1 + margin - left) / step) + 1,
            ] = True
    on_left, on_right = _ink_before(inked) & ~inked, _ink_before(inked[:, ::-1])[:, ::-1] & ~inked
    # Most strips are ruled out by their totals, which cost far less than counting along each run of white.
    strips = np.flatnonzero(
        np.minimum(on_left.sum(axis=0, dtype=np.int32), on_right.sum(axis=0, dtype=np.int32)) > 1
    )
    if not len(strips):
        return None
    inked, counts = inked[:, strips], []
    for beside in (on_left, on_right):
        total = np.cumsum(beside[:, strips], axis=0, dtype=np.int32)
        counts.append(total - np.maximum.accumulate(total * inked, axis=0))
    # Of equal gutters the middle one is taken, so that a page of many small tables is cut in halves.
    off_centre = np.abs(np.linspace(-0.4, 0.4, len(rows)))[:, None]
    fewer = np.minimum(*counts)
    last, strip = divmod(int((fewer - off_centre).argmax()), len(strips))
    if fewer[last, strip] < 2:
        return None
    above, below = inked[:last][::-1], inked[last:]
    up, down = (np.logical_and.accumulate(~part, axis=0).sum(axis=0) for part in (above, below))
    strip = int(np.where(fewer[last] == fewer[last, strip], up + down, 0).argmax())
    start, end = last - up[strip], last + down[strip]
    return int(start), int(end), left + int(strips[strip]) * step


def _ink_before(inked: np.ndarray) -> np.ndarray:
    """For each strip of each row, whether the row's ink has started."""
    starts = np.where(inked.any(axis=1), inked.argmax(axis=1), inked.shape[1]).astype(np.int16)
    return np.arange(inked.shape[1], dtype=np.int16) >= starts[:, None]


def sides(band: list[Row], x: float) -> list[list[Row]]:
    halves = (
        [[span for span in row if (span.x0 < x) == is_left] for row in band] for is_left in (True, False)
    )
    return [[row for row in side if row] for side in halves]


def without_outliers(rows: list[Row], start: int, end: int, x: float) -> tuple[int, int]:
    """The band without the short lines above and below it, which reach no gutter but belong elsewhere."""
    right = [index for index in range(start, end) if rows[index][-1].x0 >= x]
    size = rows[right[0]][-1].size

    def is_apart(index: int) -> bool:
        return rows[index][0].y - rows[index - 1][0].y > 1.7 * size

    first = next((index for index in range(right[0], start, -1) if is_apart(index)), start)
    last = next((index for index in range(right[-1] + 1, end) if is_apart(index)), end)
    # The left column may be the longer one, and then has paragraphs of its own.
    is_long = sum(row[0].x0 < x for row in rows[first:last]) < 2
    return (
        (start, end) if is_long else (first if first - start < 4 else start, last if end - last < 4 else end)
    )
