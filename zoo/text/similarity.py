"""How alike the two texts of each pair are, over an open vocabulary."""

import itertools
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from scipy import sparse

from zoo.text.terms import cached_terms, count_matrix, unit_rows

# News puts its subject first: an article's opening terms, its lead, and all of it.
SPANS = (25, 80, None)
NGRAM_SPAN = 80
PAIRS_AT_A_TIME = 5000

Idf = Callable[[Any], float]


@dataclass(frozen=True)
class TextPairs:
    """Pairs as row numbers into their distinct texts, so that each text is worked on once."""

    texts: list[str]
    statements: np.ndarray
    evidence: np.ndarray

    @classmethod
    def of(cls, pairs: Iterable[tuple[str, str]]) -> "TextPairs":
        rows: dict[str, int] = {}
        numbers = np.array([[rows.setdefault(text, len(rows)) for text in pair] for pair in pairs], np.int32)
        return cls(list(rows), numbers[:, 0], numbers[:, 1])

    @cached_property
    def terms(self) -> list[tuple[str, ...]]:
        return [cached_terms(text) for text in self.texts]

    def products(self, left: sparse.csr_array, right: sparse.csr_array) -> np.ndarray:
        """For each pair, its statement's row of `left` times its evidence's row of `right`."""
        parts = (slice(at, at + PAIRS_AT_A_TIME) for at in range(0, len(self.statements), PAIRS_AT_A_TIME))
        return np.concatenate(
            [left[self.statements[part]].multiply(right[self.evidence[part]]).sum(axis=1) for part in parts]
        )


def cosines(pairs: TextPairs, idf: Idf) -> np.ndarray:
    """[pairs]: the cosine of the TF-IDF vectors."""
    return _compare(pairs, pairs.terms, None, idf)[0]


def similarities(pairs: TextPairs, idf: Idf) -> np.ndarray:
    """[pairs, 12]. None names a word or a topic, so what they teach holds for new stories."""
    columns = [column for span in SPANS for column in _compare(pairs, pairs.terms, span, idf)]
    columns += _compare(pairs, [list(itertools.pairwise(terms)) for terms in pairs.terms], None, _uniform)
    # Character 4-grams match what stems miss: other spellings of a name, compounds, typing errors.
    columns += _compare(
        pairs, [_character_ngrams(terms[:NGRAM_SPAN]) for terms in pairs.terms], None, _uniform
    )
    sets = [set(terms) for terms in pairs.terms]
    sides = [(sets[one], sets[other]) for one, other in zip(pairs.statements, pairs.evidence, strict=True)]
    columns.append(np.log1p([len(statement & evidence) for statement, evidence in sides]) / 3)
    columns.append(np.log1p([min(20, len(statement - evidence)) for statement, evidence in sides]) / 3)
    # The root spreads out the small overlaps, among which the hard cases lie.
    return np.sqrt(np.stack(columns, axis=1), dtype=np.float32)


def _compare(
    pairs: TextPairs, units: Sequence[Sequence[Hashable]], span: int | None, idf: Idf
) -> list[np.ndarray]:
    """The cosine with the evidence's first `span` units, and the share of the statement that they cover."""
    columns: dict[Hashable, int] = {}
    rows = [[columns.setdefault(unit, len(columns)) for unit in each] for each in units]
    width = max(1, len(columns))
    weights = sparse.diags_array([*map(idf, columns)] or [1.0])
    whole = count_matrix(rows, width)
    start = count_matrix((row[:span] for row in rows), width) if span else whole
    cosine = pairs.products(unit_rows(whole.log1p() @ weights), unit_rows(start.log1p() @ weights))
    present = whole.sign() @ weights
    covered = pairs.products(present, start.sign()) / present.sum(axis=1)[pairs.statements].clip(min=1e-9)
    return [cosine, covered]


def _uniform(unit: Hashable) -> float:
    return 1.0


def _character_ngrams(terms: Iterable[str]) -> list[str]:
    return [marked[at : at + 4] for term in terms for marked in [f" {term} "] for at in range(len(term) - 1)]
