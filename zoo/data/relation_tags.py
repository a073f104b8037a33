"""LOREM's tags, and the states of the CRF that gives them."""

from collections.abc import Sequence

import numpy as np

Span = tuple[int, int]
"""A start, and an end that is not included."""

RELATION_TAGS = ("O", "R-B", "R-E", "R-I", "R-S")
ENTITY_TAGS = ("E1-B", "E1-E", "E1-I", "E1-S", "E2-B", "E2-E", "E2-I", "E2-S", "O")

# `O` is two states, before the relation and after it, so that a chain can forbid a second relation.
STATES = (*RELATION_TAGS, "O")
BEFORE, BEGIN, END, INSIDE, SINGLE, AFTER = range(len(STATES))
FOLLOWERS = {
    BEFORE: (BEFORE, BEGIN, SINGLE),
    BEGIN: (INSIDE, END),
    END: (AFTER,),
    INSIDE: (INSIDE, END),
    SINGLE: (AFTER,),
    AFTER: (AFTER,),
}
LAST_STATES = (BEFORE, END, SINGLE, AFTER)


def span_tags(prefix: str, span: Span | None, length: int) -> list[str]:
    """The tags of a sentence in which only `span` is marked."""
    tags = ["O"] * length
    if span:
        start, end = span
        letters = "S" if end - start == 1 else "B" + "I" * (end - start - 2) + "E"
        tags[start:end] = [f"{prefix}-{letter}" for letter in letters]
    return tags


def marked_span(tags: Sequence[str], prefix: str) -> Span | None:
    """From the first tag with this prefix to the last."""
    marked = [position for position, tag in enumerate(tags) if tag.startswith(prefix)]
    return (marked[0], marked[-1] + 1) if marked else None


def span_states(span: Span | None, length: int) -> np.ndarray:
    states = np.array([STATES.index(tag) for tag in span_tags("R", span, length)], np.int32)
    if span:
        states[span[1] :] = AFTER
    return states


def states_around(span: Span | None, length: int) -> np.ndarray:
    """[length, states]: what each token may be in a relation that covers `span`; anything without one."""
    allowed = np.ones((length, len(STATES)), bool)
    if span:
        allowed[span[0] : span[1], [BEFORE, AFTER]] = False
    return allowed


def states_inside(span: Span, length: int) -> np.ndarray:
    """[length, states]: what each token may be if there is a relation, somewhere within `span`."""
    allowed = np.zeros((length, len(STATES)), bool)
    allowed[: span[0], BEFORE] = allowed[span[0] : span[1]] = allowed[span[1] :, AFTER] = True
    allowed[span[1] - 1, BEFORE] = False
    return allowed


def cleaned(tags: Sequence[str]) -> list[str]:
    """The original's cleaning: the same tokens, lettered as one relation, with any gaps left as they are."""
    letters = span_tags("R", marked_span(tags, "R"), len(tags))
    return ["O" if tag == "O" else letter for tag, letter in zip(tags, letters, strict=True)]


def overlap(first: Span, second: Span) -> bool:
    return first[0] < second[1] and second[0] < first[1]
