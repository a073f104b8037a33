"""Putting a form's values into its text, each with the label that it answers."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable
from functools import lru_cache
from operator import attrgetter
from typing import Generic, TypeVar

from zoo.documents.pdf.geometry import Box, Field, Span, Word, commonest_size
from zoo.documents.pdf.rows import rows_of

_ANSWERS = ("Yes", "No", "yes", "no", "YES", "NO")
_TICKS = {"☐": False, "☑": True, "☒": True}
_LEFT, _RIGHT = attrgetter("x0"), attrgetter("x1")

Item = TypeVar("Item")


def with_fields(words: list[Word], fields: list[Field]) -> list[Word]:
    """The words with the fields' values among them. A tick box that is a character counts as a field."""
    fields = fields + [
        Field(Box(word.x0, word.y - word.size, word.x1, word.y), _TICKS[word.text])
        for word in words
        if word.text in _TICKS
    ]
    if not fields:
        return words
    form = _Form([word for word in words if word.text not in _TICKS], fields)
    for box, value in sorted(fields, key=lambda field: (field.box.top, field.box.x0)):
        if isinstance(value, bool):
            form.tick(box, value)
        else:
            form.fill(box, value)
    return [word for word in form.words if word.text]


def _centre(box: Box) -> float:
    return (box.x0 + box.x1) / 2


class _ByHeight(Generic[Item]):
    """Finds the items between two heights. A line is sorted once, however many of its fields ask for it."""

    def __init__(self, items: Iterable[Item], height: Callable[[Item], float]) -> None:
        self.items = sorted(items, key=height)
        self._heights = list(map(height, self.items))
        self._sorted = lru_cache(16)(lambda start, end, key: sorted(self.items[start:end], key=key))

    def between(self, top: float, bottom: float, key: Callable[[Item], float]) -> list[Item]:
        return self._sorted(bisect_left(self._heights, top), bisect_left(self._heights, bottom), key)


class _Form:
    def __init__(self, words: list[Word], fields: list[Field]) -> None:
        self.words = words
        self._size = commonest_size(words)
        self._phrases = _ByHeight((span for row in rows_of(words) for span in row), lambda span: span.y)
        self._order = {span: at for at, span in enumerate(self._phrases.items)}
        self._boxes = _ByHeight((field.box for field in fields), lambda box: box.top)

    def fill(self, box: Box, value: str) -> None:
        left, _ = self._beside(box)
        above = self._above(box)
        line_y = box.top + min(self._size, (box.bottom - box.top) / 2) + self._size / 3
        word = Word(value, box.x0, box.x1, left.y if left else line_y, self._size)
        if left and (left.text.endswith((":", "?")) or box.x0 - left.x1 < self._size):
            # It finishes the phrase before it, and so is no cell of a table.
            word.x0 = left.x1
        elif (
            above
            and not left
            and not self._has_field(box.x0, box.x1, box.bottom - 2, box.bottom + self._size)
        ):
            last = above.words[-1]
            last.text += f" {value}" if last.text.endswith((":", "?")) else f": {value}"
            return
        self.words.append(word)

    def tick(self, box: Box, ticked: bool) -> None:
        """An option is read with its answer, so that one that is not ticked is not taken for a statement."""
        left, right = self._beside(box)
        label = right if right and self._labels_follow(box) else left
        if not label:
            return
        answer = label.words[0] if label is right else label.words[-1]
        if answer.text.rstrip(":.") in _ANSWERS and (label is left or len(label.words) == 1):
            answer.text = answer.text if ticked else ""
            answer.x0 = left.x1 if left and label is right else answer.x0
        else:
            last = label.words[-1]
            last.text = f"{last.text.rstrip(':.')}: {'yes' if ticked else 'no'}."

    def _labels_follow(self, box: Box) -> bool:
        """Whether the boxes of this line stand before their labels, as they do if the last one does."""
        line = self._boxes.between(box.top - 3, box.top + 3, _LEFT)
        last = next((each for each in reversed(line) if _centre(each) > box.x0), box)
        _, right = self._beside(last)
        return bool(right and right.x0 - last.x1 < 4 * self._size)

    def _beside(self, box: Box) -> tuple[Span | None, Span | None]:
        """The nearest phrases on the field's first line, unless another field comes between."""
        heights = box.top + 1, min(box.bottom, box.top + 2 * self._size) + self._size / 3
        by_end, by_start = (self._phrases.between(*heights, key) for key in (_RIGHT, _LEFT))
        before, after = (
            bisect_right(by_end, box.x0 + 3, key=_RIGHT),
            bisect_left(by_start, box.x1 - 3, key=_LEFT),
        )
        # Of phrases that end at the same place, the highest.
        left = by_end[bisect_left(by_end, by_end[before - 1].x1, key=_RIGHT)] if before else None
        right = by_start[after] if after < len(by_start) else None
        if left and self._has_field(left.x1, box.x0 - 3, box.top - 3, box.top + 3):
            left = None
        return left, right

    def _above(self, box: Box) -> Span | None:
        near = self._phrases.between(box.top - 1.5 * self._size, box.top + 1, _LEFT)
        over = near[bisect_right(near, box.x0 - self._size, key=_LEFT) : bisect_left(near, box.x1, key=_LEFT)]
        return max(over, key=self._order.__getitem__, default=None)

    def _has_field(self, left: float, right: float, top: float, bottom: float) -> bool:
        """Whether some field has the middle of its top edge within these bounds."""
        boxes = self._boxes.between(top, bottom, _centre)
        return bisect_right(boxes, left, key=_centre) < bisect_left(boxes, right, key=_centre)
