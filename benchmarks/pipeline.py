"""`factzoo verify` beside bm25s plus sentence-transformers: claims a second, and time to the first verdict.

    python benchmarks/pipeline.py DATA_DIR [--every N]

Run it on a quiet machine. Throughput leaves out loading the models; the first verdict includes everything.
"""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from peers import peers_python

from zoo import FactChecker
from zoo.data.claims import read_claims
from zoo.data.writers import write_records
from zoo.documents import read_documents
from zoo.families.fever.texts import joined
from zoo.metrics.fever import score_files
from zoo.retrieval import build_index
from zoo.settings import load_settings

STARTS = 3


def run(*command: str | Path) -> str:
    done = subprocess.run(command, text=True, capture_output=True)
    if done.returncode:
        sys.exit(done.stderr)
    return done.stdout


def seconds_to_finish(*command: str | Path) -> float:
    def once() -> float:
        start = time.perf_counter()
        run(*command)
        return time.perf_counter() - start

    return statistics.median(once() for _ in range(STARTS))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data_dir", type=Path)
    parser.add_argument("--every", type=int, default=1, help="Use every Nth claim of dev.jsonl.")
    arguments = parser.parse_args()
    dump = arguments.data_dir / "fever" / "wiki-pages"
    lines = dump.with_name("dev.jsonl").read_text(encoding="utf-8").splitlines()[:: arguments.every]
    peer = peers_python(), Path(__file__).with_name("pipeline_peer.py")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        claims, first, ours, theirs = (
            folder / f"{part}.jsonl" for part in ("claims", "first", "ours", "theirs")
        )
        write_records(claims, map(json.loads, lines))
        write_records(first, [json.loads(lines[0])])
        documents = (document for file in sorted(dump.iterdir()) for document in read_documents(file))
        write_records(
            folder / "sentences.jsonl",
            ({"text": joined([s]), "place": [s.document, s.line]} for d in documents for s in d.sentences),
        )
        run(*peer, "index", folder / "sentences.jsonl", folder / "bm25s")
        build_index([dump], folder / "index")

        checker = FactChecker(folder / "index", settings=load_settings())
        checker.verify("Tim Roth is an actor.")
        start = time.perf_counter()
        verdicts = checker.verify(read_claims(claims))
        our_seconds = time.perf_counter() - start
        write_records(ours, (verdict.to_record() for verdict in verdicts))
        their_seconds = float(run(*peer, "verify", folder / "bm25s", claims, theirs).splitlines()[-1])
        scores = [100 * score_files(claims, path).figures["FEVER score"] for path in (ours, theirs)]

        our_start = seconds_to_finish(
            sys.executable, "-m", "zoo", "verify", "--input", first, "--corpus", folder / "index"
        )
        their_start = seconds_to_finish(*peer, "verify", folder / "bm25s", first, theirs)
    rates = len(lines) / our_seconds, len(lines) / their_seconds
    print(f"| {len(lines)} claims | FactZoo | Peer | Ratio |\n|---|---|---|---|")
    print(f"| Claims a second | {rates[0]:.2f} | {rates[1]:.2f} | {rates[0] / rates[1]:.2f} |")
    print(f"| First verdict, seconds | {our_start:.2f} | {their_start:.2f} | {our_start / their_start:.2f} |")
    print(f"| FEVER score | {scores[0]:.1f} | {scores[1]:.1f} | |")


if __name__ == "__main__":
    main()
