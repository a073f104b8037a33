"""Writing files and folders so that a crash never leaves half of one."""

import hashlib
import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TextIO

import filelock

from zoo.errors import UserError

DRAFT = ".draft-"


def checksum(path: Path) -> str:
    """The SHA-256 of a file."""
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def fingerprint(*values: Any) -> str:
    """A short key for JSON-like values, to name a cache entry by all that it depends on."""
    return hashlib.sha256(json.dumps(values, sort_keys=True, default=str).encode()).hexdigest()[:24]


def beside(path: Path, role: str) -> Path:
    """A hidden neighbour of `path`, on the same disk, so that renaming one to the other is atomic."""
    path = path.resolve()
    return path.with_name(f".{path.name}.{role}")


@contextmanager
def exclusive(path: Path, wait: bool = False) -> Iterator[None]:
    """Hold the right to write `path`. A second process is refused, or with `wait` takes its turn."""
    lock = filelock.FileLock(beside(path, "lock"))
    try:
        lock.acquire(timeout=-1 if wait else 0)
    except filelock.Timeout:
        raise UserError(f"Another run is writing {path}. Wait for it, or choose another name.") from None
    try:
        yield
    finally:
        # Removed while held: a waiting process notices that, and locks a new file. Windows refuses this.
        with suppress(OSError):
            beside(path, "lock").unlink()
        lock.release()


@contextmanager
def replacing_file(path: Path) -> Iterator[Path]:
    """Yield a draft to write. It becomes `path` only if the block ends well. Writers take turns."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    # Always the same name, so that what a killed writer left is cleared by the next.
    draft = path.with_name(f"{DRAFT}{path.name}")
    with exclusive(draft, wait=True):
        try:
            yield draft
            _flush(draft)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


@contextmanager
def writing_text(path: Path, encoding: str = "utf-8") -> Iterator[TextIO]:
    """`replacing_file`, opened. Line ends are written as they are given."""
    with (
        replacing_file(path) as draft,
        # An argument typed in another encoding holds characters that UTF-8 cannot spell.
        draft.open("w", encoding=encoding, errors="backslashreplace", newline="") as stream,
    ):
        yield stream


@contextmanager
def replacing_folder(folder: Path) -> Iterator[Path]:
    """Yield an empty draft folder. It becomes `folder` only if the block ends well.

    The caller holds `exclusive(folder)`, and readers go through `settled`.
    """
    folder = folder.resolve()
    draft, previous = beside(folder, "draft"), beside(folder, "previous")
    if settled(folder) == previous:
        previous.rename(folder)
    for leftover in (draft, previous):
        shutil.rmtree(leftover, ignore_errors=True)
    draft.mkdir(parents=True)
    try:
        yield draft
        for path in draft.rglob("*"):
            if path.is_file():
                _flush(path)
        if folder.exists():
            folder.rename(previous)
        draft.rename(folder)
        if previous.exists():
            previous.rename(draft)  # At once, or half of it could later pass for an earlier version.
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def settled(folder: Path) -> Path:
    """Where to read `folder`: its earlier version, if a writer died between its two renames."""
    if not folder.exists() and beside(folder, "previous").is_dir():
        return beside(folder, "previous")
    return folder


def _flush(path: Path) -> None:
    with path.open("r+b") as stream:
        os.fsync(stream.fileno())
