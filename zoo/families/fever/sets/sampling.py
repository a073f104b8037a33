"""The rules that choose which sentences a verifier reads with a claim. Each gives a list of contexts."""

import itertools
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from random import Random

from zoo.documents import Sentence
from zoo.families.fever import texts
from zoo.families.fever.sets.gold import Group, place_of
from zoo.metrics.fever import MOST_EVIDENCE


@dataclass(frozen=True)
class RankedEvidence:
    best: Group = ()
    """The five best sentences, in order."""
    relevant: Group = ()
    """Those of them that score 0 or more, and always the first."""


@dataclass(frozen=True)
class Sampling:
    with_gold: Callable[[Sequence[Group], RankedEvidence, Random], list[Group]] | None
    """For a training claim, given its gold groups: none for NOT ENOUGH INFO. None: gold is never used."""
    without_gold: Callable[[RankedEvidence], Group]
    """For a claim to test on."""
    text: Callable[[Sequence[Sentence]], str] = texts.reading
    mixes: bool = True
    """Whether retrieved sentences are added to gold ones."""


def _gold_or_retrieved(groups: Sequence[Group], found: RankedEvidence, random: Random) -> list[Group]:
    longest_first = sorted(groups, key=len, reverse=True)
    return [tuple(dict.fromkeys(itertools.chain(*longest_first)))[:MOST_EVIDENCE] or found.relevant]


def _topped_up(groups: Sequence[Group], found: RankedEvidence, random: Random) -> list[Group]:
    # Gold takes the place of the weakest retrieved sentences, so the count is what it would be without gold.
    contexts = (
        _in_page_order([*group, *_others(found.best, group)[: max(0, len(found.best) - len(group))]])
        for group in groups or [()]
    )
    return list(dict.fromkeys(contexts))


def _with_random_extras(groups: Sequence[Group], found: RankedEvidence, random: Random) -> list[Group]:
    def extended(start: Group, most: int) -> Group:
        others = _others(found.best, start)
        count = min(random.randint(0, max(0, most)), len(others))
        return _in_page_order([*start, *random.sample(others, count)])

    return [extended(group, MOST_EVIDENCE - len(group)) for group in groups] or [extended(found.best[:2], 2)]


def _marked(sentences: Sequence[Sentence]) -> str:
    """NSMN's text: a page's title and `<t>` come first, unless the page's opening sentence does."""
    parts: list[str] = []
    for _, (first, *rest) in itertools.groupby(sentences, key=lambda sentence: sentence.document):
        parts += [f"{first.title} <t>"] * bool(first.line and first.title)
        parts += (sentence.text for sentence in (first, *rest))
    return " ".join(parts)


def _others(sentences: Group, chosen: Group) -> list[Sentence]:
    taken = set(map(place_of, chosen))
    return [sentence for sentence in sentences if place_of(sentence) not in taken]


def _in_page_order(sentences: Iterable[Sentence]) -> Group:
    """An order that does not show which sentences are gold."""
    return tuple(sorted(sentences, key=place_of))


SAMPLINGS = {
    "gold": Sampling(_gold_or_retrieved, lambda found: found.relevant, mixes=False),
    "predicted": Sampling(None, lambda found: found.relevant),
    "balanced": Sampling(_topped_up, lambda found: _in_page_order(found.best)),
    "original": Sampling(_with_random_extras, lambda found: _in_page_order(found.best), _marked),
}
