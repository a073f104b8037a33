"""Describing a data set: its labels, lengths and vocabulary, and what its splits share."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from zoo.data.claims import CLAIM, holds_claims, normal, read_claims
from zoo.data.labels import FEVER_LABELS, NLI_LABELS, STANCE_LABELS, translate
from zoo.data.pairs import LABEL, STATEMENT, read_pairs
from zoo.data.relations import is_tokenized, read_relations
from zoo.data.tables import read_rows
from zoo.errors import UserError, suggestion
from zoo.metrics.report import table
from zoo.settings import Settings
from zoo.text.words import tokenize

# Each data set's folder in DATA_DIR, and the patterns of its splits.
DATA_SETS = {
    "fnc1": ("*stances.csv",),
    "snli": ("*.jsonl",),
    "multinli": ("*.jsonl",),
    "fever": ("*.jsonl",),
    "scifact": ("claims*.jsonl",),
    "relations": ("*train.json", "*dev.json", "*test.json"),
}
NO_LABEL = "(none)"
MOST_LABELS = 20


@dataclass(frozen=True)
class DataFile:
    name: str
    labels: Counter[str]
    texts: dict[str, list[str]]
    """Each row's text, by its role."""
    pages: list[str]
    """The pages that its claims cite, once for each claim."""

    @cached_property
    def words(self) -> dict[str, list[str]]:
        """Those of each distinct text, in lower case and without punctuation."""
        distinct = {text for texts in self.texts.values() for text in texts}
        return {text: [word for word in tokenize(text.casefold()) if _is_word(word)] for text in distinct}

    @cached_property
    def vocabulary(self) -> Counter[str]:
        return Counter(word for words in self.words.values() for word in words)


def _is_word(token: str) -> bool:
    return token.isalnum() or any(map(str.isalnum, token))


def describe(names: Sequence[str], settings: Settings) -> str:
    """Describe each data set that is named. Files are taken together, as the splits of one set."""
    files = [path for name in names if (path := Path(name).expanduser()).is_file()]
    groups = {"Files": files} if files else {}
    for name in names:
        if Path(name).expanduser() not in files:
            groups |= _data_set(name, settings)
    return "\n\n".join(_describe(title, paths) for title, paths in groups.items())


def _data_set(given: str, settings: Settings) -> dict[str, list[Path]]:
    name = given.casefold().replace("-", "")
    name = {"fnc": "fnc1", "mnli": "multinli"}.get(name, name)
    if name not in DATA_SETS:
        known = ", ".join(DATA_SETS)
        raise UserError(f"{given} is not a file, nor one of {known}.{suggestion(given, DATA_SETS)}")
    root = settings.common.data_path(name, None if name == "relations" else name)
    groups = {}
    for folder in sorted(root.glob("*/")) if name == "relations" else [root]:
        paths = [path for pattern in DATA_SETS[name] for path in sorted(folder.glob(pattern))]
        if paths:
            groups[str(folder.relative_to(root.parent))] = sorted(paths, key=lambda p: "train" not in p.name)
    if not groups:
        raise UserError(f"{root} holds no file like {DATA_SETS[name][0]}. Name the files themselves.")
    return groups


def read_split(path: Path) -> DataFile:
    """Any table of pairs, claims or tagged sentences."""
    if is_tokenized(path):
        sentences = [row.sentence for row in read_relations(path)]
        return DataFile(path.name, Counter({NO_LABEL: len(sentences)}), {"sentence": sentences}, [])
    first = next(read_rows(path, [STATEMENT + CLAIM]), None)
    if first is None:
        raise UserError(f"{path} has no rows.")
    if holds_claims(path):
        claims = list(read_claims(path))
        cited = ({normal(place)[0] for group in claim.evidence or () for place in group} for claim in claims)
        labels = Counter(claim.label or NO_LABEL for claim in claims)
        texts = {"statement": [claim.text for claim in claims]}
        return DataFile(path.name, labels, texts, [page for pages in cited for page in pages])
    pairs = list(read_pairs(path))
    family = (
        STANCE_LABELS
        if first.has("headline")
        else FEVER_LABELS
        if first.has("claim", "query")
        else NLI_LABELS
    )
    labels = Counter[str]()
    for label, count in Counter(row.text(*LABEL).strip() for row in read_rows(path, [STATEMENT])).items():
        labels[translate(label, family) or label.casefold()[:40] or NO_LABEL] += count
    texts = {"statement": [pair.statement for pair in pairs], "evidence": [pair.evidence for pair in pairs]}
    return DataFile(path.name, labels, texts, [])


def _describe(title: str, paths: Sequence[Path]) -> str:
    splits = [read_split(path) for path in paths]
    common = sum((split.labels for split in splits), Counter[str]()).most_common(MOST_LABELS)
    labels = [label for label, _ in common] if [label for label, _ in common] != [NO_LABEL] else []
    sizes = [
        [split.name, total, len(split.vocabulary)]
        + [f"{split.labels[label]} ({split.labels[label] / total:.1%})" for label in labels]
        for split in splits
        for total in [split.labels.total()]
    ]
    lengths = [
        [split.name, role, len(counts), np.mean(counts), *np.percentile(counts, [0, 50, 95, 100]).astype(int)]
        for split in splits
        for role, texts in split.texts.items()
        for counts in [[len(split.words[text]) for text in set(texts)]]
    ]
    parts = [
        f"{title}\n{table(sizes, ['split', 'rows', 'vocabulary', *labels])}",
        "Words in each distinct text\n"
        + table(lengths, ["split", "text", "distinct", "mean", "least", "median", "95th", "most"]),
    ]
    if len(splits) > 1:
        rows = [[split.name, *_overlap(split, splits[0])] for split in splits[1:]]
        header = ["split", "statements", "evidence", "both", "cited pages", "running words"]
        parts.append(f"Share that is also in {splits[0].name}\n{table(rows, header)}")
    return "\n\n".join(parts)


def _overlap(split: DataFile, first: DataFile) -> list[str]:
    """Texts count as the same if their words are."""

    def columns(of: DataFile) -> list[Sequence[object]]:
        keys = {text: " ".join(words) for text, words in of.words.items()}
        statements, evidence = ([keys[text] for text in texts] for texts in [*of.texts.values(), []][:2])
        return [statements, evidence, list(zip(statements, evidence, strict=False)), of.pages]

    shares = [
        f"{sum(map(set(theirs).__contains__, ours)) / len(ours):.1%}" if ours and theirs else "-"
        for ours, theirs in zip(columns(split), columns(first), strict=True)
    ]
    known = sum(count for word, count in split.vocabulary.items() if word in first.vocabulary)
    return [*shares, f"{known / max(1, split.vocabulary.total()):.1%}"]
