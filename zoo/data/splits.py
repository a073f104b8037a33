"""Holding out rows so that validation shares no story, premise or sentence with training."""

from collections.abc import Hashable, Sequence
from itertools import compress
from typing import Generic, NamedTuple, TypeVar

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from zoo.data.pairs import Pair
from zoo.progress import log
from zoo.text.similarity import TextPairs

Item = TypeVar("Item")


class DataSplit(NamedTuple, Generic[Item]):
    training: list[Item]
    validation: list[Item]


def split_by_story(pairs: Sequence[Pair], share: float, seed: int, min_stories: int = 1) -> DataSplit[Pair]:
    """A story is all the headlines and articles that related rows connect.

    An unrelated row that joins a held-out story to a training one is left out of both parts. A table with so
    few stories that a part would be empty, or would lose all its unrelated rows, is split by article,
    as is one with fewer than `min_stories`.
    """
    texts = TextPairs.of((pair.statement, pair.evidence) for pair in pairs)
    ends = np.stack([texts.statements, texts.evidence], axis=1)
    links = np.array([pair.label != "unrelated" for pair in pairs])
    # A text with no related partner goes with its first partner, so that its row is not lost.
    placed = set(ends[links].ravel().tolist())
    for row in np.flatnonzero(~links):
        links[row] = not placed.issuperset(ends[row].tolist())
        placed.update(ends[row].tolist())
    graph = sparse.coo_array((np.ones(links.sum()), tuple(ends[links].T)), (len(texts.texts),) * 2)
    stories = connected_components(graph, directed=False)[1]
    sides = _held_out(np.bincount(stories[ends[links, 0]]), share, seed)[stories[ends]].sum(axis=1)
    parts = DataSplit(list(compress(pairs, sides == 0)), list(compress(pairs, sides == 2)))
    unrelated = {any(pair.label == "unrelated" for pair in rows) for rows in (pairs, *parts)}
    if not all(parts) or len(unrelated) > 1 or stories.max() + 1 < min_stories:
        return split_by_group(pairs, [pair.evidence for pair in pairs], share, seed)
    if joining := (sides == 1).sum():
        log.info("Left out %d unrelated rows that join a held-out story to a training one.", joining)
    return parts


def split_by_group(
    items: Sequence[Item], keys: Sequence[Hashable], share: float, seed: int
) -> DataSplit[Item]:
    """Items with the same key stay together. With only one key, nothing is held out."""
    numbers: dict[Hashable, int] = {}
    groups = np.array([numbers.setdefault(key, len(numbers)) for key in keys])
    held = _held_out(np.bincount(groups), share, seed)[groups]
    return DataSplit(list(compress(items, ~held)), list(compress(items, held)))


def _held_out(sizes: np.ndarray, share: float, seed: int) -> np.ndarray:
    """Random groups that together hold at most `share` of the rows; failing that, the smallest one."""
    held, room = np.zeros(len(sizes), bool), share * sizes.sum()
    for group in np.random.default_rng(seed).permutation(len(sizes)):
        if sizes[group] <= room:
            held[group], room = True, room - sizes[group]
    if not held.any() and len(sizes) > 1:
        held[sizes.argmin()] = True
    return held
