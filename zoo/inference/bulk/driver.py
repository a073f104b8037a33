"""Answering many files. Workers only compute: this process puts their records in order and writes them."""

import dataclasses
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from zoo.data.text_files import require_file
from zoo.data.writers import Record
from zoo.errors import UserError
from zoo.inference.bulk import ray_workers
from zoo.inference.bulk.jobs import Job, OpenJob, output_suffix
from zoo.inference.bulk.outputs import Assignment, assign
from zoo.inference.journal import answer_into_file, count_rows
from zoo.progress import log

Review = Callable[[Path, Iterable[Record]], None]


@dataclass(frozen=True)
class Request:
    files: Sequence[Path]
    folder: Path
    kind: str = "jsonl"
    workers: int | None = None
    address: str | None = None
    overwrite: bool = False

    def __post_init__(self) -> None:
        if not all(map(find_spec, ("ray", "pyarrow", "pandas"))):
            raise UserError("This needs the `ray` extra. In FactZoo's folder, run: pip install -e '.[ray]'")
        for path in self.files:
            require_file(path)
        if self.folder.exists() and not self.folder.is_dir():
            raise UserError(f"{self.folder} is a file. Give --output a folder.")


def answer_files(job: Job, request: Request, review: Review | None = None) -> None:
    """Write an output for each file that lacks a finished one. `review` is shown each new one's records."""
    if request.address is not None:
        ray_workers.check_address(request.address)
    opened = job.open()
    suffix = output_suffix(opened, request.kind)
    assignments = assign(opened, request.files, request.folder, suffix, request.overwrite)
    totals = {
        each: count_rows(each.input, opened.read(each.input), opened.check)
        for each in assignments
        if not each.is_finished()
    }
    if len(totals) < len(assignments):
        log.info("%d of %d files are already done.", len(assignments) - len(totals), len(assignments))

    def finish(assignment: Assignment, records: Iterable[Record]) -> None:
        assignment.note(finished=True)
        if review:
            review(assignment.input, records)

    with ExitStack() as stack:
        source = _RecordStream(opened, totals, request, stack)
        for each, total in totals.items():
            each.note(finished=False)
            answer, write = partial(source.take, each), opened.writer(each.input, each.output)
            answer_into_file(
                each.output,
                range(total),
                total,
                answer,
                opened.chunk_size,
                each.key,
                write,
                partial(finish, each),
            )


@dataclass
class _RecordStream:
    """Starts Ray at the first row that is asked for, which after an interruption is not row 0."""

    job: OpenJob
    totals: dict[Assignment, int]
    request: Request
    stack: ExitStack
    rows: Iterator[tuple[tuple[str, int], Record]] | None = None
    warned: set[str] = dataclasses.field(default_factory=set)

    def take(self, assignment: Assignment, numbers: list[int]) -> list[Record]:
        rows = self.rows = self.rows or self._rows(self._chunks(assignment, numbers[0]))
        wanted = ((str(assignment.input), number) for number in numbers)
        # Rows are passed over only if a later file has a journal too.
        return [next(record for at, record in rows if at == place) for place in wanted]

    def _chunks(self, first: Assignment, first_row: int) -> list[dict[str, Any]]:
        files = list(self.totals)
        return [
            {"input": str(each.input), "key": each.key, "start": start}
            for each in files[files.index(first) :]
            for start in range(first_row if each == first else 0, self.totals[each], self.job.chunk_size)
        ]

    def _rows(self, chunks: list[dict[str, Any]]) -> Iterator[tuple[tuple[str, int], Record]]:
        self.stack.enter_context(ray_workers.connected(self.request.address))
        for reply in self.stack.enter_context(
            closing(ray_workers.replies(self.job.job, chunks, self.request.workers))
        ):
            if "error" in reply:
                raise UserError(reply["error"])
            for warning in (each for each in reply["warnings"] if each not in self.warned):
                self.warned.add(warning)
                log.warning("%s", warning)
            for number, record in enumerate(reply["records"], reply["start"]):
                yield (reply["input"], number), record
