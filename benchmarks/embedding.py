"""What indexing by meaning costs: python benchmarks/embedding.py DATA_DIR [--sentences 10000 100000]

The sentences are a seeded sample of FEVER's pages, SciFact's abstracts and MultiNLI's premises.
"""

import argparse
import json
import random
import tempfile
import time
from pathlib import Path

from zoo.inference.embedder import Embedder
from zoo.inference.loading import find_encoder
from zoo.retrieval import build_index, open_corpus
from zoo.retrieval.vectors import SentenceVectors, vector_files
from zoo.settings import load_settings

SENTENCES_PER_PAGE, SEARCHES = 20, 100


def real_sentences(data: Path) -> list[str]:
    passages = (
        each
        for name in ("fever/wiki-pages", "scifact/corpus.jsonl")
        for each in open_corpus(data / name).passages()
    )
    texts = [sentence.text for each in passages for sentence in each.page.document().sentences]
    with (data / "multinli/multinli_1.0_train.jsonl").open(encoding="utf-8") as lines:
        texts += [json.loads(line)["sentence1"] for line in lines]
    distinct = list(dict.fromkeys(" ".join(text.split()) for text in texts))
    random.Random(0).shuffle(distinct)
    return distinct


def write_pages(path: Path, sentences: list[str]) -> None:
    """In the layout of FEVER's dump, which keeps each sentence as it is."""
    with path.open("w", encoding="utf-8") as file:
        for at in range(0, len(sentences), SENTENCES_PER_PAGE):
            lines = (f"{line}\t{text}" for line, text in enumerate(sentences[at : at + SENTENCES_PER_PAGE]))
            print(json.dumps({"id": f"Page_{at}", "lines": "\n".join(lines)}), file=file)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data_dir", type=Path)
    parser.add_argument("--sentences", type=int, nargs="+", default=[10_000, 100_000])
    options = parser.parse_args()
    settings, sentences = load_settings(), real_sentences(options.data_dir)
    embedder = Embedder(find_encoder("embedder", settings))
    queries = embedder.embed(sentences[-SEARCHES:])
    print("| Sentences | Seconds | Processor seconds | File, MB | A search, ms |\n|---|---|---|---|---|")
    for count in options.sentences:
        with tempfile.TemporaryDirectory() as work:
            pages, folder = Path(work, "wiki-001.jsonl"), Path(work, "index")
            write_pages(pages, sentences[:count])
            build_index(pages, folder)
            index = open_corpus(folder)
            start, processor = time.perf_counter(), time.process_time()
            vectors = SentenceVectors(index, embedder, count)
            seconds, processor = time.perf_counter() - start, time.process_time() - processor
            start = time.perf_counter()
            for query in queries:
                vectors.nearest(index, query, 16)
            search = 1000 * (time.perf_counter() - start) / SEARCHES
            size = sum(path.stat().st_size for path in vector_files(folder) if path.exists()) / 1e6
            print(
                f"| {len(vectors)} | {seconds:.0f} | {processor:.0f} | {size:.0f} | {search:.1f} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
