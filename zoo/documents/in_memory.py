"""Documents that a caller holds in memory: strings, dicts, and other libraries' document objects."""

import json
import re
from collections.abc import Iterable, Mapping
from pathlib import PurePath
from typing import Any, NamedTuple

from zoo import limits
from zoo.documents.readers import NoText, read_string
from zoo.documents.records import Page
from zoo.errors import UserError
from zoo.text.sentences import tidy

TEXT_KEYS = ("text", "page_content", "content", "contents", "body", "passage", "document", "chunk")
NAME_KEYS = ("name", "source", "file_name", "filename", "title", "url", "id")
LONGEST_NAME = 200


class TextDocument(NamedTuple):
    """A document's text, and what citations call it. The name's suffix says how the text is read."""

    name: str
    text: str
    title: str = ""
    """What the text is about, where it does not say so itself."""


def text_documents(given: Any) -> tuple[TextDocument, ...]:
    """One document or several, each with a name of its own."""
    is_one = isinstance(given, str | Mapping | TextDocument | PurePath) or _held_text(given) is not None
    if not is_one and (isinstance(given, bytes) or not isinstance(given, Iterable)):
        raise UserError(f"`documents` must be a list of texts, not {type(given).__name__}.")
    documents, taken = [], set()
    for number, each in enumerate([given] if is_one else given, 1):
        name, text, title = _document(each, number)
        name = tidy(name)[-LONGEST_NAME:] or f"Document {number}"
        if len(text) > limits.DOCUMENT_BYTES:
            raise UserError(f"{name} is over the limit of {limits.DOCUMENT_BYTES // 10**6} MB. Split it.")
        # Chunks of one file share its name, and citations go by name.
        documents.append(TextDocument(f"({number}) {name}" if name in taken else name, text, title))
        taken.add(name)
    return tuple(documents)


def text_pages(document: TextDocument) -> list[Page]:
    """Its pages; none if it states nothing, like a retrieved chunk that is only a question."""
    name, text, title = document
    if not any(map(str.isalnum, text)):
        return []
    try:
        pages = read_string(text, name, kind="" if _is_whole(document) else _kind(text))
    except NoText:
        return []
    # A made-up name says nothing about the text.
    is_made_up = re.fullmatch(r"Document \d+", name)
    return [
        page._replace(title=title)
        if (title and len(pages) == 1) or (is_made_up and page.title == name)
        else page
        for page in pages
    ]


def _is_whole(document: TextDocument) -> bool:
    """Whether the text is in the format that its name says. A chunk of prices.json is plain text by now."""
    suffix = PurePath(document.name).suffix.lower()
    if suffix in (".html", ".htm"):
        return "</" in document.text
    if suffix in (".csv", ".tsv"):
        lines = document.text.strip().splitlines()
        return len(lines) > 1 and ": " not in lines[0]
    return suffix in (".txt", ".md")


def _kind(text: str) -> str:
    try:
        return ".json" if isinstance(json.loads(text), dict | list) else ".md"
    except (ValueError, RecursionError):
        return ".md"


def _held_text(given: Any) -> str | None:
    """The text of LangChain's `Document`, or of LlamaIndex's documents and nodes."""
    values = (getattr(given, name, None) for name in ("page_content", "text", "content"))
    return next((value for value in values if isinstance(value, str)), None)


def _document(given: Any, number: int) -> TextDocument:
    if isinstance(given, TextDocument):
        return given
    if isinstance(given, str):
        return TextDocument("", given)
    if isinstance(given, PurePath):
        raise UserError(f"`documents` takes texts. For the file {given}, use FactChecker(corpus).")
    if isinstance(given, Mapping):
        text = next((given[key] for key in TEXT_KEYS if isinstance(given.get(key), str)), None)
        if text is None:  # A record of facts, such as a tool's result.
            return TextDocument("", json.dumps(dict(given), default=str))
        metadata = given.get("metadata")
        fields = {**(metadata if isinstance(metadata, Mapping) else {}), **given}
    elif (text := _held_text(given)) is not None:
        fields = dict(getattr(given, "metadata", None) or {})
    else:
        raise UserError(f"Document {number} is {type(given).__name__}. Give a string, or a dict with `text`.")
    name = next((str(fields[key]) for key in NAME_KEYS if fields.get(key) not in (None, "")), "")
    return TextDocument(name, text, tidy(str(fields.get("title") or ""))[:LONGEST_NAME])
