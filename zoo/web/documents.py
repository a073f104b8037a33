"""A request's own documents. Nothing of them outlives the request."""

import logging
import sys
from collections.abc import Iterable, Sequence
from logging.handlers import BufferingHandler
from pathlib import Path, PureWindowsPath
from typing import Any, BinaryIO

from pydantic import BaseModel

from zoo import limits
from zoo.data.text_files import unpacked_size
from zoo.documents import FORMATS, Document, read_documents
from zoo.documents.in_memory import TextDocument, text_pages
from zoo.documents.parsed import ParsedFile
from zoo.documents.plain import has_no_suffix
from zoo.errors import UserError
from zoo.progress import log
from zoo.text.sentences import tidy
from zoo.web.isolation import run_isolated, run_job
from zoo.web.limits import LIMITS

# A database can hold queries that run when it is read.
UPLOAD_KINDS = tuple(kind for kind in FORMATS if kind not in (".db", ".sqlite", ".sqlite3"))
LONGEST_NAME = 200
LONGEST_TITLE = 1_000
ADVICE = "For more, start the server with --corpus."

Upload = tuple[str, BinaryIO]
"""A file's name, which is only ever shown, and its content."""


class Reading(BaseModel):
    documents: list[Document] = []
    notes: list[str] = []
    """What the readers had to leave out."""
    error: str = ""


def read_request(
    texts: Sequence[TextDocument], files: Sequence[Upload], parsed: Sequence[ParsedFile] = ()
) -> Reading:
    """All of a request's documents. A file that cannot be read refuses the request."""
    if (count := len(texts) + len(files) + len(parsed)) > LIMITS.documents:
        raise UserError(f"There are {count:,} documents, and a check takes {LIMITS.documents}. {ADVICE}")
    _check_characters(sum(len(each.text) for each in texts))
    names = iter(_distinct([*(each.name for each in texts), *(base_name(name) for name, _ in files)]))
    pasted = [page.document() for each in texts for page in text_pages(each._replace(name=next(names)))]
    whole = Reading(documents=[*pasted, *(document for each in parsed for document in each.documents())])
    for reading in read_uploads([(next(names), content) for _, content in files]):
        if reading.error:
            raise UserError(reading.error)
        whole.documents += reading.documents
        whole.notes += reading.notes
    _check_size(whole.documents)
    return whole


def read_uploads(files: Sequence[Upload]) -> list[Reading]:
    """Each file's documents, or else its `error`."""
    if not files:
        return []
    stored = [(_suffix(name), content) for name, content in files]
    found = run_isolated(__name__, stored, names=[name for name, _ in files])
    return list(map(Reading.model_validate, found))


def base_name(name: str) -> str:
    """An uploaded file's name, without any folder."""
    return _shown(PureWindowsPath(name).name)


def check_unpacked_size(path: Path, name: str) -> None:
    if unpacked_size(path) > LIMITS.unpacked_bytes:
        raise UserError(f"{name} unpacks to over {LIMITS.unpacked_bytes // 10**6} MB. Split it.")


def _shown(name: str) -> str:
    return tidy(name)[-LONGEST_NAME:] or "Document"


def _distinct(names: Iterable[str]) -> list[str]:
    """Citations go by name, so two files called notes.txt become notes.txt and (2) notes.txt."""
    taken: list[str] = []
    for name in map(_shown, names):
        candidates = (f"({number}) {name}" if number > 1 else name for number in range(1, len(taken) + 2))
        taken.append(next(each for each in candidates if each not in taken))
    return taken


def _check_characters(count: int) -> None:
    if count > LIMITS.document_characters:
        raise UserError(f"A check's documents may hold {LIMITS.document_characters:,} characters. {ADVICE}")


def _check_size(documents: Sequence[Document]) -> None:
    sentences = [sentence for document in documents for sentence in document.sentences]
    _check_characters(sum(len(sentence.text) for sentence in sentences))
    if len(sentences) > LIMITS.document_sentences:
        raise UserError(f"A check's documents may hold {LIMITS.document_sentences:,} sentences. {ADVICE}")
    for each in sentences:
        longest_name = max(len(each.title), len(each.document))
        if len(each.text) > limits.SENTENCE_CHARACTERS or longest_name > LONGEST_TITLE:
            raise UserError(
                f"{each.location[:LONGEST_NAME]}: a sentence may hold {limits.SENTENCE_CHARACTERS:,} "
                f"characters, and a title or an id {LONGEST_TITLE:,}."
            )


def _suffix(name: str) -> str:
    """Empty for a kind of file that cannot be uploaded."""
    kind = next((kind for kind in UPLOAD_KINDS if name.lower().endswith(kind)), "")
    return kind or (".txt" if has_no_suffix(Path(name)) else "")


def _read_files(paths: Sequence[Path], names: Sequence[str]) -> list[dict[str, Any]]:
    warnings = BufferingHandler(sys.maxsize)
    warnings.setLevel(logging.WARNING)
    log.addHandler(warnings)
    readings: list[Reading] = []
    for path, name in zip(paths, names, strict=True):
        try:
            if not path.suffix:
                raise UserError(
                    f"{name} is of a kind that cannot be uploaded. Save it as PDF, Word, text or a table."
                )
            check_unpacked_size(path, name)
            documents = read_documents(path, name)
            # With the earlier files, so that the server is never sent more than one check could use.
            _check_size([*(each for reading in readings for each in reading.documents), *documents])
            notes = [each.getMessage().replace(str(path), name) for each in warnings.buffer]
            readings.append(Reading(documents=documents, notes=notes))
        except UserError as error:
            readings.append(Reading(error=tidy(str(error))))
        warnings.flush()
    return [each.model_dump(mode="json") for each in readings]


if __name__ == "__main__":
    run_job(_read_files)
