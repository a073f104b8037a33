"""The usual recipe, for answers.py: each sentence against each chunk, and its best chunk counts.

It runs in the peers' environment: a job on standard input, a result on standard output.
"""

import json
import sys
import time
from pathlib import Path

import numpy as np
from pairs_peers import Scorer, default_scorer, onnx_scorer

CHUNK_TOKENS = 350


def scorer(folder: str, form: str, onnx: Path) -> Scorer:
    return onnx_scorer(folder, onnx) if form == "onnx" else default_scorer(folder, form)


def main() -> None:
    from transformers import AutoConfig, AutoTokenizer

    job = json.load(sys.stdin)
    score = scorer(job["folder"], job["form"], Path(job["onnx"]))
    tokenizer = AutoTokenizer.from_pretrained(job["folder"])
    entailment = AutoConfig.from_pretrained(job["folder"]).label2id["entailment"]

    def chunks(text: str) -> list[str]:
        places = tokenizer(text, add_special_tokens=False, return_offsets_mapping=True)["offset_mapping"]
        return [
            text[places[at][0] : places[at : at + CHUNK_TOKENS][-1][1]]
            for at in range(0, len(places), CHUNK_TOKENS)
        ]

    def answer_score(answer: dict) -> float:
        premises = chunks("\n\n".join(answer["documents"]))
        if not (pairs := [(premise, each) for each in answer["sentences"] for premise in premises]):
            return 1.0
        powers = np.exp(np.asarray(score(pairs), "float64"))
        supports = powers[:, entailment] / powers.sum(axis=1)
        return float(supports.reshape(-1, len(premises)).max(axis=1).min())

    score([("A first call loads what is lazy.", "It is not timed.")])
    start = time.perf_counter()
    scores = list(map(answer_score, job["answers"]))
    print(json.dumps({"seconds": time.perf_counter() - start, "scores": scores}))


if __name__ == "__main__":
    main()
