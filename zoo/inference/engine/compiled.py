"""Running compiled models from the cache. Nothing here imports TensorFlow."""

import json
import os
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from queue import SimpleQueue
from typing import Any
from weakref import WeakSet

import numpy as np
import openvino as ov

from zoo.files import checksum, fingerprint
from zoo.forking import on_fork, per_process
from zoo.inference.engine.batches import TokenStates, batches
from zoo.interleaving import wait_for
from zoo.text.subwords import EncodedPair

EXACT, FAST, TOKEN_TABLE, REPORT = "float32.blob", "int8.blob", "tokens.npy", "report.json"
# Enough rows for the matrix kernels to reach their speed, and few enough to fit the CPU's cache.
BATCH_TOKENS = 384


@dataclass(frozen=True)
class CompileReport:
    """What compiling found out: how much faster int8 ran than float32, and its typical error in a logit."""

    outputs: int | None
    """None for a token classifier, which gives each row an array, [padded length, classes]."""
    speed_up: float
    error: float

    @classmethod
    def read(cls, folder: Path) -> "CompileReport":
        return cls(**json.loads((folder / REPORT).read_bytes()))


def core() -> Any:
    """A new one each time: a shared Core reuses its idle threads, which a forked child does not have."""
    return ov.Core()


@cache
def _processor() -> list[Any]:
    describe = core().get_property
    return [describe("CPU", name) for name in ("FULL_DEVICE_NAME", "OPTIMIZATION_CAPABILITIES")]


def settings() -> dict[str, Any]:
    """Whole batches run side by side, which wastes less than sharing each small product among cores."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return {
        "NUM_STREAMS": min(cores, max(4, cores // 4)),
        # Some processors would otherwise drop to 16 bits unasked.
        "INFERENCE_PRECISION_HINT": "f32",
        "ENABLE_CPU_PINNING": False,
    }


def cache_key(model_fingerprint: str) -> str:
    """A compiled model depends on the weights, the processor, OpenVINO, and the code that shaped it."""
    engine = Path(__file__).parent
    sources = sorted([*engine.glob("*.py"), *engine.parents[1].glob("models/transformer*.py")])
    return fingerprint(model_fingerprint, ov.__version__, _processor(), [checksum(path) for path in sources])


def save_token_table(folder: Path, table: np.ndarray) -> None:
    """In float16 if that loses nothing, as for a checkpoint that is stored so."""
    halved = table.astype("float16")
    np.save(folder / TOKEN_TABLE, halved if np.array_equal(halved, table) else table)


def graph_inputs(token_table: np.ndarray, batch: dict[str, np.ndarray]) -> list[np.ndarray]:
    """What a compiled graph takes for a padded batch."""
    vectors = token_table[batch["token_ids"]].astype("float32", copy=False)
    return [vectors, batch["segment_ids"], batch["padding_mask"]]


class _Requests:
    """A loaded graph's requests. There are two for each stream, so that one is ready while Python is busy."""

    def __init__(self, graph: Any) -> None:
        self.streams = int(graph.get_property("OPTIMAL_NUMBER_OF_INFER_REQUESTS"))
        self._count, self._idle = 2 * self.streams, SimpleQueue[Any]()
        self._threads = ThreadPoolExecutor(self._count, "inference")
        for _ in range(self._count):
            self._idle.put(graph.create_infer_request())

    def submit(self, work: Callable[..., None], *arguments: Any) -> Future:
        try:
            return self._threads.submit(work, *arguments)
        except RuntimeError:  # Python stops every pool once the main thread ends, though others may go on.
            work(*arguments)
            done = Future[None]()
            done.set_result(None)
            return done

    @contextmanager
    def one(self) -> Iterator[Any]:
        request = self._idle.get()
        try:
            yield request
        finally:
            self._idle.put(request)

    def take_all(self, stack: ExitStack) -> None:
        for _ in range(self._count):
            stack.enter_context(self.one())


class CompiledEngine:
    """One compiled graph. Several threads, or interleaved parts of a job, can call it at once."""

    def __init__(self, folder: Path, graph: str, max_length: int) -> None:
        self._outputs, self._max_length = CompileReport.read(folder).outputs, max_length
        self._token_table = np.load(folder / TOKEN_TABLE, mmap_mode="r")
        # The graph's weights stay in this mapping, so it must live as long as the graph does.
        self._blob = ov.tensor_from_file(folder / graph)
        self._lock = threading.Lock()
        with _engines_lock:
            _engines.add(self)

    def load_in_background(self) -> None:
        def load() -> None:
            with self._lock, suppress(Exception):  # The first call meets the same error, and reports it.
                _ = self._requests

        threading.Thread(target=load).start()

    @per_process
    def _requests(self) -> _Requests:
        return _Requests(core().import_model(self._blob, "CPU", settings()))

    def __call__(self, pairs: Sequence[EncodedPair], states: TokenStates | None = None) -> np.ndarray:
        shape, kind = ((len(pairs), self._outputs), "float32") if self._outputs else ((len(pairs),), "object")
        logits = np.empty(shape, kind)

        def score(rows: list[int], batch: dict[str, np.ndarray]) -> None:
            with requests.one() as request:
                request.start_async(graph_inputs(self._token_table, batch))
                request.wait()
                if states is not None:
                    states.collect(rows, [tensor.data for tensor in request.output_tensors[1:]])
                for row, output in zip(rows, request.get_output_tensor(0).data.copy(), strict=True):
                    logits[row] = output

        with self._lock:
            requests = self._requests
        share = sum(len(pair.token_ids) for pair in pairs) // requests.streams
        work = batches(pairs, min(BATCH_TOKENS, share), self._max_length)
        wait_for(requests.submit(score, *each) for each in work)
        return logits


_engines: WeakSet[CompiledEngine] = WeakSet()
_engines_lock, _paused = threading.Lock(), ExitStack()


def _pause_engines() -> None:
    """A fork waits for any loading or scoring, or the child would inherit locks that nobody releases."""
    _engines_lock.acquire()
    for engine in list(_engines):
        _paused.enter_context(engine._lock)
        if requests := CompiledEngine._requests.if_made(engine):  # type: ignore[attr-defined]
            requests.take_all(_paused)


def _resume_engines() -> None:
    _paused.close()
    _engines_lock.release()


on_fork(before=_pause_engines, after_in_parent=_resume_engines, after_in_child=_resume_engines)
