"""The one training loop.

The order of an epoch's batches depends only on the seed and the epoch's number, and a checkpoint holds the
weights, the optimiser and dropout's random state. So a resumed run ends exactly as an unbroken one does.
"""

import math
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import keras
import numpy as np

from zoo.errors import UserError
from zoo.progress import log, progress
from zoo.training.distribution import current_context
from zoo.training.state import TrainingState, checkpointed_variables, restore_checkpoint, save_checkpoint
from zoo.training.step import Batch, make_step

SECONDS_BETWEEN_CHECKPOINTS = 120


@dataclass(frozen=True)
class TrainingSpec:
    """A family's batches, validation and schedule."""

    batches: Callable[[np.random.Generator], Sequence[Any]]
    """An epoch's batches, usually as arrays of row numbers, drawn with the given generator alone."""
    load: Callable[[Any], Batch]
    """Turns one of those into arrays. It runs a step ahead, on another thread."""
    validate: Callable[[], dict[str, float]]
    monitor: str
    """The metric that picks the best checkpoint: lowest if its name ends in `loss`, else highest."""
    epochs: int | None
    """None: until `should_stop`."""
    seed: int
    validate_every: int | None = None
    """Steps between validations, besides the one that ends each epoch."""
    min_relative_delta: float = 0.0
    """The relative gain that a checkpoint needs to replace the best."""
    first_epoch: int = 0
    keep_from_epoch: int = 0
    before_epoch: Callable[[TrainingState], None] = lambda state: None
    """Sets scheduled values. It runs again on resuming, so it must depend on the state alone."""
    should_stop: Callable[[TrainingState], bool] = lambda state: False
    """Asked at the end of each epoch."""


def train_network(model: keras.Model, spec: TrainingSpec, folder: Path) -> TrainingState:
    """Train a compiled functional model from any checkpoint in `folder` on. It keeps its best weights."""
    model.optimizer.build(model.trainable_variables)
    loop = _Loop(model, spec, folder)
    while not loop.state.finished:
        loop.run_epoch()
    loop.restore(loop.best_path, loop.weights)
    return loop.state


class _Loop:
    def __init__(self, model: keras.Model, spec: TrainingSpec, folder: Path) -> None:
        self.model, self.spec, self.name = model, spec, folder.name
        self.latest_path, self.best_path = folder / "latest.h5", folder / "best.h5"
        self.weights = checkpointed_variables(model)
        self.variables = self.weights + model.optimizer.variables
        self.step: Callable[[Batch], dict[str, float]] | None = None
        self.saved_at = time.monotonic()
        self.state, self.context = TrainingState(epoch=spec.first_epoch), current_context()
        if self.context.from_chief(self.latest_path.exists):
            self.state = self.restore(self.latest_path, self.variables)
            log.info("%s: resuming after step %d.", self.name, self.state.step)
        else:
            self.context.copy_from_chief(self.weights)

    def restore(self, path: Path, variables: Sequence[keras.Variable]) -> TrainingState:
        fields = self.context.from_chief(lambda: asdict(restore_checkpoint(path, variables)))
        self.context.copy_from_chief(variables)
        return TrainingState(**fields)

    def run_epoch(self) -> None:
        state, spec = self.state, self.spec
        spec.before_epoch(state)
        batches = spec.batches(np.random.default_rng([spec.seed, state.epoch]))
        self.context.require_same(len(batches), "number of training rows")
        if not len(batches):
            raise UserError(f"{self.name}: these settings leave no rows to train on.")
        with progress(f"{self.name}, epoch {state.epoch + 1}", len(batches)) as advance:
            advance(state.batch)
            for batch in _prefetched(spec.load, batches[state.batch :]):
                self.train_on(batch)
                advance(1)
                if state.batch == len(batches):
                    break
                if spec.validate_every and state.step % spec.validate_every == 0:
                    self.validate()
                    self.save()
                elif time.monotonic() - self.saved_at > SECONDS_BETWEEN_CHECKPOINTS:
                    self.save()
        self.validate()
        state.epoch, state.batch = state.epoch + 1, 0
        state.finished = self.context.from_chief(
            lambda: (
                state.epoch - spec.first_epoch >= (spec.epochs or math.inf) or bool(spec.should_stop(state))
            )
        )
        if state.finished and not state.best:
            self.keep_as_best()
        self.save()

    def train_on(self, batch: Batch) -> None:
        state = self.state
        self.step = self.step or make_step(self.model, batch)
        logs = self.step(batch)
        if not math.isfinite(logs["loss"]):
            raise UserError(
                f"{self.name}: the loss is {logs['loss']} at step {state.step}. Lower LEARNING_RATE."
            )
        state.sums = {name: state.sums.get(name, 0.0) + value for name, value in logs.items()}
        state.summed, state.batch, state.step = state.summed + 1, state.batch + 1, state.step + 1

    def validate(self) -> None:
        state = self.state
        logs = {f"train_{name}": total / state.summed for name, total in state.sums.items()}
        logs |= self.context.from_chief(
            lambda: {name: float(value) for name, value in self.spec.validate().items()}
        )
        state.history.append({"epoch": state.epoch + 1, "step": state.step, **logs})
        state.sums, state.summed = {}, 0
        improved = state.epoch >= self.spec.keep_from_epoch and self.beats_best(logs[self.spec.monitor])
        if improved:
            self.keep_as_best()
        shown = ", ".join(f"{name} {value:.4f}" for name, value in logs.items())
        log.info(
            "%s, epoch %d, step %d: %s%s", self.name, state.epoch + 1, state.step, shown, " (best)" * improved
        )

    def beats_best(self, value: float) -> bool:
        if not self.state.best:
            return True
        best = self.state.best[self.spec.monitor]
        gain = best - value if self.spec.monitor.endswith("loss") else value - best
        return gain > self.spec.min_relative_delta * abs(value)

    def keep_as_best(self) -> None:
        self.state.best = self.state.history[-1]
        if self.context.is_chief:
            save_checkpoint(self.best_path, self.weights, self.state)

    def save(self) -> None:
        if self.context.is_chief:
            save_checkpoint(self.latest_path, self.variables, self.state)
        self.saved_at = time.monotonic()


def _prefetched(load: Callable[[Any], Batch], batches: Sequence[Any]) -> Iterator[Batch]:
    with ThreadPoolExecutor(1) as pool:
        coming = pool.submit(load, batches[0])
        for following in batches[1:]:
            ready, coming = coming, pool.submit(load, following)
            yield ready.result()
        yield coming.result()
