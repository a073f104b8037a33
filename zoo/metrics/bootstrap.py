"""Percentile bootstrap intervals for a test set's figures, and for the difference between two models."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from zoo.metrics.report import ScoredRow, ScoredSet

RESAMPLES, CONFIDENCE = 1000, 0.95
# Resampling only a few groups gives intervals that are far too narrow, so then single rows are drawn.
LEAST_GROUPS = 50


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    @classmethod
    def of(cls, value: float, samples: np.ndarray) -> "Estimate":
        tail = (1 - CONFIDENCE) / 2
        return cls(value, *np.nanquantile(samples, [tail, 1 - tail]).tolist())


def sampling_units(rows: Sequence[ScoredRow]) -> np.ndarray:
    """For each row, the number of the unit that it is drawn with: rows of one article stay together."""
    numbers: dict[str, int] = {}
    groups = np.array([numbers.setdefault(row.group, len(numbers)) for row in rows])
    return groups if len(numbers) >= LEAST_GROUPS else np.arange(len(rows))


def resampled_figures(scored: ScoredSet, seed: int, resamples: int = RESAMPLES) -> dict[str, np.ndarray]:
    """Each figure in each resample. The same rows and seed give the same resamples, so two models pair up.

    A class's F1 is NaN in a resample that lacks the class.
    """
    units, random = sampling_units(scored.rows), np.random.default_rng(seed)
    count = int(units.max()) + 1
    names = scored.weighted_figures(np.ones(len(units)))
    samples = [
        scored.weighted_figures(np.bincount(random.integers(count, size=count), minlength=count)[units])
        for _ in range(resamples)
    ]
    return {name: np.array([sample.get(name, np.nan) for sample in samples]) for name in names}
