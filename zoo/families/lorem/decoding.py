"""From one or two taggers' potentials to tags."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from zoo.data.batching import batches_by_length
from zoo.data.relation_tags import AFTER, BEFORE, STATES, cleaned, marked_span, span_states, states_around
from zoo.forking import per_process
from zoo.inference.lazy_forward import lazy_forward
from zoo.settings.lorem import Decoding

BATCH_SIZE = 256


class Tagged(NamedTuple):
    tags: list[str]
    confidence: float


def with_prior(potentials: np.ndarray, odds: float) -> np.ndarray:
    """A row's potentials with a relation `odds` times likelier. Only "no relation" ends in BEFORE."""
    shifted = potentials.copy()
    (shifted[-1, 0] if shifted.ndim == 4 else shifted[-1])[BEFORE, BEFORE] -= np.log(odds)
    return shifted


def decode_with_phrases(
    potentials: Sequence[Sequence[np.ndarray]], decoding: Decoding = "valid"
) -> list[tuple[Tagged, list[str]]]:
    """Each row's head, and the tags of the best phrase around it: the head's, with no CRF for phrases."""
    from zoo.models.crf import FORBIDDEN

    heads = decode([[row[:, 0] if row.ndim == 4 else row for row in rows] for rows in potentials], decoding)
    opinions = [rows for rows in potentials if len(rows) and rows[0].ndim == 4]
    spans = {number: span for number, head in enumerate(heads) if (span := marked_span(head.tags, "R"))}
    around = {}
    for number, span in spans.items() if opinions else ():
        moves = np.mean([rows[number][:, 1] for rows in opinions], axis=0)
        around[number] = np.where(states_around(span, len(moves))[:, None], moves, FORBIDDEN)
    paths = dict(zip(around, _infer(list(around.values())), strict=True))
    return [
        (head, [STATES[state] for state in paths[number]["path"]] if number in paths else head.tags)
        for number, head in enumerate(heads)
    ]


def decode(potentials: Sequence[Sequence[np.ndarray]], decoding: Decoding = "valid") -> list[Tagged]:
    """Tag each row by the product of the taggers' distributions. `potentials` is by tagger, then by row.

    The confidence is the probability of the relation's span. The product of two taggers is taken to the power
    of a half, which keeps its best span and does not count twice the evidence that both have seen.
    """
    joint = [np.mean(row, axis=0) for row in zip(*potentials, strict=True)]
    best = _infer(joint)
    if decoding == "valid":
        return [
            Tagged([STATES[state] for state in row["path"]], _probability(row["log_probability"]))
            for row in best
        ]
    tagged = []
    for moves, row, *opinions in zip(joint, best, *map(_infer, potentials), strict=True):
        product = sum(_log_tag_marginals(opinion["log_marginals"]) for opinion in opinions)
        tags = [STATES[state] for state in np.argmax(product, axis=1)]
        path = span_states(marked_span(tags, "R"), len(tags))
        log_probability = row["log_probability"] + _score(moves, path) - _score(moves, row["path"])
        tagged.append(Tagged(cleaned(tags) if decoding == "clean" else tags, _probability(log_probability)))
    return tagged


def _probability(logarithm: float) -> float:
    return min(1.0, float(np.exp(logarithm)))


def _score(moves: np.ndarray, path: np.ndarray) -> float:
    return moves[np.arange(len(path)), np.append(BEFORE, path[:-1]), path].sum()


def _log_tag_marginals(by_state: np.ndarray) -> np.ndarray:
    outside = np.logaddexp(by_state[:, BEFORE], by_state[:, AFTER])
    return np.column_stack([outside, by_state[:, BEFORE + 1 : AFTER]])


class _Decoder:
    @per_process
    def model(self) -> Any:
        from zoo.models.crf import build_decoder

        return build_decoder(len(STATES))

    forward = lazy_forward(lambda self: self.model)


_DECODER = _Decoder()


def _infer(rows: Sequence[np.ndarray]) -> list[dict[str, Any]]:
    from zoo.models.crf import only
    from zoo.models.inference import padded_length

    inferred = {}
    for numbers in batches_by_length(list(map(len, rows)), BATCH_SIZE):
        shape = (len(numbers), padded_length(len(rows[numbers[-1]])), len(STATES), 1)
        batch = np.tile(only([0], len(STATES)), shape)
        for padded, number in zip(batch, numbers, strict=True):
            padded[: len(rows[number])] = rows[number]
        # A shift of each position's scores changes no probability, and small sums keep float32's digits.
        outputs = _DECODER.forward(batch - batch.max(axis=(2, 3), keepdims=True))
        for place, number in enumerate(numbers):
            inferred[number] = {
                "path": outputs["path"][place, : len(rows[number])],
                "log_marginals": outputs["log_marginals"][place, : len(rows[number])],
                "log_probability": outputs["log_probability"][place],
            }
    return [inferred[number] for number in range(len(rows))]
