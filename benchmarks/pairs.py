"""Pairs a second, and agreement with float32, beside sentence-transformers and ONNX Runtime.

    python benchmarks/pairs.py DATA_DIR

Run it on a quiet machine. The first run also sets up the peers' environment and compiles each model.
"""

import argparse
import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

import numpy as np
from pairs_peers import Pairs, timed
from peers import PEERS, peers_python

from zoo.inference.engine.scorer import open_scorer
from zoo.saving.checkpoint import Checkpoint, open_checkpoint

CHECKPOINTS = (
    "cross-encoder/ms-marco-MiniLM-L6-v2",
    "cross-encoder/nli-MiniLM2-L6-H768",
    "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli",
)
WARM_UP = 8


def read_pairs(data_dir: Path) -> Pairs:
    """The (claim, evidence) pairs of FEVER-Symmetric's development set."""
    lines = (data_dir / "fever" / "symmetric_dev.jsonl").read_text(encoding="utf-8").splitlines()
    return [(row["claim"], row["evidence"]) for row in map(json.loads, lines)]


def run_ours(checkpoint: Checkpoint, exact: bool, pairs: Pairs, warm_up: Pairs) -> dict[str, Any]:
    scorer = open_scorer(checkpoint, exact=exact, statement_first=checkpoint.outputs == 1)
    return timed(scorer.logits, pairs, warm_up)


def run_peer(checkpoint: Checkpoint, onnx: bool, pairs: Pairs, warm_up: Pairs) -> dict[str, Any]:
    order = 1 if checkpoint.outputs == 1 else -1
    job = {
        "folder": str(checkpoint.folder),
        "onnx": str(PEERS / "onnx" / f"{checkpoint.name.replace('/', '--')}.onnx") if onnx else None,
        "pairs": [pair[::order] for pair in pairs],
        "warm_up": [pair[::order] for pair in warm_up],
    }
    command = [peers_python(), Path(__file__).with_name("pairs_peers.py")]
    done = subprocess.run(command, input=json.dumps(job), text=True, capture_output=True)
    if done.returncode:
        sys.exit(done.stderr)
    return json.loads(done.stdout.splitlines()[-1])


def agreement(logits: np.ndarray, reference: np.ndarray) -> float:
    """The share of equal labels; for a ranker, which has none, of pairs of pairs put in the same order."""
    if reference.shape[1] > 1:
        return np.mean(logits.argmax(axis=1) == reference.argmax(axis=1))
    above = np.triu_indices(len(reference), 1)
    return np.mean((logits > logits.T)[above] == (reference > reference.T)[above])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data_dir", type=Path)
    parser.add_argument("--pairs", type=int, default=400)
    parser.add_argument("--model", action="append", help="a hub id or folder; may be repeated")
    parser.add_argument("--one-core", action="store_true", help="in processor time; for a busy Linux machine")
    parser.add_argument("--exact", action="store_true", help="time the float32 path too")
    options = parser.parse_args()
    if options.one_core:
        os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
        os.environ["OMP_NUM_THREADS"] = "1"
    everything = read_pairs(options.data_dir)
    work = everything[: options.pairs], everything[-WARM_UP:]

    print("| Checkpoint | Scorer | Pairs a second | FactZoo is | Agrees with PyTorch | Largest difference |")
    print("|---|---|---|---|---|---|")
    for name in options.model or CHECKPOINTS:
        checkpoint = open_checkpoint(name)
        results = {
            "sentence-transformers": run_peer(checkpoint, False, *work),
            "ONNX Runtime int8": run_peer(checkpoint, True, *work),
            "FactZoo": run_ours(checkpoint, False, *work),
        }
        if options.exact:
            results["FactZoo --exact"] = run_ours(checkpoint, True, *work)
        reference = np.array(results["sentence-transformers"]["logits"])
        for scorer, result in results.items():
            logits = np.array(result["logits"])
            cells = (
                name.rpartition("/")[2],
                scorer,
                f"{len(logits) / result['seconds']:.1f}",
                f"{result['seconds'] / results['FactZoo']['seconds']:.2f}x",
                f"{agreement(logits, reference):.2%}",
                f"{abs(logits - reference).max():.2g}",
            )
            print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
