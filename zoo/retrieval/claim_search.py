"""The first hop: from a claim to candidate sentences, through the titles it mentions and through BM25."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from zoo.retrieval import words
from zoo.retrieval.index import Index
from zoo.retrieval.mentions import Mention, find_mentions
from zoo.retrieval.passages import IndexedPassage
from zoo.retrieval.scoring import (
    QueryTerms,
    ScoredSentence,
    SentenceFeatures,
    TermOverlap,
    best_candidates,
    names_title,
)
from zoo.text import wiki

MOST_MENTIONS = 5
PAGES_PER_MENTION = 4
PASSAGES_PER_PAGE = 2
FEWEST_SEARCH_HITS = 8


class FirstHopFeatures(NamedTuple):
    """A sentence's features besides its `TermOverlap` with the claim, which comes first in the vector."""

    # Of its passage and page.
    passage_bm25: float
    title_overlap: float
    named: float  # The claim has every word of the title.
    proper: float  # It has them in order, with a capital, and not inside a longer title.
    is_subject: float  # It starts with them.
    exact_spelling: float  # They are the title's own words, not only their stems.
    qualifier: float  # The share of the bracketed qualifier that the claim has too; negative for none of it.
    # Of its position. A page's first sentence says what its subject is, which many claims paraphrase.
    named_first_sentence: float
    proper_early: float  # `proper`, divided by the sentence's number from 1.


OVERLAP_WEIGHTS = TermOverlap(matched=3.0, beyond_title=5.0, related=3.0, bigrams=1.0, year=1.5)
WEIGHTS = FirstHopFeatures(
    passage_bm25=8.0,
    title_overlap=2.0,
    named=1.5,
    proper=0.8,
    is_subject=1.5,
    exact_spelling=1.2,
    qualifier=1.0,
    named_first_sentence=0.5,
    proper_early=2.0,
)


def first_hop(
    index: Index, claim: str, limit: int, pages: Iterable[str] | None = None
) -> list[ScoredSentence]:
    """Up to `limit` sentences that may settle `claim`, best first. Ids in `pages` replace the search."""
    return best_candidates(first_hop_features(index, claim, limit, pages), OVERLAP_WEIGHTS + WEIGHTS, limit)


def first_hop_features(
    index: Index, claim: str, limit: int, pages: Iterable[str] | None
) -> Iterator[SentenceFeatures]:
    terms = words.content_terms(claim)
    query, stems = QueryTerms(index, terms), set(terms)
    mentions = {mention.name: mention for mention in find_mentions(index, claim)}
    if pages is None:
        prominent = list(mentions)[:MOST_MENTIONS]
        openings = [page for name in prominent for page in index.titled(name, terms, PAGES_PER_MENTION)]
        hits = index.search(terms, max(FEWEST_SEARCH_HITS, limit // 2))
    else:
        found = (index.opening(page) or index.opening(wiki.page_id(page)) for page in pages)
        openings, hits = [page for page in found if page], []
    passages = [
        passage for opening in openings for passage in index.within(opening, terms, PASSAGES_PER_PAGE)
    ]
    for passage in {passage.place: passage for passage in passages + hits}.values():
        yield from _score(passage, query, stems, mentions.get(words.title_name(passage.page.title)))


def _score(
    passage: IndexedPassage, query: QueryTerms, stems: set[str], mention: Mention | None
) -> Iterator[SentenceFeatures]:
    title = passage.page.title
    named = mention is not None or names_title(stems, title)
    proper = mention is not None and mention.capitalised and not mention.nested
    qualifier = words.content_stems(words.split_qualifier(title)[1]) if named else set()
    page = (
        query.passage_match(passage),
        query.share(passage.title_stems),
        named,
        proper,
        mention is not None and proper and mention.opens,
        mention is not None and mention.spells(title),
        (len(qualifier & stems) / len(qualifier) or -0.5) if qualifier else 0.0,
    )
    for entry, overlap in zip(passage.page.entries, query.overlaps(passage), strict=True):
        yield SentenceFeatures(
            (*overlap, *page, named and entry[0] == 0, proper / (1 + entry[0])), passage, entry
        )
