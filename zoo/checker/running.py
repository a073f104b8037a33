"""Checking a whole input in flat memory: to a file, which resumes, or to whoever shows the results."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path

from zoo.checker.asides import MARKUP
from zoo.checker.fact_checker import FactChecker
from zoo.checker.inputs import Input, check_items
from zoo.checker.reports.writing import verdict_writer
from zoo.checker.scorecard import Scorecard
from zoo.checker.statement import Statement
from zoo.checker.verdict import skipped_text
from zoo.data.batching import chunks
from zoo.data.writers import Record
from zoo.files import fingerprint
from zoo.inference.journal import answer_into_file, as_records
from zoo.progress import log


def apart_from(checker: FactChecker, path: Path | None) -> FactChecker:
    """A checker for which that file is no evidence, so that a text cannot support itself."""
    if path and checker.index.holds(path):
        log.info("%s is in the corpus too. It is left out, so that it cannot support itself.", path)
    return checker.over(checker.index.without(path)) if path else checker


def score_records(given: Input, records: Iterable[Record], scorecard: Scorecard) -> None:
    for item, record in zip(given.items(), records, strict=True):
        scorecard.add(item, record)


def check_into_file(
    checker: FactChecker, given: Input, total: int, output: Path, corpus: Sequence[Path]
) -> Scorecard:
    scorecard = Scorecard()
    answer_into_file(
        output,
        given.items(),
        total,
        as_records(partial(check_items, checker)),
        given.chunk_size,
        fingerprint(checker.fingerprint, given.fingerprint),
        verdict_writer(output, checker, corpus, given),
        partial(score_records, given, scorecard=scorecard),
    )
    return scorecard


def check_and_show(checker: FactChecker, given: Input, show: Callable[[str], None]) -> Scorecard:
    """Show each result as it is ready, and between a text's claims what was skipped."""
    scorecard = Scorecard()
    skipped = deque(each for each in given.split.skipped if each.reason != MARKUP)
    for chunk in chunks(given.items(), given.chunk_size):
        for item, result in zip(chunk, check_items(checker, chunk), strict=True):
            while skipped and isinstance(item, Statement) and skipped[0].start < item.start:
                show(f"{skipped_text(skipped.popleft())}\n")
            show(f"{result.to_text()}\n")
            scorecard.add(item, result.to_record())
    for each in skipped:
        show(f"{skipped_text(each)}\n")
    return scorecard
