"""Leaving out what is printed around the text: running headers and footers, page and line numbers."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from itertools import pairwise
from statistics import median_high

from zoo.documents.pdf.geometry import Row, Span, TextLayer, Word, commonest_size
from zoo.documents.pdf.wording import ends_sentence, runs_on, word_count

MOST_HEADER_ROWS = 4
# The share of a page's height, at its top and its foot, where a header or footer is looked for first.
MARGIN = 0.12
# A pleading has this many numbered lines or more on each page, whether or not they hold text.
LINES_OF_A_PLEADING = 20

_ROMAN = r"(?=[ivx])x{0,3}(?:ix|iv|v?i{0,3})"
_PAGE_NUMBER = re.compile(
    rf"(?:page |p\. ?)?[-–—\[(]? ?(?:\d{{1,3}}|{_ROMAN}) ?[-–—\])]?(?: ?(?:of|/) ?\d+)?", re.I
)
_NAMES_PAGE = re.compile(r"\bpage \d+(?: ?(?:of|/) ?\d+|$)", re.IGNORECASE)
_DIGITS = re.compile(r"\d{1,7}")


def without_running_headers(layers: Sequence[TextLayer], pages: list[list[Row]]) -> list[list[Row]]:
    """The rows of each layer, less those at its edges that repeat on other pages or number the page."""
    found_on: dict[Hashable, set[int]] = defaultdict(set)
    for layer, rows in zip(layers, pages, strict=True):
        for span in (span for row in rows[:MOST_HEADER_ROWS] + rows[-MOST_HEADER_ROWS:] for span in row):
            for key in _keys(span, layer, (0,)):
                found_on[key].add(layer.page)
    body_size = commonest_size(word for layer in layers for word in layer.words)
    kept = []
    seen: set[str] = set()
    for layer, rows in zip(layers, pages, strict=True):
        top = _margin_rows(rows, layer, found_on)
        foot = _margin_rows(rows[top:][::-1], layer, found_on)
        # A title that is also on later pages, as on slides, is still a title the first time.
        titles = [row for row in rows[:top] if row[0].size > 1.3 * body_size and row[0].text not in seen]
        seen.update(row[0].text for row in titles)
        body = [row for row in titles if not _PAGE_NUMBER.fullmatch(row[0].text)] + rows[
            top : len(rows) - foot
        ]
        kept.append(body)
    # A header that changes with each section may occur once. It still stands above where pages start.
    starts = [
        _start(rows) - layer.box.top
        for layer, rows in zip(layers, kept, strict=True)
        if rows and not layer.is_aside
    ]
    usual_start = median_high(starts or [0])
    return [
        rows[_is_lone_header(rows, layer, usual_start, body_size) :]
        for layer, rows in zip(layers, kept, strict=True)
    ]


def _start(rows: list[Row]) -> float:
    """The height of the first row, or of the second if the first stands apart."""
    first = rows[0][0]
    return rows[1][0].y if len(rows) > 1 and rows[1][0].y - first.y > 2.5 * first.size else first.y


def _is_lone_header(rows: list[Row], layer: TextLayer, usual_start: float, body_size: float) -> bool:
    if len(rows) < 2 or layer.page == 1 or layer.is_aside:
        return False
    line = Span.joining(rows[0])
    below_top = line.y - layer.box.top
    is_high = below_top < min(usual_start - 1.5 * line.size, 0.08 * (layer.box.bottom - layer.box.top))
    is_plain = line.size <= body_size and not (
        line.bold or line.table or line.text[:1].islower() or ends_sentence(line.text)
    )
    return (
        is_high
        and is_plain
        and rows[1][0].y - line.y > 2.5 * line.size
        and not _in_same_columns(rows[0], rows[1])
    )


def _keys(span: Span, layer: TextLayer, shifts: Sequence[int]) -> Iterator[tuple[int, str, int | None]]:
    """Keys that match a phrase across pages: its height and text, with or without a page number."""
    below_top, above_foot = span.y - layer.box.top, layer.box.bottom - span.y
    height = round((below_top if below_top < above_foot else -above_foot) / 6)
    text = span.text[:200]
    for shift in shifts:
        yield height + shift, text, None
        for number in _DIGITS.finditer(text):
            rest = f"{text[: number.start()]}#{text[number.end() :]}"
            yield height + shift, rest, int(number.group()) - layer.page


def _margin_rows(rows: list[Row], layer: TextLayer, found_on: dict[Hashable, set[int]]) -> int:
    """How many of the rows, which are given from the page's edge inwards, are a header or a footer."""
    count = 0
    for index, row in enumerate(rows[:MOST_HEADER_ROWS]):
        inner = rows[index + 1] if index + 1 < len(rows) else None
        y, size = row[0].y, row[0].size
        if any(span.table or span.words[0].opens_note for span in row):
            break
        from_edge = min(y - layer.box.top, layer.box.bottom - y) / (layer.box.bottom - layer.box.top)
        repeats = [
            [key for key in _keys(span, layer, (-1, 0, 1)) if found_on.get(key, set()) - {layer.page}]
            for span in row[:8]
        ]
        counts_pages = any(key[2] is not None for keys in repeats for key in keys)
        text = Span.joining(row).text
        is_number = bool(_PAGE_NUMBER.fullmatch(text))
        is_centred = abs(row[0].x0 + row[-1].x1 - layer.box.x0 - layer.box.x1) < 3 * size
        if is_number and is_centred and not index:
            is_margin = True
        elif all(repeats):
            # Repeated text far from the edge may be body text, such as the closing line of two letters.
            is_margin = from_edge < MARGIN or counts_pages or (inner is not None and not ends_sentence(text))
        else:
            is_margin = (counts_pages and from_edge < 2 * MARGIN) or (
                from_edge < (2 * MARGIN if is_number else MARGIN)
                and bool(is_number or _NAMES_PAGE.search(text[-200:]))
            )
        if not is_margin or (inner and _in_same_columns(row, inner)):
            break
        gap = abs(inner[0].y - y) if inner else float("inf")
        pitch = abs(rows[index + 2][0].y - inner[0].y) if inner and index + 2 < len(rows) else 2 * size
        differs = inner is not None and inner[0].size > 1.1 * size
        if (
            gap > min((1.5 if all(repeats) else 2.2) * size, 1.25 * pitch)
            or differs
            or (is_number and counts_pages)
        ):
            count = index + 1
    return count


def _in_same_columns(row: Row, other: Row) -> bool:
    """Whether the row may be a table's header, which also repeats."""
    return (
        len(row) == len(other) > 1
        and abs(row[0].y - other[0].y) < 2.6 * row[0].size
        and not _NAMES_PAGE.search(row[-1].text[-200:])
        and all(
            one.x0 < two.x1 + one.size and two.x0 < one.x1 + one.size
            for one, two in zip(row, other, strict=True)
        )
    )


def without_line_numbers(pages: list[list[Row]]) -> list[list[Row]]:
    """The rows, less the numbers that count the lines of a manuscript, a bill or a pleading."""
    counts = [list(_counting_columns(rows)) for rows in pages]
    # A title page shows no running text, but has its numbers where the other pages do.
    margins = {
        round(_last_number(rows, column).x1) + shift
        for rows, columns in zip(pages, counts, strict=True)
        for column in columns
        if _count_lines(rows, column)
        for shift in range(-2, 3)
    }
    kept = []
    for rows, columns in zip(pages, counts, strict=True):
        in_margin = (column for column in columns if round(_last_number(rows, column).x1) in margins)
        numbers = {id(rows[row][position]) for column in in_margin for row, position in column}
        bare = [
            [each for span in row for each in _less_first_word(span, id(span) in numbers)] for row in rows
        ]
        kept.append([row for row in bare if row])
    return kept


def _last_number(rows: list[Row], column: list[tuple[int, int]]) -> Word:
    row, position = column[-1]
    return rows[row][position].words[0]


def _less_first_word(span: Span, is_numbered: bool) -> list[Span]:
    return [span] if not is_numbered else [Span(span.words[1:])] if span.words[1:] else []


def _counting_columns(rows: list[Row]) -> Iterator[list[tuple[int, int]]]:
    """Where phrases start with numbers, one under another, that count in ones or fives: (row, position)."""
    numbered = sorted(
        (span.words[0].x0, span.words[0].x1, index, position)
        for index, row in enumerate(rows)
        for position, span in enumerate(row)
        if span.words[0].text.isdecimal() and len(span.words[0].text) < 6 and not span.words[0].opens_note
    )
    columns: list[list[tuple[int, int]]] = []
    right = float("-inf")
    for x0, x1, index, position in numbered:
        if x0 > right:
            columns.append([])
        columns[-1].append((index, position))
        right = max(right, x1)
    for column in map(sorted, columns):
        values = [int(rows[row][position].words[0].text) for row, position in column]
        steps = [after - before for before, after in pairwise(values)]
        in_step = sum(
            step == two[0] - one[0] for step, (one, two) in zip(steps, pairwise(column), strict=True)
        )
        if max(in_step, *map(steps.count, (1, 5, 10))) >= 0.8 * len(steps):
            yield column


def _count_lines(rows: list[Row], column: list[tuple[int, int]]) -> bool:
    """Whether sentences run on past the numbers, as they do not in a numbered list or a table of years."""
    numbers = [rows[row][position].words[0] for row, position in column]
    numbered = set(map(id, numbers))
    left, right = min(word.x0 for word in numbers), max(word.x1 for word in numbers)
    lines, texts = rows[column[0][0] : column[-1][0] + 1], []
    for row in lines:
        words = [word for span in row for word in span.words if id(word) not in numbered]
        if any(word.x0 < right and left < word.x1 for word in words):
            return False
        texts.append(" ".join(word.text for word in words))
    pitches = [after.y - before.y for before, after in pairwise(numbers)]
    if (
        len(numbers) >= LINES_OF_A_PLEADING
        and max(pitches) - min(pitches) < 2
        and not all(texts[: len(lines)])
    ):
        return numbers[0].text == "1" and sum(len(row) > 2 for row in lines) < len(lines) / 2
    wrapped, before = 0, ""
    at = {row for row, _ in column[1:]}
    for index, text in enumerate(texts, start=column[0][0]):
        if index in at and word_count(before) >= 5 and before[-1:] != ".":
            wrapped += runs_on(before, text) or (before[-1:].islower() and text[:1].isdecimal())
        before = text or before
    tabular = sum(len(row) > 3 for row in lines) > len(lines) / 2 and len(lines) < LINES_OF_A_PLEADING
    return wrapped >= max(1, 0.25 * len(at)) and not tabular
