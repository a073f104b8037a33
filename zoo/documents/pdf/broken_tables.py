"""Putting together a table that a page's end, or the label of a group of its rows, has parted."""

import re
from collections.abc import Sequence

from zoo.documents.grids import is_figure, is_name
from zoo.documents.pdf.cells import column_of
from zoo.documents.pdf.columns import Column
from zoo.documents.pdf.geometry import Span, Table
from zoo.documents.pdf.paragraphs import MOST_INTERRUPTIONS, Paragraph
from zoo.documents.pdf.rows import rows_of
from zoo.documents.pdf.wording import CAPTION, ends_sentence

_CONTINUED = re.compile(r"\bcont(?:inued|'?d)\b[\w .]{0,20}\)?$", re.IGNORECASE)


def with_stray_rows(parts: Sequence[Column | Table]) -> list[Column | Table]:
    """One row by itself is not seen to be a table, so a table takes the line before or after it that fits."""
    for before, part, after in zip([None, *parts], parts, [*parts[1:], None], strict=False):
        if isinstance(part, Table):
            continue
        if isinstance(before, Table) and (cells := _as_row(part.lines[0], before)):
            before.rows.append((part.layer.page, cells))
            del part.lines[0]
        if (
            part.lines
            and isinstance(after, Table)
            and not after.has_marked_header
            and (cells := _as_row(part.lines[-1], after))
        ):
            after.rows.insert(0, (part.layer.page, cells))
            after.has_marked_header = part.lines.pop().bold
    return [part for part in parts if isinstance(part, Table) or part.lines]


def _as_row(line: Span, table: Table) -> list[str]:
    phrases = [span for row in rows_of(line.words) for span in row]
    if line.bold and len(phrases) == len(table.columns) > 2:  # A header, however it is aligned.
        return [span.text for span in phrases]
    places = [column_of(span, table.columns) for span in phrases]
    fitted = zip(phrases, (table.columns[at] for at in places), strict=True)
    if not all(
        left - 3 * span.size < span.x0 < right and left < span.x1 < right + 3 * span.size
        for span, (left, right) in fitted
    ):
        return []
    if len(set(places)) < max(2, len(phrases), len(table.columns) - 1):
        return []
    texts = dict(zip(places, (span.text for span in phrases), strict=True))
    return [texts.get(at, "") for at in range(len(table.columns))]


def with_tables_joined(parts: Sequence[Paragraph | Table]) -> list[Paragraph | Table]:
    found: list[Paragraph | Table] = []
    for part in parts:
        if not (isinstance(part, Table) and _continue_table(found, part)):
            found.append(part)
    return found


def _continue_table(found: list[Paragraph | Table], new: Table) -> bool:
    """Add `new` to the table before it, if only a page's end or the label of a group of rows parts them."""
    page, first = new.rows[0]
    labels: list[Paragraph] = []
    for earlier in reversed(found[-MOST_INTERRUPTIONS:]):
        if isinstance(earlier, Table):
            break
        if not (earlier.is_aside or _CONTINUED.search(earlier.last.text)):
            labels.append(earlier)
    else:
        return False
    if len(labels) > 1 or any(len(each.lines) > 1 or ends_sentence(each.last.text) for each in labels):
        return False
    if not _lines_up(earlier, new) or any(CAPTION.match(each.last.text) for each in labels):
        return False
    last_page, last = earlier.rows[-1]
    if first == earlier.rows[0][1]:
        continues = not labels
    elif new.has_marked_header or any(
        is_figure(cell) and is_name(name) and not (is_figure(name) and first[0])
        for name, cell in zip(first, last, strict=True)
    ):
        continues = False
    else:
        has_figures = any(cell and not is_name(cell) for cell in first)
        continues = has_figures if labels else page == last_page + 1 or has_figures
    if not continues or any(each.first.size > 1.15 * earlier.size for each in labels):
        return False
    for label in labels:
        found.pop(next(at for at in range(len(found) - 1, -1, -1) if found[at] is label))
        earlier.rows.append((page, [label.last.text] + [""] * (len(first) - 1)))
    earlier.rows += new.rows
    return True


def _lines_up(one: Table, other: Table) -> bool:
    """Whether they have the same columns, though the margins of a left and a right page may differ."""
    shifts = 0, other.columns[0][0] - one.columns[0][0]
    return len(one.columns) == len(other.columns) and all(
        any(left < end - shift and start - shift < right for shift in shifts)
        for (left, right), (start, end) in zip(one.columns, other.columns, strict=True)
    )
