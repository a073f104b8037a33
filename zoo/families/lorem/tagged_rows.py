"""A relation model's test rows: the words that it marked, beside the gold ones."""

from collections.abc import Sequence

import numpy as np

from zoo.data.relation_tags import Span, overlap
from zoo.data.relations import RelationRow
from zoo.families.lorem.predict import Extraction
from zoo.metrics.relations import only_span, span_figures
from zoo.metrics.report import ScoredRow, ScoredSet

RELATION, NONE = "a relation", "no relation"
SAME, OVERLAPPING, OTHER = "the gold words", "overlapping words", "other words"


def tagged_set(name: str, rows: Sequence[RelationRow], found: Sequence[Extraction]) -> ScoredSet:
    scored = [_row(row, extraction) for row, extraction in zip(rows, found, strict=True)]
    by_row = np.array(
        [(row.cell[1] == SAME, row.cell[0] != NONE, row.cell[1] != NONE) for row in scored], float
    )
    axes = (RELATION, NONE), (SAME, OVERLAPPING, OTHER, NONE)
    return ScoredSet(name, scored, axes, lambda weights: span_figures(*(weights @ by_row).tolist()))


def _row(row: RelationRow, found: Extraction) -> ScoredRow:
    gold, predicted = only_span(row.tags or ()), only_span(found.tags)
    first, second = row.names or ("", "")
    confidence = found.confidence if predicted else None
    return ScoredRow(
        id=row.id,
        texts={"sentence": row.sentence, "entity1": first, "entity2": second},
        gold=gold and row.text(range(*gold)),
        predicted=predicted and row.text(range(*predicted)),
        correct=gold == predicted,
        severity=(confidence or 0.0) * (-1 if gold == predicted else 1),
        cell=(RELATION if gold else NONE, _agreement(gold, predicted)),
        group=row.sentence,
        extra={"confidence": confidence and round(confidence, 6), "error": found.error},
    )


def _agreement(gold: Span | None, predicted: Span | None) -> str:
    if not predicted:
        return NONE
    return SAME if gold == predicted else OVERLAPPING if gold and overlap(gold, predicted) else OTHER
