"""Answers a second, the wait for one answer, and the first run's memory, beside the usual recipe.

    python benchmarks/answers.py DATA_DIR [PART ...] [--answers 100]

The answers are RAGTruth's, half from QA and half summaries, each with its own documents. Run it on a quiet
machine. The parts are: waits, memory, release (which needs the git history), float32, bfloat16 and onnx.
"""

import argparse
import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from peers import PEERS, peers_python

from zoo import FactChecker
from zoo.inference.loading import find_encoder
from zoo.metrics.grounding import GroundingTally
from zoo.settings import load_settings

FOLDER = Path(__file__).resolve().parent
FIRST_RELEASE = "f243b94"
PEER_FORMS = {
    "float32": "sentence-transformers, float32",
    "bfloat16": "sentence-transformers, bfloat16",
    "onnx": "ONNX Runtime, int8",
}
# OpenVINO generates code for each new shape of batch, in this checker and in the first release alike.
WARM_UP_ANSWERS = 16
PARTS = ("waits", "memory", "release", *PEER_FORMS)


def read_answers(data: Path, count: int) -> list[dict]:
    """Evenly spaced rows of both files."""
    rows = []
    for kind in ("qa", "summary"):
        lines = (data / f"grounding/dev/ragtruth_{kind}.jsonl").read_bytes().splitlines()
        rows += [json.loads(lines[at * len(lines) // (count // 2)]) for at in range(count // 2)]
    return rows


def warm_up_answers(data: Path) -> list[dict]:
    """Training rows, which share no text with those that are timed."""
    lines = (data / "grounding/train/ragtruth.jsonl").read_bytes().splitlines()
    return [json.loads(lines[at * len(lines) // WARM_UP_ANSWERS]) for at in range(WARM_UP_ANSWERS)]


def as_sentences(checker: FactChecker, rows: Sequence[dict]) -> list[dict]:
    """For the others, which are given the claims that the checker finds."""
    return [
        {
            "documents": [each["text"] for each in row["documents"]],
            "sentences": [
                each.text for each in checker.split(row["text"], row.get("question", "")).statements
            ],
        }
        for row in rows
    ]


def timed(work: Callable[..., Any], *arguments: Any) -> tuple[float, Any]:
    start = time.perf_counter()
    result = work(*arguments)
    return time.perf_counter() - start, result


def in_process(python: Path | str, script: str, job: dict, folder: Path = FOLDER) -> dict[str, Any]:
    environment = os.environ | {"PYTHONPATH": str(folder)}
    done = subprocess.run(
        [python, FOLDER / script],
        input=json.dumps(job),
        text=True,
        capture_output=True,
        cwd=folder,
        env=environment,
    )
    if done.returncode:
        sys.exit(done.stderr)
    return json.loads(done.stdout.splitlines()[-1])


def first_release(job: dict) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", FIRST_RELEASE, "zoo"], cwd=FOLDER.parent)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        return in_process(sys.executable, "answers_release.py", job, Path(folder))


def waits(checker: FactChecker, rows: Sequence[dict], batch_seconds: float) -> None:
    """Each answer alone, and then again with words added to its middle sentence."""
    first, again = [], []
    for row in rows:
        given = row["documents"], row.get("question")
        # Neighbouring rows may share their documents, which must not be known already.
        fresh = checker.with_steps()
        seconds, result = timed(fresh.verify_text, row["text"], *given)
        first.append(seconds)
        if result.claims:
            end = result.claims[len(result.claims) // 2].end - 1
            edited = f"{row['text'][:end]} as a rule{row['text'][end:]}"
            again.append((seconds, timed(fresh.verify_text, edited, *given)[0]))
    share = batch_seconds / len(rows)
    median, high = np.percentile(first, [50, 95])
    print(f"\nAlone: median {median:.2f} s, 95th percentile {high:.2f} s, mean {np.mean(first):.2f} s.")
    print(f"The mean is {np.mean(first) / share:.2f} times an answer's share of the batch, {share:.2f} s.")
    before, after = np.array(again).T
    print(
        f"After one sentence is changed: {after.sum() / before.sum():.2f} of the first time in all,", end=" "
    )
    print(f"and {np.median(after / before):.2f} at the median.", flush=True)


def first_run_memory() -> None:
    with tempfile.TemporaryDirectory() as cache:
        command = [sys.executable, "-m", "zoo", "verify", "The Eiffel Tower was completed in 1950."]
        start = time.perf_counter()
        subprocess.run(command, env=os.environ | {"FACTZOO_CACHE": cache}, check=True, capture_output=True)
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(
        f"The first run, which compiles: {time.perf_counter() - start:.0f} s, {peak / 1e9:.2f} GB.\n",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data_dir", type=Path)
    parser.add_argument("parts", nargs="*", default=PARTS)
    parser.add_argument("--answers", type=int, default=100)
    options = parser.parse_args()
    if "memory" in options.parts:
        first_run_memory()  # Before any other child, whose peak would count.
    rows, settings = read_answers(options.data_dir, options.answers), load_settings()
    checker = FactChecker(settings=settings)
    warm_up = warm_up_answers(options.data_dir)
    checker.verify_answers(warm_up)
    seconds, results = timed(checker.verify_answers, rows)

    if "waits" in options.parts:
        waits(checker, rows, seconds)

    def show(name: str, result: dict[str, Any]) -> None:
        tally = GroundingTally()
        for row, score in zip(rows, result["scores"], strict=True):
            tally.add(row["label"] == "supported", score >= 0.5, score)
        accuracy = 100 * tally.report("").figures["balanced accuracy"]
        speed, ratio = len(rows) / result["seconds"], result["seconds"] / seconds
        print(f"| {name} | {speed:.2f} | {ratio:.2f}x | {accuracy:.1f} |", flush=True)

    print(f"{len(rows)} answers, {sum(len(each.claims) for each in results)} claims\n")
    print("| Checker | Answers a second | FactZoo is | Balanced accuracy |\n|---|---|---|---|")
    show("FactZoo", {"seconds": seconds, "scores": [each.score for each in results]})
    answers = as_sentences(checker, rows)
    if "release" in options.parts:
        show("FactZoo 0.1.0", first_release({"answers": answers, "warm_up": as_sentences(checker, warm_up)}))
    verifier = find_encoder(settings.verify.VERIFY_VERIFIER, settings)
    job = {"answers": answers, "folder": str(verifier.folder), "onnx": str(PEERS / "onnx/verifier.onnx")}
    for form in filter(options.parts.__contains__, PEER_FORMS):
        show(PEER_FORMS[form], in_process(peers_python(), "answers_peer.py", job | {"form": form}))


if __name__ == "__main__":
    main()
