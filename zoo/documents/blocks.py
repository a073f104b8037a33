"""A document's layout as headings, paragraphs, list items and table rows, and the sentences in them."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import Literal

from zoo.text.sentences import BULLET, sentence_spans, tidy

Kind = Literal["heading", "paragraph", "item", "row", "code"]
# Where a line stands (the number of a line, page or paragraph), and its text.
Line = tuple[int, str]

# A line that stops this far short of the margin was ended on purpose.
FULL_LINE = 0.7
# Nobody wraps text narrower than this.
NARROWEST_MARGIN = 45
# A line grows each time that its last word is mended, and mending takes as long as the line is.
LONGEST_MENDED_LINE = 1_000

_UNDERLINE = re.compile(r"([-=~^*_])\1{2,}")
END = re.compile(r"[.!?。！？।؟۔][\"'”’)\]]*$")
_HAS_STOP = re.compile(r"[.!?。！？।؟۔][\"'”’)\]]*(?: |$)")
_GOES_ON = re.compile(r"(?:[,(-]|\b(?:an?|and|as|at|by|for|from|in|is|of|on|or|the|to|was|with))$")
# How a line of notes or of a chat starts: "alice: ", "[10:02] Bob Lee: ".
SPEAKER = re.compile(r"(?:\[?\d[\d:]+\]? )?@?[^\W\d][\w.-]*(?: [\w.-]+)?: ")
_OPENS_QUESTION = re.compile(r"(?:Q|Question) ?\d*: |[A-Z][^.!?]*\?")
_BROKEN_WORD = re.compile(r"[^\W\d]-$")


@dataclass(frozen=True)
class Block:
    """A heading, paragraph, list item, table row or piece of code. No sentence spans two blocks.

    `level` is a heading's depth, from 1, or twice a list item's. An item's further paragraphs have the odd
    level between it and its children. A row's `context` is its table's caption and the label of its group
    of rows; its `scale` is a note such as "(in thousands)".
    """

    kind: Kind
    lines: Sequence[Line]
    level: int = 0
    context: tuple[str, ...] = ()
    scale: str = ""
    is_split: bool = False
    """Whether each of its lines is one sentence."""

    @cached_property
    def text(self) -> str:
        return tidy(" ".join(text for _, text in self.lines))

    def sentences(self) -> list[Line]:
        """Each sentence, with the place of the line on which it starts."""
        lines = [(place, tidied) for place, text in self.lines if (tidied := tidy(text))]
        if self.is_split:
            return lines
        ends = list(accumulate(len(text) + 1 for _, text in lines))
        text = " ".join(text for _, text in lines)
        # A cell may end in a full stop, yet the cells after it need the ones before.
        whole = self.kind in ("row", "heading")
        return [
            (lines[bisect_right(ends, start)][0], text[start:end])
            for start, end in ([(0, len(text))] if whole else sentence_spans(text))
            if any(map(str.isalnum, text[start:end]))
        ]


def numbered_lines(text: str) -> list[Line]:
    """The lines of a text, numbered as an editor does."""
    return list(enumerate(re.split(r"\r\n?|\n", text), start=1))


def plain_blocks(lines: Iterable[Line]) -> Iterator[Block]:
    """The blocks of text without markup, going by blank lines, bullets, underlining and line lengths."""
    run: list[Line] = []
    kind: Kind = "paragraph"
    markers: list[tuple[int, str]] = []
    for place, raw in lines:
        text = tidy(raw)
        indent = len(raw.expandtabs(4)) - len(raw.expandtabs(4).lstrip())
        bullet, underline = BULLET.match(text), _UNDERLINE.fullmatch(text)
        if underline and len(run) == 1:
            yield Block("heading", run, 1 if text[0] == "=" else 2)
            run = []
        if bullet and run and kind == "paragraph" and _GOES_ON.search(run[-1][1][-8:]):
            bullet = None  # A wrapped line that happens to start with a dash or a number.
        if bullet or underline or not text:
            yield from reflow(run, kind, 2 * len(markers))
            run, kind = [], "item" if bullet else "paragraph"
        if bullet:
            markers = _nested(markers, indent, bullet.group())
            run.append((place, text[bullet.end() :]))
        elif text and not underline:
            markers = markers if kind == "item" else []
            run.append((place, " " * indent + text))
    yield from reflow(run, kind, 2 * len(markers))


def _nested(markers: list[tuple[int, str]], indent: int, bullet: str) -> list[tuple[int, str]]:
    """The open lists after an item. A deeper indent opens one, and so does another kind of marker."""
    style = re.sub(r"[-*+–•●\uf0b7]", "-", re.sub("[a-z]", "a", re.sub(r"\d+", "1", bullet.strip())))
    markers = [each for each in markers if each[0] <= indent]
    marker = indent, style
    return [*(markers[: markers.index(marker)] if marker in markers else markers), marker]


def reflow(lines: Sequence[Line], kind: Kind, level: int = 0) -> Iterator[Block]:
    """Join the lines of one paragraph where they were wrapped, and part them where each stands alone."""
    indented = [text[0].isspace() for _, text in lines if tidy(text)]
    lines = [(place, tidied) for place, text in lines if (tidied := tidy(text))]
    if not lines:
        return
    margin = sorted(len(text) for _, text in lines)[len(lines) * 9 // 10]
    are_notes = sum(bool(SPEAKER.match(text)) for _, text in lines) > max(1, len(lines) // 4)
    punctuated = any(_HAS_STOP.search(text) for _, text in lines)
    run = [lines[0]]
    for (_, before), (place, text), is_indented in zip(lines, lines[1:], indented[1:], strict=False):
        word, _, rest = text.partition(" ")
        start = run[-1][1]
        if _BROKEN_WORD.search(start[-2:]) and text[0].islower() and len(start) < LONGEST_MENDED_LINE:
            # "photo-" "graph" loses its hyphen; "state-of-" "the-art" keeps it.
            compound = "-" in start[:-1].rpartition(" ")[2] + word
            run[-1] = run[-1][0], (start if compound else start[:-1]) + word
            run.extend([(place, rest)] if rest else [])
            continue
        width = len(before) + 1 + len(word)
        wrapped = punctuated and width >= FULL_LINE * margin
        runs_on = text[0].islower() and not END.search(before) and (punctuated or width >= NARROWEST_MARGIN)
        ends_list = kind == "item" and not is_indented
        starts_anew = (
            (are_notes and SPEAKER.match(text))
            or (END.search(before) and _OPENS_QUESTION.match(text))
            or (ends_list and END.search(before) and text.endswith(":"))
        )
        if starts_anew or not (wrapped or runs_on or _GOES_ON.search(before[-8:])):
            yield Block(kind, run, level)
            run = []
            kind, level = ("item", level | 1) if kind == "item" and is_indented else ("paragraph", 0)
        run.append((place, text))
    yield Block(kind, run, level)
