"""LOREM's precision, recall and F1: an exact span, in rows that have exactly one."""

from collections.abc import Iterable, Sequence

from zoo.data.relation_tags import Span
from zoo.data.relations import RelationRow


def spans(tags: Sequence[str]) -> list[Span]:
    """Each R-S is a span, and each R-B opens one that ends at the next R-E, whatever lies between."""
    found = []
    for start, tag in enumerate(tags):
        if tag == "R-S":
            found.append((start, start + 1))
        elif tag == "R-B" and "R-E" in tags[start:]:
            found.append((start, tags.index("R-E", start) + 1))
    return found


def only_span(tags: Sequence[str]) -> Span | None:
    """No span, or several, is an abstention."""
    found = spans(tags)
    return found[0] if len(found) == 1 else None


def score_relations(gold: Iterable[Sequence[str]], predicted: Iterable[Sequence[str]]) -> dict[str, float]:
    pairs = [(only_span(truth), only_span(guess)) for truth, guess in zip(gold, predicted, strict=True)]
    correct = sum(truth is not None and truth == guess for truth, guess in pairs)
    expected = sum(truth is not None for truth, _ in pairs)
    given = sum(guess is not None for _, guess in pairs)
    return span_figures(correct, expected, given)


def span_figures(correct: float, expected: float, given: float) -> dict[str, float]:
    if not correct:
        return {"precision": 0.0, "recall": 0.0, "f1": 0.0}
    return {
        "precision": correct / given,
        "recall": correct / expected,
        "f1": 2 * correct / (given + expected),
    }


def share_between(rows: Sequence[RelationRow]) -> float:
    """The baseline: the share of rows whose relation is exactly the words between the entities."""
    return sum(
        only_span(row.tags or ()) == (min(row.entities)[1], max(row.entities)[0])
        for row in rows
        if row.entities
    ) / len(rows)
