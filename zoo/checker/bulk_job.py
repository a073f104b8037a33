"""Checking many files on many workers."""

import dataclasses
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from zoo.checker.fact_checker import FactChecker
from zoo.checker.inputs import OUTPUT_KINDS, Input, Item, Kind, check_documents, check_items, check_length
from zoo.checker.reports.writing import verdict_writer
from zoo.checker.running import score_records
from zoo.checker.scorecard import Scorecard
from zoo.data.writers import Record, Writer
from zoo.errors import UserError
from zoo.files import fingerprint
from zoo.inference.bulk.driver import Request, answer_files
from zoo.inference.bulk.jobs import OpenJob
from zoo.settings import Settings


@dataclass(frozen=True)
class VerifyJob:
    settings: Settings
    corpus: tuple[Path, ...] = ()
    kind: Kind = "claims"
    exact: bool = False

    def open(self) -> OpenJob:
        checker = FactChecker(self.corpus or None, exact=self.exact, settings=self.settings)
        # Made once here, so that no two workers race to make them.
        checker.prepare()

        def writer(path: Path, output: Path) -> Writer:
            return verdict_writer(output, checker, self.corpus, Input(self.kind, path))

        def read(path: Path) -> Iterator[Any]:
            if checker.index.holds(path):
                raise UserError(f"{path} is in the corpus too, so it would support itself. Move it out.")
            return Input(self.kind, path).items()

        def check(item: Item) -> None:
            check_documents(item, bool(self.corpus))
            check_length(checker, item)

        # Workers open the index that has just been brought up to date, and never build one.
        index = (checker.index.folder,) if checker.index.folder else ()
        return OpenJob(
            job=dataclasses.replace(self, corpus=index),
            fingerprint=fingerprint(checker.fingerprint, self.kind),
            chunk_size=Input(self.kind).chunk_size,
            kinds=OUTPUT_KINDS,
            read=read,
            answer=partial(check_items, checker),
            writer=writer,
            check=check,
            check_output=checker.index.check_output,
        )


def verify_files(job: VerifyJob, request: Request, review: Callable[[Path, Scorecard], None]) -> None:
    """Write the verdicts of each file. `review` is given each newly finished file's scorecard."""
    if any(request.folder.resolve().is_relative_to(path.expanduser().resolve()) for path in job.corpus):
        raise UserError(
            f"{request.folder} is inside the corpus, so verdicts would become evidence. Choose another."
        )

    def score(path: Path, records: Iterable[Record]) -> None:
        scorecard = Scorecard()
        score_records(Input(job.kind, path), records, scorecard)
        review(path, scorecard)

    answer_files(job, request, score)
