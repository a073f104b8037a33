"""The cheap score that decides which sentences the neural ranker gets to see: a weighted sum of signals.

Neither a page's length nor its having hyperlinks is a signal. Both betray evidence in cuts of the FEVER dump.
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
from zoo.retrieval.passages import Passage

# Stems that share this many letters count as related: Canada and Canadian, director and directed.
PREFIX_LETTERS = 5
SATURATION = 1.2

_YEAR = re.compile(r"(?:1\d|20)\d\d")


@dataclass(frozen=True)
class Candidate:
    """A sentence worth ranking. Scores order one call's results."""

    sentence: Sentence
    score: float


class Overlap(NamedTuple):
    """What a sentence shares with the wanted terms, each as a share of their summed rarity."""

    own: float  # Terms in the sentence.
    beyond_title: float  # Likewise, among the terms that its page's title leaves open.
    related: float  # Terms of which it has only a related form.
    pairs: float  # Neighbouring terms that are neighbours here too.
    year: float  # Both state a year. The sentence that refutes a date shares no other word of it.


class QueryTerms:
    """The terms to look for, weighted by their rarity in the corpus."""

    def __init__(self, index: Index, terms: Sequence[str]) -> None:
        # A word that the corpus lacks can match nothing, and must not drown the others.
        idf = {term: index.idf(term) if index.frequency(term) else 1.0 for term in terms}
        total = sum(idf.values()) or 1.0
        self.weights = {term: value / total for term, value in idf.items()}
        self.pairs = set(zip(terms, terms[1:], strict=False))
        self.prefixes = {term[:PREFIX_LETTERS]: term for term in terms if len(term) >= PREFIX_LETTERS}
        self.has_year = any(_YEAR.fullmatch(term) for term in terms)

    def share(self, terms: Iterable[str]) -> float:
        # In the claim's order: a sum in a set's order would differ in its last digit between processes.
        found = self.weights.keys() & terms
        return sum(weight for term, weight in self.weights.items() if term in found) if found else 0.0

    def passage_match(self, passage: Passage) -> float:
        """BM25 without its reward for shortness, scaled to below 1."""
        counts = Counter(term for terms in passage.terms for term in terms if term in self.weights)
        counts.update(dict.fromkeys(passage.title_stems, 2))
        return sum(
            weight * counts[term] / (counts[term] + SATURATION) for term, weight in self.weights.items()
        )

    def overlaps(self, passage: Passage) -> Iterator[Overlap]:
        """One for each entry of the passage."""
        title = passage.title_stems
        left_open = max(1.0 - self.share(title), 0.2)
        for terms in passage.terms:
            found = self.weights.keys() & terms
            near = {self.prefixes.get(term[:PREFIX_LETTERS], "") for term in terms} - found - title
            pairs = len(self.pairs.intersection(zip(terms, terms[1:], strict=False))) if len(found) > 1 else 0
            yield Overlap(
                own=self.share(found),
                beyond_title=self.share(found - title) / left_open,
                related=self.share(near) / left_open,
                pairs=pairs / max(len(self.pairs), 1),
                year=self.has_year and any(map(_YEAR.fullmatch, terms)),
            )


class Scored(NamedTuple):
    signals: tuple[float, ...]
    passage: Passage
    entry: Entry


def names_title(claim_stems: set[str], title: str) -> bool:
    """Athene's filter: every word of the title, without its qualifier, is in the claim, in any order."""
    query = words.content_stems(words.split_qualifier(title)[0])
    return bool(query) and query <= claim_stems


def best_candidates(scored: Iterable[Scored], weights: Sequence[float], limit: int) -> list[Candidate]:
    """The highest weighted sums. Ties go by id and line. Only these sentences are ever cleaned."""
    totals = [(round(sum(map(mul, each.signals, weights)), 6), each) for each in scored]
    totals.sort(
        key=lambda pair: (-pair[0], pair[1].passage.page.id, pair[1].entry[0], pair[1].passage.origin)
    )
    candidates: list[Candidate] = []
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
            candidates.append(Candidate(sentence, score))
    return candidates
