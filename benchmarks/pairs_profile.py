"""What share of one core's arithmetic peak the default verifier reaches, and where the rest goes.

    python benchmarks/pairs_profile.py DATA_DIR

It needs Linux, AVX2 and a C compiler, and counts processor time.
"""

import argparse
import os
import subprocess
import tempfile
import time
from collections import Counter
from pathlib import Path
from typing import Any

import numpy as np
from pairs import CHECKPOINTS, read_pairs

from zoo.environment import cache_folder
from zoo.inference.engine import compiled
from zoo.inference.engine.batches import batches
from zoo.inference.engine.scorer import open_scorer
from zoo.saving.checkpoint import open_checkpoint

KINDS = {
    "Int8 products": ("Convolution",),
    "Float32 products ([CLS] only, outlier neurons)": ("FullyConnected",),
    "Attention and relative positions": ("Subgraph", "MatMul", "Softmax", "StridedSlice", "Gather"),
    "Copies between layouts": ("Transpose", "Reorder"),
}


def int8_peak() -> float:
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder) / "peak"
        subprocess.run(["cc", "-O0", Path(__file__).with_name("peak.c"), "-o", program], check=True)
        return float(subprocess.check_output([program]).split()[1]) * 1e9


def int8_operations(encoder: dict[str, Any], tokens: int) -> int:
    """Multiplications and additions of the dense layers; the last block needs only keys and values."""
    width, inner = encoder["hidden_dim"], encoder["intermediate_dim"]
    return 2 * tokens * ((encoder["num_layers"] - 1) * (4 * width + 2 * inner) * width + 2 * width * width)


def kernel_shares(folder: Path, batch: dict[str, np.ndarray]) -> dict[str, float]:
    """Each kind of kernel's share of one batch. Each node's best of several runs, to shed interruptions."""

    blob = compiled.ov.tensor_from_file(folder / compiled.FAST)
    graph = compiled.core().import_model(blob, "CPU", compiled.settings() | {"PERF_COUNT": True})
    request, table = graph.create_infer_request(), np.load(folder / compiled.TOKEN_TABLE, mmap_mode="r")
    totals: list[Any] = [0]
    for run in range(1, 7):
        request.infer(compiled.graph_inputs(table, batch))
        totals.append(np.array([node.real_time.total_seconds() for node in request.profiling_info]) * run)
    best = np.diff(np.broadcast_arrays(*totals), axis=0).min(axis=0).clip(0)
    seconds: Counter[str] = Counter()
    for node, spent in zip(request.profiling_info, best, strict=True):
        kind = next((kind for kind, types in KINDS.items() if node.node_type in types), None)
        seconds[kind or "GELU, normalising, rounding and rescaling"] += spent
    return {kind: spent / seconds.total() for kind, spent in seconds.most_common()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data_dir", type=Path)
    parser.add_argument("--pairs", type=int, default=200)
    options = parser.parse_args()
    os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    checkpoint, pairs = open_checkpoint(CHECKPOINTS[-1]), read_pairs(options.data_dir)[: options.pairs]
    encoded = open_scorer(checkpoint, exact=False, statement_first=False).tokenizer.encode(pairs)
    folder = cache_folder("compiled") / compiled.cache_key(checkpoint.fingerprint)
    planned = [batch for _, batch in batches(encoded, compiled.BATCH_TOKENS, checkpoint.max_length)]
    shares = kernel_shares(folder, planned[len(planned) // 2])

    engine = compiled.CompiledEngine(folder, compiled.FAST, checkpoint.max_length)
    engine(encoded[:8])
    start = time.process_time()
    engine(encoded)
    seconds = time.process_time() - start
    tokens = sum(len(pair.token_ids) for pair in encoded)
    reached, peak = int8_operations(checkpoint.encoder, tokens) / seconds, int8_peak()
    print(f"Int8 peak of one core: {peak / 1e9:.0f} G operations a second")
    print(f"Reached, before close calls are scored again: {reached / 1e9:.0f} G, {reached / peak:.0%}")
    print(f"Padding: {1 - tokens / sum(batch['token_ids'].size for batch in planned):.1%} of the tokens")
    for kind, share in shares.items():
        print(f"{kind}: {share:.0%} of the time in kernels")


if __name__ == "__main__":
    main()
