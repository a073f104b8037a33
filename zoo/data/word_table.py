"""Word vectors as a tagger reads them: looked up outside the network, and saved beside it."""

import hashlib
import json
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

import numpy as np

from zoo.data.vectors import WordVectors

CONTINUATION = "##"
"""Starts an entry that is a later piece of a word, as in WordPiece."""
LONGEST_PIECE = 24
LONGEST_WORD = 100


class WordTable(WordVectors):
    """If it has entries for pieces of words, a word that it lacks gets the mean of its pieces."""

    @classmethod
    def of(cls, vectors: WordVectors) -> "WordTable":
        """In float16, as it will be saved. Only directions count, so it may be scaled to fit."""
        scale = max(1.0, float(np.abs(vectors.matrix).max()) / 1000)
        return cls(vectors.words, (vectors.matrix / scale).astype(np.float16))

    @classmethod
    def load(cls, words: Path, matrix: Path) -> "WordTable":
        return cls(json.loads(words.read_bytes()), np.load(matrix))

    def save(self, words: Path, matrix: Path) -> None:
        words.write_text(json.dumps(self.words, ensure_ascii=False, separators=(",", ":")), encoding="utf-8")
        np.save(matrix, self.matrix)

    @cached_property
    def name(self) -> str:
        """The same for the same contents, so that taggers share one saved copy."""
        digest = hashlib.sha256(json.dumps(self.words).encode())
        digest.update(self.matrix.tobytes())
        return f"vectors_{digest.hexdigest()[:12]}"

    @cached_property
    def has_pieces(self) -> bool:
        # Whole-word files have the odd entry such as "###" too.
        return sum(word.startswith(CONTINUATION) for word in self.words) > len(self.words) / 20

    def rows(self, word: str) -> list[int]:
        """The entries that make up a word; none if it is unknown."""
        if (row := self.find(word)) is not None:
            return [row]
        if not self.has_pieces:
            return []
        pieces = min(self._pieces(word[:LONGEST_WORD]), self._pieces(word[:LONGEST_WORD].lower()), key=len)
        return [row for row in pieces if row is not None]

    def embed(self, words: Sequence[str]) -> np.ndarray:
        """[words, embedding_dim], scaled to one norm whichever tool made the file. Unknown is zero."""
        vectors = np.zeros((len(words), self.embedding_dim), np.float32)
        for vector, word in zip(vectors, words, strict=True):
            self.matrix[self.rows(word)].sum(axis=0, dtype=np.float32, out=vector)
        sizes = np.sqrt(np.square(vectors).mean(axis=1, keepdims=True))
        return np.divide(vectors, 2 * sizes, out=vectors, where=sizes > 0)

    def _pieces(self, word: str) -> list[int | None]:
        """Longest piece first, with None for a character that no piece covers."""
        pieces, start = [], 0
        while start < len(word):
            # Languages without spaces have few pieces that open a word, so any piece may do that.
            marks = (CONTINUATION,) if start else ("", CONTINUATION)
            ends = range(min(len(word), start + LONGEST_PIECE), start, -1)
            options = [(mark + word[start:end], end) for end in ends for mark in marks]
            entry, start = next((option for option in options if option[0] in self.index), options[-1])
            pieces.append(self.index.get(entry))
        return pieces
