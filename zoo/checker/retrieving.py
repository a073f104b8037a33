"""Retrieve: from a statement to candidate sentences, by words and by meaning, and then by the ranker."""

import itertools
import weakref
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Protocol

import numpy as np

from zoo.checker.statement import Statement
from zoo.checker.terms import Terms, Word, clauses_of, weight_of, words_of
from zoo.data.claims import Claim
from zoo.documents import Sentence
from zoo.families.fever.evidence import Ranked, candidates_for, follow, ranked_by
from zoo.inference.transformer import Ranker
from zoo.retrieval import Index
from zoo.retrieval.vectors import SentenceVectors, TextEmbedder, titled
from zoo.settings.verify import VerifySettings
from zoo.text.languages.codes import ENGLISH

# How many sentences each of the two searches gives. Only VERIFY_CANDIDATES of them are ranked.
POOL = 16
# From this cosine, a sentence may be evidence whatever the ranker makes of its words.
CLOSE_IN_MEANING = 0.3
# Failing that, this will do: a summary can be far from each sentence that it sums up.
LEAST_SIMILARITY = 0.18
HOP_STARTS, HOP_PLACES = 2, 2
# A ranker trained for the second hop chooses better than the lexical score, so it gets more to choose from.
TRAINED_HOP_CANDIDATES = 8
# The lexical score from which a second sentence is worth ranking.
HOP_BAR = 9.0


@dataclass(frozen=True)
class Candidate:
    sentence: Sentence
    similarity: float
    """The cosine to the claim; without a sentence encoder, the share of the claim's words."""
    matches: frozenset[Word]
    """The claim's words that it has."""
    relevance: float | None = None
    """The ranker's score, if it was ranked."""
    via: Sentence | None = None
    """The first-hop sentence that led here."""
    language: str = ENGLISH


@dataclass(frozen=True)
class Retrieved:
    statement: Statement
    index: Index
    words: tuple[Word, ...]
    ranked: tuple[Candidate, ...] = ()
    """Best first. Empty if nothing bears on the claim."""
    followed: tuple[Candidate, ...] = ()
    """From the second hop, best first."""
    others: tuple[Candidate, ...] = ()
    """Unranked sentences, which may fill a passage."""


class Retriever(Protocol):
    def __call__(self, asked: Sequence[tuple[Statement, Index]]) -> list[Retrieved]: ...


class HybridRetriever:
    """BM25, titles and vectors propose sentences, a cross-encoder ranks them, and links are followed."""

    def __init__(
        self, options: VerifySettings, ranker: Ranker, hop_ranker: Ranker, encoder: TextEmbedder | None
    ) -> None:
        self.options, self.ranker, self.hop_ranker, self.encoder = options, ranker, hop_ranker, encoder
        self._vectors: weakref.WeakKeyDictionary[Index, SentenceVectors] = weakref.WeakKeyDictionary()

    def __call__(self, asked: Sequence[tuple[Statement, Index]]) -> list[Retrieved]:
        claims = [replace(statement.claim, text=statement.query) for statement, _ in asked]
        queries = (
            self.encoder.embed([claim.text for claim in claims]) if self.encoder else [None] * len(asked)
        )
        pools = [self._search(*each) for each in zip(asked, claims, queries, strict=True)]
        limit = self.options.VERIFY_CANDIDATES
        shortlists = [
            [Ranked(each.sentence, 0.0) for each in pool.others[: limit if claim.sentences is None else None]]
            for pool, claim in zip(pools, claims, strict=True)
        ]
        rankings = ranked_by(self.ranker, claims, shortlists)
        found = [self._ranked(*each) for each in zip(pools, rankings, queries, strict=True)]
        return self._hop(found, claims, queries) if self.options.VERIFY_HOPS > 1 else found

    def vectors(self, index: Index) -> SentenceVectors | None:
        """The index's sentence vectors, which are made on first use."""
        if self.encoder and index not in self._vectors:
            self._vectors[index] = SentenceVectors(index, self.encoder, self.options.VERIFY_EMBED_LIMIT)
        return self._vectors.get(index)

    def _search(self, asked: tuple[Statement, Index], claim: Claim, query: np.ndarray | None) -> Retrieved:
        """The pool as `others`, in the order in which its sentences deserve ranking."""
        statement, index = asked
        found = Retrieved(statement, index, words_of(statement.text))
        if not index.passage_count or not found.words:
            return found
        vectors = self.vectors(index)
        size = max(POOL, self.options.VERIFY_CANDIDATES) if vectors else self.options.VERIFY_CANDIDATES
        by_words = candidates_for(index, claim, size)
        by_meaning = []
        if vectors and query is not None and claim.pages is None and claim.sentences is None:
            by_meaning = [each for each in vectors.nearest(index, query, size) if not _lists_namesakes(each)]
        pool = self._candidates(found, _interleaved(by_words, by_meaning), query)
        for_clauses = [
            max(pool, key=lambda each: (weight_of(each.matches.intersection(clause.words)), each.similarity))
            for clause in (clauses_of(statement.text, found.words) if pool else ())
        ]
        return replace(found, others=tuple(dict.fromkeys([*pool[:2], *for_clauses, *pool])))

    def _candidates(
        self, found: Retrieved, sentences: Sequence[Sentence], query: np.ndarray | None
    ) -> list[Candidate]:
        matches = [Terms.of([each]).matches(found.words) for each in sentences]
        vectors = self.vectors(found.index)
        if self.encoder is None or vectors is None or query is None:
            similarities = [weight_of(each) / max(1, weight_of(found.words)) for each in matches]
        else:
            known = [vectors.known(each) for each in sentences]
            unknown = [titled(each) for each, vector in zip(sentences, known, strict=True) if vector is None]
            new = iter(self.encoder.embed(unknown) if unknown else ())
            similarities = [round(float(query @ (next(new) if each is None else each)), 4) for each in known]
        return [Candidate(*each) for each in zip(sentences, similarities, matches, strict=True)]

    def _ranked(self, found: Retrieved, ranking: Sequence[Ranked], query: np.ndarray | None) -> Retrieved:
        scored = self._scored(found, ranking, query)
        ranked = [each for each in scored if self._is_relevant(each, CLOSE_IN_MEANING)]
        ranked = ranked or [each for each in scored if self._is_relevant(each, LEAST_SIMILARITY)]
        if not ranked:
            return replace(found, others=())
        places = {each.sentence.place for each in ranked}
        starts = ranked[:2] if found.statement.claim.sentences is None else []
        around = [each for best in starts for each in found.index.context(best.sentence, 1)]
        pool = {each.sentence: each for each in [*self._candidates(found, around, query), *found.others]}
        others = [each for each in pool.values() if each.sentence.place not in places]
        return replace(found, ranked=tuple(ranked), others=tuple(others))

    def _scored(
        self, found: Retrieved, ranking: Sequence[Ranked], query: np.ndarray | None
    ) -> list[Candidate]:
        known = {each.sentence: each for each in found.others}
        new = [each.sentence for each in ranking if each.sentence not in known]
        known |= {each.sentence: each for each in self._candidates(found, new, query)}
        return [
            replace(known[each.sentence], relevance=each.score, via=each.via.sentence if each.via else None)
            for each in ranking
        ]

    def _is_relevant(self, candidate: Candidate, least_similarity: float) -> bool:
        is_close = self.encoder is not None and candidate.similarity >= least_similarity
        return is_close or (candidate.relevance or 0) >= self.options.VERIFY_MIN_RELEVANCE

    def _hop(self, found: list[Retrieved], claims: Sequence[Claim], queries: Iterable) -> list[Retrieved]:
        limit = HOP_PLACES if self.hop_ranker is self.ranker else TRAINED_HOP_CANDIDATES
        hopped = []
        for index, group in itertools.groupby(
            zip(found, claims, queries, strict=True), lambda each: each[0].index
        ):
            rows = list(group)
            starts = [
                [Ranked(each.sentence, each.relevance or 0) for each in row[0].ranked[:HOP_STARTS]]
                for row in rows
            ]
            steps = follow(
                index, self.hop_ranker, [row[1] for row in rows], starts, limit, [HOP_BAR] * len(rows)
            )
            for (each, _, query), ranking in zip(rows, steps, strict=True):
                hopped.append(replace(each, followed=tuple(self._scored(each, ranking[:HOP_PLACES], query))))
        return hopped


def _interleaved(first: Sequence[Sentence], second: Sequence[Sentence]) -> list[Sentence]:
    """Each text once: boilerplate that a document repeats would otherwise take every place."""
    distinct: dict[tuple[str, ...], Sentence] = {}
    for each in filter(None, itertools.chain.from_iterable(itertools.zip_longest(first, second))):
        distinct.setdefault((each.document, each.title, each.text), each)
    return list(distinct.values())


def _lists_namesakes(sentence: Sentence) -> bool:
    return sentence.title.endswith("(disambiguation)")
