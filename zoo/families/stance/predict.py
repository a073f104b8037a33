"""Running a stance model: one stage, or the hierarchy of two."""

import dataclasses
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
from scipy.special import log_softmax, logsumexp

from zoo.data.pairs import Pair
from zoo.families.stance.preprocessor import StancePreprocessor
from zoo.families.stance.stages import Stage, stages_of
from zoo.forking import per_process
from zoo.inference.predictor import PairClassifier, Prediction
from zoo.saving.saved_model import SavedModel

if TYPE_CHECKING:
    import keras


class StanceClassifier(PairClassifier):
    """With a `gate`, only the pairs that it calls related reach `stage`."""

    family = "stance"
    order = ("headline", "article")
    statement_first = True

    def __init__(self, stage: Stage, gate: Stage | None = None) -> None:
        self.stage, self.gate = stage, gate
        self.labels = (*stage.labels, "unrelated") if gate else stage.labels

    @per_process
    def model(self) -> "keras.Model":
        from zoo.models.composite import side_by_side

        return side_by_side({stage.name: stage.model for stage in self.preprocessor.stages})

    @property
    def preprocessor(self) -> StancePreprocessor:
        return StancePreprocessor([self.gate, self.stage] if self.gate else [self.stage], self)

    def logits(self, pairs: Sequence[Pair]) -> np.ndarray:
        return self._run(pairs)[0]

    def answer(self, pairs: Sequence[Pair]) -> list[Prediction]:
        logits, read = self._run(pairs)
        return [
            dataclasses.replace(
                Prediction.of(self.labels, row, pair),
                sentences=tuple(sentences) if self.stage.reads_sentences else None,
            )
            for pair, row, sentences in zip(pairs, logits, read, strict=True)
        ]

    def _run(self, pairs: Sequence[Pair]) -> tuple[np.ndarray, list[list[str]]]:
        if not self.gate:
            return self.stage.run(pairs, self.reads_all)
        gate = log_softmax(self.gate.run(pairs, self.reads_all)[0], axis=1)
        column = self.gate.labels.index("unrelated")
        unrelated, related = gate[:, column], logsumexp(np.delete(gate, column, axis=1), axis=1)
        # A pair that is stopped at the gate shares its small chance of being related evenly.
        stances = np.full((len(pairs), len(self.stage.labels)), -np.log(len(self.stage.labels)))
        read: list[list[str]] = [[] for _ in pairs]
        if passed := np.flatnonzero(related >= unrelated).tolist():
            logits, sentences = self.stage.run([pairs[row] for row in passed], self.reads_all)
            # The best stance takes the gate's odds against unrelated, so the gate's decision always stands.
            stances[passed] = logits - logits.max(axis=1, keepdims=True)
            for row, each in zip(passed, sentences, strict=True):
                read[row] = each
        return np.column_stack([stances + related[:, None], unrelated]), read


def load(saved: SavedModel, exact: bool) -> StanceClassifier:
    *gate, last = stages_of(saved, exact).values()
    return StanceClassifier(last, *gate)
