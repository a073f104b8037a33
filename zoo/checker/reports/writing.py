"""Choosing how verdicts are written, by the output's suffix."""

import dataclasses
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import cast

from zoo.checker.fact_checker import FactChecker
from zoo.checker.inputs import Input
from zoo.checker.reports.context import SAMPLE_NAME, about_check, with_context
from zoo.checker.reports.table import write_table
from zoo.checker.statement import Skipped
from zoo.checker.verdict import Verdict
from zoo.data.answers import Answer
from zoo.data.writers import Record, Writer, write_records
from zoo.documents.in_memory import text_documents, text_pages
from zoo.retrieval import Index
from zoo.retrieval.corpus import index_pages


def verdict_writer(output: Path, checker: FactChecker, corpus: Sequence[Path], given: Input) -> Writer:
    kind = output.suffix.lower()
    if kind != ".html":
        write = write_table if kind in (".csv", ".tsv") and given.kind != "answers" else write_records
        if given.kind == "text":
            count, skipped = len(given.split.statements), given.split.skipped
            return lambda path, records: write(path, with_skipped(records, count, skipped))
        return write
    # Its templates would slow every start.
    from zoo.checker.reports.page import CheckedText, write_overview, write_page

    index, about = checker.index, _about(checker, corpus, given)
    if given.kind == "answers":
        return lambda path, records: write_overview(path, _with_texts(records, given, index), about)
    min_score = checker.settings.verify.VERIFY_MIN_SCORE
    text = CheckedText(given.text, given.split.skipped, min_score) if given.kind == "text" else None
    return lambda path, records: write_page(
        path, (with_context(each, index) for each in records), index.unread, about, text
    )


def _about(checker: FactChecker, corpus: Sequence[Path], given: Input) -> dict[str, str]:
    names = ", ".join(path.resolve().name for path in corpus)
    against = names or SAMPLE_NAME
    if given.kind == "answers":
        against = "Each answer's own documents" + f", or else {names}" * bool(names)
    files = checker.index.files
    left_out = files.names_of(given.path) if given.path and given.path.is_file() else ()
    about = {"Checked": given.path.name if given.path else "", "Question": given.question}
    return {name: value for name, value in about.items() if value} | about_check(
        checker.settings, against, [name for name in files.by_name if name not in left_out]
    )


def _with_texts(records: Iterable[Record], given: Input, corpus: Index) -> Iterator[Record]:
    """Each answer's result with its text and its question, and with the text around each citation."""
    for answer, record in zip(cast(Iterator[Answer], given.items()), records, strict=True):
        index = corpus
        if answer.documents is not None:
            index = index_pages(
                page for each in text_documents(answer.documents) for page in text_pages(each)
            )
        claims = [with_context(each, index) for each in record["claims"]]
        yield record | {"text": answer.text, "question": answer.question, "claims": claims}


def with_skipped(records: Iterable[Record], count: int, stretches: Iterable[Skipped]) -> Iterator[Record]:
    """A row for each claim, with the stretches skipped since the claim before; the last has the rest too."""
    skipped = deque(map(dataclasses.asdict, stretches))
    if not count:
        yield Verdict("", "", {}, (), score=1.0).to_record() | {
            "predicted_label": None,
            "skipped": list(skipped),
        }
    for number, record in enumerate(records, 1):
        own = []
        while skipped and (number == count or skipped[0]["start"] < record["start"]):
            own.append(skipped.popleft())
        yield record | {"skipped": own}
