"""Scoring (statement, evidence) pairs with a transformer, by the fastest way that the machine has."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Protocol

import numpy as np

from zoo.text.subwords import SubwordTokenizer, pad


class ModelSource(Protocol):
    """A hub checkpoint or a saved model. `fingerprint` changes whenever its weights or tokenizer do."""

    @property
    def name(self) -> str: ...
    @property
    def fingerprint(self) -> str: ...
    @property
    def tokenizer_file(self) -> Path: ...
    @property
    def max_length(self) -> int: ...
    def build(self) -> Any: ...


class PairScorer:
    """Gives a model's logits for pairs of texts."""

    def __init__(self, source: ModelSource, statement_first: bool) -> None:
        self.tokenizer = SubwordTokenizer(source.tokenizer_file, source.max_length, statement_first)
        self._model = source.build()

    def logits(self, pairs: Sequence[tuple[str, str]]) -> np.ndarray:
        """Float32 [pairs, outputs], in the order of the (statement, evidence) pairs."""
        encoded = self.tokenizer.encode(pairs)
        order = np.argsort([len(pair.token_ids) for pair in encoded])
        logits = np.empty((len(pairs), self._model.output_shape[1]), "float32")
        for start in range(0, len(order), 16):
            rows = order[start : start + 16]
            logits[rows] = self._model.predict_on_batch(pad([encoded[row] for row in rows]))
        return logits


def open_scorer(source: ModelSource, *, exact: bool, statement_first: bool) -> PairScorer:
    """A scorer for `source`."""
    return PairScorer(source, statement_first)
