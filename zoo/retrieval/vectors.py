"""Retrieval by meaning: a vector for each sentence of an index, kept in a file beside it."""

import zipfile
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple, Protocol, get_args

import numpy as np

from zoo.data.batching import chunks
from zoo.documents import Sentence
from zoo.errors import UserError
from zoo.files import replacing_file
from zoo.interleaving import uninterrupted
from zoo.progress import progress
from zoo.retrieval.folder import INDEX_VECTORS
from zoo.retrieval.index import Index
from zoo.retrieval.languages import other_passages
from zoo.retrieval.passages import IndexedPassage, key_of
from zoo.text.languages.codes import ENGLISH

SENTENCES_AT_A_TIME = 1024

Part = Literal["", "english", "other"]
"""The whole index, or for the multilingual encoder, its English passages and the others. Each has a file, so
that one French document does not have a large English corpus encoded a second time."""


class TextEmbedder(Protocol):
    fingerprint: str

    def embed(self, texts: Sequence[str]) -> np.ndarray: ...


class _VectorFile(NamedTuple):
    made_from: np.ndarray
    """The fingerprints of the encoder and of the index, and the size limit."""
    places: np.ndarray
    """For each sentence: the key of its document's id, its line, and the key of its text."""
    vectors: np.ndarray


def titled(sentence: Sentence) -> str:
    return f"{sentence.title}: {sentence.text}" if sentence.title else sentence.text


class SentenceVectors:
    """The vectors of an index's sentences. An index of more than `limit` sentences has none."""

    def __init__(self, index: Index, encoder: TextEmbedder, limit: int, part: Part = "") -> None:
        with uninterrupted():
            stored = _up_to_date(index, encoder, limit, part)
        self._places, self._vectors = stored.places, stored.vectors.astype("float32")
        self._rows = {key: row for row, key in enumerate(self._places[:, 2].tolist())}

    def __len__(self) -> int:
        return len(self._places)

    def nearest(self, index: Index, query: np.ndarray, limit: int) -> list[Sentence]:
        """The sentences closest to `query`, best first, less those that `index` hides."""
        if not len(self):
            return []
        similarities = self._vectors @ query
        rows = np.argpartition(-similarities, min(limit, len(self)) - 1)[:limit]
        places = sorted(zip(-similarities[rows].round(5), self._places[rows].tolist(), strict=True))
        return [
            sentence
            for _, (key, line, text_key) in places
            for sentence in index.sentences_at(key, line)
            if key_of(titled(sentence)) == text_key
        ]

    def known(self, sentence: Sentence) -> np.ndarray | None:
        row = self._rows.get(key_of(titled(sentence)))
        return None if row is None else self._vectors[row]


def forget_removed(index: Index) -> None:
    """Drop the vectors of sentences that have left the index: a vector gives much of its text away."""
    present: list[int] = []
    for path in vector_files(index.folder) if index.folder else ():
        if (stored := _load(path)) and len(stored.places):
            present = present or [key_of(titled(each)) for each in _sentences(index.passages())]
            kept = np.isin(stored.places[:, 2], present)
            if not kept.all():
                _save(path, _VectorFile(stored.made_from, stored.places[kept], stored.vectors[kept]))


def vector_files(folder: Path) -> list[Path]:
    return [_vector_file(folder, part) for part in get_args(Part)]


def _vector_file(folder: Path, part: Part) -> Path:
    return folder / INDEX_VECTORS.replace(".", f"-{part}." if part else ".")


def _up_to_date(index: Index, encoder: TextEmbedder, limit: int, part: Part) -> _VectorFile:
    path = index.folder and _vector_file(index.folder, part)
    made_from = np.array([encoder.fingerprint, index.fingerprint, str(limit)])
    earlier = _load(path) if path else None
    if earlier and np.array_equal(earlier.made_from, made_from):
        return earlier
    vectors: dict[int, np.ndarray] = {}
    if earlier and earlier.made_from[0] == encoder.fingerprint:
        vectors = dict(zip(earlier.places[:, 2].tolist(), earlier.vectors, strict=True))
    sentences = next(chunks(_sentences(_passages(index, part, limit)), limit + 1), [])
    sentences = sentences if len(sentences) <= limit else []
    places = [(key_of(each.document), each.line, key_of(titled(each))) for each in sentences]
    new = {
        key: titled(each) for (_, _, key), each in zip(places, sentences, strict=True) if key not in vectors
    }
    for keys in _with_progress(list(new)):
        vectors |= zip(keys, encoder.embed([new[key] for key in keys]).astype("float16"), strict=True)
    stored = _VectorFile(
        made_from,
        np.array(places, "int64").reshape(-1, 3),
        np.array([vectors[key] for *_, key in places], "float16"),
    )
    if path:
        with suppress(OSError, UserError):  # Someone else's index may be read-only.
            _save(path, stored)
    return stored


def _with_progress(keys: list[int]) -> Iterable[list[int]]:
    if len(keys) <= SENTENCES_AT_A_TIME:
        yield from chunks(keys, SENTENCES_AT_A_TIME)
        return
    with progress("Indexing by meaning", len(keys)) as advance:
        for chunk in chunks(keys, SENTENCES_AT_A_TIME):
            yield chunk
            advance(len(chunk))


def _passages(index: Index, part: Part, limit: int) -> Iterable[IndexedPassage]:
    if part == "other":
        return other_passages(index)
    passages = index.passages() if index.passage_count <= limit else ()
    return (each for each in passages if not part or each.languages == (ENGLISH,))


def _sentences(passages: Iterable[IndexedPassage]) -> Iterable[Sentence]:
    return (sentence for passage in passages for sentence in passage.page.document().sentences)


def _load(path: Path) -> _VectorFile | None:
    """None if the file is missing or damaged: it can be made again."""
    try:
        with np.load(path) as arrays:
            return _VectorFile(*(arrays[name] for name in _VectorFile._fields))
    except (OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile):
        return None


def _save(path: Path, stored: _VectorFile) -> None:
    with replacing_file(path) as draft, draft.open("wb") as stream:
        np.savez(stream, made_from=stored.made_from, places=stored.places, vectors=stored.vectors)
