"""The cheap score that decides which sentences the neural ranker gets to see: a weighted sum of features.

Page length and hyperlinks are no features: in subsets of the FEVER dump, both leak which pages are evidence.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from operator import mul
from typing import NamedTuple

from zoo.documents import Sentence
from zoo.documents.records import Entry
from zoo.retrieval import words
from zoo.retrieval.index import Index
from zoo.retrieval.passages import IndexedPassage

# Stems that share this many letters count as related: Canada and Canadian, director and directed.
PREFIX_LETTERS = 5
BM25_K1 = 1.2

_YEAR = re.compile(r"(?:1\d|20)\d\d")


@dataclass(frozen=True)
class ScoredSentence:
    """A sentence worth ranking. Scores order one call's results."""

    sentence: Sentence
    score: float


class TermOverlap(NamedTuple):
    """The query terms that a sentence matches, each figure as a share of their summed IDF."""

    matched: float  # Terms in the sentence.
    beyond_title: float  # Likewise, among the terms that its page's title lacks.
    related: float  # Terms of which it has only a related form.
    bigrams: float  # The share of the query's bigrams that it has.
    year: float  # Both state a year. The sentence that refutes a date shares no other word of it.


class QueryTerms:
    """The terms to look for, weighted by their IDF."""

    def __init__(self, index: Index, terms: Sequence[str]) -> None:
        # A word that the corpus lacks can match nothing, so it gets a low weight and not the highest IDF.
        idf = {term: index.idf(term) if index.doc_frequency(term) else 1.0 for term in terms}
        total = sum(idf.values()) or 1.0
        self.weights = {term: value / total for term, value in idf.items()}
        self.bigrams = set(zip(terms, terms[1:], strict=False))
        self.prefixes = {term[:PREFIX_LETTERS]: term for term in terms if len(term) >= PREFIX_LETTERS}
        self.has_year = any(_YEAR.fullmatch(term) for term in terms)

    def share(self, terms: Iterable[str]) -> float:
        # In the claim's order: a sum in a set's order would differ in its last digit between processes.
        found = self.weights.keys() & terms
        return sum(weight for term, weight in self.weights.items() if term in found) if found else 0.0

    def passage_match(self, passage: IndexedPassage) -> float:
        """BM25 without length normalisation, scaled to below 1."""
        counts = Counter(term for terms in passage.terms for term in terms if term in self.weights)
        counts.update(dict.fromkeys(passage.title_stems, 2))
        return sum(weight * counts[term] / (counts[term] + BM25_K1) for term, weight in self.weights.items())

    def overlaps(self, passage: IndexedPassage) -> Iterator[TermOverlap]:
        """One for each entry of the passage."""
        title = passage.title_stems
        outside_title = max(1.0 - self.share(title), 0.2)
        for terms in passage.terms:
            found = self.weights.keys() & terms
            near = {self.prefixes.get(term[:PREFIX_LETTERS], "") for term in terms} - found - title
            bigrams = (
                len(self.bigrams.intersection(zip(terms, terms[1:], strict=False))) if len(found) > 1 else 0
            )
            yield TermOverlap(
                matched=self.share(found),
                beyond_title=self.share(found - title) / outside_title,
                related=self.share(near) / outside_title,
                bigrams=bigrams / max(len(self.bigrams), 1),
                year=self.has_year and any(map(_YEAR.fullmatch, terms)),
            )


class SentenceFeatures(NamedTuple):
    features: tuple[float, ...]
    passage: IndexedPassage
    entry: Entry


def names_title(claim_stems: set[str], title: str) -> bool:
    """Athene's filter: every word of the title, without its qualifier, is in the claim, in any order."""
    query = words.content_stems(words.split_qualifier(title)[0])
    return bool(query) and query <= claim_stems


def best_candidates(
    scored: Iterable[SentenceFeatures], weights: Sequence[float], limit: int
) -> list[ScoredSentence]:
    """The highest weighted sums. Ties go by id and line. Only these sentences are ever cleaned."""
    totals = [(round(sum(map(mul, each.features, weights)), 6), each) for each in scored]
    totals.sort(
        key=lambda pair: (-pair[0], pair[1].passage.page.id, pair[1].entry[0], pair[1].passage.origin)
    )
    candidates: list[ScoredSentence] = []
    seen = set()
    for score, (_, passage, entry) in totals:
        if len(candidates) >= limit:
            break
        # Such a page lists other things of the same name, which a verifier mistakes for the claim's subject.
        if passage.page.title.endswith("(disambiguation)"):
            continue
        sentence = passage.page.sentence(entry)
        # Boilerplate that a document repeats would otherwise take every place.
        if sentence and (said := (sentence.document, sentence.title, sentence.text)) not in seen:
            seen.add(said)
            candidates.append(ScoredSentence(sentence, score))
    return candidates
