"""Indexing and retrieval on a generated corpus the size of FEVER's Wikipedia dump.

    python benchmarks/scale.py [--pages 540000 5400000] [--folder DIR]

The corpus is in the dump's layout (without the `text` field, which only repeats `lines`). Words follow Zipf's
law over two million spellings; a page has a title of one to four words and about 90 words in four sentences,
some with a link. The larger size needs about 8 GB of free disk; everything is deleted afterwards.
"""

import argparse
import json
import multiprocessing
import os
import resource
import statistics
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

VOCABULARY_SIZE = 2_000_000
KNEE = 10_000
PAGES_PER_FILE = 50_000
CLAIMS = 400
COMMONEST = "the of and in a is was to by for on as with an from at it he that his which are or has its were"
QUALIFIERS = ["film", "album", "song", "band", "novel", "river", "footballer", "TV_series"]


def generate(folder: Path, pages: int) -> list[tuple[str, str]]:
    """Write the corpus. Returns claims, each with the id of the page that it was made from."""
    import numpy as np

    random = np.random.default_rng(0)
    syllables = np.array([a + b for a in "bcdfghjklmnprstvwz" for b in "aiou"], dtype=object)
    short = (syllables[:, None] + syllables).ravel()
    spellings = np.concatenate(
        [short, (short[:, None] + syllables).ravel(), (short[:320, None] + short).ravel()]
    )
    vocabulary = np.concatenate([np.array(COMMONEST.split(), dtype=object), spellings])[:VOCABULARY_SIZE]
    spaced = vocabulary + " "
    line_starts = np.array([f".\\n{line}\\t" for line in range(200)], dtype=object)

    def zipf(count: int, first: int = 1) -> Any:
        """Ranks from 0. As in English, frequency falls as 1/r up to a knee, and as r^-1.5 beyond it."""
        knee = np.log(KNEE)
        mass = random.uniform(np.log(first), knee + 2 - 2 * (KNEE / VOCABULARY_SIZE) ** 0.5, count)
        ranks = np.where(mass < knee, np.exp(mass), KNEE / (1 - (mass - knee) / 2) ** 2)
        return ranks.astype(np.int64) - 1

    # Titles draw on rarer words than running text does. One that is taken gets a qualifier, as on Wikipedia.
    ranks = zipf(pages * 4, first=200).reshape(pages, 4)
    lengths = random.choice([1, 2, 3, 4], pages, p=[0.12, 0.5, 0.24, 0.14])
    ranks[np.arange(4) >= lengths[:, None]] = 0
    is_first = np.zeros(pages, dtype=bool)
    is_first[np.unique(ranks @ random.integers(1, 2**62, 4), return_index=True)[1]] = True

    claims = []
    folder.mkdir()
    for first in range(0, pages, PAGES_PER_FILE):
        chosen = slice(first, min(first + PAGES_PER_FILE, pages))
        rows = zip(vocabulary[ranks[chosen]].tolist(), lengths[chosen].tolist(), strict=True)
        titles = [" ".join(row[:length]).title() for row, length in rows]
        identifiers = [
            title.replace(" ", "_") + ("" if is_first[at] else f"_-LRB-{QUALIFIERS[at % 8]}_{at}-RRB-")
            for at, title in enumerate(titles, start=first)
        ]
        counts = np.minimum(random.geometric(1 / 4, len(titles)), len(line_starts))
        openings = np.cumsum(counts) - counts
        sizes = random.integers(8, 37, counts.sum())
        starts = np.cumsum(sizes) - sizes
        tokens = spaced[zipf(sizes.sum())]
        # Each sentence's first token gives way to the markup before it.
        numbers = np.arange(len(starts)) - np.repeat(openings, counts)
        tokens[starts] = line_starts[numbers]
        linking = starts[1:][(random.random(len(starts) - 1) < 0.5) & (numbers[1:] > 0)]
        targets = np.array(titles, dtype=object)[random.integers(len(titles), size=len(linking))]
        tokens[linking] = (
            targets + " .\\t" + targets + "\\t" + targets + [each[1:] for each in tokens[linking]]
        )
        tokens[starts[openings]] = [
            f'."}}\n{{"id": "{identifier}", "lines": "0\\t{title} '
            for identifier, title in zip(identifiers, titles, strict=True)
        ]
        text = "".join(tokens.tolist()).removeprefix('."}\n') + '."}\n'
        (folder / f"wiki-{first // PAGES_PER_FILE + 1:03}.jsonl").write_text(text)
        for page in random.integers(len(titles), size=-(-CLAIMS * len(titles) // pages)):
            start = starts[openings[page] + random.integers(counts[page])]
            said = "".join([*tokens[start + 1 : start + 6], *spaced[zipf(3)]])
            claims.append((f"{titles[page]} {said.strip()}.", identifiers[page]))
    return claims


def peak_megabytes() -> int:
    """Peak resident memory, which includes the mapped pages of index files. Linux counts it in kilobytes."""
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024


def measure_indexing(corpus: Path, folder: Path) -> dict[str, float]:
    from zoo.retrieval import build_index

    wall, processor = time.perf_counter(), time.process_time()
    report = build_index(corpus, folder)
    seconds = time.perf_counter() - wall
    return {
        "indexing_seconds": round(seconds, 1),
        "indexing_cpu_seconds": round(time.process_time() - processor, 1),
        "pages_a_second": round(report.documents / seconds),
        "indexing_peak_mb": peak_megabytes(),
        "index_mb": sum(path.stat().st_size for path in folder.rglob("*")) // 2**20,
    }


def measure_retrieval(folder: Path, claims: list[tuple[str, str]]) -> dict[str, float]:
    import psutil

    from zoo.retrieval import first_hop, open_corpus, second_hop

    before, start = psutil.Process().memory_info().rss, time.perf_counter()
    index = open_corpus(folder)
    figures: dict[str, float] = {
        "opening_ms": round(1000 * (time.perf_counter() - start), 1),
        "opening_added_mb": (psutil.Process().memory_info().rss - before) // 2**20,
    }
    first_times, second_times, found = [], [], 0
    processor = time.process_time()
    for claim, page in claims:
        start = time.perf_counter()
        # Six candidates, then a second hop from two of them.
        candidates = first_hop(index, claim, 6)
        middle = time.perf_counter()
        for candidate in candidates[:2]:
            second_hop(index, claim, candidate.sentence, 4)
        first_times.append(1000 * (middle - start))
        second_times.append(1000 * (time.perf_counter() - middle))
        found += any(candidate.sentence.document == page for candidate in candidates)
    for name, times in (("first_hop", first_times), ("second_hop", second_times)):
        figures[f"{name}_mean_ms"] = round(statistics.fmean(times), 1)
        figures[f"{name}_95th_percentile_ms"] = round(statistics.quantiles(times, n=20)[-1], 1)
    figures["both_hops_cpu_ms"] = round(1000 * (time.process_time() - processor) / len(claims), 1)
    figures["page_found_percent"] = round(100 * found / len(claims), 1)
    return figures


def alone(function: Callable[..., Any], *arguments: Any) -> Any:
    """Run a step in a new process, so that the memory it reports is its own."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--pages", type=int, nargs="+", default=[540_000, 5_400_000])
    parser.add_argument("--folder", type=Path, help="Where to work. Default: the system's temporary folder.")
    options = parser.parse_args()
    for pages in options.pages:
        with tempfile.TemporaryDirectory(dir=options.folder) as work:
            corpus, index = Path(work, "corpus"), Path(work, "index")
            claims = alone(generate, corpus, pages)
            figures = {
                "pages": pages,
                "corpus_mb": sum(each.stat().st_size for each in corpus.iterdir()) // 2**20,
            }
            figures |= alone(measure_indexing, corpus, index)
            figures |= alone(measure_retrieval, index, claims)
            print(json.dumps({**figures, "load_average": round(os.getloadavg()[0], 1)}, indent=2), flush=True)


if __name__ == "__main__":
    main()
