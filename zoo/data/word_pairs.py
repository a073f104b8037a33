"""Pairs as token ids, for the word-level pair models."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from zoo.data.batching import pad
from zoo.data.pairs import Pair
from zoo.data.vectors import WordVectors, lookup
from zoo.text.words import tokenize

# With a space in them, so that no token can be mistaken for one.
RESERVED = ("<no word>", "<unknown word>")
UNKNOWN = 1
PREMISE_BUCKET_WIDTH = 4


@dataclass(frozen=True)
class Vocabulary:
    words: Sequence[str]
    """Padding, the unknown word, the training data's words, then every other word that has a vector."""
    seen: int
    """How many come before those others."""

    @classmethod
    def of(cls, pairs: Iterable[Pair], vectors: WordVectors | None) -> "Vocabulary":
        """A token goes in under the spelling that its vector has, or in lower case if it has none."""
        texts = dict.fromkeys(text for pair in pairs for text in (pair.evidence, pair.statement))
        tokens = dict.fromkeys(token for text in texts for token in tokenize(text))
        pretrained = vectors.index if vectors else {}
        seen = dict.fromkeys(
            [*RESERVED, *(token if token in pretrained else token.lower() for token in tokens)]
        )
        return cls([*seen, *(word for word in pretrained if word not in seen)], len(seen))

    @cached_property
    def index(self) -> dict[str, int]:
        return {word: number for number, word in enumerate(self.words)}

    def token_ids(self, tokens: Iterable[str]) -> list[int]:
        return [lookup(self.index, token) or UNKNOWN for token in tokens]

    def embeddings(self, vectors: WordVectors | None, embedding_dim: int, seed: int) -> np.ndarray:
        """[words, embedding_dim] to start training from. A word with no vector gets a normal draw."""
        table = np.zeros((len(self.words), embedding_dim), np.float32)
        table[: self.seen] = np.random.default_rng(seed).standard_normal(
            (self.seen, embedding_dim), np.float32
        )
        if vectors:
            rows = np.array([vectors.index.get(word, -1) for word in self.words])
            table[rows >= 0] = vectors.matrix[rows[rows >= 0]]
        table[: len(RESERVED)] = 0
        return table


class WordPairs:
    """Each distinct sentence is encoded once, so that making a batch is two slices."""

    def __init__(self, pairs: Sequence[Pair], vocabulary: Vocabulary, sequence_length: int) -> None:
        places: dict[str, int] = {}
        self._places = np.array(
            [
                [places.setdefault(text, len(places)) for text in (pair.evidence, pair.statement)]
                for pair in pairs
            ]
        )
        lengths, token_ids = [], []
        for tokens in map(tokenize, places):
            lengths.append(len(tokens))
            token_ids.append(vocabulary.token_ids(tokens[:sequence_length]))
        self._sentences = pad(token_ids)
        whole_lengths = np.array(lengths)[self._places]
        self.lengths = whole_lengths.clip(max=sequence_length)
        """[pairs, 2], the premise first."""
        self.cut = int((whole_lengths > sequence_length).any(axis=1).sum())
        """How many pairs lost words."""

    def __len__(self) -> int:
        return len(self._places)

    @cached_property
    def sort_keys(self) -> np.ndarray:
        """By bucket of premise length, then by hypothesis length, rising and falling in turn."""
        bucket, hypothesis = self.lengths[:, 0] // PREMISE_BUCKET_WIDTH, self.lengths[:, 1]
        span = hypothesis.max() + 1
        return bucket * span + np.where(bucket % 2, span - 1 - hypothesis, hypothesis)

    def batch(self, rows: np.ndarray, padded_length: Callable[[int], int]) -> dict[str, np.ndarray]:
        places, longest = self._places[rows].T, self.lengths[rows].max(axis=0).tolist()
        return {
            side: self._sentences[places[column], : padded_length(longest[column])]
            for column, side in enumerate(("premise", "hypothesis"))
        }
