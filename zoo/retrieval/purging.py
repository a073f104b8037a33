"""Making removed text leave the disk.

tantivy only marks a record as deleted, and has no call that rewrites a segment. It does drop a
segment whose records are all deleted, so a segment's live records are added again and the originals deleted.
"""

from collections.abc import Container
from pathlib import Path
from typing import Any

import tantivy
from tantivy import DocAddress, Query

from zoo.documents import INDEX_FILES
from zoo.retrieval.folder import segments
from zoo.retrieval.indexed_files import IndexedFile, delete_file_records, document_keys, file_addresses
from zoo.retrieval.passages import SCHEMA, IndexedPassage

RECORDS_AT_A_TIME = 20_000


def segments_to_empty(folder: Path) -> set[str]:
    return {each["segment_id"] for each in segments(folder) if _deleted(each)}


def has_leftovers(folder: Path) -> bool:
    """Whether there are files of no segment: a killed run's, or those that a reader kept open on Windows."""
    used = {"meta", *(each["segment_id"].replace("-", "") for each in segments(folder))}
    return any(path.name.partition(".")[0] not in (*used, "") for path in (folder / INDEX_FILES).iterdir())


def move_live_records(
    engine: tantivy.Index, writer: tantivy.IndexWriter, listed: list[dict[str, Any]]
) -> None:
    """Empty those of the `listed` segments that hold deleted records. No search result changes.

    A document moves whole. If it reached into another segment, that one has deleted records afterwards.
    """
    searcher = engine.searcher()
    sizes = {number: each["max_doc"] for number, each in enumerate(listed) if _deleted(each)}
    for segment, size in sizes.items():
        for start in range(0, size, RECORDS_AT_A_TIME):
            _move_documents(searcher, writer, sizes, segment, range(size)[start : start + RECORDS_AT_A_TIME])
    moved = [address for address in file_addresses(searcher) if address.segment_ord in sizes]
    delete_file_records(writer, (IndexedFile.read(searcher.doc(address)).name for address in moved))
    for record in map(searcher.doc, moved):
        writer.add_document(IndexedFile.read(record).record(document_keys(record)))


def _move_documents(
    searcher: tantivy.Searcher,
    writer: tantivy.IndexWriter,
    emptied: Container[int],
    segment: int,
    numbers: range,
) -> None:
    """Move each document once: when its first live record in the `emptied` segments is among these."""
    keys = set(searcher.fast_field_values("key", [DocAddress(segment, number) for number in numbers])) - {
        None
    }
    # Only a search tells live records from deleted ones.
    query = Query.term_set_query(SCHEMA, "key", list(keys))
    count = searcher.search(query, 1).count  # type: ignore[attr-defined]
    hits = [address for _, address in searcher.search(query, count + 1).hits]
    live = sorted(
        zip(
            ((hit.segment_ord, hit.doc) for hit in hits), searcher.fast_field_values("key", hits), strict=True
        )
    )
    first = {key: place for place, key in reversed(live) if place[0] in emptied}
    if moving := {key for key, place in first.items() if place[0] == segment and place[1] in numbers}:
        writer.delete_documents_by_query(Query.term_set_query(SCHEMA, "key", list(moving)))
    for place, key in live:
        if key in moving:
            writer.add_document(IndexedPassage.read(searcher.doc(DocAddress(*place))).record())


def _deleted(segment: dict[str, Any]) -> int:
    return (segment.get("deletes") or {}).get("num_deleted_docs", 0)
