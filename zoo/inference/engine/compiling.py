"""Compiling a Keras model into a cache entry: float32 always, and int8 where it proves fast and faithful."""

import io
import json
import time
from collections import defaultdict
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np
import openvino as ov

from zoo.inference.engine.compiled import (
    EXACT,
    FAST,
    REPORT,
    TOKEN_TABLE,
    CompileReport,
    core,
    graph_inputs,
    settings,
)
from zoo.inference.engine.lowering import TracedModel, float_dense
from zoo.inference.engine.probes import PROBES
from zoo.inference.engine.quantising import Int8Dense
from zoo.models.transformer import with_hidden_states
from zoo.progress import log
from zoo.text.subwords import SubwordTokenizer, pad

LEAST_SPEED_UP = 1.15
# In logits. Past this, so many pairs would need scoring again that int8 would gain nothing.
LARGEST_ERROR = 0.25


def compile_into(folder: Path, model: Any, tokenizer: SubwordTokenizer) -> None:
    """Write the graphs, the token table and the plan."""
    traced = TracedModel(with_hidden_states(model))
    table = traced.token_table
    halved = table.astype("float16")
    np.save(folder / TOKEN_TABLE, halved if np.array_equal(halved, table) else table)
    probes = [graph_inputs(table, pad([pair])) for pair in tokenizer.encode(_fitting_probes(tokenizer))]
    expected, samples = _observe(traced, probes)
    exact = core().compile_model(traced.lower(), "CPU", settings())
    _export(exact, folder / EXACT)
    plan = CompileReport(traced.outputs, speed_up=1.0, error=0.0)
    try:
        fast = core().compile_model(traced.lower(Int8Dense(traced, samples)), "CPU", settings())
        errors = np.hstack([fast(probe)[0].ravel() for probe in probes]) - expected
        batch = [np.repeat(array, 4, axis=0) for array in probes[0]]
        speed_up = _seconds(exact, batch) / _seconds(fast, batch)
        plan = CompileReport(traced.outputs, speed_up, error=float(np.sqrt(np.mean(np.square(errors)))))
        if plan.speed_up >= LEAST_SPEED_UP and plan.error <= LARGEST_ERROR:
            _export(fast, folder / FAST)
    except (OSError, MemoryError):
        raise  # These pass, and should not leave a slower model in the cache for good.
    except Exception as error:  # OpenVINO's kernels differ by processor, and it raises nothing specific.
        (folder / FAST).unlink(missing_ok=True)
        log.info("int8 does not work on this processor, so the model runs in float32.")
        log.debug("%s", error)
    (folder / REPORT).write_text(json.dumps(asdict(plan)))


def _fitting_probes(tokenizer: SubwordTokenizer) -> list[tuple[str, str]]:
    """A model may have been trained for inputs too short for the probes' statements."""
    size = max(1, tokenizer.max_length // 2)
    return [(tokenizer.windows(statement, size)[0], evidence) for statement, evidence in PROBES]


def _observe(traced: TracedModel, probes: list) -> tuple[np.ndarray, dict[Any, np.ndarray]]:
    """The probes' float32 logits, and the inputs of each dense layer that reads every token."""
    taps = {}

    def tapped(layer: Any, node: Any) -> Any:
        taps[layer] = node.output(0)
        return float_dense(layer, node)

    graph = traced.lower(tapped)
    watched = ov.Model([graph.get_results()[0].input_value(0), *taps.values()], graph.get_parameters())
    request = core().compile_model(watched, "CPU", {**settings(), "NUM_STREAMS": 1}).create_infer_request()
    logits, samples = [], defaultdict(list)
    for probe in probes:
        result = request.infer(probe)
        logits.append(result[0].ravel())
        for number, layer in enumerate(taps, start=1):
            if result[number].shape[:-1] == probe[1].shape:
                samples[layer].append(result[number][0])
    return np.hstack(logits), {layer: np.concatenate(parts) for layer, parts in samples.items()}


def _seconds(graph: Any, batch: list[np.ndarray]) -> float:
    """The best of a few runs in processor time, which other programs disturb less than they do the clock."""
    times = []
    for _ in range(3):
        start = time.process_time()
        graph(batch)
        times.append(time.process_time() - start)
    return max(min(times), 1e-6)


def _export(graph: Any, path: Path) -> None:
    stream = io.BytesIO()
    graph.export_model(stream)
    path.write_bytes(stream.getbuffer())
