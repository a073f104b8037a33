"""Answering a long stream of inputs in flat memory, and carrying on after an interruption."""

import glob
import itertools
import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import TypeVar

from zoo.data.batching import chunks
from zoo.data.writers import Record, Writer, json_line, write_records
from zoo.errors import UserError
from zoo.files import PRIVATE_FILE, beside, checksum, exclusive, fingerprint
from zoo.inference.model_files import ModelFiles
from zoo.inference.predictor import Predictor, Result
from zoo.progress import log, progress

ROWS_AT_A_TIME = 1024

Item = TypeVar("Item")


def count_rows(input: Path, items: Iterable[Item], check: Callable[[Item], None]) -> int:
    """Reading it all first finds a bad row before any time is spent on the good ones."""
    total = 0
    for total, item in enumerate(items, 1):
        try:
            check(item)
        except UserError as error:
            raise UserError(f"{input}, row {total}: {error}") from None
    if not total:
        raise UserError(f"{input} has no rows.")
    return total


def answer_file(predictor: Predictor, files: ModelFiles, input: Path, output: Path, write: Writer) -> None:
    """A model's answer to each row of a file."""
    total = count_rows(input, files.read(input), predictor.check)
    key = fingerprint(predictor.fingerprint, [checksum(path) for path in (input, *files.companions(input))])
    answer_into_file(
        output, files.read(input), total, as_records(predictor.predict), ROWS_AT_A_TIME, key, write
    )


def as_records(answer: Callable[[list[Item]], Sequence[Result]]) -> Callable[[list[Item]], list[Record]]:
    return lambda items: [result.to_record() for result in answer(items)]


def answer_into_file(
    output: Path,
    items: Iterable[Item],
    total: int,
    answer: Callable[[list[Item]], Iterable[Record]],
    chunk_size: int,
    key: str,
    write: Writer = write_records,
    review: Callable[[Iterable[Record]], None] | None = None,
    noun: str = "rows",
) -> None:
    """Write one record for each item. Any earlier output stays until the new one is whole.

    Records gather in a hidden journal beside the output. A run with the same `key` (a fingerprint of the
    input, the models and the settings) picks that up. `review` sees all the records once they are written.
    """
    output.parent.mkdir(parents=True, exist_ok=True)
    journal = beside(output, f"journal-{key}")
    with exclusive(output):
        done = _open_journal(journal)
        if done:
            log.info("Resuming after %d of %d %s.", done, total, noun)
        with progress(noun.capitalize(), total) as advance, journal.open("a", encoding="utf-8") as stream:
            advance(done)
            for chunk in chunks(itertools.islice(items, done, None), chunk_size):
                stream.writelines(map(json_line, answer(chunk)))
                stream.flush()
                advance(len(chunk))
        write(output, _records(journal))
        log.info("Wrote %d %s to %s.", total, noun, output)
        if review:
            review(_records(journal))
        # Only now do those of other keys go, so a run started with a mistyped setting loses nothing.
        for finished in journal.parent.glob(f"{glob.escape(journal.name.removesuffix(key))}*"):
            finished.unlink()


def _open_journal(journal: Path) -> int:
    """Leave the journal holding whole records only, and count those."""
    journal.touch(PRIVATE_FILE)
    with journal.open("a+b") as stream:
        stream.seek(0)
        done = size = 0
        for line in itertools.takewhile(_is_whole, stream):
            done, size = done + 1, size + len(line)
        stream.truncate(size)
        return done


def _is_whole(line: bytes) -> bool:
    # After a power cut, a file can end in zeros.
    return line.endswith(b"}\n") and b"\0" not in line


def _records(journal: Path) -> Iterator[Record]:
    with journal.open(encoding="utf-8") as stream:
        yield from map(json.loads, stream)
