"""What an index knows of the files that it was built from: where they are, and whether they have changed."""

import base64
import dataclasses
import os
from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import tantivy
from tantivy import Query

from zoo.documents.sources import possible_names, stamp_of
from zoo.files import checksum
from zoo.retrieval.folder import IndexManifest
from zoo.retrieval.passages import SCHEMA, key_of, pack, unpack

FILE_RECORDS = Query.term_query(SCHEMA, "is_source", True, index_option="basic")
# Enough files to tell whether a folder is the one that was indexed.
FILES_TO_TRY = 200


@dataclass(frozen=True)
class IndexedFile:
    """FactZoo 0.1.0 recorded only the name and the stamp."""

    name: str
    stamp: list[int]
    path: str = ""
    checksum: str = ""
    reader: Any = None
    unread: Sequence[str] = ()

    @classmethod
    def read(cls, record: tantivy.Document) -> "IndexedFile":
        if len(record.get_all("content")) > 1:
            return cls(*unpack(record, 1)[: len(dataclasses.fields(cls))])
        return cls(*unpack(record)[:2])

    def record(self, keys: array) -> tantivy.Document:
        """`keys` are those of the file's documents. They can take megabytes, so they are packed apart."""
        record = tantivy.Document()
        record.add_boolean("is_source", True)
        record.add_integer("source", key_of(self.name))
        record.add_bytes("content", pack([self.name, self.stamp, base64.b64encode(keys).decode()]))
        record.add_bytes("content", pack(dataclasses.astuple(self)))
        return record


def file_addresses(searcher: tantivy.Searcher) -> list[tantivy.DocAddress]:
    count = searcher.search(FILE_RECORDS, 1).count  # type: ignore[attr-defined]
    return [address for _, address in searcher.search(FILE_RECORDS, count + 1).hits]


def file_records(searcher: tantivy.Searcher) -> Iterator[tantivy.Document]:
    return map(searcher.doc, file_addresses(searcher))


def document_keys(record: tantivy.Document) -> array:
    return array("q", base64.b64decode(unpack(record)[2]))


def delete_file_records(writer: tantivy.IndexWriter, names: Iterable[str]) -> None:
    """The files' passages stay."""
    if keys := [key_of(name) for name in names]:
        writer.delete_documents_by_query(
            FILE_RECORDS.and_must_match(Query.term_set_query(SCHEMA, "source", keys))
        )


class IndexedFiles:
    """An index's files, and where they are to be found now.

    If none of the paths that were given to `factzoo index` exists, the index is detached, as a copy on
    another machine is. Its files then have no known path, like those that FactZoo 0.1.0 indexed.
    """

    def __init__(self, files: Iterable[IndexedFile], manifest: IndexManifest, folder: Path | None) -> None:
        self.by_name = {file.name: file for file in sorted(files, key=lambda file: file.name)}
        self.roots = list(manifest.roots)
        self.paths = {name: file.path for name, file in self.by_name.items() if file.path}
        if folder and manifest.folder not in ("", os.path.realpath(folder)):
            self._follow_move(manifest.folder, os.path.realpath(folder))
        self._same_content: dict[str, tuple[list[int], bool]] = {}

    def outdated(self) -> dict[str, str]:
        """A message for each file that has changed or been deleted since it was read."""
        if self._is_detached():
            return {}
        advice = "since it was indexed, and is left out. Run `factzoo index` again."
        found = {}
        for name, path in self.paths.items():
            try:
                if not self._is_unchanged(self.by_name[name], path):
                    found[name] = f"{name} has changed {advice}"
            except (FileNotFoundError, NotADirectoryError):
                found[name] = f"{name} has been deleted or moved {advice}"
            except OSError:
                continue  # Whoever may read an index need not be able to reach its documents.
        return found

    def names_of(self, path: Path) -> set[str]:
        """The names under which this very file was indexed, whatever it holds now."""
        size, real = path.stat().st_size, os.path.realpath(path)
        # A hard link, or another letter case, is the same file under another path.
        found = (*self._names_at.get(real, ()), *self._names_at.get(_inode(real), ()))
        names = {name for name in found if _inode(self.paths[name]) == _inode(real)}
        if alike := [file for file in self._without_known_path() if file.checksum and file.stamp[0] == size]:
            content = checksum(path)
            names.update(file.name for file in alike if file.checksum == content)
        return names

    def with_same_name(self, path: Path) -> dict[str, bool]:
        """The indexed files without a known path that have its name, and whether each is likely to be it."""
        unplaced = self._without_known_path()
        names = possible_names(path) & {file.name for file in unplaced}
        if not names:
            return {}
        is_among_them = len(unplaced) == 1 or bool(self.likely_roots(path))
        return {name: is_among_them or self.by_name[name].stamp[:2] == stamp_of(path)[:2] for name in names}

    def likely_roots(self, path: Path) -> list[Path]:
        """The folders above `path` in which a file without a known path is found, by its name and size."""
        files = self._without_known_path()[:FILES_TO_TRY]
        return [
            folder
            for folder in Path(os.path.realpath(path)).parents
            if any(_size(folder / file.name) == file.stamp[0] for file in files)
        ]

    @cached_property
    def _names_at(self) -> dict[object, list[str]]:
        names = defaultdict[object, list[str]](list)
        for name, path in self.paths.items():
            names[path].append(name)
            names[_inode(path) or path].append(name)
        return names

    def _is_detached(self) -> bool:
        return not any(map(os.path.exists, self.roots))

    def _without_known_path(self) -> list[IndexedFile]:
        placed = {} if self._is_detached() else self.paths
        return [file for name, file in self.by_name.items() if name not in placed]

    def _is_unchanged(self, file: IndexedFile, path: str) -> bool:
        """A copy, a checkout or a `chmod` changes the stamp alone."""
        stamp = stamp_of(path)
        if stamp == file.stamp or stamp[0] != file.stamp[0]:
            return stamp == file.stamp
        if self._same_content.get(path, (None,))[0] != stamp:
            self._same_content[path] = stamp, checksum(Path(path)) == file.checksum
        return self._same_content[path][1]

    def _follow_move(self, was: str, now: str) -> None:
        """The index has moved or been copied. The documents may have come along."""

        def moved(path: str) -> str:
            try:
                return os.path.realpath(Path(now, os.path.relpath(path, was)))
            except ValueError:  # On another of Windows's drives.
                return path

        tried = list(self.paths.values())[:FILES_TO_TRY]
        came_along = sum(map(os.path.exists, map(moved, tried)))
        if came_along >= max(1, sum(map(os.path.exists, tried))):
            self.roots = list(map(moved, self.roots))
            self.paths = {name: moved(path) for name, path in self.paths.items()}


def _inode(path: str) -> tuple[int, int] | None:
    try:
        status = os.stat(path)  # noqa: PTH116
    except OSError:
        return None
    return status.st_dev, status.st_ino


def _size(path: Path) -> int | None:
    try:
        return path.stat().st_size
    except OSError:
        return None
