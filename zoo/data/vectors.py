"""Word vectors: word2vec (binary or text), GloVe and fastText (.vec or .bin), compressed or not."""

import codecs
import itertools
import json
import lzma
import struct
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import IO

import numpy as np

from zoo import limits
from zoo.cache import cached_folder
from zoo.data.text_files import require_file
from zoo.errors import UserError
from zoo.files import fingerprint
from zoo.progress import log

FASTTEXT_MAGIC = struct.pack("<i", 793712314)
_COMPRESSED = (".gz", ".bz2", ".xz", ".zip")
_DAMAGE = (EOFError, ValueError, AssertionError, NotImplementedError, MemoryError, struct.error)
_BAD_ARCHIVE = (zlib.error, lzma.LZMAError, zipfile.BadZipFile, OSError)


def lookup(index: Mapping[str, int], word: str) -> int | None:
    """The one rule for finding a word: as it is written, and failing that in lower case."""
    row = index.get(word)
    return index.get(word.lower()) if row is None else row


class WordVectors:
    """`matrix` has one float32 row for each of `words`, in the file's order. It is read-only."""

    def __init__(self, words: Sequence[str], matrix: np.ndarray) -> None:
        self.words, self.matrix = words, matrix

    @property
    def embedding_dim(self) -> int:
        return self.matrix.shape[1]

    @cached_property
    def index(self) -> dict[str, int]:
        return {word: row for row, word in enumerate(self.words)}

    def find(self, word: str) -> int | None:
        """A word's row, by the rule of `lookup`."""
        return lookup(self.index, word)


def load_vectors(path: Path, limit: int | None = None, embedding_dim: int | None = None) -> WordVectors:
    """The first `limit` vectors of a file, or all. They must have `embedding_dim`, if that is given."""
    require_file(path)
    status = path.stat()
    key = fingerprint(path.resolve(), status.st_size, status.st_mtime_ns, status.st_ctime_ns, limit)

    def write(folder: Path) -> None:
        log.info("Reading the word vectors in %s.", path)
        read = _read(path, limit, embedding_dim)
        (folder / "words.json").write_text(json.dumps(read.words), encoding="utf-8")
        np.save(folder / "matrix.npy", read.matrix)

    folder = cached_folder("vectors", key, write)
    words = json.loads((folder / "words.json").read_bytes())
    vectors = WordVectors(words, np.load(folder / "matrix.npy", mmap_mode="r"))
    _check_dim(path, vectors.embedding_dim, embedding_dim)
    return vectors


def _check_dim(path: Path, found: int, expected: int | None) -> None:
    if expected is not None and found != expected:
        raise UserError(
            f"{path} holds vectors {found} wide, and the settings ask for {expected}. Change one of the two."
        )


def _read(path: Path, limit: int | None, embedding_dim: int | None) -> WordVectors:
    name = path.stem if path.suffix.lower() in _COMPRESSED else path.name
    try:
        with _open(path) as stream:
            start = stream.read(4)
            if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
                raise UserError(f"{path} is in UTF-16. Save it as UTF-8.")
            if start == FASTTEXT_MAGIC or name.lower().endswith(".bin"):
                return _read_binary(path, limit)
        with _open(path) as stream:
            lines = iter(lambda: stream.readline(limits.LINE_CHARACTERS), b"")
            return _collect(_text_entries(path, lines, embedding_dim), path, limit)
    except PermissionError:
        raise
    except _DAMAGE + _BAD_ARCHIVE as error:
        raise UserError(f"{path} is cut off, or does not hold word vectors ({error}).") from None


@contextmanager
def _open(path: Path) -> Iterator[IO[bytes]]:
    import smart_open

    if path.suffix.lower() != ".zip":
        with smart_open.open(path.absolute(), "rb") as stream:
            yield stream
        return
    with zipfile.ZipFile(path) as archive:
        names = archive.namelist()
        if len(names) != 1 or names[0].lower().endswith(".bin"):
            raise UserError(f"{path} holds {', '.join(names[:9])}. Unpack it, and name the file to use.")
        with archive.open(names[0]) as stream:
            yield stream


def _read_binary(path: Path, limit: int | None) -> WordVectors:
    from gensim.models import KeyedVectors, fasttext

    with _open(path) as stream:
        is_fasttext = stream.read(4) == FASTTEXT_MAGIC
    # gensim opens anything that looks like an address, so it gets an absolute path.
    name = str(path.absolute())
    if is_fasttext:
        loaded = fasttext.load_facebook_vectors(name)
    else:
        # The word2vec tool cuts long words in the middle of a character.
        loaded = KeyedVectors.load_word2vec_format(name, binary=True, limit=limit, unicode_errors="replace")
    words = [word for word in loaded.index_to_key if word is not None][:limit]  # A repeat leaves a None.
    matrix = loaded.vectors[: len(words)]
    if not words or not np.isfinite(matrix).all():
        raise ValueError("it has no words, or numbers that are not finite")
    return WordVectors(words, matrix)


def _text_entries(
    path: Path, lines: Iterable[bytes], embedding_dim: int | None
) -> Iterator[tuple[str, np.ndarray]]:
    """gensim's own text reader names no line in an error, and fails on GloVe 840B's tokens with spaces."""
    found, promised, count = 0, None, 0
    for number, line in enumerate(lines, 1):
        # As bytes, so that a no-break space does not split a token.
        fields = line.removeprefix(b"\xef\xbb\xbf" if number == 1 else b"").split()
        if not fields:
            continue
        if not found:
            is_header = len(fields) == 2 and all(field.isdigit() for field in fields)
            found = int(fields[1]) if is_header else len(fields) - 1
            if not found:
                raise UserError(f"{path}:{number}: expected a word and its numbers, with spaces between.")
            _check_dim(path, found, embedding_dim)
            if is_header:
                promised = int(fields[0])
                continue
        yield _entry(fields, found, f"{path}:{number}")
        count += 1
    if promised is not None and count < promised:
        raise UserError(
            f"{path} is cut off: its first line promises {promised:,} words, and it has {count:,}. "
            "If you shortened it, delete that line."
        )


def _entry(fields: list[bytes], embedding_dim: int, where: str) -> tuple[str, np.ndarray]:
    token, numbers = fields[:-embedding_dim], fields[-embedding_dim:]
    if not token or (len(token) > 1 and all(map(_is_number, token[1:]))):
        raise UserError(
            f"{where}: this vector is {len(fields) - 1} wide, and the file's others {embedding_dim}."
        )
    try:
        vector = np.array(numbers, dtype=np.float32)
        if np.isfinite(vector).all():
            return b" ".join(token).decode(), vector
    except UnicodeDecodeError:
        raise UserError(f"{where}: the word is not UTF-8. Save the file as UTF-8.") from None
    except ValueError:
        pass
    raise UserError(
        f"{where}: expected a word and {embedding_dim} finite numbers. A text file may have no title, "
        "and a binary file's name must end in .bin."
    )


def _is_number(field: bytes) -> bool:
    try:
        float(field)
    except ValueError:
        return False
    return True


def _collect(entries: Iterator[tuple[str, np.ndarray]], path: Path, limit: int | None) -> WordVectors:
    words: dict[str, None] = {}
    numbers = bytearray()
    for word, vector in itertools.islice(entries, limit):
        if word not in words:
            words[word] = None
            numbers += vector.tobytes()
    if not words:
        raise UserError(f"{path} holds no word vectors.")
    return WordVectors(list(words), np.frombuffer(numbers, np.float32).reshape(len(words), -1))
