"""Accuracy, F1 and the confusion matrix."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from zoo.metrics.report import Report, ScoredRow, ScoredSet, table


@dataclass(frozen=True)
class Confusion:
    labels: tuple[str, ...]
    counts: np.ndarray
    """Gold labels in rows, predictions in columns."""

    @classmethod
    def of(
        cls, gold: Sequence[str | None], predicted: Sequence[str | None], labels: Sequence[str]
    ) -> "Confusion":
        index: dict[str | None, int] = {label: position for position, label in enumerate(labels)}
        counts = np.zeros((len(labels), len(labels)), dtype=np.int64)
        for truth, guess in zip(gold, predicted, strict=True):
            counts[index[truth], index[guess]] += 1
        return cls(tuple(labels), counts)

    @property
    def accuracy(self) -> float:
        return float(np.trace(self.counts) / max(1, self.counts.sum()))

    @property
    def f1(self) -> dict[str, float]:
        """For each label that occurs among the gold labels or the predictions."""
        sizes = self.counts.sum(axis=0) + self.counts.sum(axis=1)
        rows = zip(self.labels, self.counts.diagonal(), sizes, strict=True)
        return {label: float(2 * right / size) for label, right, size in rows if size}

    @property
    def macro_f1(self) -> float:
        return sum(self.f1.values()) / max(1, len(self.f1))

    def figures(self) -> dict[str, float]:
        by_label = {f"F1 {label}": value for label, value in self.f1.items()}
        return {"accuracy": self.accuracy, "macro-F1": self.macro_f1} | by_label

    def report(self, title: str, headline: dict[str, float] | None = None) -> Report:
        """These figures, after any `headline` ones of the family's own."""
        figures = (headline or {}) | self.figures()
        rows = [[label, *counts] for label, counts in zip(self.labels, self.counts.tolist(), strict=True)]
        matrix = table(rows, ["gold \\ predicted", *self.labels])
        return Report(f"{title} ({self.counts.sum():,} rows)", figures, matrix)


def classified_set(
    name: str,
    rows: Sequence[ScoredRow],
    labels: Sequence[str],
    figures: Callable[[Confusion], dict[str, float]] = Confusion.figures,
) -> ScoredSet:
    """Rows whose `figures` all follow from their confusion matrix."""
    size = len(labels)
    cells = np.array([labels.index(row.cell[0]) * size + labels.index(row.cell[1]) for row in rows])

    def weighted_figures(weights: np.ndarray) -> dict[str, float]:
        return figures(Confusion(tuple(labels), np.bincount(cells, weights, size**2).reshape(size, size)))

    return ScoredSet(name, rows, (labels, labels), weighted_figures)
