"""The pipeline that one assembles from bm25s and sentence-transformers. It runs in the peers' environment.

pipeline_peer.py index SENTENCES FOLDER
pipeline_peer.py verify FOLDER CLAIMS OUTPUT
"""

import json
import os
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

os.environ.update(HF_HUB_DISABLE_TELEMETRY="1", HF_HUB_OFFLINE="1", ORT_DISABLE_TELEMETRY="1")

import bm25s
import Stemmer

RANKER = "cross-encoder/ms-marco-MiniLM-L6-v2"
VERIFIER = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
LABELS = ("SUPPORTS", "NOT ENOUGH INFO", "REFUTES")
CANDIDATES, READ = 30, 5


def tokens(texts: list[str]) -> Any:
    return bm25s.tokenize(texts, stopwords="en", stemmer=Stemmer.Stemmer("english"), show_progress=False)


def rows(path: str) -> list[dict[str, Any]]:
    return [json.loads(line) for line in Path(path).read_text(encoding="utf-8").splitlines()]


def index(sentences_file: str, folder: str) -> None:
    sentences, retriever = rows(sentences_file), bm25s.BM25()
    retriever.index(tokens([sentence["text"] for sentence in sentences]), show_progress=False)
    retriever.save(folder, corpus=sentences)


def verify(folder: str, claims_file: str, output: str) -> None:
    import torch
    from sentence_transformers import CrossEncoder

    retriever = bm25s.BM25.load(folder, load_corpus=True, mmap=True)
    # The verifier is stored in float16, which a CPU runs many times slower than float32.
    ranker, verifier = (
        CrossEncoder(name, model_kwargs={"dtype": torch.float32}) for name in (RANKER, VERIFIER)
    )
    claims = [row["claim"] for row in rows(claims_file)]
    start = time.perf_counter()
    found = retriever.retrieve(tokens(claims), k=CANDIDATES, show_progress=False).documents
    pairs = [
        (claim, each["text"]) for claim, candidates in zip(claims, found, strict=True) for each in candidates
    ]
    order = (-ranker.predict(pairs).reshape(len(claims), CANDIDATES)).argsort(axis=1)[:, :READ]
    best = [candidates[places] for candidates, places in zip(found, order, strict=True)]
    contexts = [" ".join(each["text"] for each in top) for top in best]
    labels = verifier.predict(list(zip(contexts, claims, strict=True))).argmax(axis=1)
    seconds = time.perf_counter() - start
    with Path(output).open("w", encoding="utf-8") as stream:
        for label, top in zip(labels, best, strict=True):
            record = {"predicted_label": LABELS[label], "predicted_evidence": [each["place"] for each in top]}
            print(json.dumps(record), file=stream)
    print(seconds)


if __name__ == "__main__":
    commands: dict[str, Callable[..., None]] = {"index": index, "verify": verify}
    commands[sys.argv[1]](*sys.argv[2:])
