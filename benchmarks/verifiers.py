"""Accuracy against speed for several verifiers, on one seeded sample of the grounding sets' single claims.

    python benchmarks/verifiers.py DATA_DIR verifier nli-small [--rows 300] [--cache FOLDER] [--output FOLDER]

Each is compared with the first, row by row. Time is the CPU time of reading the first rows' claims.
"""

import argparse
import json
import random
import time
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from sklearn.metrics import roc_auc_score

from zoo import FactChecker
from zoo.checker.fitting.output_cache import cache_outputs
from zoo.checker.reading import Readings
from zoo.checker.selecting import Passage
from zoo.checker.splitting import split_text
from zoo.metrics.report import table

SETS = ("contractnli", "infotabs", "wice")
LABELS = ("supported", "unsupported")
TIMED_ROWS, RESAMPLES = 24, 2000


def sample(data: Path, count: int) -> list[dict]:
    """Equally many rows of each set and label, so that their accuracy is the mean balanced accuracy."""
    chance, chosen = random.Random(0), list[dict]()
    for name in SETS:
        lines = (data / f"grounding/dev/{name}.jsonl").read_text(encoding="utf-8").split("\n")
        rows = [json.loads(line) | {"set": name} for line in lines if line]
        single = [row for row in rows if len(split_text(row["text"], "", True).statements) == 1]
        for label in LABELS:
            own = [row for row in single if row["label"] == label]
            chosen += chance.sample(own, count // len(SETS) // len(LABELS))
    return chance.sample(chosen, len(chosen))


def measure(verifier: str, rows: list[dict], cache: Path | None) -> dict:
    checker = FactChecker(VERIFY_VERIFIER=verifier)
    scorer, times = checker.models.verifier.scorer, []  # type: ignore[attr-defined]
    uncached = scorer.engine
    uncached(scorer.tokenizer.encode([("It is ready.", "It is ready.")]))
    if cache:
        cache_outputs(checker.models, cache / Path(verifier).name)

    def timed_read(passages: Sequence[Passage], exact: bool = False) -> list[Readings]:
        start = time.process_time()
        readings = checker.steps.read(passages, exact)
        times.append(0 if exact else time.process_time() - start)
        return readings

    cached, scorer.engine = scorer.engine, uncached
    results = checker.with_steps(read=timed_read).verify_answers(rows[:TIMED_ROWS])
    scorer.engine = cached
    results += checker.verify_answers(rows[TIMED_ROWS:])
    return {
        "seconds": sum(times) / TIMED_ROWS,
        "grounded": [each.grounded for each in results],
        "scores": [each.score for each in results],
    }


def report(rows: list[dict], measured: dict[str, dict]) -> str:
    truth, sets = np.array([row["label"] == "supported" for row in rows]), np.array([r["set"] for r in rows])
    groups = [np.flatnonzero((sets == name) & (truth == label)) for name in SETS for label in (True, False)]
    chance = np.random.default_rng(0)
    resamples = np.hstack([chance.choice(group, (RESAMPLES, len(group))) for group in groups])
    right = {name: 100.0 * (np.array(each["grounded"]) == truth) for name, each in measured.items()}
    first, lines = next(iter(right.values())), []
    for name, each in measured.items():
        low, high = np.percentile((right[name] - first)[resamples].mean(axis=1), [2.5, 97.5])
        areas = [roc_auc_score(truth[sets == own], np.array(each["scores"])[sets == own]) for own in SETS]
        gain = f"{(right[name] - first).mean():+.1f} ({low:+.1f} to {high:+.1f})"
        by_set = [right[name][sets == own].mean() for own in SETS]
        lines.append(
            [name, *by_set, right[name].mean(), gain, 100 * np.mean(areas), f"{each['seconds']:.2f}"]
        )
    return table(lines, ("", *SETS, "mean", "gain (95% interval)", "AUROC", "CPU seconds a claim"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data_dir", type=Path)
    parser.add_argument("verifiers", nargs="+")
    parser.add_argument("--rows", type=int, default=300)
    parser.add_argument(
        "--cache", type=Path, help="Keeps the models' outputs, in a folder for each verifier."
    )
    parser.add_argument("--output", type=Path, help="Keeps each verifier's results, and reuses those there.")
    arguments = parser.parse_args()
    rows, measured = sample(arguments.data_dir, arguments.rows), {}
    for name in arguments.verifiers:
        kept = arguments.output and arguments.output / f"{Path(name).name}.{len(rows)}.json"
        if kept and kept.is_file():
            measured[name] = json.loads(kept.read_bytes())
            continue
        measured[name] = measure(name, rows, arguments.cache)
        if kept:
            kept.parent.mkdir(parents=True, exist_ok=True)
            kept.write_text(json.dumps(measured[name]))
    print(report(rows, measured))


if __name__ == "__main__":
    main()
