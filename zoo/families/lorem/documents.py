"""The sentences of what a caller hands a tagger: texts, files and folders. And writing their triples."""

from collections.abc import Iterable, Iterator
from pathlib import Path, PurePath
from typing import TYPE_CHECKING, Any

from zoo.data.writers import RECORD_KINDS, check_output, write_records
from zoo.documents import Document, Page, Sentence, Source, find_sources, read_pages
from zoo.documents.in_memory import text_documents, text_pages
from zoo.errors import UserError
from zoo.families.lorem.raw_text import numbered_records
from zoo.families.lorem.triple_files import write_triples
from zoo.progress import log

if TYPE_CHECKING:
    from zoo.families.lorem.predict import RelationExtractor

OUTPUT_KINDS = (*RECORD_KINDS, ".txt", ".html")


def sentences_of(given: Any) -> Iterator[Sentence]:
    """Of paths, of documents that are read already, or of texts in any form that the checker takes."""
    several = (
        list(given) if isinstance(given, list | tuple | Iterator) and not hasattr(given, "text") else [given]
    )
    if several and all(isinstance(each, PurePath) for each in several):
        documents: Iterable[Document] = (page.document() for page in _file_pages(list(map(Path, several))))
    elif all(isinstance(each, Document) for each in several):
        documents = several
    else:
        texts = text_documents(several if isinstance(given, Iterator) else given)
        documents = (page.document() for text in texts for page in text_pages(text))
    return (sentence for document in documents for sentence in document.sentences)


def _file_pages(roots: list[Path]) -> Iterator[Page]:
    """The paths are checked at once, and the files are read when their pages are needed."""
    sources, problems = find_sources(roots)
    if not sources:
        raise UserError(" ".join([f"{', '.join(map(str, roots))} holds no documents.", *problems]))
    for problem in problems:
        log.warning("%s", problem)
    return _read(sources, {root.absolute() for root in roots})


def _read(sources: list[Source], named: set[Path]) -> Iterator[Page]:
    """In a folder, a file that cannot be read is reported and passed over. One that was named is an error."""
    for source in sources:
        try:
            for page in read_pages(source):
                for message in page.unread:
                    log.warning("%s", message)
                yield page
        except UserError as error:
            if source.path in named:
                raise
            log.warning("%s", error)


def extract_into_file(model: "RelationExtractor", path: Path, output: Path) -> int:
    """Write the triples of a file or folder in the format that `output` ends in, and give their number."""
    check_output(output, [path], OUTPUT_KINDS)
    count = 0

    def records() -> Iterator[dict[str, Any]]:
        nonlocal count
        for record in numbered_records(model.stream_triples(path)):
            count += 1
            yield record

    kind = output.suffix.lower()
    if kind == ".html":
        from zoo.families.lorem.report import write_report  # Its templates would slow every other run.

        write_report(output, list(records()), path.resolve().name)
    else:
        (write_triples if kind == ".txt" else write_records)(output, records())
    return count
