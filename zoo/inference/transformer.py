"""Transformers as predictors, whether from the hub or trained here."""

import copy
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial
from typing import TYPE_CHECKING, Self

import numpy as np

from zoo.data.given_pairs import PairParser
from zoo.data.labels import NLI_LABELS, translate
from zoo.data.pairs import Pair
from zoo.data.writers import Record
from zoo.errors import UserError
from zoo.forking import per_process, renew_tensorflow
from zoo.inference.engine.scorer import ModelSource, PairScorer, Rescore, open_scorer
from zoo.inference.predictor import PairClassifier, PairPredictor
from zoo.inference.preprocessors import SubwordPreprocessor
from zoo.saving.checkpoint import Checkpoint

if TYPE_CHECKING:
    import keras


class _Scoring(PairParser):
    """Opens the scorer on first use, so that bad input is refused before any slow work."""

    _rescore: Rescore = "close calls"

    def __init__(self, source: ModelSource, exact: bool) -> None:
        self.source = source
        self._open = cache(partial(open_scorer, source, exact=exact, statement_first=self.statement_first))

    @property
    def scorer(self) -> PairScorer:
        return self._open()

    @per_process
    def model(self) -> "keras.Model":
        renew_tensorflow()
        return self.source.build()

    @cached_property
    def preprocessor(self) -> SubwordPreprocessor:
        tokenizer_json = self.source.tokenizer_file.read_text(encoding="utf-8")
        return SubwordPreprocessor(tokenizer_json, self.source.max_length, self)

    def logits(self, pairs: Sequence[Pair]) -> np.ndarray:
        return self.scorer.logits([(pair.statement, pair.evidence) for pair in pairs], self._rescore)

    def check(self, item: Pair) -> None:
        self.scorer.tokenizer.check(item.statement)

    def rescoring(self, rescore: Rescore) -> Self:
        other = copy.copy(self)
        other._rescore = rescore
        return other

    def pieces(self, statement: str, evidence: str) -> list[str]:
        tokenizer = self.scorer.tokenizer
        # A token takes at least a byte, apart from the mark that may open a text.
        if len(f"{statement}{evidence}".encode()) + 8 < self.source.max_length:
            return [evidence]
        return tokenizer.windows(evidence, tokenizer.room(statement))


class TransformerClassifier(_Scoring, PairClassifier):
    """Reads the evidence first, as NLI checkpoints do."""

    family = "nli"

    def __init__(self, source: ModelSource, labels: Sequence[str], exact: bool) -> None:
        super().__init__(source, exact)
        self.labels = tuple(labels)


@dataclass(frozen=True)
class Relevance:
    score: float
    id: str | int | None = None

    def to_record(self) -> Record:
        return {"id": self.id, "score": round(self.score, 6)}

    def to_text(self) -> str:
        return f"score {self.score:.3f}"


class Ranker(_Scoring, PairPredictor[Relevance]):
    """Scores how much a sentence has to say about a claim."""

    family = "fever"
    order = ("claim", "sentence")
    statement_first = True

    def windows(self, text: str, tokens: int) -> list[str]:
        """Overlapping pieces of at most that many tokens, which cover the text."""
        return [text] if len(text) < tokens else self.scorer.tokenizer.windows(text, tokens)

    def answer(self, pairs: Sequence[Pair]) -> list[Relevance]:
        scores = [float(logits.max()) for logits in self.logits_by_piece(pairs, self.logits)]
        return [Relevance(score, pair.id) for pair, score in zip(pairs, scores, strict=True)]


def checkpoint_predictor(
    checkpoint: Checkpoint, labels: Sequence[str] | None, exact: bool
) -> Ranker | TransformerClassifier:
    checkpoint.require_head()
    if checkpoint.outputs == 1:
        return Ranker(checkpoint, exact)
    return TransformerClassifier(checkpoint, checkpoint_labels(checkpoint, labels), exact)


def checkpoint_labels(checkpoint: Checkpoint, given: Sequence[str] | None) -> tuple[str, ...]:
    """A checkpoint's classes in our spelling. `given` counts only if the checkpoint does not name them."""
    if checkpoint.is_own_export:
        return checkpoint.labels
    names: Sequence[str] = checkpoint.labels
    if checkpoint.has_unnamed_classes:
        if given is None or len(given) != len(names):
            raise UserError(
                f"{checkpoint.name} does not name its {len(names)} classes. Look up their order and give it, "
                "as in --set CHECKPOINT_LABELS=entailment,neutral,contradiction."
            )
        names = given
    labels = tuple(translate(name, NLI_LABELS) or name.lower() for name in names)
    if len(set(labels)) < len(labels):
        raise UserError(f"{checkpoint.name}: two of the classes {', '.join(names)} mean the same.")
    return labels
