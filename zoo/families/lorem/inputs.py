"""From rows to a tagger's input arrays."""

import json
import shutil
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from zoo.data.relation_features import ending, plain_word, position_features, shape
from zoo.data.relations import RelationRow
from zoo.data.word_table import WordTable
from zoo.saving.draft import Draft
from zoo.saving.saved_transformer import tokenizer_name
from zoo.text.subwords import SubwordTokenizer

ANY_LANGUAGE = "*"
# What comes in one sentence only would be learnt by heart, and say nothing about the next.
LEAST_SENTENCES = 2
ENTITY_MARKS = ("@", "#")


@dataclass(frozen=True)
class Encoded:
    """For each row, an integer array with a column for each of the `names`."""

    names: Sequence[str]
    rows: Sequence[np.ndarray]
    vectors: np.ndarray | None = None
    """What the column called `vectors` points into."""

    @classmethod
    def of(cls, features: Iterable[dict[str, Any]], vectors: np.ndarray | None = None) -> "Encoded":
        names: list[str] = []
        rows = []
        for columns in features:
            names = list(columns)
            rows.append(np.zeros((max(map(len, columns.values())), len(columns)), np.int32))
            for number, column in enumerate(columns.values()):
                rows[-1][: len(column), number] = column
        return cls(names, rows, vectors)

    @property
    def lengths(self) -> np.ndarray:
        return np.array([len(row) for row in self.rows])

    def batch(self, numbers: Sequence[int] | np.ndarray, length: int) -> dict[str, np.ndarray]:
        padded = np.zeros((len(self.names), len(numbers), length), np.int32)
        for place, number in enumerate(numbers):
            padded[:, place, : len(self.rows[number])] = self.rows[number].T
        batch = dict(zip(self.names, padded, strict=True))
        return batch if self.vectors is None else batch | {"vectors": self.vectors[batch["vectors"]]}


class WordReader:
    """`tables` are by language. `words` and `endings` are those with rows to learn, as `language text`."""

    max_length = None

    def __init__(self, tables: dict[str, WordTable], words: Sequence[str], endings: Sequence[str]) -> None:
        self.tables, self.words, self.endings = tables, list(words), list(endings)
        self._numbers = [{key: number for number, key in enumerate(keys, 1)} for keys in (words, endings)]

    @property
    def embedding_dim(self) -> int:
        return next(iter(self.tables.values())).embedding_dim

    def learning(self, rows: Sequence[RelationRow], words: bool, endings: bool) -> "WordReader":
        """With the common words and endings of these rows after those that it has."""
        counts: tuple[Counter[str], ...] = Counter(), Counter()
        for language, tokens in {(row.language, row.tokens) for row in rows}:
            keys = zip(*(_keys(language, plain_word(token)) for token in tokens), strict=True)
            for count, found in zip(counts, keys, strict=True):
                count.update(set(found))
        new = [sorted(key for key, times in count.items() if times >= LEAST_SENTENCES) for count in counts]
        return WordReader(
            self.tables,
            list(dict.fromkeys(self.words + new[0] * words)),
            list(dict.fromkeys(self.endings + new[1] * endings)),
        )

    def refusal(self, row: RelationRow) -> str | None:
        if ANY_LANGUAGE in self.tables or row.language in self.tables:
            return None
        return f"This model has vectors for {', '.join(self.tables)} only. Is the row in one of those?"

    def encode(self, rows: Sequence[RelationRow]) -> Encoded:
        tokens: dict[str | None, dict[str, None]] = {}
        for row in rows:
            tokens.setdefault(row.language, {}).update(dict.fromkeys(row.tokens))
        vectors = [np.zeros((1, self.embedding_dim), np.float32)]
        known: dict[tuple[str | None, str], tuple[int, ...]] = {}
        for language, distinct in tokens.items():
            words = [plain_word(token) for token in distinct]
            vectors.append((self.tables.get(language or "") or self.tables[ANY_LANGUAGE]).embed(words))
            for token, word in zip(distinct, words, strict=True):
                learnt = (
                    numbers.get(key, 0)
                    for numbers, key in zip(self._numbers, _keys(language, word), strict=True)
                )
                known[language, token] = (len(known) + 1, *learnt, shape(word))

        def features(row: RelationRow) -> dict[str, Any]:
            columns = zip(*(known[row.language, token] for token in row.tokens), strict=True)
            names = ("vectors", "words", "endings", "shapes")
            return dict(zip(names, columns, strict=True)) | position_features(row)

        return Encoded.of(map(features, rows), np.concatenate(vectors))

    def save(self, draft: Draft, name: str) -> dict[str, Any]:
        for table in self.tables.values():
            if table_files(table.name)[0] not in draft.files:
                table.save(*map(draft.file, table_files(table.name)))
        learnt = json.dumps({"words": self.words, "endings": self.endings}, ensure_ascii=False)
        draft.file(vocabulary_name(name)).write_text(learnt, encoding="utf-8")
        return {"vectors": {language: table.name for language, table in self.tables.items()}}


class SubwordReader:
    """A transformer reads the sentence with a mark on each side of each entity."""

    def __init__(self, tokenizer_file: Path, max_length: int) -> None:
        self.tokenizer_file, self.max_length = tokenizer_file, max_length
        self.tokenizer = SubwordTokenizer(tokenizer_file, max_length, statement_first=True)
        self._opening, self._closing = self.tokenizer.backend.encode("").ids
        self._marks = self._pieces(ENTITY_MARKS)

    def refusal(self, row: RelationRow) -> str | None:
        # A piece takes at least a byte, and each word may add one for the space before it.
        if sum(len(plain_word(token).encode()) + 2 for token in row.tokens) + 10 <= self.max_length:
            return None
        if (length := self.encode([row]).lengths[0]) <= self.max_length:
            return None
        return f"The sentence has {length} subwords, and this transformer reads {self.max_length}."

    def encode(self, rows: Sequence[RelationRow]) -> Encoded:
        tokens = list({token for row in rows for token in row.tokens})
        pieces = dict(zip(tokens, self._pieces([plain_word(token) for token in tokens]), strict=True))
        return Encoded.of(self._features(row, pieces) for row in rows)

    def save(self, draft: Draft, name: str) -> dict[str, Any]:
        shutil.copyfile(self.tokenizer_file, draft.file(tokenizer_name(name)))
        return {"max_length": self.max_length}

    def _pieces(self, words: Sequence[str]) -> list[list[int]]:
        # The space tells a byte-level tokenizer that a word starts here.
        return self.tokenizer.tokens(f" {word}" for word in words)

    def _features(self, row: RelationRow, pieces: dict[str, list[int]]) -> dict[str, Any]:
        marks = dict(zip(row.entities, self._marks, strict=True))
        token_ids, segment_ids, starts = [self._opening], [0], []
        for position, token in enumerate(row.tokens):
            entity = next((span for span in marks if span[0] <= position < span[1]), None)
            token_ids += marks[entity] if entity and position == entity[0] else []
            starts.append(len(token_ids))
            token_ids += pieces[token]
            token_ids += marks[entity] if entity and position == entity[1] - 1 else []
            segment_ids += [int(entity is not None)] * (len(token_ids) - len(segment_ids))
        token_ids.append(self._closing)
        subwords = {"token_ids": token_ids, "segment_ids": segment_ids, "padding_mask": [1] * len(token_ids)}
        return subwords | {"starts": starts} | position_features(row)


Reader = WordReader | SubwordReader


def table_files(name: str) -> tuple[str, str]:
    return f"{name}.json", f"{name}.npy"


def vocabulary_name(tagger: str) -> str:
    return f"{tagger}.vocabulary.json"


def _keys(language: str | None, word: str) -> tuple[str, str]:
    """The same spelling in two languages is two words."""
    return f"{language} {word.lower()}", f"{language} {ending(word)}"
