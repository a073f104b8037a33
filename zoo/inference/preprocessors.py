"""From raw rows to a Keras model's input arrays. Rows are whatever a predictor's `predict` takes."""

import tempfile
from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from zoo.data.given_pairs import PairParser
from zoo.errors import UserError
from zoo.text.subwords import EncodedPair, SubwordTokenizer, pad


class Preprocessor(ABC):
    """`predictor.model(predictor.preprocessor(rows))` runs any loaded model in Keras."""

    @abstractmethod
    def __call__(self, rows: Iterable[Any]) -> dict[str, Any]:
        """NumPy arrays by the name of the model's input, each padded to the longest row."""


def not_empty(rows: list[Any]) -> list[Any]:
    if not rows:
        raise UserError("There are no rows.")
    return rows


class SubwordPreprocessor(Preprocessor):
    """Gives a transformer's `token_ids`, `segment_ids` and `padding_mask`: for rankers and classifiers.

    Args:
        tokenizer_json: The contents of a `tokenizer.json`.
        sequence_length: The most tokens of a pair. Only the evidence is cut; a statement that leaves it too
            little room is refused.
        parser: How rows become pairs, and which text is read first. The default is (premise, hypothesis).

    Example:
        preprocessor = zoo.load("ranker").preprocessor
        preprocessor([("The bridge opened in 1932.", "It was opened on 19 March 1932.")])["token_ids"]
    """

    def __init__(self, tokenizer_json: str, sequence_length: int, parser: PairParser | None = None) -> None:
        self.tokenizer_json, self.sequence_length = tokenizer_json, sequence_length
        self.parser = parser or PairParser()

    @cached_property
    def tokenizer(self) -> SubwordTokenizer:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "tokenizer.json"
            path.write_text(self.tokenizer_json, encoding="utf-8")
            return SubwordTokenizer(path, self.sequence_length, self.parser.statement_first)

    def encode(self, rows: Iterable[Any]) -> list[EncodedPair]:
        """Each row's ids, without padding."""
        return self.tokenizer.encode([(pair.statement, pair.evidence) for pair in self.parser.pairs(rows)])

    def __call__(self, rows: Iterable[Any]) -> dict[str, np.ndarray]:
        return pad(not_empty(self.encode(rows)))
