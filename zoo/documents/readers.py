"""Reading one file's documents, by the kind of file that its name says it is."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from zoo import limits
from zoo.data.tables import JSON_KINDS
from zoo.data.text_files import TextInMemory, TextSource, file_kind, read_text, require_file
from zoo.documents import collections, mail, opendocument, pdf, powerpoint, sheets, word
from zoo.documents.layout import file_page
from zoo.documents.plain import has_no_suffix, read_plain
from zoo.documents.records import Document, Page
from zoo.errors import UserError
from zoo.progress import log

# Raised whenever a file would be read differently, so that indexes read their files again.
# Installing OCR has the same effect.
READER_VERSION = [3, pdf.has_ocr()]


@dataclass(frozen=True)
class Source:
    """A file, the name that citations give it, and a stamp that changes when the file does."""

    path: Path
    name: str
    stamp: list[int]


class NoText(UserError):
    """A document was read, and states nothing."""


def _text(path: TextSource) -> str:
    text = read_text(path)
    if "\0" in text:
        raise UserError(f"{path} is not a text file. Save it as UTF-8.")
    return text


def _plain(path: TextSource, name: str) -> Iterator[Page]:
    yield file_page(name, "", read_plain(_text(path)), "line")


def _markdown(path: TextSource, name: str) -> Iterator[Page]:
    from zoo.documents.markdown import read_markdown

    yield file_page(name, *read_markdown(_text(path)), "line")


def _html(path: TextSource, name: str) -> Iterator[Page]:
    from zoo.documents.html import read_html

    page = read_html(_text(path))
    if page.generator == "FactZoo":
        raise UserError(f"{path} is a FactZoo report, whose claims are no evidence for themselves.")
    yield file_page(name, page.title, page.blocks, "line", author=page.author)


def _yaml(path: TextSource, name: str) -> Iterator[Page]:
    from zoo.documents.yaml_values import read_yaml

    text = _text(path)
    try:
        title, blocks = read_yaml(text)
    except (ValueError, RecursionError) as error:
        raise UserError(f"{path} cannot be read ({error}).") from None
    yield file_page(name, title, blocks, "line")


def _small(path: Path) -> Path:
    if path.stat().st_size > limits.DOCUMENT_BYTES:
        raise UserError(f"{path} is over the limit of {limits.DOCUMENT_BYTES // 10**6} MB. Split it.")
    if path.suffix.lower() == ".gz":
        raise UserError(f"{path} is compressed. Unpack it first.")
    return path


_TEXT_FORMATS: dict[str, Callable[[TextSource, str], Iterable[Page]]] = {
    **dict.fromkeys((".txt", ".text", ".rst"), _plain),
    **dict.fromkeys((".md", ".markdown"), _markdown),
    **dict.fromkeys((".html", ".htm", ".xhtml"), _html),
    **dict.fromkeys((".csv", ".tsv"), sheets.read_table_documents),
    **dict.fromkeys((".yaml", ".yml"), _yaml),
    **dict.fromkeys(JSON_KINDS, collections.read_json_documents),
}
FORMATS: dict[str, Callable[[Path, str], Iterable[Page]]] = {
    **_TEXT_FORMATS,
    ".pdf": lambda path, name: [pdf.read_pdf(_small(path), name)],
    **dict.fromkeys(pdf.IMAGE_SUFFIXES, lambda path, name: [pdf.read_image(_small(path), name)]),
    ".docx": lambda path, name: [word.read_word(_small(path), name)],
    ".odt": lambda path, name: [opendocument.read_opendocument(_small(path), name)],
    ".pptx": lambda path, name: [powerpoint.read_powerpoint(_small(path), name)],
    ".eml": lambda path, name: [mail.read_mail(_small(path), name)],
    **dict.fromkeys((".xlsx", ".xlsm"), sheets.read_workbook_documents),
    **dict.fromkeys((".db", ".sqlite", ".sqlite3"), lambda path, _: collections.read_database(path)),
}


def read_pages(source: Source) -> Iterator[Page]:
    """Stream the pages of a file that have any text. A file without one is an error.

    Whatever part of the file could not be read is named in the `unread` of one of the pages.
    """
    path = source.path
    require_file(path)
    reader = _plain if has_no_suffix(path) else FORMATS.get(file_kind(path))
    if not reader:
        raise UserError(f"{path} is of a kind that cannot be read. Save it as one of {', '.join(FORMATS)}.")
    yield from _pages_with_text(path, lambda: reader(path, source.name))


def read_string(text: str, name: str, kind: str = "") -> list[Page]:
    """The pages of a text in memory, in the format of `kind` or of the suffix of `name`; else as Markdown."""
    source = TextInMemory(name, text)
    reader = _TEXT_FORMATS.get(kind or file_kind(source), _markdown)
    return list(_pages_with_text(source, lambda: reader(source, name)))


def _pages_with_text(path: TextSource, read: Callable[[], Iterable[Page]]) -> Iterator[Page]:
    # One page is held back, to carry the messages of the empty pages after it.
    held: Page | None = None
    unread: list[str] = []
    try:
        for page in read():
            if not page.entries:
                unread += page.unread
                continue
            if held:
                yield held
            held = page
    except OSError as error:
        raise UserError(f"{path} cannot be read ({error.strerror}).") from None
    except UserError:
        raise
    except Exception as error:  # One odd file that trips a parser must not end a run over thousands.
        raise UserError(f"{path} cannot be read ({type(error).__name__}: {error}).") from None
    if not held:
        raise NoText(" ".join([f"{path} holds no text.", *unread]))
    yield held._replace(unread=(*held.unread, *unread))


def read_documents(path: str | Path, name: str | None = None) -> list[Document]:
    """The documents of one file, which keeps its suffix. Citations and errors call it `name`."""
    try:
        pages = list(read_pages(Source(Path(path), name or Path(path).name, [])))
    except UserError as error:
        raise UserError(str(error).replace(str(path), name or str(path))) from None
    for message in (message for page in pages for message in page.unread):
        log.warning("%s", message)
    return [page.document() for page in pages]
