"""The checker's accuracy on the grounding sets, FEVER, SciFact and the workplace documents.

    python benchmarks/grounding.py DATA_DIR [NAME ...] [--cache FOLDER] [--output FOLDER]

Each set goes through the code of `factzoo verify --output`. A NAME is grounding, fever, scifact, workplace
or multilingual, which runs only if it is named.
"""

import argparse
import json
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from zoo import FactChecker
from zoo.checker.fitting.output_cache import cache_outputs
from zoo.checker.inputs import Input
from zoo.checker.running import check_into_file
from zoo.data.labels import SUPPORTS
from zoo.metrics.grounding import GroundingTally
from zoo.metrics.report import table
from zoo.retrieval import open_corpus
from zoo.settings import load_settings

CLAIM_SETS = {
    "fever": ("fever/wiki-pages", "fever/dev.jsonl", "fever/dev_multihop.jsonl"),
    "scifact": ("scifact/corpus.jsonl", "scifact/claims_train.jsonl"),
}


def checked(checker: FactChecker, given: Input, output: Path) -> Iterator[tuple[dict, dict]]:
    """Each row beside its result. The file's own figures are printed."""
    report = check_into_file(checker, given, given.count(has_corpus=True), output, ()).report()
    print(f"{output.stem}: {report and report.to_text()}\n", flush=True)
    texts = (Path(str(path)).read_text(encoding="utf-8") for path in (given.path, output))
    rows, results = ([json.loads(line) for line in text.split("\n") if line] for text in texts)
    return zip(rows, results, strict=True)


def grounding(checker: FactChecker, data: Path, output: Path, folder: str = "dev") -> None:
    pooled, lines = GroundingTally(), list[list]()
    for path in sorted((data / "grounding" / folder).glob("*.jsonl")):
        ours, peers = GroundingTally(), dict[str, GroundingTally]()
        for row, result in checked(checker, Input("answers", path), output / path.name):
            for tally in (ours, pooled):
                tally.add(row["label"] == "supported", result["grounded"], result["score"])
            if "spans" in row:
                pooled.add_spans(row["spans"], result["spans"])
            for name, score in row.get("peers", {}).items():
                peers.setdefault(name, GroundingTally()).add(row["label"] == "supported", score > 0.5, score)
        figures = list(ours.report("").figures.values())[:2]
        others = [peers[name].report("").figures["balanced accuracy"] for name in sorted(peers)]
        lines.append([path.stem, *(100 * each for each in (*figures, *others))])
    lines.append(["mean", *np.mean([line[1:3] for line in lines], axis=0)])
    header = "", "balanced accuracy", "faithful flagged", "LettuceDetect base", "large"
    print(table(lines, header), pooled.report("All sets").to_text(), sep="\n\n")


def multilingual(checker: FactChecker, data: Path, output: Path) -> None:
    """For scoring only: choose nothing on these."""
    grounding(checker, data, output, "multilingual")


def workplace(checker: FactChecker, data: Path, output: Path) -> None:
    labels = [
        (row["label"], result["predicted_label"])
        for folder in sorted(path.parent for path in data.glob("workplace/*/claims.jsonl"))
        for row, result in checked(
            checker.over(open_corpus(folder / "docs")),
            Input("claims", folder / "claims.jsonl"),
            output / f"{folder.name}.jsonl",
        )
    ]
    untrue = [given for gold, given in labels if gold != SUPPORTS]
    print(f"workplace: {sum(gold == given for gold, given in labels)} of {len(labels)} right;", end=" ")
    print(f"{untrue.count(SUPPORTS)} of the {len(untrue)} that are not true are supported")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data_dir", type=Path)
    parser.add_argument("names", nargs="*", default=["grounding", *CLAIM_SETS, "workplace"])
    parser.add_argument("--cache", type=Path, help="Keeps the models' outputs for the next run.")
    parser.add_argument("--output", type=Path, help="Keeps the verdicts.")
    arguments = parser.parse_args()
    checker, data = FactChecker(settings=load_settings()), arguments.data_dir
    if arguments.cache:
        if set(arguments.names) - {"multilingual"}:
            cache_outputs(checker.models, arguments.cache)
        if "multilingual" in arguments.names:
            cache_outputs(checker.router.open_models(), arguments.cache / "multilingual")
    with tempfile.TemporaryDirectory() as temporary:
        output = arguments.output or Path(temporary)
        for name in arguments.names:
            if name not in CLAIM_SETS:
                runs = {"grounding": grounding, "workplace": workplace, "multilingual": multilingual}
                runs[name](checker, data, output)
                continue
            corpus, *files = (data / each for each in CLAIM_SETS[name])
            over_corpus = checker.over(open_corpus(corpus))
            for path in files:
                checked(over_corpus, Input("claims", path), output / f"{name}_{path.name}")


if __name__ == "__main__":
    main()
