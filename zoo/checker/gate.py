"""When a set of verdicts counts as grounded. Results, exit statuses and reports all ask here."""

from collections.abc import Iterable
from dataclasses import dataclass

from zoo.data.writers import Record


@dataclass
class Gate:
    score: float = 1.0
    """That of the weakest claim. A text that asserts nothing has 1."""
    disputed: int = 0
    """The number of claims on which the sources disagree."""

    @classmethod
    def of(cls, claims: Iterable[tuple[float, bool]]) -> "Gate":
        """From each claim's score, and whether it is disputed."""
        gate = cls()
        for score, disputed in claims:
            gate.add(score, disputed)
        return gate

    @classmethod
    def of_records(cls, records: Iterable[Record]) -> "Gate":
        return cls.of((each["score"], each["disputed"]) for each in records)

    def add(self, score: float, disputed: bool) -> None:
        self.score, self.disputed = min(self.score, score), self.disputed + disputed

    def passes(self, min_score: float) -> bool:
        return self.score >= min_score and not self.disputed
