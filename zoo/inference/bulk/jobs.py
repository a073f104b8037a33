"""What is to be done with each file. A job is small enough to send to every worker, which opens it there."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

from zoo.data.writers import Writer
from zoo.errors import UserError
from zoo.inference.predictor import Result


@dataclass(frozen=True)
class OpenJob:
    """A job with its models loaded."""

    job: "Job"
    """What workers are to open."""
    fingerprint: str
    chunk_size: int
    """As in the one-process command, so that the models see the same batches."""
    kinds: Sequence[str]
    read: Callable[[Path], Iterator[Any]]
    answer: Callable[[list[Any]], Sequence[Result]]
    writer: Callable[[Path, Path], Writer]
    """For an input and its output."""
    check: Callable[[Any], None]
    """Refuses an item that `answer` would."""
    companions: Callable[[Path], list[Path]] = lambda path: []
    check_output: Callable[[Path], None] = lambda output: None
    """Refuses an output that would replace a document of the corpus."""


class Job(Protocol):
    def open(self) -> OpenJob: ...


def output_suffix(job: OpenJob, kind: str) -> str:
    suffix = f".{kind.strip().lower().removeprefix('.')}"
    if suffix not in job.kinds:
        raise UserError(f"--format must be one of {', '.join(each[1:] for each in job.kinds)}.")
    return suffix
