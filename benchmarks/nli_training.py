"""Training speed of CBOW, the BiLSTM and ESIM, beside the same architectures in PyTorch.

    python benchmarks/nli_training.py --set DATA_DIR=data

All train on the same SNLI batches. FactZoo runs its real training loop, which makes each batch as it goes.
PyTorch gets them as ready tensors: once padded to the sequence length, as in the MultiNLI baselines, and once
padded as FactZoo pads them. Each figure is the median of the rounds, after a warm-up. Use an idle machine:
PyTorch's threads spin while they wait, so other work slows it far more than it slows TensorFlow.
"""

import argparse
import dataclasses
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import numpy as np
from peers import peers_python

from zoo.errors import UserError
from zoo.families.nli.corpora import read_training_data
from zoo.families.nli.train import BATCH_SIZE, read_vectors
from zoo.families.nli.word_training import WordTraining
from zoo.metrics.report import table
from zoo.settings.loading import load_settings

HERE = Path(__file__).parent
# Warm-up steps, then timed ones.
STEPS = {"cbow": (50, 500), "bilstm": (3, 24), "esim": (2, 10)}


def factzoo_seconds(training: WordTraining, batches: list[np.ndarray], warm_up: int) -> float:
    """The time between the loop's requests for batches, which it makes one step ahead."""
    from zoo.training.loop import train_network

    spec, asked = training.spec(), []

    def load(rows: np.ndarray) -> Any:
        asked.append(time.perf_counter())
        return spec.load(rows)

    timed = dataclasses.replace(
        spec,
        batches=lambda random: batches + batches[:2],
        load=load,
        validate=lambda: {"accuracy": 0.0},
        validate_every=None,
        epochs=1,
    )
    with tempfile.TemporaryDirectory() as folder:
        train_network(training.model, timed, Path(folder))
    # Batch n + 1 is asked for when step n starts.
    return asked[-1] - asked[warm_up + 1]


def write_job(path: Path, training: WordTraining, batches: list[np.ndarray], warm_up: int) -> dict[str, Any]:
    arrays = {"embeddings": training.model.get_layer("embed").get_weights()[0]}
    for number, rows in enumerate(batches):
        inputs, arrays[f"labels_{number}"] = training.spec().load(rows)
        arrays |= {f"{side}_{number}": ids for side, ids in inputs.items()}
    np.savez(path, **arrays)
    return {
        "model": training.nli.NLI_MODEL,
        "config": training.config,
        "arrays": str(path),
        "steps": len(batches),
        "warm_up": warm_up,
        "length": training.nli.NLI_SEQUENCE_LENGTH,
        "parameters": sum(int(np.prod(weight.shape)) for weight in training.model.trainable_weights),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--set", action="append", default=[], metavar="NAME=VALUE", help="a setting")
    parser.add_argument("--models", nargs="+", choices=STEPS, default=list(STEPS))
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    os.environ.setdefault("TF_ENABLE_ONEDNN_OPTS", "1")  # As a training run does.
    settings = load_settings(assignments=options.set)
    data, vectors = read_training_data(settings), read_vectors(settings)
    trainings, batches, jobs = {}, {}, []
    seconds: dict[str, dict[str, list[float]]] = {
        name: {"factzoo": [], "fixed": [], "bucketed": []} for name in options.models
    }
    with tempfile.TemporaryDirectory() as folder:
        for name in options.models:
            trainings[name] = WordTraining(settings.replace(NLI_MODEL=name), data, vectors, BATCH_SIZE)
            epoch = trainings[name].spec().batches(np.random.default_rng(0))
            batches[name] = list(epoch[: sum(STEPS[name])])
            jobs.append(
                write_job(Path(folder) / f"{name}.npz", trainings[name], batches[name], STEPS[name][0])
            )
        for _ in range(options.rounds):
            for name, training in trainings.items():
                seconds[name]["factzoo"].append(factzoo_seconds(training, batches[name], STEPS[name][0]))
            command = [peers_python(), HERE / "nli_training_peer.py"]
            peer = subprocess.run(
                command, input=json.dumps(jobs), stdout=subprocess.PIPE, text=True, check=True
            )
            for name, padding, taken in json.loads(peer.stdout):
                seconds[name][padding].append(taken)
    rows = []
    for name, taken in seconds.items():
        pairs = sum(map(len, batches[name][STEPS[name][0] :]))
        ours, fixed, bucketed = (pairs / statistics.median(each) for each in taken.values())
        rows.append([name, round(ours), round(fixed), ours / fixed, round(bucketed), ours / bucketed])
    print(f"Training pairs a second, on {os.cpu_count()} cores")
    print(table(rows, ["model", "FactZoo", "PyTorch, fixed", "ratio", "PyTorch, bucketed", "ratio"]))


if __name__ == "__main__":
    try:
        main()
    except UserError as error:
        sys.exit(f"Error: {error}")
