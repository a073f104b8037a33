"""What scoring gives back."""

from collections.abc import Sequence
from dataclasses import dataclass

from tabulate import tabulate


@dataclass(frozen=True)
class Report:
    title: str
    figures: dict[str, float]
    """Shares between 0 and 1, by name. They are shown as percentages."""
    details: str = ""

    def to_text(self) -> str:
        figures = table([(f"  {name}", 100 * value) for name, value in self.figures.items()])
        return "\n".join(part for part in (self.title, figures, self.details and f"\n{self.details}") if part)


def table(rows: Sequence[Sequence[object]], header: Sequence[str] = ()) -> str:
    """Aligned columns of plain text."""
    return tabulate(rows, header, tablefmt="plain", floatfmt=".2f", preserve_whitespace=True)
