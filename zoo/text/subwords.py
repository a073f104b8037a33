"""Turning a statement and its evidence into a transformer's input."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tokenizers import Tokenizer

from zoo.errors import UserError

# A statement must leave this share of the input for its evidence.
EVIDENCE_SHARE = 1 / 8
UNKNOWN_TOKENS = ("[UNK]", "<unk>")


class EncodedPair(NamedTuple):
    """One unpadded input."""

    token_ids: list[int]
    segment_ids: list[int]


class SubwordTokenizer:
    """Encodes (statement, evidence) pairs. Only the evidence is ever cut to fit `max_length`.

    `statement_first` is the order that the model reads: true for a ranker, false for an NLI model.
    """

    def __init__(self, tokenizer_file: Path, max_length: int, statement_first: bool) -> None:
        self.max_length, self.statement_first = max_length, statement_first
        try:
            self.backend = Tokenizer.from_file(str(tokenizer_file))
        except Exception as error:  # The library raises nothing more specific.
            raise UserError(f"Cannot read {tokenizer_file}: {error}. Restore the model's folder.") from None
        self.backend.no_padding()
        self.backend.no_truncation()
        self.backend.encode_special_tokens = True
        self._special_as_characters = self._spell_special_tokens()
        # The template as runs of (side, tokens, segments), where a side of None means special tokens.
        probe = self.backend.encode("a", "a")
        sides = [None if special else "text" for special in probe.special_tokens_mask]
        runs = groupby(zip(sides, probe.ids, probe.type_ids, strict=True), key=lambda token: token[0])
        self.template = [(side, *map(list, list(zip(*run, strict=True))[1:])) for side, run in runs]
        self.budget = max_length - sum(probe.special_tokens_mask)
        self.longest_statement = self.budget - int(max_length * EVIDENCE_SHARE)
        if [side for side, _, _ in self.template].count("text") != 2:
            raise UserError(f"{tokenizer_file} does not say how to join two texts. Choose another model.")

    def tokens(self, texts: Iterable[str]) -> list[list[int]]:
        """Each text's token ids, with no special tokens and no cut."""
        encodings = self.backend.encode_batch_fast(list(map(_encodable, texts)), add_special_tokens=False)
        return [self._as_text(encoding.ids) for encoding in encodings]

    def encode(self, pairs: Sequence[tuple[str, str]]) -> list[EncodedPair]:
        """The model's input for each (statement, evidence)."""
        texts = list(dict.fromkeys(text for pair in pairs for text in pair))
        tokens = dict(zip(texts, self.tokens(texts), strict=True))
        encoded = []
        for statement, evidence in pairs:
            sides = [tokens[statement], tokens[evidence][: self._room(statement, len(tokens[statement]))]]
            encoded.append(self.join(sides if self.statement_first else sides[::-1]))
        return encoded

    def encode_single(self, texts: Sequence[str]) -> list[EncodedPair]:
        """A sentence encoder's input for each text, cut to fit."""
        room = self.max_length - len(self.as_single([]).token_ids)
        return [self.as_single(tokens[:room]) for tokens in self.tokens(texts)]

    def as_single(self, tokens: Sequence[int]) -> EncodedPair:
        """These tokens as one sequence, between the special tokens that open and close it."""
        row = [*self.template[0][1], *tokens, *self.template[-1][1]]
        return EncodedPair(row, [0] * len(row))

    def token_spans(self, text: str) -> list[tuple[int, int]]:
        """The characters that each of `tokens([text])[0]` stands for."""
        encoding = self.backend.encode(_encodable(text), add_special_tokens=False)
        return [
            span
            for token, span in zip(encoding.ids, encoding.offsets, strict=True)
            for _ in self._as_text([token])
        ]

    def check(self, statement: str) -> None:
        """Refuse a statement that would leave too little room for its evidence."""
        if len(statement.encode(errors="replace")) >= self.longest_statement:  # A token takes a byte or more.
            self.room(statement)

    def room(self, statement: str) -> int:
        """How many tokens of evidence fit beside this statement."""
        return self._room(statement, len(self.tokens([statement])[0]))

    def windows(self, text: str, size: int, overlap: int | None = None) -> list[str]:
        """Pieces of at most `size` tokens that cover `text`, cut between words where there are any.

        Neighbours share about `overlap` tokens, by default a quarter of `size`.
        """
        text = _encodable(text)
        encoding = self.backend.encode(text, add_special_tokens=False)
        if len(self._as_text(encoding.ids)) <= size:
            return [text]
        overlap = min(size // 4 if overlap is None else overlap, size // 2)
        words = encoding.word_ids
        edges = [0, *(start for start, _ in encoding.offsets[1:]), len(text)]

        def word_start(token: int, after: int) -> int:
            return next((at for at in range(token, after, -1) if words[at] != words[at - 1]), token)

        pieces, start = [], 0
        while True:
            end = len(words) if start + size >= len(words) else word_start(start + size, start + size // 2)
            # Out of its context a piece can take more tokens than it did within it.
            while end > start + 1 and len(self.tokens([text[edges[start] : edges[end]].strip()])[0]) > size:
                end -= 1
            pieces.append(text[edges[start] : edges[end]].strip())
            if end == len(words):
                return [piece for piece in pieces if piece]
            following = max(end - overlap, (start + end + 1) // 2)
            start = word_start(following, (start + following) // 2)

    def _room(self, statement: str, length: int) -> int:
        if length > self.longest_statement:
            raise UserError(
                f"The statement that begins {statement[:40]!r} has {length} tokens, and this model can check "
                f"at most {self.longest_statement}. Split it into shorter statements."
            )
        return self.budget - length

    def join(self, sides: list[list[int]]) -> EncodedPair:
        """Two texts' tokens, in this order, with the special tokens of a pair."""
        pair, texts = EncodedPair([], []), iter(sides)
        for side, tokens, segments in self.template:
            if side:
                tokens = next(texts)
                segments = segments[:1] * len(tokens)
            pair.token_ids.extend(tokens)
            pair.segment_ids.extend(segments)
        return pair

    def _spell_special_tokens(self) -> dict[int, list[int]]:
        """The ids that spell each special token. SentencePiece would match a "[SEP]" in a text."""
        return {
            number: [at for at in map(self.backend.token_to_id, token.content) if at is not None]
            for number, token in self.backend.get_added_tokens_decoder().items()
            if token.special and token.content not in UNKNOWN_TOKENS
        }

    def _as_text(self, ids: list[int]) -> list[int]:
        if self._special_as_characters.keys().isdisjoint(ids):
            return ids
        return [part for token in ids for part in self._special_as_characters.get(token, [token])]


def pad(pairs: Sequence[EncodedPair], length: int | None = None) -> dict[str, np.ndarray]:
    """The three int32 input arrays, padded on the right to `length` or else to the longest pair."""
    shape = (len(pairs), length or max((len(pair.token_ids) for pair in pairs), default=0))
    batch = {name: np.zeros(shape, "int32") for name in ("token_ids", "segment_ids", "padding_mask")}
    for row, (token_ids, segment_ids) in enumerate(pairs):
        batch["token_ids"][row, : len(token_ids)] = token_ids
        batch["segment_ids"][row, : len(token_ids)] = segment_ids
        batch["padding_mask"][row, : len(token_ids)] = 1
    return batch


def _encodable(text: str) -> str:
    """JSON can spell half of a surrogate pair, which the tokenizer would refuse."""
    return text.encode(errors="replace").decode()
