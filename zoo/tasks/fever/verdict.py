"""What checking a claim gives."""

import dataclasses
import textwrap
from dataclasses import dataclass

from zoo.data.claims import Place
from zoo.data.labels import REFUTES, SUPPORTS
from zoo.data.writers import Record
from zoo.tasks.predictor import describe_probabilities, rounded

CONTEXT_SHOWN = 3


@dataclass(frozen=True)
class Citation:
    document: str
    line: int
    """The sentence's number in its document."""
    text: str
    title: str
    location: str
    """Where a person finds it: a file with its line or page."""
    score: float
    """Relevance, on the ranker's scale."""
    decisive: bool = False
    """The verdict rests on this sentence."""
    stance: str | None = None
    """SUPPORTS or REFUTES, if the verifier read it and found that."""
    via: Place | None = None
    """The cited sentence that led to this one in the second hop."""

    @property
    def place(self) -> Place:
        return self.document, self.line


@dataclass(frozen=True)
class Verdict:
    claim: str
    label: str
    probabilities: dict[str, float]
    evidence: tuple[Citation, ...]
    """At most five, the verdict's own sentences first."""
    id: str | int | None = None

    @property
    def disputed(self) -> bool:
        """Some of the evidence supports the claim and some refutes it."""
        return {SUPPORTS, REFUTES} <= {citation.stance for citation in self.evidence}

    def to_record(self) -> Record:
        return {
            "id": self.id,
            "claim": self.claim,
            "predicted_label": self.label,
            "probabilities": rounded(self.probabilities),
            "disputed": self.disputed,
            "predicted_evidence": [list(citation.place) for citation in self.evidence],
            "evidence": [
                dataclasses.asdict(citation) | {"via": citation.via and list(citation.via)}
                for citation in self.evidence
            ],
        }

    def _worth_showing(self) -> list[Citation]:
        """For a person, context is left out where the verdict has sentences of its own."""
        telling = [each for each in self.evidence if each.decisive or (self.disputed and each.stance)]
        chosen = telling or self.evidence[:CONTEXT_SHOWN]
        return [each for each in self.evidence if any(each.place in (one.place, one.via) for one in chosen)]

    def to_text(self) -> str:
        lines = [
            f"{self.label}: {' '.join(self.claim.split())}",
            f"  {describe_probabilities(self.probabilities)}",
        ]
        if self.disputed:
            lines.append("  The sources disagree.")
        shown = self._worth_showing()
        numbers = {citation.place: number for number, citation in enumerate(shown, 1)}
        for number, citation in enumerate(shown, 1):
            notes = [citation.location]
            if self.disputed and citation.stance:
                notes.append(citation.stance.lower())
            if citation.via:
                notes.append(f"reached from [{numbers[citation.via]}]")
            start = f"  {'*' if citation.decisive else ' '} [{number}] "
            title = "" if citation.title in citation.text else f"{citation.title}: "
            text = f"{title}{citation.text} ({'; '.join(notes)})"
            lines.append(textwrap.fill(text, 110, initial_indent=start, subsequent_indent=" " * len(start)))
        if not self.evidence:
            lines.append("  Nothing in the documents bears on it.")
        return "\n".join(lines)
