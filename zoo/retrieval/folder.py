"""An index folder: a manifest, and tantivy's files under it."""

import dataclasses
import json
import math
import mmap
import os
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import tantivy

from zoo.documents import INDEX_FILES, INDEX_MANIFEST
from zoo.errors import UserError
from zoo.files import replacing_file
from zoo.retrieval import words
from zoo.retrieval.passages import SCHEMA

FORMAT_VERSION = 1
INDEX_VECTORS = "factzoo-vectors.npz"
# How much is checked each time an index is opened. More would slow the start.
CHECKED_BYTES = 32_000_000
SEGMENT_SUFFIXES = (".term", ".idx", ".fast", ".fieldnorm", ".store")


@dataclass(frozen=True)
class IndexManifest:
    """FactZoo 0.1.0 wrote only `complete`: whether a first run has finished."""

    complete: bool = True
    folder: str = ""
    """Where the index was when it was last updated."""
    roots: tuple[str, ...] = ()
    """The paths that it was then given."""
    left_out: tuple[str, ...] = ()
    """A message for each file or folder there that could not be read."""


class DamagedIndex(UserError):
    def __init__(self, folder: Path | None, cause: object) -> None:
        super().__init__(
            f"The index {folder} is damaged ({cause}). Delete that folder and run `factzoo index` again."
        )


@contextmanager
def reading(folder: Path | None) -> Iterator[None]:
    """Report tantivy's failures as damage to the index."""
    try:
        yield
    except BaseException as error:
        if isinstance(error, ValueError) and "Permission denied" in str(error):
            raise _forbidden(folder) from None
        # A Rust panic arrives as a BaseException of a class that cannot be imported.
        if isinstance(error, ValueError) or type(error).__name__ == "PanicException":
            raise DamagedIndex(folder, str(error).partition("\n")[0][:200]) from None
        raise


def read_manifest(folder: Path) -> IndexManifest:
    """A manifest that this version cannot use is an error."""
    try:
        manifest = json.loads((folder / INDEX_MANIFEST).read_bytes())
        version = manifest["format_version"]
        if version > FORMAT_VERSION:
            raise UserError(
                f"The index {folder} has format version {version}, and this FactZoo reads version "
                f"{FORMAT_VERSION}. Upgrade FactZoo, or index the documents again into another folder."
            )
        roots, left_out = (tuple(map(str, manifest.get(name, ()))) for name in ("roots", "left_out"))
        return IndexManifest(bool(manifest["complete"]), str(manifest.get("folder", "")), roots, left_out)
    except PermissionError:
        raise _forbidden(folder) from None
    except (FileNotFoundError, IsADirectoryError, ValueError, KeyError, TypeError, RecursionError):
        raise DamagedIndex(folder, f"{INDEX_MANIFEST} is missing or unreadable") from None


def _forbidden(folder: Path | None) -> UserError:
    return UserError(f"You lack a permission on the index {folder}. Ask its owner.")


def write_manifest(folder: Path, manifest: IndexManifest) -> None:
    with replacing_file(folder / INDEX_MANIFEST) as draft:
        draft.write_text(json.dumps({"format_version": FORMAT_VERSION} | dataclasses.asdict(manifest)) + "\n")


def last_commit(folder: Path) -> bytes:
    """Changes with every update of the index."""
    try:
        return (folder / INDEX_MANIFEST).read_bytes() + (folder / INDEX_FILES / "meta.json").read_bytes()
    except OSError:
        return b""  # Opening the index names the cause.


def segments(folder: Path) -> list[dict[str, Any]]:
    """tantivy's own list, in the order in which a searcher numbers them."""
    return json.loads((folder / INDEX_FILES / "meta.json").read_bytes())["segments"]


def create_engine(folder: Path | None) -> tantivy.Index:
    """tantivy's index in `folder`, new if none is there; or one in memory."""
    if folder is None:
        return _configured(tantivy.Index(SCHEMA))
    (folder / INDEX_FILES).mkdir(exist_ok=True)
    return _configured(tantivy.Index(SCHEMA, path=str(folder / INDEX_FILES), reuse=True))


def open_engine(folder: Path, files: Path) -> tantivy.Index:
    with reading(folder):
        engine = _configured(tantivy.Index.open(str(files)))
    check_files(folder, CHECKED_BYTES)
    return engine


def check_files(folder: Path, most_bytes: float = math.inf) -> None:
    """tantivy ends each file with a checksum, which it never reads. The smallest files come first."""
    files = folder / INDEX_FILES
    with reading(folder), suppress(FileNotFoundError):  # A writer may remove a file meanwhile.
        stems = [each["segment_id"].replace("-", "") for each in segments(folder)]
        names = (stem + kind for stem in stems for kind in SEGMENT_SUFFIXES)
        for size, path in sorted(((files / name).stat().st_size, files / name) for name in names):
            if (most_bytes := most_bytes - size) < 0:
                break
            with path.open("rb") as stream, mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ) as data:
                # The contents, a footer of JSON, the footer's length and a mark.
                end = size - 8 - int.from_bytes(data[-8:-4], "little")
                if json.loads(data[end:-8]).get("crc") != zlib.crc32(memoryview(data)[:end]):
                    raise ValueError(f"{path.name} fails its checksum")


@contextmanager
def lockable_files(folder: Path) -> Iterator[Path]:
    """Where to open tantivy's files. That writes a lock, so a read-only index is seen through links."""
    files = folder.resolve() / INDEX_FILES
    if not files.is_dir() or all(os.access(path, os.W_OK) for path in (files, *files.glob(".*.lock"))):
        yield files
        return
    with tempfile.TemporaryDirectory() as view:
        for path in files.iterdir():
            if path.suffix != ".lock":
                Path(view, path.name).symlink_to(path)
        yield Path(view)


def _configured(engine: tantivy.Index) -> tantivy.Index:
    engine.register_tokenizer("content", words.CONTENT)
    engine.config_reader(reload_policy="manual")
    return engine
