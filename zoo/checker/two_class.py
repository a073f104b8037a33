"""Read and decide with a verifier that only tells supported from unsupported, for a claim or for each token.

Such a model is trained for this very task, so its own probability is the score, and no head is needed.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from zoo.checker.calibration import FEATURES, Calibration, margins
from zoo.checker.deciding import Decision, faults_of
from zoo.checker.premises import passage_text, restated
from zoo.checker.reading import LEAST_PROBABILITY, Readings
from zoo.checker.retrieving import Candidate
from zoo.checker.selecting import Passage
from zoo.checker.statement import Statement
from zoo.data.pairs import Pair
from zoo.inference.grounding import TokenGroundingClassifier, supported_class
from zoo.inference.predictor import PairClassifier, softmax

# In place of a reading that was not made.
_UNDECIDED = np.log([LEAST_PROBABILITY, LEAST_PROBABILITY, 1])


@dataclass(frozen=True)
class TwoClassReadings(Readings):
    word_support: np.ndarray | None = None
    """From a token-level verifier, the probability that each of the claim's words is supported."""


class _View(NamedTuple):
    pair: Pair
    question: str = ""


class _Support(NamedTuple):
    probability: float
    by_token: np.ndarray | None = None


def is_two_class(verifier: PairClassifier) -> bool:
    return supported_class(verifier.labels) is not None


class TwoClassReader:
    """Reads each claim against its passage."""

    def __init__(self, verifier: PairClassifier) -> None:
        self.verifier = verifier

    def __call__(self, passages: Sequence[Passage], exact: bool = False) -> list[Readings]:
        views = list(map(_views, passages))
        read = self._read(list(dict.fromkeys(view for own in views for view in own.values())), exact)
        return [
            self._readings(passage, {name: read[view] for name, view in own.items()})
            for passage, own in zip(passages, views, strict=True)
        ]

    def _read(self, views: Sequence[_View], exact: bool) -> dict[_View, _Support]:
        """Of a premise too long for the verifier, the piece that supports the claim best counts."""
        verifier = self.verifier.rescoring("all" if exact else "none")
        pieces = [(view, Pair(view.pair.statement, each)) for view in views for each in self._pieces(view)]
        pairs = [pair for _, pair in pieces]
        if isinstance(verifier, TokenGroundingClassifier):
            by_token = verifier.token_support(pairs, [view.question for view, _ in pieces])
            found = [_Support(each.min(initial=1), each) for each in by_token]
        else:
            found = list(map(_Support, softmax(verifier.logits(pairs))[:, supported_class(verifier.labels)]))
        best: dict[_View, _Support] = {}
        for (view, _), support in zip(pieces, found, strict=True):
            best[view] = max(best.get(view, support), support, key=lambda each: each.probability)
        return best

    def _pieces(self, view: _View) -> list[str]:
        if isinstance(self.verifier, TokenGroundingClassifier):
            return self.verifier.pieces(view.pair.statement, view.pair.evidence, view.question) or [""]
        return self.verifier.pieces(view.pair.statement, view.pair.evidence) or [""]

    def _readings(self, passage: Passage, read: dict[str, _Support]) -> TwoClassReadings:
        supports, by_token = read["claim"]
        # The sentence before says who "she" is. If it is false, the fault is not this claim's.
        if "before" in read and read["before"].probability > 0.5:
            supports = min(supports, read["after it"].probability)
        refutes = (1 - supports) * read["denial"].probability if "denial" in read else 0
        logs = np.log(np.maximum([supports, refutes, 1 - supports - refutes], LEAST_PROBABILITY))
        by_word = None if by_token is None else self._by_word(passage, by_token)
        return TwoClassReadings(passage, logs, _UNDECIDED, word_support=by_word)

    def _by_word(self, passage: Passage, by_token: np.ndarray) -> np.ndarray:
        assert isinstance(self.verifier, TokenGroundingClassifier)
        spans = self.verifier.scorer.tokenizer.token_spans(passage.found.statement.text)
        starts, ends = np.array(spans).reshape(-1, 2).T
        return np.array(
            [
                by_token[(starts < word.end) & (ends > word.start)].min(initial=1)
                for word in passage.found.words
            ]
        )


def _views(passage: Passage) -> dict[str, _View]:
    statement = passage.found.statement

    def view(text: str, evidence: Sequence[Candidate]) -> _View:
        premise = restated(passage_text([each.sentence for each in evidence]), text)
        return _View(Pair(text, premise), statement.question)

    views = {"claim": view(statement.text, passage.sentences)}
    if passage.antecedent:
        views["before"] = view(statement.before, passage.antecedent)
        views["after it"] = view(f"{statement.before} {statement.text}", passage.antecedent)
    if statement.is_denial:
        # A bare "No." needs evidence against what was asked, and a lack of support is not that.
        views["denial"] = view(f"It is not true that {statement.text}", passage.sentences)
    return views


@dataclass(frozen=True)
class TwoClassDecider:
    calibration: Calibration

    def __call__(self, statement: Statement, readings: Readings | None) -> Decision:
        if readings is None:
            neither = self.calibration.without_evidence
            return Decision(np.array([(1 - neither) / 2] * 2 + [neither]), round((1 - neither) / 2, 7))
        logs = readings.of_passage[[1, 0, 2] if statement.is_denial else [0, 1, 2]]
        words, sentences = readings.passage.found.words, readings.passage.sentences
        matched = frozenset().union(*(each.matches for each in sentences))
        missing = np.array([bool(word.weight) and word not in matched for word in words], bool)
        known = {
            **dict(zip(("head_supports", "head_refutes", "head_neither"), logs, strict=True)),
            "passage_supports": logs[0],
            "relevance": readings.passage.core[0].relevance or 0,
            "bias": 1,
            "missing_words": np.log1p(missing.sum()),
            "log_claims": np.log(statement.company),
        }
        features = np.array([known.get(name, 0) for name in FEATURES], float)
        logits = self.calibration.logits(features)
        lead = margins(logits)
        # Without scores for tokens, the words that the passage lacks are the best guess.
        word_support = readings.word_support if isinstance(readings, TwoClassReadings) else None
        marked = missing if word_support is None else word_support < 0.5
        faults = faults_of(words, marked.astype(float), margin=0) if lead < 0 and marked.any() else ()
        score = round(float(softmax(np.array([lead, 0]))[0]), 7)
        return Decision(softmax(logits), score, faults, features=features)
