"""Building an index, and bringing one up to date.

What is known of each file is a record in the index itself, committed together with the file's passages, so
the two cannot disagree after a crash.
"""

import dataclasses
import os
import shutil
from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

import tantivy

from zoo.documents import (
    FORMATS,
    INDEX_FILES,
    INDEX_MANIFEST,
    READER_VERSION,
    Page,
    Source,
    find_sources,
    is_index,
)
from zoo.documents.parallel import read_files
from zoo.errors import UserError
from zoo.files import DRAFT, checksum, exclusive, fingerprint, private_folder, spread_mode
from zoo.progress import log, progress
from zoo.retrieval import purging
from zoo.retrieval.folder import (
    DamagedIndex,
    IndexManifest,
    create_engine,
    open_engine,
    read_manifest,
    reading,
    segments,
    write_manifest,
)
from zoo.retrieval.index import Index
from zoo.retrieval.indexed_files import (
    IndexedFile,
    IndexedFiles,
    delete_file_records,
    document_keys,
    file_records,
)
from zoo.retrieval.passages import filed_languages, key_of, passage_records
from zoo.retrieval.vectors import forget_removed, vector_files
from zoo.text.languages.codes import COVERED, not_covered

WRITER_BYTES = 96_000_000
# A first run saves its work after the file that brings it to this many new documents, or this many files.
CHECKPOINT_DOCUMENTS = 100_000
CHECKPOINT_FILES = 200
NAMES_SHOWN = 5


@dataclass
class IndexReport:
    """What a run did. `documents` counts those of the whole index; the other counts are of files."""

    documents: int = 0
    added: int = 0
    changed: int = 0
    removed: int = 0
    unchanged: int = 0
    problems: list[str] = field(default_factory=list)  # One message for each file left out.
    unread_parts: list[str] = field(default_factory=list)  # One for each part of an indexed file.
    repeated_ids: int = 0  # Ids that several documents share; counted by a run that changes something.


def build_index(
    paths: str | Path | Iterable[str | Path], output: str | Path, wait: bool = False, strict: bool = True
) -> IndexReport:
    """Make `output` an index of exactly the documents now at `paths`, reading only new and changed files.

    A second run on the same `output` is refused, or with `wait` takes its turn. Unless `strict`, a missing
    path is only reported, and a new index may be empty.
    """
    roots = [Path(path).expanduser() for path in ([paths] if isinstance(paths, str | Path) else paths)]
    folder = Path(output).expanduser()
    sources, problems = find_sources(roots, strict)
    try:
        _check_target(folder)  # Before the lock too, which is a file beside the folder.
        folder.resolve().parent.mkdir(parents=True, exist_ok=True)
        with exclusive(folder, wait):
            _check_target(folder)
            report = _build(roots, sources, folder, IndexReport(problems=problems), strict)
    except OSError as error:
        raise _cannot_write(folder, error.strerror) from None
    for problem in report.problems:
        log.warning("Left out: %s", problem)
    for part in report.unread_parts:
        log.warning("%s", part)
    return report


def _check_target(folder: Path) -> None:
    # A draft is the manifest of a run that was killed at its very start.
    is_taken = folder.exists() and (
        not folder.is_dir() or any(DRAFT not in each.name for each in folder.iterdir())
    )
    if is_taken and not is_index(folder):
        raise UserError(f"{folder} exists and is not an index. Choose a new or empty folder for the output.")


def _build(
    roots: Sequence[Path], sources: Sequence[Source], folder: Path, report: IndexReport, strict: bool
) -> IndexReport:
    existed = folder.exists()
    if not is_index(folder):
        if strict and not sources:
            raise no_documents(roots, report.problems)
        write_manifest(private_folder(folder), IndexManifest(complete=False))
    before = read_manifest(folder)
    if not before.roots:
        private_folder(folder)  # FactZoo 0.1.0 left it open to all. A later `chmod` is the user's choice.
    with _writing(folder):
        engine = open_engine(folder, folder / INDEX_FILES) if before.complete else create_engine(folder)
    places = tuple(sorted(map(os.path.realpath, roots)))
    may_empty = not strict or (
        before.complete and _is_same_corpus(Index(engine, folder, before).files, places)
    )
    update = _Update(engine, folder, report, checkpoints=not before.complete)
    try:
        update.run(sources, may_empty)
        if not report.documents and not may_empty:
            if not before.complete:
                shutil.rmtree(folder if not existed else folder / INDEX_FILES)
                (folder / INDEX_MANIFEST).unlink(missing_ok=True)
            raise no_documents(roots, report.problems)
        report.problems.sort()
        after = IndexManifest(True, os.path.realpath(folder), places, tuple(report.problems))
        if after != before:
            write_manifest(folder, after)
        if not report.documents:
            for path in vector_files(folder):
                path.unlink(missing_ok=True)
        elif report.changed or report.removed:
            forget_removed(Index(engine, folder))
        update.purge()
    finally:
        if folder.exists():
            spread_mode(folder)
    if report.added or report.changed or not before.complete:
        _report_repeats(Index(engine, folder), update.keys, report)
    return report


def _is_same_corpus(files: IndexedFiles, roots: Sequence[str]) -> bool:
    """Only then may finding no documents empty the index. Otherwise the path is likely a mistake."""
    return not files.roots or any(
        Path(old).is_relative_to(new) or Path(new).is_relative_to(old) for old in files.roots for new in roots
    )


class _Update:
    """One run. Without `checkpoints` it commits once, so readers see the earlier index until all is done."""

    def __init__(self, engine: tantivy.Index, folder: Path, report: IndexReport, checkpoints: bool) -> None:
        self.engine, self.folder, self.report, self.checkpoints = engine, folder, report, checkpoints
        # Eight bytes for each document: all that is kept in order to find repeated ids.
        self.keys = array("q")

    def run(self, sources: Sequence[Source], may_empty: bool) -> None:
        pending = {source.name: source for source in sources}
        outdated, restamped = self._compare(pending)
        gone = outdated - pending.keys()
        self.report.removed, self.report.unchanged = len(gone), len(sources) - len(pending)
        if pending or gone or restamped:
            with self._writer() as writer:
                for name in outdated:
                    writer.delete_documents_by_term("source", key_of(name))
                delete_file_records(writer, (file.name for file, _ in restamped))
                for file, keys in restamped:
                    writer.add_document(file.record(keys))
                self._add_all(writer, list(pending.values()), outdated)
                if self.keys or may_empty:
                    writer.commit()
        self.report.documents = len(self.keys)
        self.report.unread_parts.sort()

    def purge(self) -> None:
        """Leave no byte of removed text. If this is interrupted, the next run does it."""
        while wanted := purging.segments_to_empty(self.folder):
            with _writing(self.folder):
                self.engine.reload()
            listed = segments(self.folder)  # Before there is a writer, whose merges would change the list.
            with self._writer() as writer:
                purging.move_live_records(self.engine, writer, listed)
                writer.commit()
            if wanted & purging.segments_to_empty(self.folder):
                raise DamagedIndex(self.folder, "removed text cannot be cleared from it")
        if purging.has_leftovers(self.folder):
            with self._writer():
                pass

    def _compare(self, pending: dict[str, Source]) -> tuple[set[str], list[tuple[IndexedFile, array]]]:
        """Take the files that need no reading out of `pending`, and note their keys.

        Gives the names of the index's other files, and new records for those only touched or moved.
        """
        outdated, restamped = set(), []
        with reading(self.folder):
            for record in file_records(self.engine.searcher()):
                file = IndexedFile.read(record)
                source = pending.get(file.name)
                if not source or not _is_current(file, source):
                    outdated.add(file.name)
                    continue
                del pending[file.name]
                self.keys.extend(keys := document_keys(record))
                self.report.unread_parts += file.unread
                now = dataclasses.replace(file, stamp=source.stamp, path=os.path.realpath(source.path))
                if now != file:
                    restamped.append((now, keys))
        return outdated, restamped

    @contextmanager
    def _writer(self) -> Iterator[tantivy.IndexWriter]:
        """What the block does not commit is dropped."""
        with _writing(self.folder):
            writer = self.engine.writer(WRITER_BYTES, num_threads=1)
            try:
                writer.commit()  # Clears away what a killed run left, whose file names this run may need.
                yield writer
            except BaseException:
                with suppress(ValueError):
                    writer.rollback()
                    writer.wait_merging_threads()
                raise
            writer.wait_merging_threads()

    def _add_all(self, writer: tantivy.IndexWriter, sources: Sequence[Source], known: set[str]) -> None:
        # Taken before any reading, so that a file that is edited meanwhile counts as changed.
        checksums = {source.name: _checksum(source) for source in sources}
        saved_documents, saved_files = len(self.keys), 0
        by_file = len(sources) > 1
        bar = progress("Reading files", len(sources)) if by_file else progress("Indexing documents")
        with bar as advance, closing(read_files(sources)) as readings:
            for done, (source, pages) in enumerate(readings, start=1):
                pages = _counted(pages, (lambda _: advance(0)) if by_file else advance)
                if self._add(writer, source, pages, checksums[source.name]):
                    self.report.changed += source.name in known
                    self.report.added += source.name not in known
                else:
                    self.report.removed += source.name in known
                advance(by_file)
                due = (
                    len(self.keys) - saved_documents >= CHECKPOINT_DOCUMENTS
                    or done - saved_files >= CHECKPOINT_FILES
                )
                if self.checkpoints and due:
                    writer.commit()
                    saved_documents, saved_files = len(self.keys), done

    def _add(self, writer: tantivy.IndexWriter, source: Source, pages: Iterable[Page], content: str) -> bool:
        """Add all of a file, or none of it."""
        source_key, keys, unread = key_of(source.name), array("q"), list[str]()
        try:
            for page in pages:
                messages = add_page(writer, page, source_key, len(keys))
                keys.append(key_of(page.id))
                unread += (_by_name(message, source) for message in messages)
        except UserError as error:
            self.report.problems.append(_by_name(str(error), source))
            if keys:
                writer.delete_documents_by_term("source", source_key)
            return False
        path = os.path.realpath(source.path)
        writer.add_document(
            IndexedFile(source.name, source.stamp, path, content, READER_VERSION, unread).record(keys)
        )
        self.keys.extend(keys)
        self.report.unread_parts += unread
        return True


def _is_current(file: IndexedFile, source: Source) -> bool:
    """Whether reading the file again would give the passages that the index has."""
    if fingerprint(file.reader) != fingerprint(READER_VERSION) or file.stamp[0] != source.stamp[0]:
        return False
    return file.stamp == source.stamp or "" != _checksum(source) == file.checksum


def _checksum(source: Source) -> str:
    try:
        return checksum(source.path) if source.path.is_file() else ""  # A pipe would never end.
    except OSError:
        return ""  # Reading the file names the cause.


def _by_name(message: str, source: Source) -> str:
    """These messages reach reports and a server's visitors, who must not learn where the documents are."""
    return message.replace(str(source.path), source.name)


def _counted(pages: Iterator[Page], advance: Callable[[int], None]) -> Iterator[Page]:
    for count, page in enumerate(pages, start=1):
        if count % 1000 == 0:
            advance(1000)
        yield page


def add_page(writer: tantivy.IndexWriter, page: Page, source_key: int, position: int) -> list[str]:
    """Add a page's passages, and return a message for each part of it that is no evidence."""
    languages = set()
    for record in passage_records(page, key_of(page.id), source_key, position):
        languages.update(filed_languages(record))
        writer.add_document(record)
    uncovered = (
        f"{page.id} has text that is no evidence. {not_covered(each)}" for each in languages - COVERED
    )
    return [*page.unread, *sorted(uncovered)]


def _report_repeats(index: Index, keys: array, report: IndexReport) -> None:
    import numpy

    ordered = numpy.sort(numpy.frombuffer(keys, dtype=numpy.int64))
    repeated = numpy.unique(ordered[1:][ordered[1:] == ordered[:-1]])
    report.repeated_ids = len(repeated)
    if len(repeated):
        log.warning(
            "Several documents share an id, %d times (such as %s). All are searched, but a citation by id "
            "cannot tell them apart: give each its own id.",
            len(repeated),
            ", ".join(repr(index.identifier(int(key))) for key in repeated[:NAMES_SHOWN]),
        )


@contextmanager
def _writing(folder: Path) -> Iterator[None]:
    try:
        yield
    except ValueError as error:  # tantivy raises no other kind.
        raise _cannot_write(folder, error) from None


def _cannot_write(folder: Path, cause: object) -> UserError:
    return UserError(
        f"Cannot write the index {folder} ({cause}). Check that the disk has room and that you may write "
        "there, then run the same command again; an earlier index there is intact."
    )


def no_documents(roots: Sequence[Path], problems: Sequence[str]) -> UserError:
    reasons = " ".join(problems[:NAMES_SHOWN]) or f"These kinds of file are read: {', '.join(FORMATS)}."
    return UserError(f"No document with any text was found in {', '.join(map(str, roots))}. {reasons}")
