"""All that a run needs to carry on exactly where it stopped."""

import dataclasses
import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import h5py
import keras

from zoo.errors import UserError
from zoo.files import replacing_file


@dataclass
class TrainingState:
    epoch: int = 0
    batch: int = 0
    """Batches done in this epoch."""
    step: int = 0
    best: dict[str, float] = field(default_factory=dict)
    """The history's entry for the best checkpoint; empty until there is one."""
    history: list[dict[str, float]] = field(default_factory=list)
    """For each validation: `epoch`, `step`, the mean `train_*` metrics since the last, and its metrics."""
    sums: dict[str, float] = field(default_factory=dict)
    summed: int = 0
    """The training metrics' sums since the last validation, and over how many steps."""
    finished: bool = False


def checkpointed_variables(model: keras.Model) -> list[keras.Variable]:
    """Weights and dropout's random state. Frozen matrices never change, and can be most of a model."""
    return [variable for variable in model.variables if variable.trainable or variable.ndim < 2]


def save_checkpoint(path: Path, variables: Sequence[keras.Variable], state: TrainingState) -> None:
    # Through a Python file, a full disk is an ordinary OSError.
    with replacing_file(path) as draft, draft.open("w+b") as stream, h5py.File(stream, "w") as file:
        file["state"] = json.dumps(dataclasses.asdict(state))
        for index, variable in enumerate(variables):
            file[str(index)] = variable.numpy()


def restore_checkpoint(path: Path, variables: Sequence[keras.Variable]) -> TrainingState:
    try:
        with h5py.File(path) as file:
            for index, variable in enumerate(variables):
                variable.assign(file[str(index)][()])
            fields: dict[str, Any] = json.loads(file["state"][()])
    except (OSError, KeyError, ValueError) as error:
        raise UserError(f"The checkpoint {path} is damaged. Delete its folder to start afresh.") from error
    return TrainingState(**fields)
