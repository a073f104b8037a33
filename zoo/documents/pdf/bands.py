"""What the rows along a gutter are: columns of text, a table, or parts of several such things."""

from itertools import groupby, pairwise
from statistics import median

from zoo.documents.pdf.cells import Extent, Line, baseline, extents, is_ruled_between, lines_in, table_rows
from zoo.documents.pdf.geometry import Row, Rule, Span
from zoo.documents.pdf.gutters import sides
from zoo.documents.pdf.wording import (
    CAPTION,
    LABELLED,
    ends_sentence,
    had_room,
    is_bullet,
    is_enumerator,
    is_figure,
    runs_on,
    word_count,
)

# In multiples of the type's size.
NARROWEST_TEXT_COLUMN = 8
BLANK_LINE = 1.8


def is_multi_column_text(band: list[Row], rules: list[Rule]) -> bool:
    """Whether the band's columns are read one after the other, and not row by row."""
    if any(row[0].table for row in band):
        return True
    columns = extents(band)
    lines = lines_in(band, columns)
    stacks = [[span for span in column if span] for column in zip(*lines, strict=True)]
    prose = [_is_prose(stack) for stack in stacks]
    if not any(prose):
        return False
    # Mixing two articles does more harm than reading a table by columns, so in doubt it is text.
    widths = [right - left for left, right in columns]
    edges = pairwise(map(baseline, lines))
    is_ruled = sum(is_ruled_between(rules, *edge, columns[0][0], columns[-1][1]) for edge in edges) > 1
    if all(prose) and not is_ruled and max(widths) < 1.5 * min(widths):
        return True
    rows = table_rows(lines, columns, rules)
    full = [row for row in rows if sum(any(column) for column in zip(*row, strict=True)) > 1]
    if len(full) < 2 or _splits_sentences(rows, columns, prose):
        return True
    if not all(prose):
        return any(_has_several_cells(row, prose) for row in rows)
    return len(full) < 3 or max(map(len, rows)) > 12


def are_lists(band: list[Row]) -> bool:
    """Whether lists, sentences or details such as `Date: 3 May` stand side by side, sharing no rows."""
    stacks = [
        [span for span in column if span] for column in zip(*lines_in(band, extents(band)), strict=True)
    ]
    if len(stacks) < 2:
        return False
    if any(
        sum(bool(LABELLED.match(span.text)) for span in stack) > max(1, 0.6 * len(stack)) for stack in stacks
    ):
        return len(stacks) == 2
    if all(ends_sentence(span.text) and word_count(span.text) > 3 for stack in stacks for span in stack):
        return True
    return _is_list(stacks[0]) and any(map(_is_list, stacks[1:]))


def is_river(rows: list[Row], start: int, end: int) -> bool:
    """Whether the gutter is only the wide spaces of a few justified lines, one under another."""
    band = rows[start:end]
    gaps = [[after.x0 - before.x1 for before, after in pairwise(Span.joining(row).words)] for row in band]
    if (
        len(band) > 5
        or any(row[0].table for row in band)
        or any(max(each) > 3 * min(each) + 1 for each in gaps if each)
    ):
        return False
    around = [Span.joining(row) for row in rows[max(0, start - 1) : end + 1]]
    flows = sum(
        runs_on(upper.text, lower.text) and lower.y - upper.y < 2.1 * upper.size
        for upper, lower in pairwise(around)
    )
    is_justified = any(len(each) > 1 and max(each) - min(each) < 0.1 for each in gaps)
    is_flush = all(
        abs(line.x1 - around[0].x1) < 1 and abs(line.x0 - around[0].x0) < 2 * line.size
        for line in around[:-1]
    )
    if (
        is_flush
        and start
        and around[1].y - around[0].y < 1.6 * around[0].size
        and runs_on(around[0].text, around[1].text)
    ):
        return True
    return flows >= (1 if is_justified else max(1, (len(around) - 1) / 2))


def _is_list(lines: list[Span]) -> bool:
    marked = [line for line in lines if len(line.words) > 1 and any(map(str.isalpha, line.text))]
    firsts = [line.words[0].text for line in marked]
    return sum(is_bullet(text) or is_enumerator(text) for text in firsts) > max(1, 0.3 * len(lines))


def _is_prose(lines: list[Span]) -> bool:
    width = max(line.x1 for line in lines) - min(line.x0 for line in lines)
    wrapped = sum(
        word_count(upper.text) >= 3
        and upper.x1 - upper.x0 > 0.6 * width
        and not is_figure(lower.text)
        and (
            runs_on(upper.text, lower.text) or (word_count(upper.text) >= 5 and not ends_sentence(upper.text))
        )
        for upper, lower in pairwise(lines)
    )
    # The long labels of a table each start with a capital, as few lines of a paragraph do.
    if len(lines) > 3 and all(line.text[:1].isupper() and not line.text.isupper() for line in lines):
        return False
    return width > NARROWEST_TEXT_COLUMN * lines[0].size and wrapped >= max(1, 0.25 * len(lines))


def _splits_sentences(rows: list[list[Line]], columns: list[Extent], prose: list[bool]) -> bool:
    """Whether reading row by row would often cut a sentence in two."""
    torn = 0
    for upper, lower in pairwise(rows):
        torn += any(
            is_prose and one and two and runs_on(one.text, two.text) and not had_room(one, two, right)
            for one, two, (_, right), is_prose in zip(upper[-1], lower[0], columns, prose, strict=True)
        )
    return torn > (0.1 if all(prose) else 0.4) * len(rows)


def _has_several_cells(row: list[Line], prose: list[bool]) -> bool:
    """Whether a paragraph runs on past many short lines, as it does beside a sidebar or another's table."""
    counts = [sum(map(bool, column)) for column in zip(*row, strict=True)]
    return {is_prose for count, is_prose in zip(counts, prose, strict=True) if count > 4} == {True, False}


def table_breaks(band: list[Row]) -> list[int]:
    """Where a heading, a sentence or a tall space stands between two tables, or before or after one."""
    several = [index for index, row in enumerate(band) if len(row) > 1]
    if not several:
        return []
    columns = extents([band[index] for index in several])
    size = median(band[index][0].size for index in several)
    pitches = [lower[0].y - upper[0].y for upper, lower in pairwise(band)]
    usual = max(median(pitches), 1.2 * size)
    breaks = {index for index, pitch in enumerate(pitches, start=1) if pitch > 2 * usual + size}
    gaps = [
        index for index, pitch in enumerate(pitches, start=1) if pitch > max(BLANK_LINE * size, 1.4 * usual)
    ]
    for start, index, end in zip([0, *gaps], gaps, [*gaps[1:], len(band)], strict=False):
        upper, lower = band[start:index], band[index:end]
        differ = abs(len(extents(upper)) - len(extents(lower))) > 1
        if (
            differ
            and min(len(upper), len(lower)) > 1
            and len(upper[0]) > 1
            and not upper[0][-1].bold
            and upper[0][0].x0 < columns[0][1]
        ):
            breaks.add(index)
    for index, (span, *others) in enumerate(band):
        if others or len(columns) < 2:
            continue
        is_title = index < several[0] and (
            pitches[index] > 2.2 * size or (span.text.isupper() and word_count(span.text) > 2)
        )
        if is_title or CAPTION.match(span.text) or span.size > 1.1 * size:
            breaks.update((index, index + 1))
        if span.x0 >= columns[0][1] or (index > several[-1] and is_bullet(band[index - 1][0].words[0].text)):
            continue
        continues = (
            index
            and pitches[index - 1] < 1.5 * size
            and span.x1 < columns[1][0]
            and runs_on(band[index - 1][0].text, span.text)
        )
        is_sentence = ends_sentence(span.text) and word_count(span.text) > 2
        is_outside = index < several[0] or (
            index > several[-1] and (pitches[index - 1] > 1.3 * size or is_sentence)
        )
        stands_alone = (
            span.x1 > columns[1][0]
            or is_sentence
            or (span.text.endswith(":") and span.x0 < columns[0][0] - 1)
        )
        is_apart = (
            0 < index < len(pitches) and pitches[index - 1] > 1.4 * usual and pitches[index] > 1.2 * usual
        )
        if (is_outside or stands_alone or is_apart) and not (continues and index > several[0]):
            breaks.update((index, index + 1))
    return sorted(breaks - {0, len(band)})


def text_breaks(rows: list[Row], start: int, end: int, x: float, rules: list[Rule]) -> list[int]:
    """Where columns of text start or end, within the band from `start` to `end`."""
    band = rows[start:end]

    def pitch(index: int) -> float:
        upper, lower = rows[start + index - 1][0], rows[start + index][0]
        return (
            0
            if upper.table and upper.table is lower.table
            else (lower.y - upper.y) / max(upper.size, lower.size)
        )

    gaps = [index for index in range(1, len(band)) if pitch(index) > BLANK_LINE]
    breaks = {index for index in gaps if pitch(index) > 5}
    for index, (upper, lower) in enumerate(pairwise(row[0] for row in band), start=1):
        if pitch(index) and is_ruled_between(rules, upper, lower, x - 4 * upper.size, x + 4 * upper.size):
            breaks.add(index)
    # The last lines of what stands above may leave the gutter free too, as may the first of what follows.
    if gaps and gaps[0] < 4 and start and pitch(0) < 1.4:
        breaks.add(gaps[0])
    if gaps and gaps[-1] > len(band) - 3 and end < len(rows) and pitch(len(band)) < 1.4:
        breaks.add(gaps[-1])
    # A whole table above or below the text may leave it free too.
    pieces = list(pairwise([0, *gaps, len(band)]))
    for is_text, group in groupby(pieces, key=lambda piece: _has_prose(band[slice(*piece)], x)):
        first, *_, last = (index for piece in group for index in piece)
        across = sum(row[0].x0 < x <= row[-1].x0 for row in band[first:last])
        if not is_text and across > 1 and not (first and band[first][-1].text[:1].islower()):
            breaks.update((first, last))
    return sorted(breaks - {0, len(band)})


def _has_prose(rows: list[Row], x: float) -> bool:
    """Whether a sentence wraps on either side of the gutter, in lines that are not cut into cells."""
    return any(
        _is_prose([Span.joining(row) for row in side])
        and (len(side) > 6 or all(len(row) == 1 for row in side))
        for side in sides(rows, x)
        if side
    )
