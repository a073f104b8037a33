"""Invented towns with claims so regular that a tiny model learns them, and a ranker without weights."""

import json
from pathlib import Path

import numpy as np

from zoo.inference.transformer import Ranker
from zoo.retrieval import content_stems

NAMES = [
    f"{start}{end}"
    for start in ("Al", "Bo", "Cu", "De", "Ek")
    for end in ("va", "mo", "ki", "tu", "zy", "po")
]


def write_lines(path, records):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text("".join(json.dumps(record) + "\n" for record in records), encoding="utf-8")
    return Path(path)


def read_lines(path):
    return [json.loads(line) for line in Path(path).read_text(encoding="utf-8").splitlines()]


def page(identifier, *sentences):
    lines = "\n".join(f"{number}\t{sentence}" for number, sentence in enumerate(sentences))
    return {"id": identifier, "text": "", "lines": lines}


def claim(identifier, text, label, *groups, **more):
    evidence = [[[None, None, *place] for place in group] for group in groups or [[(None, None)]]]
    return {"id": identifier, "claim": text, "label": label, "evidence": evidence, **more}


def write_towns(folder, endings=("",)):
    """A DATA_DIR. The bridge is always the evidence, and "true" or "false" gives the label away.

    Each training claim is written once with each of the endings.
    """
    pages, claims = [], []
    for town in NAMES:
        builder = f"{town}son"
        bridge = f"the bridge was built by {builder} .\t{builder}\t{builder}"
        pages.append(page(town, "a town in the north .", "the mill runs .", bridge, "the lake is deep ."))
        pages.append(page(builder, "the dog sleeps .", "a man born in norland .", "a film opened ."))
        one, two = [(town, 2)], [(town, 2), (builder, 1)]
        for text, label, groups in [
            ("bridge is true yes true", "SUPPORTS", [one]),
            ("bridge is false no false", "REFUTES", [one]),
            ("bridge built by a man is true yes true", "SUPPORTS", [two]),
            ("bridge built by a man is false no false", "REFUTES", [two]),
            ("has a cat", "NOT ENOUGH INFO", []),
            ("is a cat city", "NOT ENOUGH INFO", []),
        ]:
            claims.append(claim(len(claims), f"{town} {text}", label, *groups, predicted_pages=[town]))
    write_lines(folder / "fever/wiki-pages/wiki-001.jsonl", pages)
    training = (each | {"claim": each["claim"] + ending} for each in claims[:-12] for ending in endings)
    write_lines(folder / "fever/train.jsonl", training)
    write_lines(folder / "fever/dev.jsonl", claims[-12:])
    return folder


class OverlapRanker(Ranker):
    """Scores a pair by the words that its texts share: two put it above 0."""

    def __init__(self):
        self.pairs_scored = 0

    def logits(self, pairs):
        self.pairs_scored += len(pairs)
        shared = (content_stems(pair.statement) & content_stems(pair.evidence) for pair in pairs)
        return np.array([len(words) - 1.5 for words in shared], np.float32).reshape(-1, 1)

    def pieces(self, statement, evidence):
        return [evidence]

    def windows(self, text, size):
        return [text]
