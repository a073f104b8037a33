"""A file that has been read already, as JSON. It gives the same sentences, headings and places again."""

from collections.abc import Iterable

from pydantic import BaseModel, field_validator

from zoo.documents.records import Document, Page

MOST_LINES = 2**31


class ParsedFile(BaseModel):
    name: str
    factzoo_pages: list[Page]

    @classmethod
    def of(cls, name: str, documents: Iterable[Document]) -> "ParsedFile":
        return cls(name=name, factzoo_pages=list(map(Page.of, documents)))

    @field_validator("factzoo_pages")
    @classmethod
    def _are_numbered(cls, pages: list[Page]) -> list[Page]:
        if not all(0 <= entry[0] < MOST_LINES for page in pages for entry in page.entries):
            raise ValueError("a sentence's number is out of range")
        return pages

    def documents(self) -> list[Document]:
        return [page.document() for page in self.factzoo_pages]
