"""What runs in each of Ray's worker processes."""

import itertools
import json
import logging
import os
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from zoo.errors import UserError
from zoo.inference.bulk.jobs import Job, OpenJob
from zoo.inference.bulk.outputs import input_key
from zoo.progress import log

SAME_FILES = "Every machine needs the same FactZoo, and the same inputs, models and index at the same paths."


class Worker:
    """Answers chunks of files, and writes nothing. A chunk names an `input`, its `key` and a `start` row."""

    def __init__(self, job: Job, working_folder: str) -> None:
        self.job = job
        with suppress(OSError):  # Without that folder, only relative paths fail.
            os.chdir(working_folder)
        self.input: str | None = None
        self.rows: Iterator[Any] = iter(())
        self.position = 0
        self.warnings = _Warnings(logging.WARNING)
        log.addHandler(self.warnings)

    @cached_property
    def opened(self) -> OpenJob:
        return self.job.open()

    def __call__(self, chunk: dict[str, Any]) -> dict[str, str]:
        reply: dict[str, Any] = {"input": chunk["input"], "start": int(chunk["start"])}
        try:
            items = self._items(reply["input"], chunk["key"], reply["start"])
            reply["records"] = [result.to_record() for result in self.opened.answer(items)]
        except (UserError, OSError) as error:
            reply["error"] = f"A worker could not answer {chunk['input']}: {error} {SAME_FILES}"
        return {"reply": json.dumps(reply | {"warnings": list(self.warnings.messages)})}

    def _items(self, input: str, key: str, start: int) -> list[Any]:
        """Chunks mostly come in order, so the file stays open and is read once."""
        if input != self.input or start < self.position:
            if input_key(self.opened, Path(input)) != key:
                raise UserError("it sees another version of the file, the models or the index.")
            self.input, self.rows, self.position = input, self.opened.read(Path(input)), 0
        skipped = start - self.position
        items = list(itertools.islice(self.rows, skipped, skipped + self.opened.chunk_size))
        self.position = start + len(items)
        return items


class _Warnings(logging.Handler):
    def __init__(self, level: int) -> None:
        super().__init__(level)
        self.messages: dict[str, None] = {}

    def emit(self, record: logging.LogRecord) -> None:
        self.messages[record.getMessage()] = None
