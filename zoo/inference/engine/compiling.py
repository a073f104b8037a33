"""Compiling a Keras model into a cache entry: float32 always, and int8 where it proves fast and faithful."""

import ctypes
import gc
import io
import json
import platform
import time
from collections.abc import Callable
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np

from zoo.inference.engine.compiled import (
    EXACT,
    FAST,
    REPORT,
    TOKEN_TABLE,
    CompileReport,
    core,
    graph_inputs,
    save_token_table,
    settings,
)
from zoo.inference.engine.lowering import TracedModel
from zoo.inference.engine.probes import PROBES
from zoo.inference.engine.quantising import Int8Dense
from zoo.models.transformer import with_hidden_states
from zoo.progress import log
from zoo.text.subwords import SubwordTokenizer, pad

LEAST_SPEED_UP = 1.15
# In logits. Past this, so many pairs would need scoring again that int8 would gain nothing.
LARGEST_ERROR = 0.25
# A narrower model gains nothing from int8, and trying it would double the time to compile.
LEAST_INT8_DIM = 64
# From this many parameters, the memory is worth the second that freeing it takes.
LARGE_MODEL = 30_000_000


def compile_into(folder: Path, build: Callable[[], Any], tokenizer: SubwordTokenizer) -> None:
    """Write the graphs and the report, and the token table unless it is there.

    Each step holds a copy of the weights, so each lets go of its own before the next begins.
    """
    traced = TracedModel(with_hidden_states(build()))
    release_memory = _release_memory if traced.parameters >= LARGE_MODEL else lambda: None
    if not (folder / TOKEN_TABLE).exists():
        save_token_table(folder, traced.token_table)
    table = np.load(folder / TOKEN_TABLE, mmap_mode="r")
    report = CompileReport(traced.outputs, speed_up=1.0, error=0.0)
    if table.shape[1] < LEAST_INT8_DIM:
        _export(core().compile_model(traced.lower(), "CPU", settings()), folder / EXACT)
        (folder / REPORT).write_text(json.dumps(asdict(report)))
        return
    encoded = tokenizer.encode(_fitting_probes(tokenizer))
    probes = [graph_inputs(table, pad([pair])) for pair in encoded]
    batch = [np.repeat(array, 4, axis=0) for array in probes[0]]
    expected, samples = traced.observe(*graph_inputs(table, pad(encoded)))
    release_memory()
    fast_seconds = None
    try:
        fast = core().compile_model(traced.lower(Int8Dense(traced, samples)), "CPU", settings())
        errors = np.hstack([fast(probe)[0].ravel() for probe in probes]) - expected
        report = replace(report, error=float(np.sqrt(np.mean(np.square(errors)))))
        _export(fast, folder / FAST)
        fast_seconds = _seconds(fast, batch)
    except (OSError, MemoryError):
        raise  # These are temporary, and must not leave a slower model in the cache.
    except Exception as error:  # OpenVINO's kernels differ by processor, and it raises nothing specific.
        log.info("int8 does not work on this processor, so the model runs in float32.")
        log.debug("%s", error)
    fast = None
    del samples
    release_memory()
    graph = traced.lower()
    del traced
    release_memory()
    exact = core().compile_model(graph, "CPU", settings())
    _export(exact, folder / EXACT)
    if fast_seconds:
        report = replace(report, speed_up=_seconds(exact, batch) / fast_seconds)
    if not (report.speed_up >= LEAST_SPEED_UP and report.error <= LARGEST_ERROR):
        (folder / FAST).unlink(missing_ok=True)
    (folder / REPORT).write_text(json.dumps(asdict(report)))
    del graph, exact
    release_memory()


def _release_memory() -> None:
    """Keras's objects refer to each other, and glibc keeps freed memory for the thread that had it."""
    gc.collect()
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)


def _fitting_probes(tokenizer: SubwordTokenizer) -> list[tuple[str, str]]:
    """A model may have been trained for inputs too short for the probes' statements."""
    size = max(1, tokenizer.max_length // 2)
    return [(tokenizer.windows(statement, size)[0], evidence) for statement, evidence in PROBES]


def _seconds(graph: Any, batch: list[np.ndarray]) -> float:
    """The best of a few runs in processor time, which other programs disturb less than they do the clock."""
    times = []
    for _ in range(3):
        start = time.process_time()
        graph(batch)
        times.append(time.process_time() - start)
    return max(min(times), 1e-6)


class _WritingThrough(io.BytesIO):
    """OpenVINO exports only to a BytesIO, which would hold one more copy of the weights."""

    def __init__(self, file: BinaryIO) -> None:
        self.write, self.flush, self.seek, self.tell = file.write, file.flush, file.seek, file.tell  # type: ignore


def _export(graph: Any, path: Path) -> None:
    with path.open("wb") as file:
        graph.export_model(_WritingThrough(file))
