"""Figures on held-out rows, and the decision rule that is chosen on them."""

import itertools
from collections.abc import Sequence

import numpy as np
from scipy.special import log_softmax

from zoo.metrics.classification import Confusion

OFFSETS = np.arange(-2, 2.1, 0.25)
BEST_SHARE = 0.05


def confusion_of(logits: np.ndarray, targets: np.ndarray, labels: Sequence[str]) -> Confusion:
    size = len(labels)
    counts = np.bincount(targets * size + logits.argmax(axis=1), minlength=size * size)
    return Confusion(tuple(labels), counts.reshape(size, size))


def cross_entropy(logits: np.ndarray, targets: np.ndarray, weights: np.ndarray | None = None) -> float:
    return float(-np.average(log_softmax(logits, axis=1)[np.arange(len(targets)), targets], weights=weights))


def label_figures(
    logits: np.ndarray, targets: np.ndarray, labels: Sequence[str], weights: np.ndarray | None = None
) -> dict[str, float]:
    confusion = confusion_of(logits, targets, labels)
    loss = cross_entropy(logits, targets, weights)
    return {"label_loss": loss, "accuracy": confusion.accuracy, "macro_f1": confusion.macro_f1}


def choose_offsets(logits: np.ndarray, targets: np.ndarray, labels: Sequence[str]) -> np.ndarray:
    """What to add to each label's logit for the best sum of accuracy and macro-F1.

    A few dozen stories give a bumpy surface, so this takes the centre of the best region, not its peak.
    """
    grid = np.array([(0, *offsets) for offsets in itertools.product(OFFSETS, repeat=len(labels) - 1)])
    confusions = (confusion_of(logits + offsets, targets, labels) for offsets in grid)
    merits = np.array([confusion.accuracy + confusion.macro_f1 for confusion in confusions])
    return grid[merits >= np.quantile(merits, 1 - BEST_SHARE)].mean(axis=0)
