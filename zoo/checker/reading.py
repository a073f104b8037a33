"""Read: the verifier's logits for a claim against each view of its evidence, and its state for each word."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Protocol

import numpy as np

from zoo.checker.premises import in_prose, passage_text, restated
from zoo.checker.retrieving import Candidate
from zoo.checker.selecting import Passage
from zoo.checker.terms import Word
from zoo.data.labels import FEVER_LABELS, translate
from zoo.data.pairs import Pair
from zoo.families.fever import texts
from zoo.inference.engine.batches import TokenStates
from zoo.inference.predictor import PairClassifier, softmax
from zoo.inference.transformer import TransformerClassifier

LEAST_PROBABILITY = 1e-5

PairLogs = dict[Pair, np.ndarray]


@dataclass(frozen=True)
class Readings:
    """Log-probabilities, in the order of FEVER_LABELS. Without evidence there are none."""

    passage: Passage
    of_passage: np.ndarray
    of_best: np.ndarray
    """Of the best sentence alone."""
    of_clauses: tuple[tuple[tuple[Word, ...], np.ndarray], ...] = ()
    of_rivals: tuple[np.ndarray, ...] = ()
    states: np.ndarray | None = None
    """The verifier's hidden states for the passage: of [CLS], then of each of the claim's words."""

    def passage_alone(self) -> "Readings":
        """As if only the passage had been read. Its reading stands in for that of the best sentence."""
        passage = replace(self.passage, rivals=(), antecedent=())
        return Readings(passage, self.of_passage, self.of_passage, states=self.states)


class Reader(Protocol):
    def __call__(self, passages: Sequence[Passage], exact: bool = False) -> list[Readings]: ...


def passage_pair(passage: Passage) -> Pair:
    """A claim and its whole passage as the verifier reads them, in checking and in training."""
    text = passage.found.statement.text
    return Pair(text, restated(passage_text([each.sentence for each in passage.sentences]), text))


class Views(NamedTuple):
    passage: Pair
    best: Pair
    clauses: list[Pair]
    rivals: list[Pair]
    antecedent: list[Pair]
    """The sentence before alone, and then with the claim after it."""

    @property
    def others(self) -> list[Pair]:
        """All but the passage."""
        return [self.best, *self.clauses, *self.rivals, *self.antecedent]


class NliReader:
    """Reads with any three-class NLI model. `with_states` needs a transformer."""

    def __init__(self, verifier: PairClassifier, with_states: bool) -> None:
        self.verifier, self.with_states = verifier, with_states
        self._columns = [
            verifier.labels.index(str(translate(label, verifier.labels))) for label in FEVER_LABELS
        ]

    def __call__(self, passages: Sequence[Passage], exact: bool = False) -> list[Readings]:
        """Each passage must have a sentence."""
        return self.completed(self.passages_alone(passages, exact), {}, exact)

    def passages_alone(self, passages: Sequence[Passage], exact: bool = False) -> list[Readings]:
        """The first of the views. Its reading stands in for that of the best sentence."""
        pairs = list(map(self.passage_pair, passages))
        words = {pair: passage.found.words for pair, passage in zip(pairs, passages, strict=True)}
        read, states = self._read(list(words), words, exact)
        return [
            Readings(passage, read[pair], read[pair], states=states.get(pair))
            for passage, pair in zip(passages, pairs, strict=True)
        ]

    def read(self, pairs: Iterable[Pair], known: PairLogs, exact: bool = False) -> PairLogs:
        """`known`, with the readings of the pairs that it lacks."""
        return known | self._read([pair for pair in dict.fromkeys(pairs) if pair not in known], {}, exact)[0]

    def completed(self, begun: Sequence[Readings], known: PairLogs, exact: bool = False) -> list[Readings]:
        """What `passages_alone` gave, with the readings of the other views."""
        views = [self.views(each.passage) for each in begun]
        known = known | {each.passage: first.of_passage for each, first in zip(views, begun, strict=True)}
        read = self.read((pair for each in views for pair in each.others), known, exact)
        readings = []
        for first, each in zip(begun, views, strict=True):
            passage = first.passage
            clauses = [
                (clause.words, read[pair])
                for (clause, _), pair in zip(passage.clauses, each.clauses, strict=True)
            ]
            # The sentence before says who "she" is. If it is false, the fault is not this claim's.
            if each.antecedent and read[each.antecedent[0]].argmax() == 0:
                clauses.append((passage.found.words[:1], read[each.antecedent[1]]))
            rivals = tuple(read[pair] for pair in each.rivals)
            readings.append(
                replace(first, of_best=read[each.best], of_clauses=tuple(clauses), of_rivals=rivals)
            )
        return readings

    def passage_pair(self, passage: Passage) -> Pair:
        return passage_pair(passage)

    def views(self, passage: Passage) -> Views:
        statement = passage.found.statement

        def pair(text: str, candidates: Sequence[Candidate]) -> Pair:
            return Pair(text, restated(passage_text([each.sentence for each in candidates]), text))

        def alone(candidate: Candidate) -> Pair:
            text = restated(in_prose(candidate.sentence.text), statement.text)
            return Pair(statement.text, texts.reading([replace(candidate.sentence, text=text)]))

        antecedent = (statement.before, f"{statement.before} {statement.text}") if passage.antecedent else ()
        return Views(
            passage_pair(passage),
            alone(passage.core[0]),
            [pair(clause.text, evidence) for clause, evidence in passage.clauses],
            [alone(each) for each in passage.rivals],
            [pair(text, passage.antecedent) for text in antecedent],
        )

    def _read(
        self, pairs: Sequence[Pair], words: dict[Pair, tuple[Word, ...]], exact: bool
    ) -> tuple[PairLogs, dict[Pair, np.ndarray]]:
        """Of a premise too long for the verifier, the piece that leans furthest either way counts."""
        if not pairs:
            return {}, {}
        pieces = [
            (pair, Pair(pair.statement, piece))
            for pair in pairs
            for piece in self.verifier.pieces(pair.statement, pair.evidence)
        ]
        if self.with_states:
            logits, rows = self._with_states(pieces, words, exact)
        else:
            logits = self.verifier.rescoring("all" if exact else "none").logits(
                [piece for _, piece in pieces]
            )
            rows = {}
        logs = np.log(np.maximum(softmax(logits)[:, self._columns], LEAST_PROBABILITY))
        best: dict[Pair, int] = {}
        for row, (pair, _) in enumerate(pieces):
            if pair not in best or logs[row, :2].max() > logs[best[pair], :2].max():
                best[pair] = row
        return {pair: logs[row] for pair, row in best.items()}, {
            pair: rows[row] for pair, row in best.items() if row in rows
        }

    def _with_states(
        self, pieces: Sequence[tuple[Pair, Pair]], words: dict[Pair, tuple[Word, ...]], exact: bool
    ) -> tuple[np.ndarray, dict[int, np.ndarray]]:
        assert isinstance(self.verifier, TransformerClassifier)
        scorer = self.verifier.scorer
        encoded = scorer.tokenizer.encode([(piece.statement, piece.evidence) for _, piece in pieces])
        spans = [scorer.tokenizer.token_spans(pair.statement) if pair in words else [] for pair, _ in pieces]
        # The claim comes last, before the closing [SEP].
        states = TokenStates(
            [
                [0, *range(len(each.token_ids) - 1 - len(own), len(each.token_ids) - 1)] if own else []
                for each, own in zip(encoded, spans, strict=True)
            ]
        )
        logits = scorer.run(encoded, states, exact)
        return logits, {
            row: _by_word(states.by_row[row], spans[row], words[pair])
            for row, (pair, _) in enumerate(pieces)
            if spans[row]
        }


def _by_word(states: np.ndarray, spans: Sequence[tuple[int, int]], words: Sequence[Word]) -> np.ndarray:
    """The state of [CLS], and for each word the mean of its tokens' states."""
    starts, ends = np.array(spans).T
    shares = np.array([(starts < word.end) & (ends > word.start) for word in words], "float32")
    shares /= np.maximum(1, shares.sum(axis=1, keepdims=True))
    return np.vstack([states[:1], shares @ states[1:].astype("float32")], dtype="float16")
