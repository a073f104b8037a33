"""Finding the files of a corpus, and the names under which they are cited."""

import itertools
import os
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from zoo.data.text_files import file_kind
from zoo.documents.plain import has_no_suffix, is_prose
from zoo.documents.readers import FORMATS, Source
from zoo.errors import UserError
from zoo.files import has_receipt
from zoo.progress import log

INDEX_MANIFEST = "factzoo-index.json"
INDEX_FILES = "factzoo-passages"
# Documents that need converting. Unlike pictures or code, each is reported by name.
OTHER_DOCUMENTS = (".doc", ".epub", ".msg", ".odp", ".ods", ".pages", ".ppt", ".rtf", ".xls")


def is_index(folder: Path) -> bool:
    # Unlike Path.exists, this does not raise in a folder that may not be entered.
    return any(map(os.path.exists, (folder / INDEX_MANIFEST, folder / INDEX_FILES)))


def is_document(path: Path) -> bool:
    """Whether a file found in a folder is read, or else reported by name."""
    if has_no_suffix(path):
        return path.is_file() and is_prose(path)
    return file_kind(path) in FORMATS or file_kind(path) in OTHER_DOCUMENTS


def check_roots(roots: Sequence[Path]) -> None:
    """Refuse paths that cannot have been meant as documents."""
    if not roots:
        raise UserError("Name at least one file or folder of documents.")
    for root in roots:
        if not root.exists():
            raise UserError(f"{root}: no such file or folder.")
        if root.is_dir() and not os.access(root, os.R_OK | os.X_OK):
            raise UserError(f"{root}: you have no permission to read it.")
        if is_index(root):
            raise UserError(
                f"{root} is an index, where documents are needed. An index can only be used alone."
            )


def find_sources(roots: Sequence[Path], strict: bool = True) -> tuple[list[Source], list[str]]:
    """The files to read, each once and in a fixed order, and a message for each that cannot be reached.

    Unless `strict`, a root that is missing gets a message too. Messages name no folder above a root.
    """
    if strict:
        check_roots(roots)
    problems: list[str] = []
    passed_over: Counter[str] = Counter()
    found: dict[str, tuple[Path, int]] = {}  # By real path: the path, and how many parts lie under its root.
    for root, path in _files(roots, problems):
        if path != root and not is_document(path):
            passed_over[file_kind(path) or "no suffix"] += 1
        elif path == root or not has_receipt(path):  # Our own verdicts are no evidence.
            depth = len(path.relative_to(root).parts) + (len(roots) > 1 or path == root)
            found.setdefault(os.path.realpath(path), (path, depth))
    if passed_over:
        kinds = ", ".join(f"{count} {kind}" for kind, count in passed_over.most_common(8))
        log.info("Passed over files that are not documents: %s.", kinds)
    sources = []
    for (path, _), name in zip(found.values(), _names(list(found.values())), strict=True):
        try:
            sources.append(Source(path.absolute(), name, stamp_of(path)))
        except OSError as error:
            problems.append(f"{name} cannot be read ({error.strerror}).")
    return sources, problems


def stamps_under(roots: Sequence[Path]) -> list[object]:
    """A quick look, whose result changes whenever that of `find_sources` does."""
    problems: list[str] = []
    stamps: list[object] = []
    for root, path in _files([root.absolute() for root in roots], problems):
        if path is root or is_document(path):
            try:
                stamps.append((str(path), stamp_of(path)))
            except OSError:
                stamps.append(str(path))
    return [*stamps, *problems]


def stamp_of(path: str | Path) -> list[int]:
    """The change time reveals an edit that kept the size and put the modification time back."""
    status = os.stat(path)  # noqa: PTH116
    return [status.st_size, status.st_mtime_ns, status.st_ctime_ns]


def possible_names(path: Path) -> set[str]:
    """The names that `find_sources` can have given this file, whichever folders it was asked for."""
    spellings = Path(os.path.normpath(path.absolute())).parts, path.resolve().parts
    return {_printable("/".join(parts[start:])) for parts in spellings for start in range(len(parts))}


def _files(roots: Sequence[Path], problems: list[str]) -> Iterator[tuple[Path, Path]]:
    """Each file, after the root that it was found under."""
    real = {root: Path(os.path.realpath(root)) for root in roots}
    for root in sorted(real, key=real.__getitem__):
        is_folder = os.path.isdir(root)  # noqa: PTH112
        yield from (
            (root, path) for path in (_walk(root, set(real.values()), problems) if is_folder else [root])
        )


def _walk(root: Path, given: set[Path], problems: list[str]) -> Iterator[Path]:
    """`given` are the real paths of all the roots. No link is followed out of them."""

    def report(path: Path, problem: str) -> None:
        above = [Path(os.path.normpath(root.absolute())).name] if len(given) > 1 or path == root else []
        problems.append(f"{_printable('/'.join([*above, *path.relative_to(root).parts]))} {problem}")

    waiting, visited = [root], set()
    while waiting:
        folder = waiting.pop()
        if (real := os.path.realpath(folder)) in visited or is_index(folder):
            continue
        visited.add(real)
        try:
            with os.scandir(folder) as listing:
                entries = sorted(
                    (each for each in listing if not _is_hidden(each.name)), key=lambda each: each.name
                )
        except OSError as error:
            report(folder, f"cannot be read ({error.strerror}).")
            continue
        folders = []
        for entry in entries:
            path, is_folder, is_link = folder / entry.name, False, False
            with suppress(OSError):  # Taken for a file, it is reported when it is read.
                is_link = entry.is_symlink()
                is_folder = entry.is_dir()
            # Every folder is resolved, as Windows's junctions do not count as links.
            target = Path(os.path.realpath(path)) if is_link or is_folder else None
            if target and given.isdisjoint((target, *target.parents)):
                if is_folder or file_kind(path) in (*FORMATS, *OTHER_DOCUMENTS, ""):
                    report(
                        path, "is a link that leads out of the given folders. To have it read, name it too."
                    )
            elif is_folder:
                folders.append(path)
            else:
                yield path
        waiting += reversed(folders)


def _is_hidden(name: str) -> bool:
    # Word's lock files start with "~$".
    return name.startswith((".", "~$")) or name in ("__MACOSX", "Thumbs.db")


def _names(files: list[tuple[Path, int]]) -> list[str]:
    """Each path's last parts, with more of them for as long as two names are the same."""
    parts = [Path(os.path.normpath(path.absolute())).parts for path, _ in files]
    depths = [depth for _, depth in files]
    for step in itertools.count():
        names = [_printable("/".join(each[-depth:])) for each, depth in zip(parts, depths, strict=True)]
        counts = Counter(names)
        if len(counts) == len(names) or step > max(map(len, parts)):
            break
        depths = [depth + (counts[name] > 1) for name, depth in zip(names, depths, strict=True)]
    # Only names that differ in their Unicode spelling alone are still the same here.
    return [f"{name} ({at})" if counts[name] > 1 else name for at, name in enumerate(names)]


def _printable(name: str) -> str:
    return unicodedata.normalize("NFC", name.encode(errors="backslashreplace").decode())
