"""PyTorch's side of nli_training.py. It reads jobs on standard input and prints their times.

It is written for speed: fused Adam, and LSTMs over unpacked batches, which keeps them on oneDNN's kernels
although the backward direction then reads padding.
"""

import json
import sys
import time
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn


def compare(first: Tensor, second: Tensor) -> Tensor:
    return torch.cat([first, second, first - second, first * second], -1)


def mean(states: Tensor, real: Tensor) -> Tensor:
    return (states * real).sum(1) / real.sum(1).clamp(min=1)


def attend(scores: Tensor, states: Tensor, real: Tensor) -> Tensor:
    return (scores + (1 - real.transpose(1, 2)) * -1e9).softmax(-1) @ states


class PairModel(nn.Module):
    def __init__(self, kind: str, config: dict[str, Any], embeddings: Tensor) -> None:
        super().__init__()
        width, hidden = config["embedding_dim"], config["hidden_dim"]
        self.kind, self.drop = kind, nn.Dropout(config["dropout"])
        self.embed = nn.Embedding.from_pretrained(embeddings, freeze=not config["train_embeddings"])

        def encoders(inputs: int) -> nn.ModuleList:
            first, second = (nn.LSTM(inputs, hidden, batch_first=True, bidirectional=True) for _ in range(2))
            return nn.ModuleList([first, first if config["shared_encoders"] else second])

        if kind == "cbow":
            sizes = (4 * width, hidden, hidden)
            layers = [layer for size in sizes for layer in (nn.Linear(size, hidden), nn.ReLU())]
        else:
            self.encode = encoders(width)
            layers = [nn.Linear(8 * hidden, hidden), nn.Tanh() if kind == "esim" else nn.ReLU()]
        if kind == "esim":
            projection = [nn.Linear(8 * hidden, hidden), nn.ReLU(), self.drop] if config["projection"] else []
            self.project = nn.Sequential(*projection)
            self.compose = encoders(hidden if projection else 8 * hidden)
        self.classify = nn.Sequential(*layers, self.drop, nn.Linear(hidden, config["num_classes"]))

    def forward(self, *sentences: Tensor) -> Tensor:
        real = [(ids != 0).unsqueeze(-1).float() for ids in sentences]
        states = [self.drop(self.embed(ids)) for ids in sentences]
        if self.kind == "cbow":
            return self.classify(compare(*((states[side] * real[side]).sum(1) for side in (0, 1))))
        states = [self.encode[side](states[side])[0] for side in (0, 1)]
        if self.kind == "bilstm":
            return self.classify(compare(*map(mean, states, real)))
        scores = states[0] @ states[1].transpose(1, 2)
        aligned = attend(scores, states[1], real[1]), attend(scores.transpose(1, 2), states[0], real[0])
        states = [
            self.compose[side](self.project(compare(states[side], aligned[side])))[0] for side in (0, 1)
        ]
        largest = [(states[side] + (1 - real[side]) * -1e9).amax(1) for side in (0, 1)]
        return self.classify(torch.cat([*map(mean, states, real), *largest], -1))


def seconds(job: dict[str, Any], fixed: bool) -> float:
    arrays = {name: torch.from_numpy(array) for name, array in np.load(job["arrays"]).items()}
    model = PairModel(job["model"], job["config"], arrays["embeddings"])
    trained = {name: weight for name, weight in model.named_parameters() if weight.requires_grad}
    # PyTorch gives an LSTM a second, redundant bias.
    count = sum(weight.numel() for name, weight in trained.items() if "bias_hh" not in name)
    if count != job["parameters"]:
        sys.exit(f"{job['model']} has {count} parameters here, and {job['parameters']} in FactZoo.")
    optimizer = torch.optim.Adam(trained.values(), lr=4e-4, fused=True)
    batches = []
    for step in range(job["steps"]):
        sentences = [arrays[f"{side}_{step}"].long() for side in ("premise", "hypothesis")]
        if fixed:
            sentences = [nn.functional.pad(ids, (0, job["length"] - ids.shape[1])) for ids in sentences]
        batches.append((sentences, arrays[f"labels_{step}"].long()))
    for step, (sentences, labels) in enumerate(batches):
        if step == job["warm_up"]:
            start = time.perf_counter()
        optimizer.zero_grad()
        loss = nn.functional.cross_entropy(model(*sentences), labels)
        loss.backward()
        optimizer.step()
        loss.item()
    return time.perf_counter() - start


if __name__ == "__main__":
    jobs = json.load(sys.stdin)
    paddings = ("fixed", "bucketed")
    print(
        json.dumps([[job["model"], each, seconds(job, each == "fixed")] for job in jobs for each in paddings])
    )
