"""The official FEVER score (Thorne et al. 2018)."""

import itertools
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from zoo.data.claims import CLAIM_ID, Claim, Place, claim_of, normal, read_places
from zoo.data.labels import FEVER_LABELS, NOT_ENOUGH_INFO, parse_label
from zoo.data.pairs import LABEL
from zoo.data.rows import Row
from zoo.data.tables import read_rows
from zoo.errors import UserError
from zoo.metrics.classification import Confusion
from zoo.metrics.report import Report

MOST_EVIDENCE = 5


class FeverTally:
    """Takes one prediction at a time, so that scoring needs no more memory for more claims."""

    def __init__(self) -> None:
        self.confusion = Confusion.of([], [], FEVER_LABELS)
        self.strict = self.verifiable = self.recalled = self.without_evidence = 0
        self.precision = 0.0

    def add(self, claim: Claim, label: str, evidence: Sequence[Place]) -> None:
        self.confusion.counts[FEVER_LABELS.index(claim.label), FEVER_LABELS.index(label)] += 1
        if claim.label == NOT_ENOUGH_INFO:
            self.strict += label == claim.label
            return
        cited = [normal(where) for where in evidence[:MOST_EVIDENCE]]
        groups = [set(map(normal, group)) for group in claim.evidence or ()]
        complete = any(group.issubset(cited) for group in groups)
        self.verifiable += 1
        self.without_evidence += claim.evidence is None
        self.strict += complete and label == claim.label
        self.recalled += complete or not groups
        hits = sum(any(where in group for group in groups) for where in cited)
        self.precision += hits / len(cited) if cited else 1.0

    def totals(self) -> np.ndarray:
        """All that it has counted. Those of several tallies add up."""
        sums = [self.strict, self.verifiable, self.recalled, self.without_evidence, self.precision]
        return np.array([*sums, *self.confusion.counts.flat], float)

    @classmethod
    def of_totals(cls, totals: np.ndarray) -> "FeverTally":
        tally = cls()
        tally.strict, tally.verifiable, tally.recalled, tally.without_evidence = map(round, totals[:4])
        tally.precision = float(totals[4])
        tally.confusion.counts.flat[:] = totals[5:].round()
        return tally

    def figures(self) -> dict[str, float]:
        """The official five, in their order; only the accuracy if the claims came without gold evidence."""
        if self.without_evidence:
            return {"label accuracy": self.confusion.accuracy}
        precision = self.precision / self.verifiable if self.verifiable else 1.0
        recall = self.recalled / max(1, self.verifiable)
        return {
            "FEVER score": self.strict / max(1, int(self.confusion.counts.sum())),
            "label accuracy": self.confusion.accuracy,
            "evidence precision": precision,
            "evidence recall": recall,
            "evidence F1": 2 * precision * recall / (precision + recall) if precision + recall else 0.0,
        }

    def report(self, title: str, more: dict[str, float] | None = None) -> Report:
        labels = self.confusion.report(title, self.figures() | (more or {}))
        figures = {name: value for name, value in labels.figures.items() if name != "accuracy"}
        return Report(labels.title, figures, labels.details)


def score_files(gold: Path, predictions: Path) -> Report:
    """Score any system's output. Rows pair by position, as in the official scorer."""
    tally = FeverTally()
    for number, (gold_row, row) in enumerate(_paired_rows(gold, predictions), 1):
        claim = claim_of(gold_row, number)
        label = parse_label(row.text("predicted_label"), FEVER_LABELS, row.where)
        if claim.label is None or label is None:
            raise UserError(f"{(row if claim.label else gold_row).where}: the row has no label.")
        tally.add(claim, label, read_places(row, "predicted_evidence") or ())
    official = ", ".join(f"{value:.6f}" for value in tally.figures().values())
    report = tally.report(predictions.name)
    return Report(
        report.title, report.figures, f"{report.details}\n\nAs the official scorer gives them: {official}"
    )


def _paired_rows(gold: Path, predictions: Path) -> Iterator[tuple[Row, Row]]:
    def gold_rows() -> Iterator[Row]:
        return read_rows(gold, [(*LABEL, "evidence")])

    # Ids can show that two files are out of step only if they tell the gold rows apart.
    ids = Counter(row.text(*CLAIM_ID).strip() for row in gold_rows())
    if not ids:
        raise UserError(f"{gold} has no rows.")
    has_ids = "" not in ids and max(ids.values()) == 1
    for gold_row, row in itertools.zip_longest(gold_rows(), read_rows(predictions, [("predicted_label",)])):
        if gold_row is None or row is None:
            raise UserError(
                f"{predictions} has {'more' if row else 'fewer'} rows than the {ids.total()} of {gold}."
            )
        if has_ids and (found := row.text(*CLAIM_ID).strip()) not in ("", gold_row.text(*CLAIM_ID).strip()):
            raise UserError(
                f"{row.where} has id {found}, but {gold_row.where} has id {gold_row.text(*CLAIM_ID)}. "
                "Rows pair by position: put them in the same order."
            )
        yield gold_row, row
