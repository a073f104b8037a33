"""The word-level pair models' preprocessor."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any, Self

import numpy as np

from zoo.data.given_pairs import PairParser
from zoo.data.vectors import WordVectors, load_vectors
from zoo.data.word_pairs import Vocabulary, WordPairs
from zoo.errors import UserError
from zoo.inference.preprocessors import Preprocessor, not_empty


class WordPreprocessor(Preprocessor):
    """Gives the word ids `premise` and `hypothesis`: for `build_cbow`, `build_bilstm` and `build_esim`.

    Args:
        vocabulary: The words, in the order of their ids.
        sequence_length: The most words of each sentence.
        vectors: Pretrained vectors, for `embedding_matrix`.

    Example:
        preprocessor = zoo.WordPreprocessor.from_rows(pairs)
        model = build_esim(preprocessor.vocabulary_size)
        model(preprocessor(pairs))
    """

    def __init__(
        self, vocabulary: Vocabulary, sequence_length: int = 50, vectors: WordVectors | None = None
    ) -> None:
        self.vocabulary, self.sequence_length, self.vectors = vocabulary, sequence_length, vectors

    @classmethod
    def from_rows(
        cls, rows: Iterable[Any], vectors: str | Path | None = None, sequence_length: int = 50
    ) -> Self:
        """With an id for each word of these rows, and of a GloVe, word2vec or fastText file."""
        loaded = load_vectors(Path(vectors).expanduser()) if vectors else None
        return cls(Vocabulary.of(PairParser().pairs(rows), loaded), sequence_length, loaded)

    @property
    def vocabulary_size(self) -> int:
        return len(self.vocabulary.words)

    def embedding_matrix(self, seed: int = 0) -> np.ndarray:
        """For `model.get_layer("embed").set_vectors`. A word without a vector gets a normal draw."""
        if not self.vectors:
            raise UserError("This preprocessor has no word vectors. Give their file to from_rows.")
        return self.vocabulary.embeddings(self.vectors, self.vectors.embedding_dim, seed)

    def __call__(self, rows: Iterable[Any]) -> dict[str, np.ndarray]:
        pairs = WordPairs(not_empty(PairParser().pairs(rows)), self.vocabulary, self.sequence_length)
        return pairs.batch(np.arange(len(pairs)), lambda longest: max(1, longest))
