"""Compares checkers on ContractNLI, whose 17 statements alone predict much of the label.

    python benchmarks/fine_tuning.py DATA_DIR OUTPUT [OUTPUT ...]

Each OUTPUT is what `factzoo verify --answers DATA_DIR/grounding/dev/contractnli.jsonl` wrote. Gains are
over the first, with a 95% interval from resampling the contracts.
"""

import argparse
import json
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np

from zoo.data.labels import FEVER_LABELS, SUPPORTS
from zoo.metrics.classification import Confusion
from zoo.metrics.report import table

RESAMPLES = 1000


def read(path: Path) -> list[dict]:
    with path.open(encoding="utf-8") as lines:
        return list(map(json.loads, lines))


def statement_baseline(training: list[dict], rows: list[dict]) -> tuple[np.ndarray, np.ndarray]:
    """Each statement's commonest label of three, and whether it is mostly supported. It reads no contract."""
    counts = defaultdict[str, Counter](Counter)
    for row in training:
        counts[row["text"]][row["verdict"]] += 1
    own = [counts[row["text"]] for row in rows]
    labels = [each.most_common(1)[0][0] for each in own]
    return np.array(labels), np.array([2 * each[SUPPORTS] > each.total() for each in own])


def macro_f1(gold: np.ndarray, labels: np.ndarray, grounded: np.ndarray) -> np.ndarray:
    """Of two labels, and of three."""
    two = Confusion.of(list(map(str, gold == SUPPORTS)), list(map(str, grounded)), ("True", "False"))
    return 100 * np.array([two.macro_f1, Confusion.of(list(gold), list(labels), FEVER_LABELS).macro_f1])


def accuracy_within_statements(texts: np.ndarray, supported: np.ndarray, grounded: np.ndarray) -> float:
    """Balanced accuracy for each statement that has both labels. Knowing the statement alone gives 50."""
    sides = [[(texts == text) & (supported == label) for label in (True, False)] for text in set(texts)]
    both = [each for each in sides if each[0].any() and each[1].any()]
    return 100 * float(np.mean([(grounded[yes].mean() + 1 - grounded[no].mean()) / 2 for yes, no in both]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data_dir", type=Path)
    parser.add_argument("outputs", type=Path, nargs="+")
    arguments = parser.parse_args()
    training, rows = (
        read(arguments.data_dir / f"grounding/{part}/contractnli.jsonl") for part in ("train", "dev")
    )
    gold, texts = (np.array([row[name] for row in rows]) for name in ("verdict", "text"))
    contracts = np.unique([row["documents"][0]["text"] for row in rows], return_inverse=True)[1]
    members = [np.flatnonzero(contracts == each) for each in range(contracts.max() + 1)]
    draws = np.random.default_rng(0).integers(len(members), size=(RESAMPLES, len(members)))
    samples = [np.concatenate([members[each] for each in draw]) for draw in draws]

    systems = {}
    for path in arguments.outputs:
        results = read(path)
        predicted = [each["claims"][0]["predicted_label"] for each in results]
        systems[path.stem] = np.array(predicted), np.array([each["grounded"] for each in results])
    systems["statement alone"] = statement_baseline(training, rows)

    lines, first = [], None
    for name, (labels, grounded) in systems.items():
        resampled = np.array([macro_f1(gold[at], labels[at], grounded[at]) for at in samples])
        first = resampled if first is None else first
        intervals = np.percentile(resampled - first, [2.5, 97.5], axis=0).T
        within = accuracy_within_statements(texts, gold == SUPPORTS, grounded)
        gains = (f"{low:+.1f} to {high:+.1f}" for low, high in intervals)
        lines.append([name, *macro_f1(gold, labels, grounded), *gains, within])
    print(table(lines, ("", "macro-F1 of two", "of three", "gain, two", "gain, three", "within statements")))


if __name__ == "__main__":
    main()
