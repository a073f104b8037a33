"""How often each annotation tag occurs in a parsed corpus, and how a model does on it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from zoo.data.labels import NLI_LABELS
from zoo.data.pairs import Pair, only_labelled, read_pairs
from zoo.data.rows import Row
from zoo.data.tables import read_rows
from zoo.data.writers import Record
from zoo.errors import UserError
from zoo.families.nli.evaluate import scored_rows
from zoo.inference.predictor import PairClassifier
from zoo.metrics.report import table
from zoo.text.annotation_tags import Parse, annotation_tags

PARSES = (("sentence1_parse", "premise_parse"), ("sentence2_parse", "hypothesis_parse"))
SHARES = ("share", "majority_share", "accuracy")


@dataclass(frozen=True)
class TaggedCorpus:
    pairs: list[Pair]
    tags: list[set[str]]


def read_tagged(path: Path) -> TaggedCorpus:
    """The labelled rows of a file that has both sentences' full parses."""
    rows = zip(read_rows(path, PARSES), read_pairs(path, NLI_LABELS), strict=True)
    pairs, tags = [], []
    for row, pair in rows:
        pairs.append(pair)
        if pair.label:
            tags.append({f"label-{pair.label}", *annotation_tags(*(_parse(row, names) for names in PARSES))})
    return TaggedCorpus(only_labelled(pairs, path), tags)


def _parse(row: Row, names: Sequence[str]) -> Parse:
    try:
        return Parse.of(row.text(*names))
    except (ValueError, RecursionError):
        raise UserError(f"{row.where}: {names[0]} is not a bracketed parse such as (ROOT (S ...)).") from None


def tag_records(corpus: TaggedCorpus, predictor: PairClassifier | None) -> list[Record]:
    """One record for each tag that occurs. With a model, they also say how many of its answers are right."""
    members: dict[str, list[int]] = defaultdict(list)
    for number, tags in enumerate(corpus.tags):
        for tag in tags:
            members[tag].append(number)
    rows = scored_rows(predictor, corpus.pairs) if predictor else []
    records = []
    for tag, numbers in sorted(members.items(), key=lambda item: item[0].casefold()):
        ((majority, size),) = Counter(corpus.pairs[number].label for number in numbers).most_common(1)
        count = len(numbers)
        record = {"tag": tag, "count": count, "share": count / len(corpus.pairs)}
        record |= {"majority_label": majority, "majority_share": size / count}
        if predictor:
            correct = sum(rows[number].correct for number in numbers)
            record |= {"correct": correct, "accuracy": correct / count}
        records.append(record)
    return records


def tag_table(records: Sequence[Record]) -> str:
    header = [name.replace("_", " ") + " %" * (name in SHARES) for name in records[0]]
    rows = [[100 * value if name in SHARES else value for name, value in row.items()] for row in records]
    return table(rows, header)
