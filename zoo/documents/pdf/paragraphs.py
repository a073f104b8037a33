"""Lines into paragraphs, which run on across columns and pages, past footnotes, captions and tables."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from zoo.documents.pdf.columns import Column
from zoo.documents.pdf.geometry import Span, Table, same_size
from zoo.documents.pdf.wording import (
    CAPTION,
    LABELLED,
    SECTION_NUMBER,
    ends_sentence,
    had_room,
    is_bullet,
    is_enumerator,
    is_unfinished,
    runs_on,
    word_count,
)

# A line that fills this share of its column may have been wrapped, even with room for the next word.
FULL_LINE = 0.7
# An unfinished sentence looks for its end past this many footnotes, captions and tables.
MOST_INTERRUPTIONS = 30
MOST_PARAGRAPHS_IN_A_BOX = 4

# With a capital, these open a sentence and are hardly ever a name within one.
_OPENER = re.compile(
    r"(?:The|This|These|That|There|It|Its|An?|We|Our|You|Your|He|She|They|In|On|If|For|All) [a-z]"
)


@dataclass
class Paragraph:
    """`lines` have their pages. `marker` is the bullet or number that a list item starts with."""

    lines: list[tuple[int, Span]]
    column: Column
    marker: str = ""
    is_aside: bool = False
    """Whether it is a footnote, or stood in the way of a sentence."""

    def __post_init__(self) -> None:
        self.first = self.lines[0][1]
        self.indent = self.first.x0 - self.column.left
        self.opens_column = self.first is self.column.lines[0]

    @property
    def last(self) -> Span:
        return self.lines[-1][1]


def paragraphs_of(parts: Sequence[Column | Table]) -> list[Paragraph | Table]:
    leading = _leading([part for part in parts if isinstance(part, Column)])
    found: list[Paragraph | Table] = []
    for part in parts:
        for each in [part] if isinstance(part, Table) else _column_paragraphs(part, leading):
            if isinstance(each, Table) or not _continue_earlier(found, each):
                found.append(each)
    return found


def _leading(columns: list[Column]) -> dict[float, float]:
    """For each size of type, how far apart the lines of a paragraph are."""
    pitches: dict[float, Counter[float]] = defaultdict(Counter)
    for upper, lower in (pair for column in columns for pair in pairwise(column.lines)):
        pitch = lower.y - upper.y
        if upper.size == lower.size and pitch < 3 * upper.size and word_count(upper.text) > 3:
            pitches[upper.size][round(pitch)] += runs_on(upper.text, lower.text)
    return {size: max(counts, key=counts.__getitem__) for size, counts in pitches.items() if counts.total()}


def _column_paragraphs(column: Column, leading: dict[float, float]) -> Iterator[Paragraph]:
    paragraph = None
    for line in column.lines:
        marker = _marker(line, paragraph)
        if paragraph and not marker and _same_paragraph(paragraph, line, leading):
            paragraph.lines.append((column.layer.page, line))
            continue
        if paragraph:
            yield paragraph
        is_aside = column.layer.is_aside or line.words[0].opens_note
        paragraph = Paragraph([(column.layer.page, line)], column, marker, is_aside)
    if paragraph:
        yield paragraph


def _marker(line: Span, before: Paragraph | None) -> str:
    first, _, rest = line.text.partition(" ")
    if line.text[:1] in "•◦▪●‣" and line.text[1:]:
        return line.text[0]
    is_tabbed = len(line.words) > 1 and line.words[1].x0 - line.words[0].x1 > 0.7 * line.size
    if is_tabbed and "." in first and SECTION_NUMBER.fullmatch(first) and not rest[:1].islower():
        return first
    if not rest or not (is_bullet(first) or is_enumerator(first)):
        return ""
    if first == ">" and not rest[0].isalpha():
        return ""
    if before and (is_enumerator(first) or first in "-–—+*>»"):
        # A wrapped line may happen to start with a dash or a number. A list's text is set off by a tab.
        last = before.last
        is_sibling = before.marker and abs(line.x0 - before.first.x0) < 0.5 * line.size
        is_open = not ends_sentence(last.text) and not last.text.endswith((":", ";", "; and", "; or", "—"))
        is_wrapped = not had_room(last, line, before.column.right) and word_count(last.text) > 3
        is_close = line.y - last.y < 1.5 * line.size and line.x0 < last.x0 + 0.5 * line.size
        if is_open and is_wrapped and is_close and not (is_tabbed or is_sibling):
            return ""
    return first


def _same_paragraph(paragraph: Paragraph, line: Span, leading: dict[float, float]) -> bool:
    last, column = paragraph.last, paragraph.column
    pitch, size = line.y - last.y, last.size
    flows = runs_on(last.text, line.text)
    has_room = had_room(last, line, column.right)
    is_full = not has_room or last.x1 - column.left > FULL_LINE * (column.right - column.left)
    if line.words[0].opens_note:
        return False
    if pitch > max(1.2 * leading.get(size, 1.35 * size), 1.3 * size):
        return (
            flows
            and is_full
            and pitch < 2.7 * size
            and word_count(last.text) > 3
            and same_size(size, line.size)
        )
    if is_unfinished(last.text) and is_full:
        return True
    if not same_size(size, line.size) and not same_size(last.words[-1].size, line.words[0].size):
        return False
    if last.bold != line.bold and not (flows and is_full):
        return is_full and last.words[-1].bold == line.words[0].bold
    if ends_sentence(last.text) or last.text.endswith(":"):
        starts_item = paragraph.marker and len(paragraph.lines) == 1
        is_indented = line.x0 > last.x0 + 0.7 * size and not starts_item
        return is_full and not (is_indented or LABELLED.match(line.text) or _leaves_item(paragraph, line))
    if flows:
        return is_full or is_unfinished(last.text) or word_count(last.text) > 4 or len(paragraph.lines) > 1
    if _leaves_item(paragraph, line) and (has_room or not column.is_wrapped):
        return False
    if LABELLED.match(line.text) and LABELLED.match(paragraph.first.text):
        return False
    # All that is left is a line without a stop before one with a capital or a figure.
    if last.bold and abs(line.x0 + line.x1 - last.x0 - last.x1) < size < abs(line.x0 - last.x0):
        return True  # A centred heading.
    if len(paragraph.lines) > 1:
        return is_full or not had_room(last, line, paragraph.lines[-2][1].x1)
    return (is_full and word_count(last.text) > 3) or (not has_room and (column.is_wrapped or last.bold))


def _leaves_item(paragraph: Paragraph, line: Span) -> bool:
    """Whether the line starts under a list item's marker, though the item's text hangs to the right of it."""
    marker_x, slack = paragraph.first.x0, line.size / 2
    hangs = len(paragraph.lines) == 1 or paragraph.last.x0 > marker_x + slack
    return bool(paragraph.marker) and hangs and abs(line.x0 - marker_x) < slack


def _continue_earlier(found: list[Paragraph | Table], new: Paragraph) -> bool:
    """Add `new` to the paragraph that was cut off before it, if there is one."""
    if new.is_aside or CAPTION.match(new.first.text) or (new.marker and not new.opens_column):
        return False
    between: list[Paragraph] = []
    finished = 0
    for skipped, earlier in enumerate(reversed(found[-MOST_INTERRUPTIONS:])):
        if isinstance(earlier, Table) or CAPTION.match(earlier.first.text):
            continue
        is_note = earlier.first.words[0].opens_note
        if earlier.column.layer.is_aside or not same_size(earlier.last.size, new.first.size):
            between.append(earlier)
            continue
        # Larger type is a heading, which ends what came before it. Only a note runs on past that.
        is_headed = any(each.last.size > new.first.size and not each.is_aside for each in between)
        may_continue = new.first.text[:1].islower() and (is_note or new.opens_column)
        is_in_reach = not finished or earlier.last is earlier.column.lines[-1]
        if (
            is_in_reach
            and (may_continue or not (is_note or is_headed))
            and _was_cut_off(earlier, new, skipped > 0)
        ):
            for each in between:
                each.is_aside = each.is_aside or each.first.size < new.first.size
            earlier.lines += new.lines
            earlier.column = new.column
            return True
        if not is_note:
            # The rest of a sentence may also come after a box of text, or a column of another article.
            finished += 1
            if not (may_continue and finished <= MOST_PARAGRAPHS_IN_A_BOX):
                return False
    return False


def _was_cut_off(earlier: Paragraph, new: Paragraph, is_interrupted: bool) -> bool:
    last, line = earlier.last, new.first
    if (
        (earlier.column is new.column and not is_interrupted)
        or ends_sentence(last.text)
        or last.text.endswith(":")
    ):
        return False
    if _OPENER.match(line.text):
        return False
    if new.marker:
        return (
            is_enumerator(new.marker)
            and is_unfinished(last.text)
            and not earlier.marker
            and last.text[-1] != ","
        )
    is_long = word_count(last.text) > 3 or len(earlier.lines) > 1
    if is_unfinished(last.text) or (line.text[:1].islower() and is_long):
        return new.opens_column or line.text[:1].islower()
    width = earlier.column.right - earlier.column.left
    is_full = earlier.column.right - last.x1 < max(
        (1 - FULL_LINE) * width, line.words[0].x1 - line.x0 + line.size
    )
    is_heading = last.bold != line.bold or LABELLED.match(line.text)
    return (
        new.opens_column
        and is_full
        and not is_heading
        and (word_count(last.text) > 5 or len(earlier.lines) > 1)
    )
