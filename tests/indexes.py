"""An index of documents that a test spells out sentence by sentence."""

from zoo.documents import Page
from zoo.retrieval.corpus import index_pages


def index_documents(documents):
    return index_pages(map(Page.of, documents))
