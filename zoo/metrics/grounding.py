"""Scores for texts that are supported or not, and for the characters marked as unsupported."""

from collections import Counter
from collections.abc import Iterable, Sequence

from zoo.data.labels import FEVER_LABELS
from zoo.metrics.calibration import CalibrationTally
from zoo.metrics.classification import Confusion
from zoo.metrics.report import Report

Spans = Iterable[Sequence[int]]


class GroundingTally:
    def __init__(self) -> None:
        self.texts: Counter[tuple[bool, bool]] = Counter()
        """By gold label and verdict."""
        self.verdicts: Counter[tuple[str, str]] = Counter()
        """Likewise in FEVER_LABELS, for the texts of one claim whose gold label is one of those."""
        self.calibration = CalibrationTally()
        self.gold_characters = self.marked_characters = self.shared_characters = 0

    def add(self, supported: bool, grounded: bool, score: float) -> None:
        self.texts[supported, grounded] += 1
        self.calibration.add(score, supported)

    def add_spans(self, gold: Spans, marked: Spans) -> None:
        expected, found = (
            {at for start, end in spans for at in range(start, end)} for spans in (gold, marked)
        )
        self.gold_characters += len(expected)
        self.marked_characters += len(found)
        self.shared_characters += len(expected & found)

    def report(self, title: str) -> Report:
        """A figure that needs a label which no text has is left out."""
        flagged = {
            label: self.texts[label, False] / total
            for label in (True, False)
            if (total := self.texts[label, False] + self.texts[label, True])
        }
        figures = {"balanced accuracy": (1 - flagged[True] + flagged[False]) / 2} if len(flagged) == 2 else {}
        figures |= {
            f"{'' if label else 'un'}supported texts flagged": share for label, share in flagged.items()
        }
        if len(flagged) == 2:
            gold, given = (list(map(str, side)) for side in zip(*self.texts.elements(), strict=True))
            figures["macro-F1"] = Confusion.of(gold, given, ("True", "False")).macro_f1
        if self.verdicts:
            gold, given = (list(side) for side in zip(*self.verdicts.elements(), strict=True))
            figures["macro-F1 of three labels"] = Confusion.of(gold, given, FEVER_LABELS).macro_f1
        figures["calibration error"] = self.calibration.error
        if self.gold_characters:
            figures["span F1, by character"] = (
                2 * self.shared_characters / (self.gold_characters + self.marked_characters)
            )
        return Report(f"{title} ({self.texts.total():,})", figures)
