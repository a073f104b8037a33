"""Holding claims out for validation, so that no page has claims on both sides."""

import dataclasses
import math
import random
from collections.abc import Callable, Iterable, Sequence

from zoo.data.claims import Claim
from zoo.data.splits import DataSplit, Item
from zoo.families.fever.sets.gold import gold_places, place_of
from zoo.retrieval import Index, first_hop


def distinct(claims: Iterable[Claim]) -> list[Claim]:
    """One claim for each text. It has the evidence of all that have any, and the label of the first."""
    by_text: dict[str, Claim] = {}
    for claim in claims:
        first = by_text.setdefault(claim.text, claim)
        if first is not claim and gold_places(claim):
            kept = first if gold_places(first) else claim
            by_text[claim.text] = dataclasses.replace(
                kept, evidence=(*gold_places(first), *gold_places(claim))
            )
    return list(by_text.values())


def crosses_pages(claim: Claim) -> bool:
    return any(len({page for page, _ in group}) > 1 for group in gold_places(claim))


def held_out_pages(claims: Sequence[Claim], share: float, seed: int) -> set[str]:
    """The same for every stage, so that no stage is validated on what an earlier one has learnt.

    The few pages from which a second hop starts are drawn apart, so that both sides get some.
    """
    hopping = {page for claim in claims if crosses_pages(claim) for page in _gold_pages(claim)}
    others = {page for claim in claims for page in _gold_pages(claim)} - hopping
    return some_of(hopping, share, seed) | some_of(others, share, seed)


def some_of(names: set[str], share: float, seed: int) -> set[str]:
    """That share of them, rounded up, but never all."""
    count = min(math.ceil(share * len(names)), max(0, len(names) - 1))
    return set(random.Random(seed).sample(sorted(names), count))


def pages_of(claim: Claim, index: Index) -> set[str]:
    """What a claim is about: where its gold groups start, or else the page that a search finds first."""
    return _gold_pages(claim) or {
        place_of(each.sentence)[0] for each in first_hop(index, claim.text, 1, claim.pages)
    }


def split(
    items: Sequence[Item],
    is_held_out: Callable[[Item], bool],
    most: int | None,
    most_held_out: int,
    seed: int,
) -> DataSplit[Item]:
    """A random choice of up to `most` items to train on and `most_held_out` to validate on."""
    sides, limits = DataSplit[Item]([], []), (most or len(items), most_held_out)
    for item in random.Random(seed).sample(items, len(items)):
        side = is_held_out(item)
        if len(sides[side]) < limits[side]:
            sides[side].append(item)
        if tuple(map(len, sides)) == limits:
            break
    return sides


def _gold_pages(claim: Claim) -> set[str]:
    return {group[0][0] for group in gold_places(claim)}
