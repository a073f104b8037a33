"""Running a trained NLI model."""

import json
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np

from zoo import limits
from zoo.data.batching import batches_by_length
from zoo.data.pairs import Pair
from zoo.data.word_pairs import Vocabulary, WordPairs
from zoo.errors import UserError
from zoo.families.nli.preprocessor import WordPreprocessor
from zoo.forking import per_process
from zoo.inference.lazy_forward import lazy_forward
from zoo.inference.predictor import PairClassifier, Prediction
from zoo.inference.transformer import TransformerClassifier
from zoo.saving.manifest import damaged
from zoo.saving.saved_model import SavedModel
from zoo.saving.saved_transformer import SavedTransformer
from zoo.text.words import tokenize

if TYPE_CHECKING:
    import keras

WORDS, TRANSFORMER = "words", "transformer"
"""The kinds of saved model."""
NETWORK = "classifier"
VOCABULARY = "vocabulary.json"
BATCH_SIZE = 128


def load(saved: SavedModel, exact: bool) -> PairClassifier:
    if saved.manifest.kind == TRANSFORMER:
        return TransformerClassifier(SavedTransformer(saved, NETWORK), saved.manifest.labels, exact)
    return WordClassifier(saved)


class WordClassifier(PairClassifier):
    """CBOW, the BiLSTM, ESIM and their like. It reads evidence `sequence_length` tokens at a time."""

    family = "nli"

    def __init__(self, saved: SavedModel) -> None:
        self.saved, self.labels = saved, saved.manifest.labels
        try:
            self.sequence_length = int(saved.manifest.details["sequence_length"])
            network = saved.manifest.networks[NETWORK]
            self.architecture = network.architecture
            seen = network.config["vocabulary_size"] - network.config.get("num_frozen_words", 0)
            self.vocabulary = Vocabulary(json.loads(saved.file(VOCABULARY).read_bytes()), seen)
        except (KeyError, TypeError, ValueError):
            raise damaged(saved.folder, "its manifest does not describe a word-level NLI model") from None
        self._longest_statement = max(self.sequence_length, limits.SENTENCE_TOKENS)

    @per_process
    def model(self) -> "keras.Model":
        return self.saved.network(NETWORK)

    @property
    def preprocessor(self) -> WordPreprocessor:
        return WordPreprocessor(self.vocabulary, self.sequence_length)

    _forward = lazy_forward(lambda self: self.model)

    def logits(self, pairs: Sequence[Pair], length: int | None = None) -> np.ndarray:
        """From the first `length` tokens of each text, by default as many as training read."""
        if not pairs:
            return np.empty((0, len(self.labels)), np.float32)
        return word_logits(self._forward, WordPairs(pairs, self.vocabulary, length or self.sequence_length))

    def answer(self, pairs: Sequence[Pair]) -> list[Prediction]:
        if not self.reads_all:
            return super().answer(pairs)
        for pair in pairs:
            self.check(pair)
        # A statement cannot be judged in parts, and the network itself takes any length.
        whole = partial(self.logits, length=self._longest_statement)
        return self.strongest(pairs, self.logits_by_piece(pairs, whole, lambda _, text: self._windows(text)))

    def check(self, item: Pair) -> None:
        if len(item.statement) > self._longest_statement:
            _refuse_longer(item.statement, self._longest_statement)

    def pieces(self, statement: str, evidence: str) -> list[str]:
        _refuse_longer(statement, self.sequence_length)
        return self._windows(evidence)

    def _windows(self, evidence: str) -> list[str]:
        size, tokens = self.sequence_length, tokenize(evidence)
        if len(tokens) <= size:
            return [evidence]
        starts = [*range(0, len(tokens) - size, size - size // 4), len(tokens) - size]
        return [" ".join(tokens[start : start + size]) for start in starts]


def _refuse_longer(statement: str, size: int) -> None:
    if (length := len(tokenize(statement))) > size:
        raise UserError(
            f"The statement that begins {statement[:40]!r} has {length} tokens, and this model can check "
            f"at most {size}. Split it into shorter statements."
        )


def word_logits(
    forward: Callable[[Any], np.ndarray], pairs: WordPairs, rows: np.ndarray | None = None
) -> np.ndarray:
    """For these rows or all, in their order, computed in batches of similar length."""
    from zoo.models.inference import padded_length

    rows = np.arange(len(pairs)) if rows is None else rows
    batches = batches_by_length(pairs.sort_keys[rows], BATCH_SIZE)
    logits = np.concatenate([forward(pairs.batch(rows[batch], padded_length)) for batch in batches])
    return logits[np.argsort(np.concatenate(batches))]
