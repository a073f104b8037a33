"""Whether a test file is scored on heads or on full phrases, and how unrelated pairs are answered."""

import dataclasses
from collections.abc import Iterable, Sequence

import numpy as np

from zoo.data.relations import RelationRow
from zoo.families.lorem.negatives import derive_pairs, drawn
from zoo.families.lorem.predict import Extraction, RelationExtractor
from zoo.metrics.relations import only_span, score_relations
from zoo.metrics.report import table

# Fixed, so that every model meets the same pairs.
NEGATIVE_RATIO, SEED = 0.5, 0


def score(rows: Sequence[RelationRow], found: Sequence[Extraction]) -> dict[str, float]:
    return score_relations((row.tags or () for row in rows), (each.tags for each in found))


def as_phrases(found: Sequence[Extraction]) -> list[Extraction]:
    """With the full phrases in the place of the heads."""
    return [dataclasses.replace(each, tags=each.phrase_tags) for each in found]


def marks_phrases(rows: Sequence[RelationRow], found: Sequence[Extraction]) -> bool:
    """Whether the file's relations are as long as the model's phrases rather than its heads.

    Only the shares of relations with several words are compared, never which answers are right.
    """
    true = _share_long(row.tags or () for row in rows)
    heads, phrases = _share_long(each.tags for each in found), _share_long(each.phrase_tags for each in found)
    return abs(phrases - true) < abs(heads - true)


def describe_outputs(rows: Sequence[RelationRow], found: Sequence[Extraction]) -> str:
    lines = [
        [
            name,
            100 * _share_long(each.tags for each in output),
            *(100 * x for x in score(rows, output).values()),
        ]
        for name, output in (("heads", found), ("full phrases", as_phrases(found)))
    ]
    true = ["this file", 100 * _share_long(row.tags or () for row in rows)]
    return table([*lines, true], ["relations", "% of several words", "precision", "recall", "f1"])


def with_unrelated_pairs(
    model: RelationExtractor, rows: Sequence[RelationRow], found: Sequence[Extraction]
) -> tuple[dict[str, float], str]:
    """The figures of the rows mixed with unrelated pairs derived from them, and a table by kind of pair."""
    random = np.random.default_rng(SEED)
    derived = derive_pairs(rows, NEGATIVE_RATIO, random)
    kinds = {
        "related: names": derived.related_names,
        "unrelated: names": derived.unrelated_names,
        "unrelated: crossed arguments": derived.arguments,
        "unrelated: across sentences": derived.unrelated_sentences,
    }
    answers = {"this file's": list(found)}
    answers |= {name: model.predict(drawn([pool], random)) for name, pool in kinds.items()}
    unrelated = [each for name in kinds for each in answers[name] if not each.row.relation]
    if not unrelated:
        return {}, ""
    figures = score([*rows, *(each.row for each in unrelated)], [*found, *unrelated])
    lines = [
        [
            name,
            len(own),
            _percent_related(own),
            _percent_related(model.predict([each.row for each in own], given=False)),
        ]
        for name, own in answers.items()
        if own
    ]
    named = {f"{name} with unrelated pairs": value for name, value in figures.items()}
    return named, table(lines, ["pairs", "rows", "% related if given", "% if found in raw text"])


def _percent_related(found: Sequence[Extraction]) -> float:
    return 100 * sum(each.triple is not None for each in found) / len(found)


def _share_long(tag_rows: Iterable[Sequence[str]]) -> float:
    spans = list(filter(None, map(only_span, tag_rows)))
    return sum(end - start > 1 for start, end in spans) / max(1, len(spans))
