"""What either trainer gives back."""

import dataclasses
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from zoo.saving.draft import Draft

if TYPE_CHECKING:
    import keras


@dataclass(frozen=True)
class TrainedStage:
    logits: np.ndarray
    """For the `monitored` rows."""
    monitored: np.ndarray
    """The held-out rows that chose the checkpoint."""
    head: "keras.layers.Dense"
    save: Callable[[Draft], None]

    def shifted(self, offsets: np.ndarray) -> "TrainedStage":
        """Add to each label's logit. It goes into the bias, so every way of running the model has it."""
        self.head.bias.assign_add(offsets.astype(np.float32))
        return dataclasses.replace(self, logits=self.logits + offsets)
