"""The running totals of a `verify` run."""

from collections import Counter

from zoo.checker.gate import Gate
from zoo.checker.statement import Statement
from zoo.data.answers import Answer
from zoo.data.claims import Claim
from zoo.data.labels import FEVER_LABELS, REFUTES
from zoo.data.writers import Record
from zoo.metrics.calibration import CalibrationTally
from zoo.metrics.fever import FeverTally
from zoo.metrics.grounding import GroundingTally
from zoo.metrics.report import Report


class Scorecard:
    """Counts verdicts, and scores those of the claims or answers that have a label."""

    def __init__(self) -> None:
        self.labels: Counter[str] = Counter()
        self.answers: Counter[bool] = Counter()
        self.gate, self.unchecked = Gate(), 0
        self.fever, self.calibration, self.grounding = FeverTally(), CalibrationTally(), GroundingTally()

    def add(self, item: Claim | Statement | Answer, record: Record) -> None:
        for claim in record["claims"] if isinstance(item, Answer) else [record]:
            self.labels[claim["predicted_label"]] += 1
            self.gate.add(claim["score"], claim["disputed"])
            self.unchecked += bool(claim["unchecked"])
        if isinstance(item, Answer):
            self.answers[record["grounded"]] += 1
            if item.supported is not None:
                self.grounding.add(item.supported, record["grounded"], record["score"])
            if item.verdict and len(record["claims"]) == 1:
                self.grounding.verdicts[item.verdict, record["claims"][0]["predicted_label"]] += 1
            if item.spans is not None:
                self.grounding.add_spans(item.spans, record["spans"])
        elif isinstance(item, Claim) and item.label:
            label = record["predicted_label"]
            self.fever.add(item, label, record["predicted_evidence"])
            self.calibration.add(record["probabilities"][label], label == item.label)

    def is_refuted(self) -> bool:
        """By any source, even if another supports the claim."""
        return bool(self.labels[REFUTES] or self.gate.disputed)

    def summary(self) -> str:
        counts = ", ".join(f"{self.labels[label]} {label}" for label in FEVER_LABELS)
        answers = (
            f"{self.answers[True]} of {self.answers.total()} answers are grounded. Claims: "
            if self.answers
            else ""
        )
        notes = f" The sources disagree on {self.gate.disputed}." * bool(self.gate.disputed)
        notes += f" Not checked, for their language: {self.unchecked}." * bool(self.unchecked)
        return f"{answers}{counts}.{notes}"

    def report(self) -> Report | None:
        if self.grounding.texts:
            return self.grounding.report("Labelled answers")
        if not self.calibration.count:
            return None
        return self.fever.report("Labelled claims", {"calibration error": self.calibration.error})
