"""What stands on a page. Lengths are in points, x runs along the text, and y runs down the page."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple

_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_AFTER_SPACE, _X1 = attrgetter("after_space"), attrgetter("x1")


class Box(NamedTuple):
    x0: float
    top: float
    x1: float
    bottom: float

    @property
    def area(self) -> float:
        return (self.x1 - self.x0) * (self.bottom - self.top)

    def holds(self, x: float, y: float) -> bool:
        return self.x0 <= x <= self.x1 and self.top <= y <= self.bottom


class Rule(NamedTuple):
    """A horizontal or vertical line, `at` one coordinate and from `start` to `end` along the other."""

    at: float
    start: float
    end: float


@dataclass(slots=True)
class Word:
    """`y` is the baseline, and `size` the height of the type."""

    text: str
    x0: float
    x1: float
    y: float
    size: float
    bold: bool = False
    monospaced: bool = False
    after_space: bool = True
    opens_note: bool = False
    """Whether it is the raised mark that a footnote starts with."""

    @property
    def middle(self) -> tuple[float, float]:
        return (self.x0 + self.x1) / 2, self.y - self.size / 3


class Field(NamedTuple):
    """A form's field. The value of a tick box is whether it is ticked."""

    box: Box
    value: str | bool


@dataclass
class TextLayer:
    """The part of a page that is written in one direction, turned upright."""

    page: int
    box: Box
    words: list[Word]
    horizontals: list[Rule] = field(default_factory=list)
    verticals: list[Rule] = field(default_factory=list)
    fills: list[Box] = field(default_factory=list)
    dots: list[Box] = field(default_factory=list)
    """Small shapes and pictures, which may be bullets."""
    fields: list[Field] = field(default_factory=list)
    is_aside: bool = False
    """Whether it stands outside the page's running text, as a sideways label or a picture's text does."""


@dataclass
class Table:
    """`rows` have their pages, and `columns` are the extents of the cells in each."""

    rows: list[tuple[int, list[str]]]
    columns: list[tuple[float, float]]
    size: float
    has_marked_header: bool
    """Whether type, shading or a line sets the first row apart."""


class Span:
    """Words on one baseline, from left to right: a phrase, a line of a cell, or a whole line.

    A span with a `table` only holds the place of a ruled table that has been read already.
    """

    def __init__(self, words: list[Word], table: Table | None = None) -> None:
        self.words, self.table = words, table
        self.x0, self.x1 = words[0].x0, max(map(_X1, words))
        self.y = words[0].y if words[0].y == words[-1].y else max(words, key=lambda word: len(word.text)).y

    @classmethod
    def joining(cls, spans: Sequence["Span"]) -> "Span":
        if len(spans) == 1:
            return spans[0]
        table = next((span.table for span in spans if span.table), None)
        return cls([word for span in spans for word in span.words], table)

    @cached_property
    def size(self) -> float:
        return commonest_size(self.words)

    @cached_property
    def bold(self) -> bool:
        letters = [word.bold for word in self.words if any(map(str.isalpha, word.text))]
        return all(letters or [word.bold for word in self.words])

    @cached_property
    def text(self) -> str:
        words = self.words
        spaced = " ".join([word.text for word in words])
        has_right_to_left = not spaced.isascii() and _RIGHT_TO_LEFT.search(spaced)
        if has_right_to_left and 2 * sum(bool(_RIGHT_TO_LEFT.search(word.text)) for word in words) > len(
            words
        ):
            return " ".join(word.text for word in reversed(words))
        if all(map(_AFTER_SPACE, words[1:])) and not words[0].opens_note:
            return spaced.strip()
        parts = [words[0].text]
        for before, word in pairwise(words):
            touches = not word.after_space and word.x0 - before.x1 < 0.15 * word.size
            parts.append(word.text if touches and not before.opens_note else f" {word.text}")
        return "".join(parts[words[0].opens_note :]).strip()


# The phrases that share a baseline, from left to right.
Row = list[Span]


def commonest_size(words: Iterable[Word]) -> float:
    words = list(words)
    if len(distinct := {word.size for word in words}) == 1:
        return distinct.pop()
    sizes: dict[float, int] = defaultdict(int)
    for word in words:
        sizes[word.size] += len(word.text)
    return max(sizes, key=sizes.__getitem__, default=10.0)


def same_size(one: float, other: float) -> bool:
    return abs(one - other) <= 0.06 * max(one, other)


def merged_rules(rules: Iterable[Rule], tolerance: float) -> list[Rule]:
    """Lines that were drawn in pieces or doubled, as one line each, in the order of `at`."""
    groups: list[list[Rule]] = []
    for rule in sorted(rules):
        if not groups or rule.at - groups[-1][0].at > tolerance:
            groups.append([])
        groups[-1].append(rule)
    merged: list[Rule] = []
    for group in groups:
        at, first = group[0].at, len(merged)
        for rule in sorted(group, key=lambda rule: rule.start):
            if len(merged) > first and rule.start <= merged[-1].end + tolerance:
                merged[-1] = Rule(at, merged[-1].start, max(rule.end, merged[-1].end))
            else:
                merged.append(Rule(at, rule.start, rule.end))
    return merged
