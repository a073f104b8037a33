"""Words into rows by their baselines, and rows into phrases at the wide gaps."""

import math
from bisect import bisect_left
from collections.abc import Iterable
from itertools import pairwise
from operator import attrgetter

from zoo.documents.pdf.geometry import Box, Row, Span, Word
from zoo.documents.pdf.wording import SECTION_NUMBER, is_bullet, is_enumerator

# In multiples of the type's size: the widest space between two words, and between a bullet and its text.
WIDEST_SPACE = 0.55
WIDEST_MONOSPACED_SPACE = 1.0
WIDEST_INDENT = 4.0
_FIGURE_STARTS = "0123456789(-–—"
_CURRENCIES = {"$", "€", "£", "¥", "₹"}
_X0, _Y = attrgetter("x0"), attrgetter("y")


def baselines(words: Iterable[Word]) -> list[list[Word]]:
    """The words that share a baseline, from the top of the page and from the left."""
    lines: list[list[Word]] = []
    y = size = 0.0
    for word in sorted(words, key=_Y):
        if not lines or (word.y != y and word.y - y > 0.35 * min(word.size, size)):
            lines.append([])
            y, size = word.y, word.size
        lines[-1].append(word)
    return [_from_the_left(line) for line in lines]


def _from_the_left(line: list[Word]) -> list[Word]:
    """Without the second copy of a word that is printed twice, for a shadow or to look bold."""
    kept: list[Word] = []
    for word in sorted(line, key=_X0):
        if not (kept and word.text == kept[-1].text and word.x0 - kept[-1].x0 < 0.3 * (word.x1 - word.x0)):
            kept.append(word)
    return kept


def rows_of(words: Iterable[Word]) -> list[Row]:
    lines = baselines(words)
    return [_phrases(line, lines[max(0, at - 2) : at + 3]) for at, line in enumerate(lines)]


def _phrases(line: list[Word], nearby: list[list[Word]]) -> Row:
    gaps = [word.x0 - before.x1 for before, word in pairwise(line)]
    wide = [
        at
        for at, (gap, before, word) in enumerate(zip(gaps, line, line[1:], strict=False))
        if (gap / word.size > WIDEST_SPACE or gap / before.size > WIDEST_SPACE)
        and not (
            (word.monospaced or before.monospaced)
            and gap / min(word.size, before.size) <= WIDEST_MONOSPACED_SPACE
        )
    ]
    # A gutter may happen to be as wide as justified spaces, but no line near it has a word there.
    stretched = _stretched_spaces(line, gaps) if wide else set()
    breaks = {
        at + 1
        for at in wide
        if not (at in stretched and _is_written_over(line[at].x1, line[at + 1].x0, nearby))
    }
    breaks.update(at for at, word in enumerate(line) if word.text in _CURRENCIES and _opens_cell(line, at))
    groups = [line[start:end] for start, end in pairwise([0, *sorted(breaks), len(line)])]
    if len(groups) > 1 and [word.text for word in groups[0]] == ["o"]:  # Word's bullet for the second level.
        line[0].text = "◦"
    in_prose = len(groups) <= 6 and len(groups[-1]) > 3
    phrases = [groups[0]]
    for group in groups[1:]:
        if len(phrases[-1]) == 1 and _belongs_to(
            phrases[-1][0], group, len(phrases) == 1, len(groups) == 2, in_prose
        ):
            phrases[-1] += group
        else:
            phrases.append(group)
    return [Span(words) for words in phrases]


def _is_written_over(left: float, right: float, lines: list[list[Word]]) -> bool:
    middle = (left + right) / 2
    places = ((line, bisect_left(line, middle, key=_X0)) for line in lines)
    return any(at and line[at - 1].x1 > middle for line, at in places)


def _opens_cell(line: list[Word], at: int) -> bool:
    """In accounts, a column's currency sign may stand right behind the figure of the column before."""
    return (
        0 < at < len(line) - 1
        and line[at + 1].x0 - line[at].x1 > line[at].size
        and line[at - 1].text[-1] in "0123456789)—"
        and line[at + 1].text[0] in _FIGURE_STARTS
    )


def _stretched_spaces(line: list[Word], gaps: list[float]) -> set[int]:
    """The wide gaps of justified text, which are all alike and have ordinary words between them."""
    found: set[int] = set()
    start, gap, size = 0, gaps[0], line[0].size
    for end, following in enumerate([*gaps[1:], math.inf], start=1):
        if abs(following - gap) > 0.04 * size:
            if end - start > 1 and WIDEST_SPACE < gap / size < WIDEST_INDENT:
                words = line[start : end + 1]
                if 2 * sum(word.text[0].islower() for word in words) >= len(words):
                    found.update(range(start, end))
            start, gap, size = end, following, line[end].size
    return found


def _belongs_to(sign: Word, phrase: list[Word], opens_row: bool, is_pair: bool, in_prose: bool) -> bool:
    """Whether a word that stands apart before a phrase is its bullet, its number or its currency."""
    gap, starts_with_figure = (phrase[0].x0 - sign.x1) / phrase[0].size, phrase[0].text[0] in _FIGURE_STARTS
    if sign.text in _CURRENCIES:
        return starts_with_figure and gap < 2 * WIDEST_INDENT
    if gap > WIDEST_INDENT:
        return False
    if sign.opens_note or (is_bullet(sign.text) and sign.text not in "--–—+*>✓✔●○"):
        return any(map(str.isalnum, "".join(word.text for word in phrase)))
    # In a table, a dash is an empty cell and `(90)` is a loss.
    is_text = len(phrase) > 4 or (opens_row and (is_pair or not starts_with_figure))
    if is_bullet(sign.text) or is_enumerator(sign.text):
        return is_text
    if SECTION_NUMBER.fullmatch(sign.text) and not starts_with_figure:
        return (is_pair and sign.bold) or ("." in sign.text and (is_pair or (in_prose and len(phrase) > 4)))
    return False


def drawn_bullets(dots: list[Box], words: list[Word]) -> list[Word]:
    """A bullet for each small shape or picture that stands before the first word of a line."""
    ordered = sorted(words, key=_Y) if dots else []
    heights = [word.y for word in ordered]
    bullets: dict[int, Word] = {}
    for dot in dots:
        middle = (dot.top + dot.bottom) / 2
        beside = [
            word
            for word in ordered[bisect_left(heights, middle) : bisect_left(heights, middle + 12)][:200]
            if word.y - middle < 0.65 * word.size and (word.x1 - dot.x0) / word.size > -0.8
        ]
        word = min(beside, key=_X0, default=None)
        if word and 0 < word.x0 - dot.x1 < 2.5 * word.size:
            bullets[id(word)] = Word("•", dot.x0, dot.x1, word.y, word.size)
    return list(bullets.values())
