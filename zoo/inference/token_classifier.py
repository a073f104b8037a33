"""Finding entities in texts with a token-classification checkpoint."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import NamedTuple

import numpy as np

from zoo.data.batching import chunks
from zoo.errors import UserError
from zoo.files import fingerprint
from zoo.inference.engine.scorer import PairScorer, open_scorer
from zoo.inference.predictor import softmax
from zoo.saving.checkpoint import Checkpoint

OUTSIDE = "O"
LONGEST_WINDOW, TEXTS_AT_A_TIME = 512, 256
# The prefixes of the BIO, BIOES and BILOU schemes.
_TAG = re.compile(r"(?:(?P<prefix>[BIESLU])[-_])?(?P<label>.*)", re.DOTALL)
_OPENS, _CLOSES = ("B", "S", "U"), ("E", "L", "S", "U")
_BLANK_LINE = re.compile(r"\n\s*\n")


@dataclass(frozen=True)
class Entity:
    text: str
    label: str
    """The checkpoint's name for its type, without a prefix such as B-."""
    start: int
    end: int
    """It is characters `start` up to `end` of the text as it was given."""
    score: float
    """The mean probability of its words' tags."""


class _Word(NamedTuple):
    start: int
    end: int
    tag: str
    probability: float


class TokenClassifier:
    """Finds entities. The model is opened on first use.

    Args:
        checkpoint: One with a token-classification head, such as the preset `ner`.
        exact: Run in float32, not int8.

    Example:
        >>> ner = TokenClassifier(open_checkpoint("dslim/bert-base-NER"))
        >>> [(each.text, each.label) for each in ner.entities(["Ada Lovelace lived in London."])[0]]
        [('Ada Lovelace', 'PER'), ('London', 'LOC')]
    """

    def __init__(self, checkpoint: Checkpoint, exact: bool = False) -> None:
        if not checkpoint.token_labels:
            raise UserError(
                f"{checkpoint.name} has no token-classification head, so it cannot find entities. "
                "Choose a checkpoint such as the preset ner."
            )
        if checkpoint.has_unnamed_classes:
            raise UserError(
                f"{checkpoint.name} does not name its tags. Write them in id2label in its config.json."
            )
        self.tags = checkpoint.token_labels
        self.fingerprint = fingerprint(checkpoint.fingerprint, exact)
        self._open = cache(partial(open_scorer, checkpoint, exact=exact, statement_first=True))

    @property
    def scorer(self) -> PairScorer:
        return self._open()

    def entities(self, texts: Sequence[str]) -> list[list[Entity]]:
        """Each text's entities, in order. A long text is read in overlapping windows."""
        if isinstance(texts, str):
            raise UserError("Give a list of texts, not one string.")
        return [
            decode_entities(text, self.scorer.tokenizer.token_spans(text), scores, self.tags)
            for chunk in chunks(texts, TEXTS_AT_A_TIME)
            for text, scores in zip(chunk, self.probabilities(chunk), strict=True)
        ]

    def probabilities(self, texts: Sequence[str]) -> list[np.ndarray]:
        """For each text, [tokens, tags]. A token counts in the window where it has the most context."""
        tokenizer = self.scorer.tokenizer
        before, after = tokenizer.template[0][1], tokenizer.template[-1][1]
        size = min(LONGEST_WINDOW, tokenizer.max_length) - len(before) - len(after)
        tokens = tokenizer.tokens(texts)
        places = [(row, *window) for row, own in enumerate(tokens) for window in _windows(len(own), size)]
        encoded = [tokenizer.as_single(tokens[row][start : start + size]) for row, start, _, _ in places]
        found = [np.empty((len(own), len(self.tags))) for own in tokens]
        for (row, start, first, end), logits in zip(places, self.scorer.rescored(encoded), strict=True):
            found[row][first:end] = softmax(logits[len(before) :][first - start : end - start])
        return found


def _windows(length: int, size: int) -> Iterator[tuple[int, int, int]]:
    """Each window's first token, and the range of tokens that it answers for."""
    margin, first = size // 8, 0
    while first < length:
        start = max(0, min(first - margin, length - size))
        end = length if start + size >= length else start + size - margin
        yield start, first, end
        first = end


def decode_entities(
    text: str, spans: Sequence[tuple[int, int]], probabilities: np.ndarray, tags: Sequence[str]
) -> list[Entity]:
    """Entities from each token's characters and its probability for each tag."""
    groups: list[tuple[str, list[_Word]]] = []
    open_label = None
    for word in _words(text, spans, probabilities, tags):
        prefix, label = _TAG.fullmatch(word.tag).groups()  # type: ignore[union-attr]
        if word.tag != OUTSIDE:
            continues = label == open_label and prefix not in _OPENS
            # Most tokenizers drop line breaks, so the model cannot see that a paragraph has ended.
            if not continues or _BLANK_LINE.search(text, groups[-1][1][-1].end, word.start):
                groups.append((label, []))
            groups[-1][1].append(word)
        open_label = None if word.tag == OUTSIDE or prefix in _CLOSES else label
    return [
        Entity(
            text[words[0].start : words[-1].end],
            label,
            words[0].start,
            words[-1].end,
            float(np.mean([word.probability for word in words])),
        )
        for label, words in groups
    ]


def _words(
    text: str, spans: Sequence[tuple[int, int]], probabilities: np.ndarray, tags: Sequence[str]
) -> list[_Word]:
    """A word has the tag of its first token, which is the one that such models are trained on."""
    words: list[_Word] = []
    for (start, end), scores in zip(spans, probabilities, strict=True):
        piece = text[start:end]
        if not piece.strip():
            continue
        start, end = end - len(piece.lstrip()), start + len(piece.rstrip())
        while end < len(text) and unicodedata.combining(text[end]):  # Uncased tokenizers drop accents.
            end += 1
        last_end = words[-1].end if words else -1
        if start < last_end or (start == last_end and all(map(_is_in_word, text[start - 1 : start + 1]))):
            words[-1] = words[-1]._replace(end=max(end, last_end))
        else:
            words.append(_Word(start, end, tags[int(scores.argmax())], float(scores.max())))
    return words


def _is_in_word(character: str) -> bool:
    """Chinese and Japanese have no spaces, so each of their tokens keeps its own tag."""
    return unicodedata.category(character)[0] in "LMN" and unicodedata.east_asian_width(character) != "W"
