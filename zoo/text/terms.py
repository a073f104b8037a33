"""Terms, their frequencies and their inverse document frequencies."""

import functools
import json
import math
import sys
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from nltk.stem.snowball import EnglishStemmer
from scipy import sparse
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

from zoo.text.words import tokenize

# Stop lists hold negations, which are the very words that a stance turns on.
NEGATIONS = frozenset({"no", "nobody", "none", "nor", "not", "nothing", "neither", "never"})
STOP_WORDS = (
    ENGLISH_STOP_WORDS | {"'s", "'d", "'m", "'re", "'ve", "'ll", "did", "does", "ca", "wo"}
) - NEGATIONS

_STEMMER = EnglishStemmer()


def folded(token: str) -> str:
    """Without case or accents."""
    unaccented = (each for each in unicodedata.normalize("NFKD", token) if not "\u0300" <= each <= "\u036f")
    return "".join(unaccented).casefold()


@functools.lru_cache(maxsize=200_000)
def _terms_of_token(token: str) -> tuple[str, ...]:
    words = folded(token).replace("n't", "not").split("-")
    kept = (word for word in words if word not in STOP_WORDS and any(map(str.isalnum, word)))
    return tuple(sys.intern(_STEMMER.stem(word.replace(",", "").replace(".", ""))) for word in kept)


def terms_of(text: str) -> tuple[str, ...]:
    """The stems of a text's words in order, without case, accents, punctuation or stop words."""
    return terms_of_tokens(tokenize(text))


def terms_of_tokens(tokens: Iterable[str]) -> tuple[str, ...]:
    return tuple(term for token in tokens for term in _terms_of_token(token))


# An article comes up again and again in a file, each time with another headline.
cached_terms = functools.lru_cache(maxsize=4096)(terms_of)


@dataclass(frozen=True)
class TermStatistics:
    """Fitted on training text. An unseen term has the highest IDF, so words of a new story still count."""

    vocabulary: list[str]
    """The most frequent terms: the columns of a TF vector."""
    texts: int
    texts_with: dict[str, int]

    @classmethod
    def fit(cls, texts: Iterable[Sequence[str]], vocabulary_size: int) -> "TermStatistics":
        occurrences: Counter[str] = Counter()
        texts_with: Counter[str] = Counter()
        count = 0
        for terms in texts:
            occurrences.update(terms)
            texts_with.update(set(terms))
            count += 1
        ranked = sorted(occurrences, key=lambda term: (-occurrences[term], term))
        return cls(ranked[:vocabulary_size], count, dict(sorted(texts_with.items())))

    @classmethod
    def load(cls, path: Path) -> "TermStatistics":
        return cls(**json.loads(path.read_bytes()))

    def save(self, path: Path) -> None:
        path.write_text(json.dumps(vars(self), separators=(",", ":")), encoding="utf-8")

    def idf(self, term: str) -> float:
        """The smoothed inverse document frequency."""
        return 1 + math.log((1 + self.texts) / (1 + self.texts_with.get(term, 0)))

    def frequencies(self, texts: Iterable[Sequence[str]]) -> sparse.csr_array:
        """[texts, vocabulary]: term counts, each row scaled to length one."""
        columns = {term: column for column, term in enumerate(self.vocabulary)}
        known = ([columns[term] for term in terms if term in columns] for terms in texts)
        return unit_rows(count_matrix(known, len(columns)))


def count_matrix(rows: Iterable[Sequence[int] | np.ndarray], width: int) -> sparse.csr_array:
    """How often each row names each column."""
    arrays = [np.asarray(row, np.int32) for row in rows]
    starts = np.cumsum([0, *map(len, arrays)])
    columns = np.concatenate(arrays)
    counts = sparse.csr_array((np.ones(len(columns), np.float32), columns, starts), (len(arrays), width))
    counts.sum_duplicates()
    return counts


def unit_rows(matrix: sparse.csr_array) -> sparse.csr_array:
    lengths = np.sqrt(matrix.multiply(matrix).sum(axis=1))
    return sparse.csr_array(sparse.diags_array(1 / lengths.clip(min=1e-9)) @ matrix, dtype=np.float32)
