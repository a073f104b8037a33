"""Do time and memory grow no faster than the job? Each reader gets a usual input, and ten times as much.

    python benchmarks/growth.py

Time is processor time. Memory is the most that Python had allocated, in a second pass.
"""

import json
import os
import random
import tempfile
import time
import tracemalloc
from collections import deque
from collections.abc import Callable, Iterable
from pathlib import Path

import pdf_files
from tabulate import tabulate

from zoo.checker.inputs import Input
from zoo.data.claims import read_claims
from zoo.data.pairs import read_pairs
from zoo.data.relations import read_relations
from zoo.data.vectors import load_vectors
from zoo.documents import read_documents

WORDS = "the old bridge of Orva was built by Ana Reyes in 1932 and it crosses a deep river".split()  # noqa: SIM905


def sentence(number: int) -> str:
    return f"Site {number} {' '.join(random.Random(number).choices(WORDS, k=12))}."


def each(line: Callable[[int], str], head: str = "") -> Callable[[int], str]:
    return lambda count: head + "".join(map(line, range(count)))


def vectors(path: Path) -> Iterable[str]:
    path.touch()  # Or the second pass would read the cache.
    return load_vectors(path).words


# For each file: its usual count of parts, its content for a count, and its reader.
JOBS: dict[str, tuple[int, Callable[[int], str | bytes], Callable[[Path], Iterable[object]]]] = {
    "claims.jsonl": (5000, each(lambda n: json.dumps({"claim": sentence(n)}) + "\n"), read_claims),
    "pairs.csv": (
        5000,
        each(lambda n: f"{sentence(n)},{sentence(-n)}\n", "premise,hypothesis\n"),
        read_pairs,
    ),
    "one_cell.csv": (3000, each(lambda n: f"{sentence(n)} ", "hypothesis,premise\na,"), read_pairs),
    "relations.csv": (500, each(lambda n: f"{sentence(n)},Site,{n}\n", "sentence,e1,e2\n"), read_relations),
    "vectors.txt": (5000, each(lambda n: f"w{n}{' 0.25' * 50}\n"), vectors),
    "paragraphs.md": (1000, each(lambda n: f"## {n}\n\n{sentence(n)}\n\n"), read_documents),
    "one_line.txt": (1000, each(lambda n: f"{sentence(n)} "), read_documents),
    "no_full_stops.txt": (1000, each(lambda n: f"{sentence(n)[:-1]} "), read_documents),
    "table.html": (
        500,
        each(lambda n: f"<tr><td>{n}</td><td>{sentence(n)}</td></tr>", "<table>"),
        read_documents,
    ),
    "unclosed_fonts.html": (2000, each(lambda n: "<font>text<br>"), read_documents),
    "unclosed_lists.html": (1000, each(lambda n: f"<ul><li>Item {n}:"), read_documents),
    "nested_tables.html": (500, each(lambda n: f"<table><tr><td>{n}<td>"), read_documents),
    "stray_end_tags.html": (2000, each(lambda n: "<b>text</i> "), read_documents),
    "unended_tag.html": (30000, each(lambda n: "<a ", "<p>It is red."), read_documents),
    "broken_words.txt": (5000, each(lambda n: "abc-\n"), read_documents),
    "abbreviations.txt": (2000, each(lambda n: "et al. F. Supp. "), read_documents),
    "footnotes.md": (500, each(lambda n: f"{sentence(n)}[^{n}]\n\n[^{n}]: A note.\n\n"), read_documents),
    "many_tables.csv": (500, each(lambda n: f"Site,Visits\nOrva,{n}\n\n"), read_documents),
    "report.pdf": (5, pdf_files.report, read_documents),
    "one_table.pdf": (200, pdf_files.one_table, read_documents),
    "one_page.pdf": (500, pdf_files.crowded_page, read_documents),
    "form.pdf": (200, pdf_files.fields_in_a_line, read_documents),
    "answer.md": (
        200,
        each(lambda n: f"{sentence(n)} It is old. "),
        lambda path: Input("text", path).items(),
    ),
    "one_sentence.md": (
        100,
        lambda count: each(lambda n: f"{sentence(n)[:-1]} ")(count) + ". It is.",
        lambda path: Input("text", path).items(),
    ),
}


def measure(read: Callable[[Path], Iterable[object]], path: Path) -> tuple[float, float]:
    start = time.process_time()
    deque(read(path), 0)
    seconds = time.process_time() - start
    tracemalloc.start()
    deque(read(path), 0)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return seconds, peak / 1e6


def main() -> None:
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        os.environ["FACTZOO_CACHE"] = folder
        for name, (count, text, read) in JOBS.items():
            path, figures = Path(folder, name), []
            for size in (5, count, 10 * count):  # The first is a warm-up.
                content = text(size)
                path.write_bytes(content.encode() if isinstance(content, str) else content)
                figures.append(measure(read, path))
            (usual_seconds, usual_memory), (seconds, memory) = figures[1:]
            rows.append(
                [
                    name,
                    path.stat().st_size / 1e6,
                    seconds,
                    seconds / usual_seconds,
                    memory,
                    memory / usual_memory,
                ]
            )
    print(tabulate(rows, ["Larger file", "MB", "Seconds", "Growth", "Memory, MB", "Growth"], "github", ".1f"))


if __name__ == "__main__":
    main()
