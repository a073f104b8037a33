"""What the index holds: a page cut into passages, each one search record."""

import hashlib
import json
import unicodedata
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import tantivy

from zoo.documents import Page
from zoo.retrieval import words
from zoo.text.languages.codes import ENGLISH
from zoo.text.languages.detection import languages_of

# Most encyclopedia introductions and abstracts fit in one; the work for a claim is bounded by this size.
PASSAGE_CHARACTERS = 3_000
PASSAGE_SENTENCES = 60
# A word in the title counts as this many in the text.
TITLE_REPEATS = 2
LONGEST_NAME = 300
# A passage that is not all English is filed under this name, and under one for each of its languages.
NOT_ENGLISH = "language:"


def _schema() -> tantivy.Schema:
    builder = tantivy.SchemaBuilder()
    builder.add_text_field("text", tokenizer_name="content", index_option="freq")
    builder.add_text_field("name", tokenizer_name="raw", index_option="basic")
    builder.add_text_field("title", tokenizer_name="content", index_option="basic")
    builder.add_integer_field("key", indexed=True, fast=True)
    builder.add_integer_field("source", indexed=True)
    builder.add_integer_field("line", fast=True)
    builder.add_boolean_field("is_source", indexed=True)
    builder.add_bytes_field("content", stored=True)
    return builder.build()


SCHEMA = _schema()
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def key_of(name: str) -> int:
    """A 64-bit stand-in for an id, the same for its NFC and NFD spellings."""
    spelling = unicodedata.normalize("NFC", name).encode(errors="replace")
    return int.from_bytes(hashlib.blake2b(spelling, digest_size=8).digest(), signed=True)


def pack(value: object) -> bytes:
    """JSON behind its checksum: tantivy checks none, and damaged text must not be cited."""
    content = _encode(value).encode()
    return zlib.crc32(content).to_bytes(4) + content


def unpack(record: tantivy.Document, number: int = 0) -> list:
    packed = record.get_all("content")[number] if number else record.get_first("content")
    if not packed or zlib.crc32(packed[4:]).to_bytes(4) != packed[:4]:
        raise ValueError("a stored record fails its checksum")
    return json.loads(packed[4:])


def passage_records(page: Page, key: int, source: int, position: int) -> Iterator[tantivy.Document]:
    """The search records of the page that stands at `position` in the file whose key is `source`."""
    parts = _cut(page)
    for part, (entries, texts) in enumerate(parts):
        yield _record(page, entries, texts, key, (source, position, part, len(parts)))


def _record(
    page: Page, entries: Sequence, texts: list[str], key: int, place: tuple[int, int, int, int]
) -> tantivy.Document:
    source, _, part, _ = place
    record = tantivy.Document()
    text = f"{page.title} " * TITLE_REPEATS + " ".join(texts)
    record.add_text("text", words.searchable(text))
    if (languages := _languages(page, entries)) != (ENGLISH,):
        for language in ("", *languages):
            record.add_text("name", NOT_ENGLISH + language)
        for language in (each for each in languages if each != ENGLISH):
            record.add_text("text", " ".join(words.local_terms(text, language)))
    if part == 0 and 0 < len(name := words.title_name(page.title)) <= LONGEST_NAME:
        record.add_text("name", name)
        record.add_text("title", words.searchable(page.title))
    record.add_integer("key", key)
    record.add_integer("source", source)
    record.add_integer("line", entries[0][0])
    record.add_bytes("content", pack((page.id, page.title, entries, page.tokenised, *place)))
    return record


def filed_languages(record: tantivy.Document) -> list[str]:
    """Those of a new record that is not all English."""
    names = (name.partition(NOT_ENGLISH)[2] for name in record.get_all("name"))
    return list(filter(None, names))


def _languages(page: Page, entries: Sequence) -> tuple[str, ...]:
    """FEVER's dump is English. Among its millions of pages, some would be taken for another language."""
    return (() if page.tokenised else languages_of([entry[1] for entry in entries])) or (ENGLISH,)


def _cut(page: Page) -> list[tuple[list, list[str]]]:
    """Runs of entries, each with the text to search: its sentences, and once each the headings above them."""
    parts = []
    entries: list = []
    texts: list[str] = []
    size, last_heading = 0, ""
    for entry in page.entries:
        size += len(entry[1])
        if entries and (size > PASSAGE_CHARACTERS or len(entries) == PASSAGE_SENTENCES):
            parts.append((entries, texts))
            entries, texts, size, last_heading = [], [], len(entry[1]), ""
        if entry[3] != last_heading:
            last_heading = entry[3]
            texts.append(last_heading)
        entries.append(entry)
        texts.append(entry[1])
    return [*parts, (entries, texts)] if entries else parts


@dataclass(frozen=True, eq=False)
class IndexedPassage:
    """Part number `part` of the `parts` that a page was cut into. `page` holds only this part's entries."""

    page: Page
    origin: tuple[int, int]  # The file's key and the page's position in it: ids may repeat.
    part: int
    parts: int

    @classmethod
    def read(cls, record: tantivy.Document) -> "IndexedPassage":
        identifier, title, entries, tokenised, source, position, part, parts = unpack(record)
        return cls(Page(identifier, title, entries, tokenised), (source, position), part, parts)

    def record(self) -> tantivy.Document:
        """The search record that this passage was read from."""
        texts = [text for _, part in _cut(self.page) for text in part]
        place = *self.origin, self.part, self.parts
        return _record(self.page, self.page.entries, texts, key_of(self.page.id), place)

    @property
    def place(self) -> tuple[tuple[int, int], int]:
        return self.origin, self.part

    @cached_property
    def languages(self) -> tuple[str, ...]:
        """The commonest first."""
        return _languages(self.page, self.page.entries)

    @cached_property
    def title_stems(self) -> set[str]:
        return words.content_stems(self.page.title)

    @cached_property
    def terms(self) -> list[list[str]]:
        """Each entry's content terms, after those of its heading."""
        return [words.content_terms(f"{entry[3]} {entry[1]}") for entry in self.page.entries]
