"""What scoring gives back."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from tabulate import tabulate

if TYPE_CHECKING:
    import numpy as np


@dataclass(frozen=True, slots=True)
class ScoredRow:
    """One row of a test set, with what the model made of it."""

    id: str | int | None
    texts: Mapping[str, str]
    """By the family's names for them, such as premise and hypothesis."""
    gold: str | None
    predicted: str | None
    correct: bool
    severity: float
    """Orders the rows: the surer of a wrong answer or the less sure of a right one, the higher."""
    cell: tuple[str, str]
    """Its row and column in the confusion matrix."""
    group: str
    """The text that it shares with rows that are not independent of it: its article, premise or sentence."""
    extra: Mapping[str, Any] = field(default_factory=dict)

    def to_record(self) -> dict[str, Any]:
        answers = {"gold": self.gold, "predicted": self.predicted, "correct": self.correct}
        return {"id": self.id, **self.texts, **answers, **self.extra}


@dataclass(frozen=True)
class ScoredSet:
    """A test set's rows, in its own order."""

    name: str
    rows: Sequence[ScoredRow]
    axes: tuple[Sequence[str], Sequence[str]]
    """The confusion matrix's rows (gold) and columns (predicted)."""
    weighted_figures: Callable[["np.ndarray"], dict[str, float]]
    """The report's figures if each row counted that many times, which is what a bootstrap needs."""

    def worst_first(self) -> list[ScoredRow]:
        return sorted(self.rows, key=lambda row: (row.correct, -row.severity))

    def matrix(self) -> dict[str, dict[str, int]]:
        counts = Counter(row.cell for row in self.rows)
        return {gold: {column: counts[gold, column] for column in self.axes[1]} for gold in self.axes[0]}


@dataclass(frozen=True)
class Report:
    title: str
    figures: dict[str, float]
    """Shares between 0 and 1, by name. They are shown as percentages."""
    details: str = ""
    scored: ScoredSet | None = field(default=None, compare=False, repr=False)
    """The rows behind the figures. A report that only sums up others has none."""

    @property
    def rows(self) -> list[dict[str, Any]]:
        """Every row's texts, gold label and prediction, with the worst errors first."""
        return [row.to_record() for row in self.scored.worst_first()] if self.scored else []

    def to_text(self) -> str:
        figures = table([(f"  {name}", 100 * value) for name, value in self.figures.items()])
        return "\n".join(part for part in (self.title, figures, self.details and f"\n{self.details}") if part)


def is_detail(figure: str) -> bool:
    """One class's or genre's score, or a fine-tuned model's starting point. Short tables leave these out."""
    return bool(re.search(r"(?<![\w-])(F1|accuracy) \S|before training$", figure))


def table(rows: Sequence[Sequence[object]], header: Sequence[str] = ()) -> str:
    """Aligned columns of plain text."""
    return tabulate(rows, header, tablefmt="plain", floatfmt=".2f", preserve_whitespace=True)


def text_table(rows: Sequence[Sequence[str]], header: Sequence[str] = ()) -> str:
    """`table` for cells that stay as they are written: a model may be called 1e-4."""
    return tabulate(rows, header, tablefmt="plain", disable_numparse=True, preserve_whitespace=True)
