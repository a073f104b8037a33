"""Holding out rows so that validation shares no story with training."""

from collections.abc import Sequence
from itertools import compress

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from zoo.data.pairs import Pair
from zoo.text.similarity import TextPairs

Split = tuple[list[Pair], list[Pair]]
"""Training rows and held-out rows."""


def split_by_story(pairs: Sequence[Pair], share: float, seed: int) -> Split:
    """A story is all the headlines and articles that related rows connect.

    An unrelated row that joins a held-out story to a training one is left out of both parts. A table that is
    all one story is split by article.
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
    count, stories = connected_components(graph, directed=False)
    if count < 2:
        return split_by_group(pairs, [pair.evidence for pair in pairs], share, seed)
    sides = _held_out(np.bincount(stories[ends[links, 0]]), share, seed)[stories[ends]].sum(axis=1)
    return list(compress(pairs, sides == 0)), list(compress(pairs, sides == 2))


def split_by_group(pairs: Sequence[Pair], keys: Sequence[str], share: float, seed: int) -> Split:
    """Rows with the same key stay together. With only one key, nothing is held out."""
    numbers: dict[str, int] = {}
    groups = np.array([numbers.setdefault(key, len(numbers)) for key in keys])
    held = _held_out(np.bincount(groups), share, seed)[groups]
    return list(compress(pairs, ~held)), list(compress(pairs, held))


def _held_out(sizes: np.ndarray, share: float, seed: int) -> np.ndarray:
    """Random groups that together hold at most `share` of the rows; failing that, the smallest one."""
    held, room = np.zeros(len(sizes), bool), share * sizes.sum()
    for group in np.random.default_rng(seed).permutation(len(sizes)):
        if sizes[group] <= room:
            held[group], room = True, room - sizes[group]
    if not held.any() and len(sizes) > 1:
        held[sizes.argmin()] = True
    return held
