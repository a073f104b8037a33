"""Do the probabilities mean what they say?"""

import numpy as np

BINS = 10


class CalibrationTally:
    """The expected calibration error: the gap between confidence and accuracy, over bins of equal width."""

    def __init__(self) -> None:
        self.gaps = np.zeros(BINS)
        self.count = 0

    def add(self, confidence: float, right: bool) -> None:
        self.gaps[min(int(confidence * BINS), BINS - 1)] += confidence - right
        self.count += 1

    @property
    def error(self) -> float:
        return float(np.abs(self.gaps).sum() / max(1, self.count))
