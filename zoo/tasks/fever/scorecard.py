"""The running totals of a `verify` run."""

from collections import Counter

from zoo.data.claims import Claim
from zoo.data.labels import FEVER_LABELS
from zoo.data.writers import Record
from zoo.metrics.calibration import CalibrationTally
from zoo.metrics.fever import FeverTally
from zoo.metrics.report import Report


class Scorecard:
    """Counts verdicts, and scores those of the claims that have a label."""

    def __init__(self) -> None:
        self.labels: Counter[str] = Counter()
        self.disputed = 0
        self.fever, self.calibration = FeverTally(), CalibrationTally()

    def add(self, claim: Claim, record: Record) -> None:
        label = record["predicted_label"]
        self.labels[label] += 1
        self.disputed += record["disputed"]
        if claim.label:
            self.fever.add(claim, label, record["predicted_evidence"])
            self.calibration.add(record["probabilities"][label], label == claim.label)

    def summary(self) -> str:
        counts = ", ".join(f"{self.labels[label]} {label}" for label in FEVER_LABELS)
        return f"{counts}." + (f" The sources disagree on {self.disputed}." if self.disputed else "")

    def report(self) -> Report | None:
        if not self.calibration.count:
            return None
        return self.fever.report("Labelled claims", {"calibration error": self.calibration.error})
