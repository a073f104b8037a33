"""Decide: from readings to the probability of each label, and to the words at fault."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from zoo.checker.calibration import Calibration, margins
from zoo.checker.features import Features, WordMatch, features_of
from zoo.checker.head import Head
from zoo.checker.reading import Readings
from zoo.checker.retrieving import Candidate
from zoo.checker.statement import Statement
from zoo.checker.terms import Word
from zoo.data.labels import FEVER_LABELS, REFUTES, SUPPORTS
from zoo.inference.predictor import softmax

# Sources disagree if the verifier is this sure that one sentence supports the claim and another refutes it.
SURE = 0.7
# Past this many claims, a longer text gets no more benefit of the doubt.
MOST_COMPANY = 12
_MISSING = [
    WordMatch._fields.index(name)
    for name in ("not_in_documents", "name_not_in_documents", "quantity_not_in_passage")
]


@dataclass(frozen=True)
class Decision:
    probabilities: np.ndarray
    """In the order of FEVER_LABELS."""
    score: float
    faults: tuple[tuple[Word, ...], ...] = ()
    """Runs of words at fault, if the claim is not supported."""
    dispute: tuple[tuple[Candidate, str], ...] = ()
    """Sentences that disagree, the more relevant first, each with its stance."""
    features: np.ndarray | None = None
    """What a calibration reads."""
    is_multilingual: bool = False
    """The multilingual head made it, which has a calibration of its own."""

    @property
    def label(self) -> str:
        return FEVER_LABELS[int(self.probabilities.argmax())]


class Decider(Protocol):
    def __call__(self, statement: Statement, readings: Readings | None) -> Decision: ...


@dataclass(frozen=True)
class HeadDecider:
    head: Head
    calibration: Calibration

    def __call__(self, statement: Statement, readings: Readings | None) -> Decision:
        """`readings` is None if nothing bears on the claim."""
        if readings is None:
            other = (1 - self.calibration.without_evidence) / 2
            return Decision(np.array([other, other, self.calibration.without_evidence]), round(other, 7))
        features = features_of(readings)
        logits, word_logits = self.head(features)
        # Among many true claims one will look doubtful by chance, so each needs more against it.
        company = math.log(min(statement.company, MOST_COMPANY))
        logits = logits + [self.head.settings.company_weight * company, 0, 0]
        replaced = _replaced_values(readings, features)
        if replaced.any() and margins(logits) > 0:
            # The verifier takes 99.999% for 99.99%, but errs like that too seldom for the head to learn it.
            logits, word_logits = logits[[1, 0, 2]], np.where(replaced, 0, -np.inf)
        elif logits.argmax() == 1 and _is_about_something_else(readings, features):
            logits = logits[[0, 2, 1]]
        order = [1, 0, 2] if statement.is_denial else [0, 1, 2]
        inputs = np.hstack(
            [
                *(each[order] for each in (np.log(softmax(logits)), readings.of_passage, readings.of_best)),
                [readings.passage.core[0].relevance or 0, 1],
                np.log1p(features.words[:, _MISSING].sum(axis=0)),
                company,
            ]
        )
        logits = despite_calibration(self.calibration.logits(inputs), replaced, order)
        dispute = dispute_of(readings, order)
        if dispute:
            # The passage holds both sides, so the more relevant sentence speaks alone.
            logits = readings.of_best[order] / 2
        lead = -abs(margins(logits)) if dispute else margins(logits)
        score = round(float(softmax(np.array([self.head.settings.score_scale * lead, 0]))[0]), 7)
        faults = (
            faults_of(readings.passage.found.words, word_logits, self.head.settings.word_margin)
            if lead < 0
            else ()
        )
        return Decision(softmax(logits), score, faults, dispute, inputs)


def despite_calibration(logits: np.ndarray, replaced: np.ndarray, order: list[int]) -> np.ndarray:
    """However lenient the calibration, an amount that the evidence gives otherwise is not supported."""
    return logits[[1, 0, 2]] if replaced.any() and margins(logits[order]) > 0 else logits


def _replaced_values(readings: Readings, features: Features) -> np.ndarray:
    """Which words are an amount that the evidence gives otherwise, in nearly the same sentence."""
    has_unit = [bool(word.quantity and word.quantity.unit) for word in readings.passage.found.words]
    return (features.words[:, WordMatch._fields.index("quantity_replaced")] > 0) & has_unit


def _is_about_something_else(readings: Readings, features: Features) -> bool:
    """Whether the claim opens with a name that the documents lack. Verifiers call that a contradiction."""
    words = readings.passage.found.words
    opening = len(list(itertools.takewhile(lambda word: word.text[0].isupper(), words)))
    return bool(features.words[:opening, WordMatch._fields.index("name_not_in_documents")].any())


def is_sure(logs: np.ndarray, label: str) -> bool:
    return math.exp(logs[FEVER_LABELS.index(label)]) >= SURE


def dispute_of(readings: Readings, order: list[int]) -> tuple[tuple[Candidate, str], ...]:
    passage = readings.passage
    read = zip((passage.core[0], *passage.rivals), (readings.of_best, *readings.of_rivals), strict=True)
    sides = [
        (candidate, stance)
        for candidate, logs in read
        for stance in (SUPPORTS, REFUTES)
        if is_sure(logs[order], stance)
    ]
    return tuple(sides) if len({stance for _, stance in sides}) > 1 and sides[0][0] is passage.core[0] else ()


def faults_of(words: Sequence[Word], logits: np.ndarray, margin: float) -> tuple[tuple[Word, ...], ...]:
    """The words nearly as doubtful as the worst. Short gaps close, and a quantity stays whole."""
    marked = logits >= logits.max() - margin
    quantities = {word.quantity for word, is_marked in zip(words, marked, strict=True) if is_marked} - {None}
    marked |= [word.quantity in quantities for word in words]
    for first, last in itertools.pairwise(np.flatnonzero(marked)):
        marked[first:last] |= last - first <= 3
    runs = itertools.groupby(zip(words, marked, strict=True), key=lambda each: each[1])
    return tuple(tuple(word for word, _ in run) for is_marked, run in runs if is_marked)
