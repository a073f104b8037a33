"""Answering a long stream of inputs in flat memory, and carrying on after an interruption."""

import itertools
import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import TypeVar

from zoo.data.batching import chunks
from zoo.data.writers import Record, json_line, write_records
from zoo.files import beside, exclusive
from zoo.progress import log, progress
from zoo.tasks.predictor import Result

ROWS_AT_A_TIME = 1024

Item = TypeVar("Item")


def answer_into_file(
    output: Path,
    items: Iterable[Item],
    total: int,
    answer: Callable[[list[Item]], Sequence[Result]],
    chunk_size: int,
    key: str,
    write: Callable[[Path, Iterable[Record]], None] = write_records,
    review: Callable[[Iterable[Record]], None] | None = None,
    noun: str = "rows",
) -> None:
    """Write one record for each item. Any earlier output stays until the new one is whole.

    Records gather in a hidden journal beside the output. A run with the same `key` (a fingerprint of the
    input, the models and the settings) picks that up. `review` sees all the records once they are written.
    """
    output.parent.mkdir(parents=True, exist_ok=True)
    journal = beside(output, "journal")
    with exclusive(output):
        done = _open_journal(journal, key)
        if done:
            log.info("Resuming after %d of %d %s.", done, total, noun)
        with progress(noun.capitalize(), total) as advance, journal.open("a", encoding="utf-8") as stream:
            advance(done)
            for chunk in chunks(itertools.islice(items, done, None), chunk_size):
                stream.writelines(json_line(result.to_record()) for result in answer(chunk))
                stream.flush()
                advance(len(chunk))
        write(output, _records(journal))
        log.info("Wrote %d %s to %s.", total, noun, output)
        if review:
            review(_records(journal))
        journal.unlink()


def _open_journal(journal: Path, key: str) -> int:
    """Leave the journal holding the key and whole records only, and count those."""
    head = f"{key}\n".encode()
    with journal.open("a+b") as stream:
        stream.seek(0)
        if stream.readline() != head:
            stream.truncate(0)
            stream.write(head)
            return 0
        done, size = 0, len(head)
        for line in itertools.takewhile(_is_whole, stream):
            done, size = done + 1, size + len(line)
        stream.truncate(size)
        return done


def _is_whole(line: bytes) -> bool:
    # After a power cut, a file can end in zeros.
    return line.endswith(b"}\n") and b"\0" not in line


def _records(journal: Path) -> Iterator[Record]:
    with journal.open(encoding="utf-8") as stream:
        yield from map(json.loads, itertools.islice(stream, 1, None))
