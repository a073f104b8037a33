"""Accuracy against speed for several verifiers, on one seeded sample of the grounding sets' single claims.

    python benchmarks/verifiers.py DATA_DIR verifier nli-small [--rows 300] [--cache FOLDER] [--output FILE]

Each is compared with the first, row by row. Time is the CPU time of the `read` step on the first rows,
without its second reading of close calls.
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
from zoo.data.batching import chunks
from zoo.metrics.report import table

SETS = ("contractnli", "infotabs", "wice")
LABELS = ("supported", "unsupported")
ROWS_AT_A_TIME, TIMED_ROWS, RESAMPLES = 12, 24, 2000


def sample(data: Path, count: int) -> list[dict]:
    """Rows of each set and label in turn, so that their accuracy is the mean balanced accuracy."""
    chance, groups = random.Random(0), []
    for name in SETS:
        lines = (data / f"grounding/dev/{name}.jsonl").read_text(encoding="utf-8").split("\n")
        rows = [json.loads(line) | {"set": name} for line in lines if line]
        chance.shuffle(rows)
        single = [row for row in rows if len(split_text(row["text"], "", True).statements) == 1]
        groups += [[row for row in single if row["label"] == label] for label in LABELS]
    return [row for turn in list(zip(*groups, strict=False))[: count // len(groups)] for row in turn]


class Trial:
    """One verifier's scores so far. The rows that are timed bypass its cache."""

    def __init__(self, verifier: str, cache: Path | None) -> None:
        self.checker = FactChecker(
            VERIFY_VERIFIER=verifier, VERIFY_LANGUAGE="en", VERIFY_MULTILINGUAL_VERIFIER=None
        )
        self.scorer = self.checker.models.verifier.scorer  # type: ignore[attr-defined]
        self.uncached = self.scorer.engine
        self.uncached(self.scorer.tokenizer.encode([("It is ready.", "It is ready.")]))
        if cache:
            cache_outputs(self.checker.models, cache / Path(verifier).name)
        self.cached = self.scorer.engine
        self.found: dict = {"seconds": 0.0, "grounded": [], "scores": []}

    def check(self, rows: list[dict]) -> None:
        is_timed = len(self.found["scores"]) < TIMED_ROWS
        self.scorer.engine = self.uncached if is_timed else self.cached
        checker = self.checker.with_steps(read=self._timed_read) if is_timed else self.checker
        for result in checker.verify_answers(rows):
            self.found["grounded"].append(result.grounded)
            self.found["scores"].append(result.score)

    def _timed_read(self, passages: Sequence[Passage], exact: bool = False) -> list[Readings]:
        start = time.process_time()
        readings = self.checker.steps.read(passages, exact)
        self.found["seconds"] += 0 if exact else (time.process_time() - start) / TIMED_ROWS
        return readings


def report(rows: list[dict], measured: dict[str, dict]) -> str:
    truth = np.array([row["label"] == "supported" for row in rows])
    sets = np.array([row["set"] for row in rows])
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
        lines.append([name, *by_set, right[name].mean(), gain, 100 * np.mean(areas), each["seconds"]])
    return table(lines, ("", *SETS, "mean", "gain (95% interval)", "AUROC", "CPU seconds a claim"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data_dir", type=Path)
    parser.add_argument("verifiers", nargs="+")
    parser.add_argument("--rows", type=int, default=300)
    parser.add_argument(
        "--cache", type=Path, help="Keeps the models' outputs, in a folder for each verifier."
    )
    parser.add_argument("--output", type=Path, help="A JSON file that keeps the scores as they come.")
    arguments = parser.parse_args()
    rows = sample(arguments.data_dir, arguments.rows)
    trials = {name: Trial(name, arguments.cache) for name in arguments.verifiers}
    measured = {name: trial.found for name, trial in trials.items()}
    for chunk in chunks(rows, ROWS_AT_A_TIME):
        for trial in trials.values():
            trial.check(chunk)
        if arguments.output:
            arguments.output.write_text(json.dumps(measured))
    print(f"{len(rows)} rows", report(rows, measured), sep="\n")


if __name__ == "__main__":
    main()
