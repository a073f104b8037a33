"""Reading one file's documents, by the kind of file that its name says it is."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from zoo import limits
from zoo.data.corpus import collections, office
from zoo.data.corpus.layout import file_page
from zoo.data.corpus.records import Document, Page
from zoo.data.tables import JSON_KINDS
from zoo.data.text_files import file_kind, read_text, require_file
from zoo.errors import UserError
from zoo.text.blocks import numbered_lines, plain_blocks


@dataclass(frozen=True)
class Source:
    """A file, the name that citations give it, and a stamp that changes when the file does."""

    path: Path
    name: str
    stamp: list[int]


def _text(path: Path) -> str:
    text = read_text(path)
    if "\0" in text:
        raise UserError(f"{path} is not a text file, or not in UTF-8. Save it as UTF-8.")
    return text


def _plain(path: Path, name: str) -> Iterator[Page]:
    yield file_page(name, "", list(plain_blocks(numbered_lines(_text(path)))), "line")


def _markdown(path: Path, name: str) -> Iterator[Page]:
    from zoo.text.markdown import read_markdown

    yield file_page(name, *read_markdown(_text(path)), "line")


def _html(path: Path, name: str) -> Iterator[Page]:
    from zoo.text.html import read_html

    # Bytes, because a page states its own encoding.
    content = _small(path).read_bytes()
    if b'<meta name="generator" content="FactZoo">' in content[:1000]:
        raise UserError(f"{path} is a FactZoo report, whose claims are no evidence for themselves.")
    yield file_page(name, *read_html(content), "line")


def _small(path: Path) -> Path:
    if path.stat().st_size > limits.DOCUMENT_BYTES:
        raise UserError(f"{path} is over the limit of {limits.DOCUMENT_BYTES // 10**6} MB. Split it.")
    if path.suffix.lower() == ".gz":
        raise UserError(f"{path} is compressed. Unpack it first.")
    return path


FORMATS: dict[str, Callable[[Path, str], Iterable[Page]]] = {
    **dict.fromkeys((".txt", ".text", ".rst"), _plain),
    **dict.fromkeys((".md", ".markdown"), _markdown),
    **dict.fromkeys((".html", ".htm", ".xhtml"), _html),
    ".pdf": lambda path, name: [office.read_pdf(_small(path), name)],
    ".docx": lambda path, name: [office.read_word(_small(path), name)],
    **dict.fromkeys((".csv", ".tsv"), collections.read_table_documents),
    ".xlsx": collections.read_workbook_documents,
    **dict.fromkeys(JSON_KINDS, collections.read_json_documents),
    **dict.fromkeys((".db", ".sqlite", ".sqlite3"), lambda path, _: collections.read_database(path)),
}


def read_pages(source: Source) -> Iterator[Page]:
    """Stream the pages of a file that have any text. A file without one is an error."""
    path = source.path
    require_file(path)
    if file_kind(path) not in FORMATS:
        raise UserError(f"{path} is of a kind that cannot be read. Save it as one of {', '.join(FORMATS)}.")
    found = False
    try:
        for page in FORMATS[file_kind(path)](path, source.name):
            if page.entries:
                found = True
                yield page
    except OSError as error:
        raise UserError(f"{path} cannot be read ({error.strerror}).") from None
    except UserError:
        raise
    except Exception as error:  # One odd file that trips a parser must not end a run over thousands.
        raise UserError(f"{path} cannot be read ({type(error).__name__}: {error}).") from None
    if not found:
        raise UserError(f"{path} holds no text.")


def read_documents(path: str | Path, name: str | None = None) -> list[Document]:
    """The documents of one file, which keeps its suffix. Citations and errors call it `name`."""
    try:
        return [page.document() for page in read_pages(Source(Path(path), name or Path(path).name, []))]
    except UserError as error:
        raise UserError(str(error).replace(str(path), name or str(path))) from None
