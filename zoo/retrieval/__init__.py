"""From documents to the candidate sentences that a ranker scores. See docs/corpora.md."""

from zoo.documents import Document, Sentence, read_documents
from zoo.retrieval.building import IndexReport, build_index
from zoo.retrieval.claim_search import first_hop
from zoo.retrieval.corpus import open_corpus
from zoo.retrieval.folder import check_files
from zoo.retrieval.index import Index
from zoo.retrieval.link_search import second_hop
from zoo.retrieval.scoring import ScoredSentence
from zoo.retrieval.words import content_stems

__all__ = [
    "ScoredSentence",
    "Document",
    "Index",
    "IndexReport",
    "Sentence",
    "build_index",
    "check_files",
    "content_stems",
    "first_hop",
    "open_corpus",
    "read_documents",
    "second_hop",
]
