"""What the verifier reads, and which reading decides.

It reads one sentence at a time, or two that complete each other. Given a long context, verifiers stop saying
NOT ENOUGH INFO, and every stray sentence gets a say in the verdict.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from zoo.data.claims import Claim
from zoo.data.labels import FEVER_LABELS, NOT_ENOUGH_INFO, REFUTES, SUPPORTS, translate
from zoo.data.pairs import Pair
from zoo.retrieval import content_stems
from zoo.tasks.fever import texts
from zoo.tasks.fever.evidence import Ranked
from zoo.tasks.predictor import PairClassifier, softmax

# The probability of SUPPORTS or REFUTES at which a reading settles a claim, and at which it disputes another.
SURE, LIKELY = 0.9, 0.7
# How far below the best sentence, on the ranker's scale, another is still worth reading.
NEAR = 3.0
MOST_OTHERS = 2
# The last word of a name that opens a claim: "The Pro plan", "Marie Curie". One capital alone shows no name.
_SUBJECT = re.compile(r"(?:[A-Z][\w-]* )+([A-Z][\w-]*)")


@dataclass(frozen=True)
class Reading:
    sentences: tuple[Ranked, ...]
    probabilities: tuple[float, ...]
    """The verifier's own, in the order of FEVER_LABELS."""

    @property
    def strength(self) -> float:
        """The log-odds of its likelier side, SUPPORTS or REFUTES."""
        side = min(max(*self.probabilities[:2], 1e-9), 1 - 1e-9)
        return float(np.log(side / (1 - side)))

    @property
    def stance(self) -> str:
        """Its label, if it is sure of it."""
        return self.label_at(SURE)

    def label_at(self, probability: float) -> str:
        chances = zip(FEVER_LABELS, self.probabilities, strict=True)
        return next((label for label, chance in chances if chance >= probability), NOT_ENOUGH_INFO)

    @property
    def relevance(self) -> float:
        return max(each.score for each in self.sentences)


@dataclass
class Case:
    """A claim, and what has been found and read for it so far."""

    claim: Claim
    ranked: list[Ranked]
    """First-hop sentences worth citing, best first; none unless the best is relevant."""
    least_relevance: float
    """A sentence below this has no say in the verdict."""
    followed: list[Ranked] = field(default_factory=list)
    readings: list[Reading] = field(default_factory=list)

    @cached_property
    def stems(self) -> set[str]:
        return content_stems(self.claim.text)

    def left_open(self, ranked: Ranked) -> set[str]:
        """The claim's words of which this sentence says nothing."""
        return self.stems - ranked.stems

    def is_stated(self) -> bool:
        """The best sentence has every word of the claim and supports it, so a second rarely helps."""
        return self.readings[0].stance == SUPPORTS and not self.left_open(self.ranked[0])

    def further_reading(self) -> list[tuple[Ranked, ...]]:
        """What is worth reading after the best sentence alone."""
        best, stance = self.ranked[0], self.readings[0].stance
        near = [
            each for each in self.ranked[1:] if each.score >= max(best.score - NEAR, self.least_relevance)
        ]
        if stance == NOT_ENOUGH_INFO:
            others = [each for each in near if self.left_open(best) & each.stems or self._rivals(best, each)]
        else:
            # The ranker marks a sentence down for the very word on which it disagrees. One that is worded
            # like the best is therefore read whatever its score.
            alike = [each for each in self.ranked[1:] if _is_alike(best, each)]
            others = [each for each in dict.fromkeys(near + alike) if self._rivals(best, each)]
        chain = self._completion() if stance != SUPPORTS else None
        return [(each,) for each in others[:MOST_OTHERS]] + ([chain] if chain else [])

    def leading(self) -> Reading:
        """The best sentence's reading, unless two together support the claim, or refute what it left open."""
        first = self.readings[0]
        telling = (SUPPORTS, REFUTES) if first.stance == NOT_ENOUGH_INFO else (SUPPORTS,)
        return next(
            (each for each in self.readings if len(each.sentences) > 1 and each.stance in telling), first
        )

    def add(self, reading: Reading) -> None:
        """Verifiers take a fact about something else for a contradiction. Here that refutes nothing."""
        subject = _SUBJECT.match(self.claim.text)
        if subject and content_stems(subject[1]).difference(*(each.stems for each in reading.sentences)):
            supports, refutes, neither = reading.probabilities
            reading = Reading(reading.sentences, (supports, 0.0, neither + refutes))
        self.readings.append(reading)

    def strongest(self) -> Reading:
        """The leading reading if it is sure; otherwise the one that leans furthest either way."""
        leading = self.leading()
        return (
            leading
            if leading.stance != NOT_ENOUGH_INFO
            else max(self.readings, key=lambda each: each.strength)
        )

    def grounds(self, label: str) -> tuple[Ranked, ...]:
        """The sentences on which a verdict with this label rests."""
        if label == NOT_ENOUGH_INFO:
            return ()
        column = FEVER_LABELS.index(label)
        leading, strongest = self.leading(), self.strongest()
        return max(leading, strongest, key=lambda reading: reading.probabilities[column]).sentences

    def _rivals(self, best: Ranked, other: Ranked) -> bool:
        """Whether `other` speaks of the same matter as `best`, and so could disagree with it."""
        if len(self.stems & best.stems - other.stems) > 1:
            return False
        return bool(self.stems & other.stems - content_stems(other.sentence.title))

    def _completion(self) -> tuple[Ranked, Ranked] | None:
        """The two sentences that together have the most of the claim's words, if the second adds any."""
        options = [(each.via, each) for each in self.followed if each.via]
        options += [(self.ranked[0], each) for each in self.ranked[1:]]
        useful = [
            (first, second)
            for first, second in options
            if min(first.score, second.score) >= self.least_relevance
            and self.left_open(first) & second.stems
            and self.left_open(second) & first.stems
        ]
        return min(useful, key=lambda two: len(self.left_open(two[0]) - two[1].stems), default=None)


def _is_alike(best: Ranked, other: Ranked) -> bool:
    words = content_stems(best.sentence.text)
    return 2 * len(words & other.stems) >= len(words)


def read(verifier: PairClassifier, wanted: Sequence[tuple[Case, tuple[Ranked, ...]]]) -> None:
    """Add one reading to each case. Of a text too long for the verifier, the most telling piece counts."""
    pieces = [
        verifier.pieces(case.claim.text, texts.reading([each.sentence for each in sentences]))
        for case, sentences in wanted
    ]
    pairs = [
        Pair(case.claim.text, text) for (case, _), found in zip(wanted, pieces, strict=True) for text in found
    ]
    if not pairs:
        return
    columns = [verifier.labels.index(str(translate(label, verifier.labels))) for label in FEVER_LABELS]
    rows = iter(softmax(verifier.logits(pairs))[:, columns].tolist())
    for (case, sentences), found in zip(wanted, pieces, strict=True):
        readings = [Reading(sentences, tuple(next(rows))) for _ in found]
        case.add(max(readings, key=lambda reading: reading.strength))
