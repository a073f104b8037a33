"""Grouping encoded pairs into batches in which a pair's padding does not depend on the other pairs."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from zoo.text.subwords import EncodedPair, pad


class TokenStates:
    """Collects a classifier's hidden states at chosen positions of each pair; all would not fit in memory."""

    def __init__(self, positions: Sequence[Sequence[int]]) -> None:
        self.positions = positions
        self.by_row: dict[int, np.ndarray] = {}
        """[positions, blocks * hidden_dim], in float16."""

    def collect(self, rows: Sequence[int], blocks: Sequence[np.ndarray]) -> None:
        for at, row in enumerate(rows):
            self.by_row[row] = np.hstack(
                [block[at, self.positions[row]] for block in blocks], dtype="float16"
            )


def rounded_length(length: int, max_length: int) -> int:
    """Round up a little: each new shape costs the runtime some planning, and rounding fills the batches."""
    step = 4 if length <= 32 else 8 if length <= 64 else 16
    return min(length + -length % step, max_length)


def batches(
    pairs: Sequence[EncodedPair], tokens: int, max_length: int
) -> Iterator[tuple[list[int], dict[str, np.ndarray]]]:
    """Row numbers and input arrays for batches of at most `tokens` tokens, the longest pairs first.

    A pair is padded by its own length alone. So its arithmetic is the same in any batch, which matters in
    int8, where a difference in the last bit can change a rounding and grow from layer to layer.
    """
    by_length = defaultdict(list)
    for row, pair in enumerate(pairs):
        by_length[rounded_length(len(pair.token_ids), max_length)].append(row)
    for length, rows in sorted(by_length.items(), reverse=True):
        size = max(1, tokens // length)
        for start in range(0, len(rows), size):
            chosen = rows[start : start + size]
            yield chosen, pad([pairs[row] for row in chosen], length)
