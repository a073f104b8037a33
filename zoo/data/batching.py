"""Cutting examples into batches."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

import numpy as np

Item = TypeVar("Item")

BATCHES_SORTED_TOGETHER = 50


def chunks(items: Iterable[Item], size: int) -> Iterator[list[Item]]:
    iterator = iter(items)
    while chunk := list(itertools.islice(iterator, size)):
        yield chunk


def cut(rows: np.ndarray, batch_size: int) -> list[np.ndarray]:
    """Consecutive batches; the last may be short."""
    return [rows[start : start + batch_size] for start in range(0, len(rows), batch_size)]


def batches_by_length(lengths: Sequence[int] | np.ndarray, batch_size: int) -> list[np.ndarray]:
    """Row numbers in batches of similar length, the shortest first, which need little padding."""
    return cut(np.argsort(lengths, kind="stable"), batch_size)


def weighted_rows(sizes: Sequence[int], weights: Sequence[float], random: np.random.Generator) -> np.ndarray:
    """An epoch's rows of several sets that are numbered one after another.

    A weight counts the passes over its set: 2 gives every row twice, and 0.15 a fresh draw of 15% of them.
    """
    parts = []
    for start, size, weight in zip(np.cumsum([0, *sizes[:-1]]), sizes, weights, strict=True):
        passes, drawn = divmod(max(1, int(weight * size)), max(1, size))
        parts.append(start + np.tile(np.arange(size), passes))
        if drawn:
            parts.append(start + random.choice(size, drawn, replace=False))
    return np.concatenate(parts)


def bucketed_batches(
    rows: np.ndarray, lengths: np.ndarray, batch_size: int, random: np.random.Generator
) -> list[np.ndarray]:
    """Shuffled batches of rows of similar length."""
    pools = cut(random.permutation(rows), batch_size * BATCHES_SORTED_TOGETHER)
    batches = [pool[batch] for pool in pools for batch in batches_by_length(lengths[pool], batch_size)]
    return [batches[index] for index in random.permutation(len(batches))]


def pad(sequences: Sequence[Sequence[int] | np.ndarray]) -> np.ndarray:
    """Right-pad with zeros to the longest sequence; never to no length."""
    longest = max(1, max(map(len, sequences)))
    padded = np.zeros((len(sequences), longest), dtype=np.int32)
    for row, sequence in zip(padded, sequences, strict=True):
        row[: len(sequence)] = sequence
    return padded
