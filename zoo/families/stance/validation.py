"""Figures on held-out rows, and the decision rule that is chosen on them."""

import itertools
from collections.abc import Sequence

import numpy as np
from scipy.special import log_softmax

from zoo.metrics.classification import Confusion

OFFSETS = np.arange(-2, 2.1, 0.25)
BEST_SHARE = 0.05
# With more labels than this, a full grid of offsets is too large, and a random sample of it is tried.
GRID_LABELS, SAMPLED_OFFSETS = 4, 5000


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


def prior_offsets(counts: np.ndarray, strength: float) -> np.ndarray:
    """Logit adjustment (Menon et al. 2021). At strength 1, the labels count as equally common."""
    return strength * np.log(counts.max() / counts.clip(min=1))


def choose_offsets(
    logits: np.ndarray, targets: np.ndarray, labels: Sequence[str], usual_counts: np.ndarray
) -> np.ndarray:
    """What to add to each logit for the best macro-F1, were the labels as common as in `usual_counts`.

    A few dozen held-out stories have an atypical mix of labels and give a noisy macro-F1, so this averages
    the best offsets rather than taking the single best.
    """
    weights = usual_counts / np.bincount(targets, minlength=len(labels)).clip(min=1)
    if len(labels) <= GRID_LABELS:
        grid = np.array([(0, *offsets) for offsets in itertools.product(OFFSETS, repeat=len(labels) - 1)])
    else:
        grid = np.random.default_rng(0).choice(OFFSETS, (SAMPLED_OFFSETS, len(labels)))
    counts = (confusion_of(logits + offsets, targets, labels).counts for offsets in grid)
    merits = np.array([Confusion(tuple(labels), each * weights[:, None]).macro_f1 for each in counts])
    return grid[merits >= np.quantile(merits, 1 - BEST_SHARE)].mean(axis=0)
