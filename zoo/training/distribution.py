"""The processes and devices that train one model together, under `tf.distribute`.

Every worker keeps an ordinary copy of the model, so a family's code needs no strategy scope. Only the step is
shared (see `shared_step`). The chief alone validates, decides and saves, and tells the others.
"""

import functools
import json
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

import numpy as np

from zoo.errors import UserError
from zoo.progress import log
from zoo.training.cluster import Cluster, read_cluster

Value = TypeVar("Value")


class DistributionContext:
    """One process, which is its own chief. Workers must all make the same calls in the same order."""

    is_chief = True

    @functools.cached_property
    def strategy(self) -> Any:
        """None for a single device."""
        import tensorflow as tf

        devices = tf.config.list_logical_devices("GPU") or tf.config.list_logical_devices("CPU")
        if len(devices) < 2:
            return None
        log.info("Sharing each batch among %d devices.", len(devices))
        # The sum is needed only where the optimiser is.
        return tf.distribute.MirroredStrategy(
            [device.name for device in devices], tf.distribute.ReductionToOneDevice()
        )

    def from_chief(self, work: Callable[[], Value]) -> Value:
        """Only the chief does `work`. Every worker gets its JSON-like result, or its `UserError`."""
        return work()

    def copy_from_chief(self, variables: Sequence[Any]) -> None:
        """Give these Keras variables the values that the chief's have."""

    def require_same(self, value: Any, what: str) -> None:
        """Stop every worker unless all of them have this JSON-like value."""

    @contextmanager
    def together(self) -> Iterator[None]:
        """A block that no worker leaves before all have finished it."""
        yield


class MultiWorkerContext(DistributionContext):
    def __init__(self, cluster: Cluster) -> None:
        if os.environ["KERAS_BACKEND"] != "tensorflow":
            raise UserError("TF_CONFIG names several workers, which needs KERAS_BACKEND=tensorflow.")
        import tensorflow as tf

        self.cluster, self.is_chief = cluster, cluster.rank == 0
        own = cluster.addresses[cluster.rank]
        log.info("This is %s. Waiting for all of %s.", own, ", ".join(cluster.addresses))
        try:
            self.strategy = tf.distribute.MultiWorkerMirroredStrategy()
        except (tf.errors.OpError, RuntimeError) as error:
            raise UserError(
                f"TF_CONFIG: {own} could not join the other workers ({str(error).splitlines()[0]}). "
                "Check that its port is free, and that every worker can reach the others."
            ) from error

    def from_chief(self, work: Callable[[], Value]) -> Value:
        outcome: dict[str, Any] = {}
        if self.is_chief:
            try:
                outcome["value"] = work()
            except UserError as error:
                outcome["error"] = str(error)
        outcome = self._all_gather(outcome)[0]
        if "error" in outcome:
            raise UserError(outcome["error"])
        return outcome["value"]

    def copy_from_chief(self, variables: Sequence[Any]) -> None:
        for variable in variables:
            value = np.asarray(variable.numpy())
            variable.assign(self._all_reduce(value if self.is_chief else np.zeros_like(value)))

    def require_same(self, value: Any, what: str) -> None:
        values = self._all_gather(value)
        for address, other in zip(self.cluster.addresses, values, strict=True):
            if other != values[0]:
                raise UserError(
                    f"The worker at {address} and the chief do not have the same {what}. "
                    "Give every worker the same command, settings and files."
                )

    @contextmanager
    def together(self) -> Iterator[None]:
        from tensorflow import errors

        lost = (
            errors.UnavailableError,
            errors.AbortedError,
            errors.CancelledError,
            errors.DeadlineExceededError,
        )
        try:
            yield
            self._all_gather(None)
        except lost as error:
            raise UserError(
                "Another worker has stopped or cannot be reached. "
                "Start the same command on all of them again to carry on from the last checkpoint."
            ) from error

    def _all_gather(self, value: Any) -> list[Any]:
        """Each worker's value. Each writes into its own stretch of a row of zeros, and the rows are added."""
        own, rank = np.frombuffer(json.dumps(value).encode(), np.uint8), self.cluster.rank
        ends = np.cumsum(
            self._all_reduce(np.eye(len(self.cluster.addresses), dtype=np.int64)[rank] * len(own))
        )
        row = np.zeros(ends[-1], np.int64)
        row[ends[rank] - len(own) : ends[rank]] = own
        return [
            json.loads(part.tobytes()) for part in np.split(self._all_reduce(row).astype(np.uint8), ends[:-1])
        ]

    def _all_reduce(self, array: np.ndarray) -> np.ndarray:
        """Over the workers, each counted once however many devices it has."""
        import tensorflow as tf

        devices = len(self.strategy.extended.worker_devices)
        values = self.strategy.experimental_distribute_values_from_function(
            lambda replica: tf.constant(array * (replica.replica_id_in_sync_group % devices == 0))
        )
        return self.strategy.reduce("SUM", values, axis=None).numpy()


def current_context() -> DistributionContext:
    """The first call must come before TensorFlow computes anything. It waits for the other workers."""
    return _context_for(read_cluster())


@functools.cache
def _context_for(cluster: Cluster | None) -> DistributionContext:
    return MultiWorkerContext(cluster) if cluster else DistributionContext()
