"""The second hop: from a first sentence to the pages that it links to or mentions."""

from collections.abc import Iterator
from typing import NamedTuple

from zoo.documents import Sentence
from zoo.retrieval import words
from zoo.retrieval.index import Index
from zoo.retrieval.mentions import Mention, find_mentions, short_names
from zoo.retrieval.passages import IndexedPassage, key_of
from zoo.retrieval.scoring import (
    QueryTerms,
    ScoredSentence,
    SentenceFeatures,
    TermOverlap,
    best_candidates,
    names_title,
)

MOST_LINKS = 30
MOST_MENTIONS = 8
MOST_SHORT_NAMES = 6
PAGES_PER_NAME, PAGES_PER_COMMON_WORD = 3, 1
PASSAGES_PER_PAGE = 1


class SecondHopFeatures(NamedTuple):
    """A sentence's features besides its `TermOverlap` with the claim terms that the first sentence lacks."""

    whole_claim: float  # Its share of all the claim's words.
    # Of its page.
    named: float  # The claim names it too.
    linked: float  # The first sentence links to it, or has its title with a capital.
    exact_spelling: float
    unmatched_title: float  # The share of its title that neither the claim nor the first sentence has.
    idf: float
    proximity: float  # How closely the mention follows a word of the claim: "directed by X".
    qualifier: float
    # Of its position.
    is_first: float
    early: float


OVERLAP_WEIGHTS = TermOverlap(matched=3.0, beyond_title=1.0, related=2.0, bigrams=1.5, year=1.5)
WEIGHTS = SecondHopFeatures(
    whole_claim=3.5,
    named=0.3,
    linked=1.5,
    exact_spelling=2.0,
    unmatched_title=-2.0,
    idf=3.0,
    proximity=3.0,
    qualifier=1.2,
    is_first=1.0,
    early=3.0,
)


class _LinkedPage(NamedTuple):
    """A page that the first sentence leads to, and how."""

    opening: IndexedPassage
    mention: Mention | None
    linked: bool


def second_hop(index: Index, claim: str, sentence: Sentence, limit: int) -> list[ScoredSentence]:
    """Up to `limit` sentences of other pages that may complete what `sentence` says of `claim`."""
    return best_candidates(second_hop_features(index, claim, sentence), OVERLAP_WEIGHTS + WEIGHTS, limit)


def second_hop_features(index: Index, claim: str, sentence: Sentence) -> Iterator[SentenceFeatures]:
    terms = words.content_terms(claim)
    stems, in_sentence = set(terms), words.content_stems(f"{sentence.title} {sentence.text}")
    whole, uncovered = (
        QueryTerms(index, terms),
        QueryTerms(index, [term for term in terms if term not in in_sentence]),
    )
    wanted_stems = stems - words.content_stems(sentence.title)
    anchors = [at for at, stem in enumerate(words.words_and_stems(sentence.text)[1]) if stem in wanted_stems]
    for target in _linked_pages(index, sentence, stems | in_sentence):
        named = names_title(stems, target.opening.page.title)
        page = _page_features(index, target, anchors, stems | in_sentence)
        for passage in index.within(target.opening, terms, PASSAGES_PER_PAGE):
            for entry, found, overlap in zip(
                passage.page.entries, passage.terms, uncovered.overlaps(passage), strict=True
            ):
                features = (*overlap, whole.share(found), named, *page, entry[0] == 0, 1 / (1 + entry[0]))
                yield SentenceFeatures(features, passage, entry)


def _linked_pages(index: Index, sentence: Sentence, context: set[str]) -> list[_LinkedPage]:
    found = find_mentions(index, sentence.text)
    mentions = {mention.name: mention for mention in found}
    targets = []
    for link in sentence.links[:MOST_LINKS]:
        if page := index.opening(link):
            # The link says which of the pages with this title is meant, so the mention adds no others.
            targets.append(
                _LinkedPage(page, mentions.pop(words.title_name(page.page.title), None), linked=True)
            )
    # In a large corpus each word of a name is a title too, and almost never the page that is meant.
    for mention in [each for each in mentions.values() if not each.nested][:MOST_MENTIONS]:
        most = PAGES_PER_NAME if mention.capitalised else PAGES_PER_COMMON_WORD
        targets += [
            _LinkedPage(page, mention, linked=False) for page in index.titled(mention.name, context, most)
        ]
    own_title = words.content_stems(sentence.title)
    others = [each for each in short_names(sentence.text, found) if not own_title >= set(each.name.split())]
    for mention in others[:MOST_SHORT_NAMES]:
        pages = index.titled_with(mention.name.split(), context, PAGES_PER_NAME)
        targets += [_LinkedPage(page, mention, linked=False) for page in pages]
    own_key = key_of(sentence.document)
    surest = {target.opening.place: target for target in reversed(targets)}
    return [target for target in surest.values() if key_of(target.opening.page.id) != own_key]


def _page_features(
    index: Index, target: _LinkedPage, anchors: list[int], context: set[str]
) -> tuple[float, ...]:
    opening, mention, linked = target
    name, qualifier = map(words.content_stems, words.split_qualifier(opening.page.title))
    idf = max(map(index.idf, name if linked else name & context), default=0.0) / index.max_idf
    if mention is None:
        return True, True, 0.0, idf, 0.0, 0.0
    gaps = (mention.start - at if at < mention.start else 2 * max(at - mention.end + 1, 0) for at in anchors)
    return (
        linked or mention.capitalised,
        linked or mention.spells(opening.page.title),
        len(name - context) / max(len(name), 1),
        idf,
        max((4 / (4 + gap) for gap in gaps), default=0.0),
        (len(qualifier & context) / len(qualifier) or -0.5) if qualifier and not linked else 0.0,
    )
