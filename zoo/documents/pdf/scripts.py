"""Raised and lowered text, which is found by where it stands beside another word."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import zip_longest

from zoo.documents.inline import subscript, superscript
from zoo.documents.pdf.geometry import Word, commonest_size

LONGEST_SCRIPT = 16
MOST_DROP_CAPITALS = 10
# The side of the squares by which a word's neighbours are looked up, and the most that one of them holds.
_SQUARE = 24
_CROWDED = 40


def with_scripts_joined(words: list[Word]) -> list[Word]:
    """The words with each superscript and subscript written into the word that it belongs to."""
    usual_size = commonest_size(words)
    _raise_drop_capitals(words, usual_size)
    if not (runs := list(_short_runs(words, usual_size))):
        return list(words)
    starts, ends = defaultdict(list), defaultdict(list)
    bands = {run[0].y // _SQUARE + shift for run in runs for shift in range(-2, 3)}
    for word in words:
        if (band := word.y // _SQUARE) in bands:
            starts[word.x0 // _SQUARE, band].append(word)
            ends[word.x1 // _SQUARE, band].append(word)
    scripts: list[tuple[Word, list[Word]]] = []
    notes = set()
    for run in runs:
        first, last = run[0], run[-1]
        before = [
            each
            for each in _near(ends, first.x0, first.y)
            if _is_script(first, each, first.x0 - each.x1, 0.45)
        ]
        after = [
            each for each in _near(starts, last.x1, last.y) if _is_script(last, each, each.x0 - last.x1, 1.0)
        ]
        if before and not (after and first.after_space and after[0].x0 - last.x1 < 0.05 * last.size):
            scripts.append((max(before, key=lambda each: each.x1), run))
        elif after and last.y < after[0].y and len(run) == 1:
            first.y, first.opens_note = after[0].y, not before
            notes.add(first.text if first.opens_note else "")
    if not scripts:
        return list(words)
    raised = Counter(run[0].text for _, run in scripts)
    previous = {id(word): before.text for before, word in zip(words, words[1:], strict=False)}
    joined: set[int] = set()
    # From the right, so that a script's own script is in it by the time that it is joined.
    for host, run in sorted(scripts, key=lambda each: -each[1][0].x0):
        text = "".join(word.text for word in run)
        context = f"{previous.get(id(host), '')} {host.text}"
        added = (superscript if run[0].y < host.y else subscript)(context, text)
        if added == text and run[0].y < host.y and re.search(r"[\d+−-]", text):
            added = f"^({text})"
        # Where the page has a footnote with that mark, it is a power only if something else is the mark.
        if run[0].y < host.y and text in notes and (raised[text] == 1 or "[" in added):
            added = ""
        host.text, host.x1 = host.text + added, max(host.x1, run[-1].x1)
        joined.update(map(id, run))
    return [word for word in words if id(word) not in joined]


def _short_runs(words: list[Word], usual_size: float) -> Iterator[list[Word]]:
    """Stretches of a few characters in one size on one baseline."""
    start = 0
    for index, (word, after) in enumerate(zip_longest(words, words[1:]), start=1):
        widest = word.size * (3 if word.size == usual_size else 0.4)
        if after and after.size == word.size and after.y == word.y and -1 < after.x0 - word.x1 < widest:
            continue
        if (
            index - start <= LONGEST_SCRIPT
            and sum(len(each.text) for each in words[start:index]) <= LONGEST_SCRIPT
        ):
            yield words[start:index]
        start = index


def _near(squares: dict[tuple[float, float], list[Word]], x: float, y: float) -> Iterator[Word]:
    for across in {(x - _SQUARE / 2) // _SQUARE, (x + _SQUARE / 2) // _SQUARE}:
        for down in {(y - _SQUARE / 2) // _SQUARE, (y + _SQUARE / 2) // _SQUARE}:
            yield from squares.get((across, down), [])[:_CROWDED]


def _is_script(word: Word, host: Word, gap: float, widest_gap: float) -> bool:
    rise, ratio, gap = (host.y - word.y) / host.size, word.size / host.size, gap / host.size
    if 0.4 < ratio < 0.92:
        return -0.3 < gap < widest_gap and (0.14 < rise < 0.7 or (-0.55 < rise < -0.07 and gap < 0.15))
    # Type of the same size may be the next cell of a table, unless it touches.
    return 0.92 <= ratio <= 1 and abs(gap) < 0.1 and 0.22 < rise < 0.65


def _raise_drop_capitals(words: list[Word], usual: float) -> None:
    """The large letter that opens a paragraph stands on a lower line than the rest of its word."""
    letters = [
        word for word in words if word.size > 2 * usual and len(word.text) == 1 and word.text.isupper()
    ]
    for letter in letters[:MOST_DROP_CAPITALS]:
        beside = [
            word
            for word in words
            if abs(word.x0 - letter.x1) < usual and 0 < letter.y - word.y < 0.8 * letter.size
        ]
        if (word := min(beside, key=lambda word: word.y, default=None)) and letter.size > 2 * word.size:
            letter.x1, letter.y, letter.size, letter.bold = word.x0, word.y, word.size, word.bold
            word.after_space = False
