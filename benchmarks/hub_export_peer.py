"""PyTorch's half of hub_export.py. It reads folders and pairs as JSON, and prints each folder's logits."""

import json
import sys

import torch
from sentence_transformers import CrossEncoder
from transformers import AutoModelForSequenceClassification, AutoTokenizer


def logits(folder: str, pairs: list[list[str]]) -> dict[str, list[list[float]]]:
    model, loading = AutoModelForSequenceClassification.from_pretrained(folder, output_loading_info=True)
    if any(loading.values()):
        sys.exit(f"transformers did not load {folder} whole: {loading}")
    firsts, seconds = map(list, zip(*pairs, strict=True))
    inputs = AutoTokenizer.from_pretrained(folder)(firsts, seconds, padding=True, return_tensors="pt")
    with torch.inference_mode():
        direct = model.eval()(**inputs).logits
    wrapped = CrossEncoder(folder, device="cpu").predict(pairs, show_progress_bar=False)
    return {"transformers": direct.tolist(), "CrossEncoder": wrapped.reshape(len(pairs), -1).tolist()}


if __name__ == "__main__":
    request = json.load(sys.stdin)
    print(json.dumps([logits(folder, request["pairs"]) for folder in request["folders"]]))
