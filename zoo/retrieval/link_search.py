"""The second hop: from a first sentence to the pages that it links to or mentions."""

from collections.abc import Iterator
from typing import NamedTuple

from zoo.data.corpus import Sentence
from zoo.retrieval import words
from zoo.retrieval.index import Index
from zoo.retrieval.mentions import Mention, find_mentions
from zoo.retrieval.passages import Passage, key_of
from zoo.retrieval.scoring import Candidate, Scored, Wanted, best_candidates, names_title

MOST_LINKS = 30
MOST_MENTIONS = 16
PAGES_PER_MENTION = 3
PASSAGES_PER_PAGE = 1


class Signals(NamedTuple):
    # Of the sentence, against the claim's words that the first sentence leaves uncovered; see `Overlap`.
    own: float
    beyond_title: float
    related: float
    pairs: float
    year: float
    whole_claim: float  # Its share of all the claim's words.
    # Of its page.
    named: float  # The claim names it too.
    pointed: float  # The first sentence links to it, or has its title with a capital and not inside another.
    nested: float
    spelt: float
    rarity: float
    nearness: float  # How closely the mention follows a word of the claim: "directed by X".
    qualifier: float
    # Of its place.
    opening: float
    early: float


WEIGHTS = Signals(3, 0, 2, 0, 0.5, 1, 1, 1.5, -1, 0.5, 0.5, 1, 1, 2.5, 1)


def second_hop(index: Index, claim: str, sentence: Sentence, limit: int) -> list[Candidate]:
    """Up to `limit` sentences of other pages that may complete what `sentence` says of `claim`, best first."""
    return best_candidates(second_hop_signals(index, claim, sentence), WEIGHTS, limit)


def second_hop_signals(index: Index, claim: str, sentence: Sentence) -> Iterator[Scored]:
    terms = words.content_terms(claim)
    stems, said = set(terms), words.content_stems(f"{sentence.title} {sentence.text}")
    whole, uncovered = Wanted(index, terms), Wanted(index, [term for term in terms if term not in said])
    mentions = {mention.name: mention for mention in find_mentions(index, sentence.text)}
    linked = [page for link in sentence.links[:MOST_LINKS] if (page := index.opening(link))]
    # A link says which of the pages with one title is meant.
    settled = {words.title_name(page.page.title) for page in linked}
    names = [name for name in mentions if name not in settled][:MOST_MENTIONS]
    mentioned = [page for name in names for page in index.titled(name, stems | said, PAGES_PER_MENTION)]
    subject = stems - words.content_stems(sentence.title)
    anchors = [at for at, stem in enumerate(words.words_and_stems(sentence.text)[1]) if stem in subject]
    own_key = key_of(sentence.document)
    for opening in {page.place: page for page in linked + mentioned}.values():
        if key_of(opening.page.id) == own_key:
            continue
        named = names_title(stems, opening.page.title)
        mention = mentions.get(words.title_name(opening.page.title))
        page = _page_signals(index, opening, mention, opening in linked, anchors, stems | said)
        for passage in index.within(opening, terms, PASSAGES_PER_PAGE):
            for entry, found, overlap in zip(
                passage.page.entries, passage.terms, uncovered.overlaps(passage), strict=True
            ):
                signals = (*overlap, whole.share(found), named, *page, entry[0] == 0, 1 / (1 + entry[0]))
                yield Scored(signals, passage, entry, named)


def _page_signals(
    index: Index,
    opening: Passage,
    mention: Mention | None,
    linked: bool,
    anchors: list[int],
    context: set[str],
) -> tuple[float, ...]:
    name, qualifier_text = words.split_qualifier(opening.page.title)
    qualifier = words.content_stems(qualifier_text)
    rarity = max(map(index.rarity, words.content_terms(name)), default=0.0) / index.rarity("")
    if mention is None:
        return True, False, True, rarity, 0.0, 0.0
    gaps = (mention.start - at if at < mention.start else 2 * max(at - mention.end + 1, 0) for at in anchors)
    return (
        linked or (mention.capitalised and not mention.nested),
        mention.nested and not linked,
        linked or mention.spells(opening.page.title),
        rarity,
        max((4 / (4 + gap) for gap in gaps), default=0.0),
        (len(qualifier & context) / len(qualifier) or -0.5) if qualifier and not linked else 0.0,
    )
