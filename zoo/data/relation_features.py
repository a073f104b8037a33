"""A tagger's integer inputs: one number a token, with 0 kept for padding and for what was never seen."""

import functools
import unicodedata

import numpy as np

from zoo.data.relation_tags import ENTITY_TAGS, span_tags
from zoo.data.relations import RelationRow
from zoo.text.words import tokenize

CUES = ("first_distances", "second_distances")
POSITION_FEATURES = ("entities", "pieces", *CUES)

OUTSIDE = 1 + ENTITY_TAGS.index("O")
PIECES = 5
"""Before the entities, the earlier one, between them, the later one, and after them."""
BETWEEN = 3
DISTANCE_STEPS = np.array([1, 2, 3, 4, 5, 6, 8, 11, 16, 24])
DISTANCES = 2 * len(DISTANCE_STEPS) + 1
SHAPES = 5
ENDING_LENGTH = 3


@functools.lru_cache(maxsize=200_000)
def plain_word(token: str) -> str:
    """One spelling for a token, whether it comes from a corpus (`-LRB-`) or from raw text."""
    return unicodedata.normalize("NFKC", "".join(tokenize(token)))


def position_features(row: RelationRow) -> dict[str, np.ndarray]:
    """Where each token stands in relation to the entities."""
    length = len(row.tokens)
    positions = np.arange(length)
    features = {
        "entities": np.full(length, OUTSIDE),
        "pieces": 1 + np.searchsorted(np.sort(row.entities, axis=None), positions, side="right"),
    }
    for name, cue, (start, end) in zip(("E1", "E2"), CUES, row.entities, strict=True):
        tags = span_tags(name, (0, end - start), end - start)
        features["entities"][start:end] = [1 + ENTITY_TAGS.index(tag) for tag in tags]
        distances = positions - positions.clip(start, end - 1)
        steps = np.searchsorted(DISTANCE_STEPS, np.abs(distances), side="right")
        features[cue] = 1 + len(DISTANCE_STEPS) + np.sign(distances) * steps
    return features


def shape(word: str) -> int:
    if any(character.isdigit() for character in word):
        return 1
    if not any(character.isalpha() for character in word):
        return 2
    return 3 if word.isupper() else 4 if word[0].isupper() else 5


def ending(word: str) -> str:
    """A Chinese character says as much as three letters."""
    wide = bool(word) and unicodedata.east_asian_width(word[-1]) == "W"
    return word[-1 if wide else -ENDING_LENGTH :].lower()
