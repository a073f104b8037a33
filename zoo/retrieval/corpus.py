"""Getting an `Index`: from an index folder, from files, or from documents in memory."""

from collections.abc import Iterable
from pathlib import Path

from zoo.documents import Page, find_sources, is_index, read_pages
from zoo.errors import UserError
from zoo.retrieval.building import add_page, no_documents
from zoo.retrieval.folder import IndexManifest, create_engine
from zoo.retrieval.index import Index
from zoo.retrieval.watching import DocumentsWatcher, IndexFolderWatcher

SAMPLE_CORPUS = Path(__file__).parents[1] / "sample" / "corpus"
SMALLEST_WRITER_BYTES = 15_000_000


def open_corpus(corpus: str | Path | Iterable[str | Path] | None = None) -> Index:
    """Open an index folder; or documents, through an index kept up to date in the cache; or the sample."""
    if corpus is None:
        sources, _ = find_sources([SAMPLE_CORPUS])
        return index_pages(page for source in sources for page in read_pages(source))
    paths = [Path(path).expanduser() for path in ([corpus] if isinstance(corpus, str | Path) else corpus)]
    is_folder = len(paths) == 1 and is_index(paths[0])
    index = IndexFolderWatcher(paths[0])() if is_folder else DocumentsWatcher(paths)()
    if not index.passage_count:
        empty = UserError(
            f"The index {paths[0]} holds no documents. Add some, and run `factzoo index` again."
        )
        raise empty if is_folder else no_documents(paths, index.unread)
    return index


def index_pages(pages: Iterable[Page]) -> Index:
    """An index in memory, which may be empty."""
    engine = create_engine(None)
    writer = engine.writer(SMALLEST_WRITER_BYTES, num_threads=1)
    unread: list[str] = []
    for position, page in enumerate(pages):
        unread += add_page(writer, page, 0, position)
    writer.commit()
    writer.wait_merging_threads()
    return Index(engine, manifest=IndexManifest(left_out=tuple(unread)))
