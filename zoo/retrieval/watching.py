"""Noticing that an index folder, or the documents behind a cached index, have changed."""

import shutil
import time
from collections.abc import Sequence
from pathlib import Path

from zoo import cache
from zoo.documents.sources import stamps_under
from zoo.errors import UserError
from zoo.files import exclusive, fingerprint
from zoo.progress import log
from zoo.retrieval.building import build_index
from zoo.retrieval.folder import (
    FORMAT_VERSION,
    DamagedIndex,
    last_commit,
    lockable_files,
    open_engine,
    read_manifest,
)
from zoo.retrieval.index import Index
from zoo.version import VERSION

# Up to this many files are scanned before every check. With more, scans take at most a tenth of the time.
FILES_ALWAYS_CHECKED = 1_000
WAIT_TO_SCAN_RATIO = 9


class _Throttle:
    def __init__(self) -> None:
        self._resume = 0.0

    def is_waiting(self) -> bool:
        return time.monotonic() < self._resume

    def record_scan(self, files: int, began: float) -> None:
        now = time.monotonic()
        self._resume = now + WAIT_TO_SCAN_RATIO * (now - began) if files > FILES_ALWAYS_CHECKED else 0.0


class IndexFolderWatcher:
    """Called, it gives the index in `folder` as it is now, without the files that have changed since.

    Two threads may do the same work, but each assignment is whole, so there is no lock for a fork to inherit.
    """

    def __init__(self, folder: Path) -> None:
        self._folder, self._throttle = folder.absolute(), _Throttle()
        self._state: tuple[bytes, Index, dict[str, str], Index] | None = None

    def __call__(self) -> Index:
        commit, state = last_commit(self._folder), self._state
        if state and state[0] == commit:
            _, whole, known, index = state
            if self._throttle.is_waiting():
                return index
        else:
            whole, known = _open(self._folder), None
        files, began = whole.files, time.monotonic()
        outdated = files.outdated()
        self._throttle.record_scan(len(files.paths), began)
        if outdated != known:
            index = whole.watched_by(self, outdated)
            if new := [message for name, message in outdated.items() if name not in (known or ())]:
                log.warning("%s%s", new[0], f" The same goes for {len(new) - 1:,} more." * (len(new) > 1))
        self._state = commit, whole, outdated, index
        return index


class DocumentsWatcher:
    """Called, it gives an index of the documents that are now at `paths`, kept in the cache."""

    def __init__(self, paths: Sequence[Path]) -> None:
        self._paths, self._throttle = list(paths), _Throttle()
        self._state: tuple[object, bytes, Index] | None = None

    def __call__(self) -> Index:
        state = self._state
        if state and self._throttle.is_waiting():
            return state[2]
        began, stamps = time.monotonic(), stamps_under(self._paths)
        self._throttle.record_scan(len(stamps), began)
        folder = self._cache_folder()
        if not state or state[0] != stamps or not folder.exists():
            self._update(folder, is_first=not state)
            commit = last_commit(folder)
            index = state[2] if state and state[1] == commit else _open(folder).watched_by(self, {})
            state = self._state = stamps, commit, index
            self._paths = [path.absolute() for path in self._paths]  # The program may change its folder.
        cache.mark_used(folder)
        return state[2]

    def _cache_folder(self) -> Path:
        key = fingerprint(sorted(path.resolve() for path in self._paths), FORMAT_VERSION, VERSION)
        return cache.entry_path("indexes", key)

    def _update(self, folder: Path, is_first: bool) -> None:
        cache.mark_used(folder)
        cache.forget_unused(folder.parent)
        try:
            build_index(self._paths, folder, wait=True, strict=is_first)
        except DamagedIndex:
            _remove(folder)
            build_index(self._paths, folder, wait=True, strict=is_first)
        except UserError:
            if not any(path.exists() for path in self._paths):
                _remove(folder)  # The documents are gone, so their text goes too.
            raise


def _remove(folder: Path) -> None:
    with exclusive(folder, wait=True):
        shutil.rmtree(folder, ignore_errors=True)


def _open(folder: Path) -> Index:
    if not folder.exists():
        raise UserError(f"The index {folder} is no longer there. Run `factzoo index` again.")
    manifest = read_manifest(folder)
    if not manifest.complete:
        raise UserError(f"The index {folder} is unfinished. Run the same `factzoo index` again to carry on.")
    with lockable_files(folder) as files:
        return Index(open_engine(folder, files), folder, manifest)
