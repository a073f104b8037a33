"""Reading a corpus: FEVER's dump, collections of documents, and users' own files."""

from zoo.data.corpus.readers import FORMATS, Source, read_documents, read_pages
from zoo.data.corpus.records import Document, Page, Sentence
from zoo.data.corpus.sources import INDEX_FILES, INDEX_MANIFEST, find_sources, is_index

__all__ = [
    "FORMATS",
    "INDEX_FILES",
    "INDEX_MANIFEST",
    "Document",
    "Page",
    "Sentence",
    "Source",
    "find_sources",
    "is_index",
    "read_documents",
    "read_pages",
]
