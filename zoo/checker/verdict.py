"""What checking a claim, or a whole text, gives."""

import dataclasses
import textwrap
from dataclasses import dataclass

from zoo.checker.asides import MARKUP
from zoo.checker.gate import Gate
from zoo.checker.statement import Skipped, Span
from zoo.data.claims import Place
from zoo.data.labels import REFUTES, SUPPORTS
from zoo.data.writers import Record
from zoo.inference.predictor import describe_probabilities, rounded
from zoo.text.languages.codes import ENGLISH

CONTEXT_SHOWN = 3
# Each result names what could not be read of the corpus, so a long list is cut.
UNREAD_SHOWN = 20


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
    """The verdict's label if it is decisive; the opposite only where the sources disagree."""
    via: Place | None = None
    """The cited sentence that led to this one in the second hop."""

    @property
    def place(self) -> Place:
        return self.document, self.line


@dataclass(frozen=True)
class Correction:
    """A value in a refuted claim, beside the one that the source gives."""

    start: int
    end: int
    claimed: str
    found: str


@dataclass(frozen=True)
class Verdict:
    claim: str
    """As it was written."""
    label: str
    probabilities: dict[str, float]
    evidence: tuple[Citation, ...]
    """At most five, the verdict's own sentences first."""
    id: str | int | None = None
    score: float = 0.0
    """The probability that the claim is supported, and that no source disagrees. From 0.5, it is."""
    start: int = 0
    end: int = 0
    """Where the claim stands in the text that was checked."""
    spans: tuple[Span, ...] = ()
    """The unsupported words, as offsets into that text. A supported claim has none."""
    corrections: tuple[Correction, ...] = ()
    context: str = ""
    """What the claim was read with: a list's lead-in, a question, or the sentence before."""
    unread: tuple[str, ...] = ()
    """The parts of the corpus that could not be read, and so were no evidence."""
    language: str = ENGLISH
    """The claim's, as a code such as `fr`."""
    unchecked: str = ""
    """Why the claim was not checked, if no model reads its language. It then has NOT ENOUGH INFO and 0."""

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
            "score": self.score,
            "start": self.start,
            "end": self.end,
            "spans": list(map(list, self.spans)),
            "corrections": list(map(dataclasses.asdict, self.corrections)),
            "context": self.context,
            "predicted_evidence": [list(citation.place) for citation in self.evidence],
            "evidence": [
                dataclasses.asdict(citation) | {"via": citation.via and list(citation.via)}
                for citation in self.evidence
            ],
            "unread": list(self.unread),
            "language": self.language,
            "unchecked": self.unchecked,
        }

    @property
    def main_evidence(self) -> list[Citation]:
        """The sentences that the verdict rests on, or else the nearest."""
        telling = [each for each in self.evidence if each.decisive or (self.disputed and each.stance)]
        chosen = telling or self.evidence[:CONTEXT_SHOWN]
        return [each for each in self.evidence if any(each.place in (one.place, one.via) for one in chosen)]

    def to_text(self) -> str:
        if self.unchecked:
            return f"NOT CHECKED: {_one_line(self.claim)}\n  {self.unchecked}"
        lines = [f"{self.label}: {_one_line(self.claim)}", f"  {describe_probabilities(self.probabilities)}"]
        if self.context:
            lines.append(f"  Read after: {self.context}")
        words = [_one_line(self.claim[start - self.start : end - self.start]) for start, end in self.spans]
        if words and self.evidence and words != [_one_line(self.claim).rstrip(".")]:
            lines.append(f"  Unsupported: {' … '.join(words)}")
        lines += [
            f"  The claim has {each.claimed}; the source has {each.found}." for each in self.corrections
        ]
        if self.disputed:
            lines.append("  The sources disagree.")
        shown = self.main_evidence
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


@dataclass(frozen=True)
class TextVerdict:
    """Whether a whole text is supported. Every stretch of it is in `claims` or in `skipped`."""

    text: str
    claims: tuple[Verdict, ...]
    skipped: tuple[Skipped, ...]
    min_score: float = 0.5
    id: str | int | None = None
    unread: tuple[str, ...] = ()
    """The parts of the documents that could not be read."""

    @property
    def score(self) -> float:
        """The probability that the whole text is supported. A text that asserts nothing has 1."""
        return self._gate.score

    @property
    def grounded(self) -> bool:
        """The score reaches `min_score`, and the sources disagree on no claim."""
        return self._gate.passes(self.min_score)

    @property
    def faults(self) -> list[Verdict]:
        """The claims that keep it from being grounded."""
        return [each for each in self.claims if not Gate(each.score, each.disputed).passes(self.min_score)]

    @property
    def _gate(self) -> Gate:
        return Gate.of((claim.score, claim.disputed) for claim in self.claims)

    @property
    def spans(self) -> list[Span]:
        """The unsupported words: `text[start:end]` for each."""
        return [span for claim in self.claims for span in claim.spans]

    def to_record(self) -> Record:
        return {
            "id": self.id,
            "grounded": self.grounded,
            "score": self.score,
            "spans": list(map(list, self.spans)),
            "claims": [claim.to_record() for claim in self.claims],
            "skipped": list(map(dataclasses.asdict, self.skipped)),
            "unread": list(self.unread),
        }

    def to_text(self) -> str:
        name = "" if self.id is None else f": {self.id}"
        parts = [(each.start, each.to_text()) for each in self.claims]
        parts += [(each.start, skipped_text(each)) for each in self.skipped if each.reason != MARKUP]
        head = f"{'GROUNDED' if self.grounded else 'NOT GROUNDED'}, score {self.score:.3f}{name}"
        return "\n".join([head, *(textwrap.indent(text, "  ") for _, text in sorted(parts))])


def skipped_text(skipped: Skipped) -> str:
    return f"Not checked ({skipped.reason}): {_one_line(skipped.text)}"


def shortened(unread: tuple[str, ...]) -> tuple[str, ...]:
    more = len(unread) - UNREAD_SHOWN
    return (*unread[:UNREAD_SHOWN], f"{more:,} more could not be read.") if more > 0 else unread


def _one_line(text: str) -> str:
    return " ".join(text.split())
