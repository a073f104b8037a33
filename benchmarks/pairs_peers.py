"""The peers' side of pairs.py. It runs in their environment: a job on standard input, a result on output."""

import json
import os
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

os.environ.update(ORT_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_TELEMETRY="1", TRANSFORMERS_VERBOSITY="error")

import numpy as np

Pairs = list[tuple[str, str]]
Scorer = Callable[[Pairs], np.ndarray]

ONNX_BATCH = 8
SECONDS, SECONDS_FOR_SECOND_PASS = 4, 24


def default_scorer(folder: str, dtype: str = "float32") -> Scorer:
    """sentence-transformers as it comes, but in `dtype`: it would run a float16 checkpoint in float16,
    which is several times slower on most processors and would flatter us."""
    import torch
    from sentence_transformers import CrossEncoder

    model = CrossEncoder(folder, device="cpu", model_kwargs={"dtype": getattr(torch, dtype)})
    return lambda pairs: model.predict(pairs, activation_fn=torch.nn.Identity(), show_progress_bar=False)


def export(folder: str, target: Path) -> None:
    """Export to ONNX, with int8 weights and activations that are quantised as it runs."""
    import torch
    from onnxruntime.quantization import QuantType, quantize_dynamic
    from transformers import AutoModelForSequenceClassification, AutoTokenizer

    model = AutoModelForSequenceClassification.from_pretrained(
        folder, dtype=torch.float32, attn_implementation="eager"
    ).eval()
    example = AutoTokenizer.from_pretrained(folder)(
        ["a b c", "d"], ["e", "f"], padding=True, return_tensors="pt"
    )
    names = [name for name in ("input_ids", "attention_mask", "token_type_ids") if name in example]
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_suffix(".draft")
    torch.onnx.export(
        model,
        tuple(example[name] for name in names),
        draft,
        input_names=names,
        dynamic_axes={name: {0: "batch", 1: "length"} for name in names},
        dynamo=False,
    )
    # Signed 7-bit weights select the fastest AVX2 kernel, and cannot saturate it.
    quantize_dynamic(draft, draft, weight_type=QuantType.QInt8, per_channel=True, reduce_range=True)
    draft.replace(target)


def onnx_scorer(folder: str, target: Path) -> Scorer:
    """ONNX Runtime in int8, on batches of 8 sorted by their number of tokens."""
    import onnxruntime
    from transformers import AutoTokenizer

    if not target.exists():
        export(folder, target)
    tokenizer = AutoTokenizer.from_pretrained(folder)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = int(os.environ.get("OMP_NUM_THREADS", 0))
    session = onnxruntime.InferenceSession(target, options, providers=["CPUExecutionProvider"])
    names = [wanted.name for wanted in session.get_inputs()]

    def score(pairs: Pairs) -> np.ndarray:
        encoded = tokenizer(*map(list, zip(*pairs, strict=True)))
        order = np.argsort([len(ids) for ids in encoded["input_ids"]])
        logits = []
        for start in range(0, len(order), ONNX_BATCH):
            rows = {
                name: [encoded[name][row] for row in order[start : start + ONNX_BATCH]] for name in encoded
            }
            batch = tokenizer.pad(rows, return_tensors="np")
            logits.append(session.run(None, {name: batch[name] for name in names})[0])
        return np.concatenate(logits)[np.argsort(order)]

    return score


def timed(score: Scorer, pairs: Pairs, warm_up: Pairs) -> dict[str, Any]:
    """The fastest of a few passes over `pairs`. Tokenising is included."""
    clock = time.process_time if os.environ.get("OMP_NUM_THREADS") == "1" else time.perf_counter
    score(warm_up)
    passes: list[float] = []
    # A first pass also pays for what is loaded lazily, so all but the slowest get a second.
    while sum(passes) < (SECONDS_FOR_SECOND_PASS if len(passes) == 1 else SECONDS):
        start = clock()
        logits = score(pairs)
        passes.append(clock() - start)
    return {"seconds": min(passes), "logits": np.reshape(logits, (len(pairs), -1)).tolist()}


def main() -> None:
    job = json.load(sys.stdin)
    score = onnx_scorer(job["folder"], Path(job["onnx"])) if job["onnx"] else default_scorer(job["folder"])
    print(json.dumps(timed(score, job["pairs"], job["warm_up"])))


if __name__ == "__main__":
    main()
