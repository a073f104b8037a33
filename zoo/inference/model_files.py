"""The files of a model's inputs and answers: how they are read, and what else they can be written as."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from zoo.data.pairs import body_files, read_pairs
from zoo.data.writers import RECORD_KINDS, Writer, write_records


@dataclass(frozen=True)
class ModelFiles:
    read: Callable[[Path], Iterator[Any]]
    """One input of the predictor for each row of a file."""
    companions: Callable[[Path], list[Path]] = lambda path: []
    """The other files that `read` opens, such as FNC-1's bodies. They must not be overwritten."""
    writers: Mapping[str, Writer] = field(default_factory=dict)
    """The family's own output formats, by suffix."""

    @property
    def output_kinds(self) -> tuple[str, ...]:
        return (*RECORD_KINDS, *self.writers)

    def writer(self, output: Path) -> Writer:
        return self.writers.get(output.suffix.lower(), write_records)


PAIR_FILES = ModelFiles(read_pairs, body_files)
