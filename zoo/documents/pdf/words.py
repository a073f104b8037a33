"""From characters to the words that a reader takes in: not those struck out, nor the dots of a leader."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from statistics import median

import numpy as np

from zoo.documents.pdf.geometry import Rule, Word
from zoo.documents.pdf.glyphs import Glyphs

_LEADER = re.compile(r"[.·…]{5,}|_{3,}|[-=─]{6,}")
_LIGATURE = re.compile("[\ufb00-\ufb06]")
# The accents that TeX draws over a letter as characters of their own.
_ACCENTS = dict(
    zip(
        "´`ˆ˜¨˚ˇ˘˙¯¸˝",
        "\u0301\u0300\u0302\u0303\u0308\u030a\u030c\u0306\u0307\u0304\u0327\u030b",
        strict=True,
    )
)
# Symbol fonts have no Unicode of their own, and are given private codes that follow their old encodings.
_SYMBOLS = str.maketrans("\uf0a3\uf0b3\uf0b1\uf0b4\uf0b0\uf0b9\uf0bb\uf06d\uf02d", "≤≥±×°≠≈µ−")
_DINGBATS = str.maketrans("\uf0fc\uf0fb\uf0fe\uf0fdüûþý", "✓✗☑☒✓✗☑☒")
_MARKS = "✓✔✗✘✕✖☐☑☒"


def without_struck(glyphs: Glyphs, horizontals: Sequence[Rule]) -> Glyphs:
    """The characters that no line runs through. `horizontals` are in order from the top."""
    if not horizontals:
        return glyphs
    heights = [rule.at for rule in horizontals]
    firsts, lasts = (np.searchsorted(heights, glyphs.y - share * glyphs.size) for share in (0.55, 0.14))
    middles, widths = ((glyphs.x0 + glyphs.x1) / 2).tolist(), (glyphs.x1 - glyphs.x0).tolist()
    crossed: dict[Rule, list[int]] = defaultdict(list)
    for index in np.flatnonzero(firsts < lasts).tolist():
        for rule in horizontals[firsts[index] : lasts[index]]:
            if rule.start <= middles[index] <= rule.end:
                crossed[rule].append(index)
    kept = np.ones(len(glyphs), bool)
    for rule, indexes in crossed.items():
        # A chart's grid line may cross a label too, but it runs on far beyond it.
        if sum(widths[index] for index in indexes) > 0.5 * (rule.end - rule.start):
            kept[indexes] = False
    return glyphs[kept]


def words_of(glyphs: Glyphs) -> list[Word]:
    """A word ends at a space, at a gap, and wherever the type or the baseline changes."""
    glyphs = _without_leaders(glyphs)
    if not len(glyphs):
        return []
    starts = _word_starts(glyphs)
    ends = np.append(starts[1:], len(glyphs))
    first, last = glyphs[starts], glyphs[ends - 1]
    lefts, rights = np.minimum(first.x0, last.x0), np.maximum(first.x1, last.x1)
    columns = starts, ends, lefts, rights, first.y, first.style_ids, first.after_space
    words, characters = [], glyphs.text
    for start, end, x0, x1, y, style_id, after_space in zip(
        *(each.tolist() for each in columns), strict=True
    ):
        text, style = characters[start:end], glyphs.styles[style_id]
        if style.dingbats:
            text = text.translate(_DINGBATS)
            text = text if text in _MARKS else "•"
        elif not text.isascii():
            text = _composed(text, glyphs.x0[start:end], glyphs.x1[start:end])
        if text != "..":
            words.append(Word(text, x0, x1, y, style.size, style.bold, style.monospaced, after_space))
    return list(_without_letter_spacing(words))


def _without_letter_spacing(words: list[Word]) -> Iterator[Word]:
    """Letters that are spaced out for show, as in `A N N U A L`, as words again."""
    for y, group in groupby(
        words, lambda word: word.y if len(word.text) < 3 and word.text.isupper() else None
    ):
        run = list(group)
        letters = [letter for word in run for letter in word.text] if y is not None else []
        if not 4 < len(run) <= len(letters) <= 1.4 * len(run) or letters == sorted(letters):  # `A B C D E`
            yield from run
            continue
        gaps = [word.x0 - before.x1 for before, word in pairwise(run)]
        widest = min(1.5 * median(gaps), 0.5 * run[0].size)
        joined = run[:1]
        for word, gap in zip(run[1:], gaps, strict=True):
            if 0 < gap < widest:
                joined[-1].text, joined[-1].x1 = joined[-1].text + word.text, word.x1
            else:
                joined.append(word)
        yield from joined


def _without_leaders(glyphs: Glyphs) -> Glyphs:
    kept = np.ones(len(glyphs), bool)
    for match in _LEADER.finditer(glyphs.text):
        kept[match.start() : match.end()] = False
    return glyphs[kept]


def _word_starts(glyphs: Glyphs) -> np.ndarray:
    before, after = glyphs[:-1], glyphs[1:]
    slack = 0.2 * after.size
    starts_word = (
        after.after_space
        | (after.style_ids != before.style_ids)
        | (after.x0 > before.x1 + slack)
        | (after.x1 < before.x0 - slack)
        | (np.abs(after.y - before.y) > slack / 2)
    )
    return np.flatnonzero(np.append(True, starts_word))


def _composed(word: str, x0: np.ndarray, x1: np.ndarray) -> str:
    """The word in ordinary Unicode, with its accents on their letters and its ligatures spelled out."""
    letters = list(word)
    for index, character in enumerate(word):
        if character in _ACCENTS:
            for other in (index + 1, index - 1):
                if 0 <= other < len(word) and x0[other] < (x0[index] + x1[index]) / 2 < x1[other]:
                    letters[other] = letters[other].replace("ı", "i") + _ACCENTS[character]
                    letters[index] = ""
                    break
    # PDFium gives a character beyond U+FFFF as its two halves.
    text = "".join(letters).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    text = _LIGATURE.sub(lambda match: unicodedata.normalize("NFKC", match.group()), text)
    return unicodedata.normalize("NFC", text.translate(_SYMBOLS).replace("‘‘", "“").replace("’’", "”"))
