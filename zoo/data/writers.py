"""Writing results, one record for each input row."""

import csv
import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from zoo.errors import UserError
from zoo.files import writing_text

Record = dict[str, Any]
Writer = Callable[[Path, Iterable[Record]], None]

RECORD_KINDS = (".jsonl", ".json", ".csv", ".tsv")


def check_output(output: Path, inputs: Iterable[Path | None], kinds: Sequence[str] = RECORD_KINDS) -> None:
    """Refuse, before any work, an output that cannot be written or that would destroy an input."""
    if output.is_dir():
        raise UserError(f"{output} is a folder. Give the output a file name.")
    if output.suffix.lower() not in kinds:
        raise UserError(f"{output}: the output's name must end in one of {', '.join(kinds)}.")
    if output.exists() and any(path and path.exists() and output.samefile(path) for path in inputs):
        raise UserError(f"{output} is also an input, and would be lost. Choose another name for the output.")


def write_records(path: Path, records: Iterable[Record]) -> None:
    """Write JSON lines, a JSON array, CSV or TSV. A table takes its columns from the first record."""
    kind = path.suffix.lower()
    # Excel reads a table as UTF-8 only if it starts with a byte-order mark.
    encoding = "utf-8-sig" if kind in (".csv", ".tsv") else "utf-8"
    with writing_text(path, encoding) as stream:
        if kind == ".jsonl":
            stream.writelines(map(json_line, records))
        elif kind == ".json":
            stream.write("[\n")
            stream.writelines(("," if i else "") + json_line(record) for i, record in enumerate(records))
            stream.write("]\n")
        else:
            csv.writer(stream, delimiter="," if kind == ".csv" else "\t").writerows(_table(records))


def json_line(record: Record) -> str:
    return json.dumps(record) + "\n"


def spreadsheet_text(text: str) -> str:
    """Text that a spreadsheet shows as it is, and does not run as a formula."""
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) or text[:1] in ("\t", "\r") else text


def _table(records: Iterable[Record]) -> Iterator[list[Any]]:
    header: list[str] = []
    for record in records:
        cells = dict(_cells(record))
        if not header:
            header = list(cells)
            yield [spreadsheet_text(name) for name in header]
        yield [cells.get(name) for name in header]


def _cells(record: Record, prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in record.items():
        if isinstance(value, dict):
            yield from _cells(value, f"{prefix}{name}.")
        elif isinstance(value, list | tuple):
            yield prefix + name, json.dumps(value, ensure_ascii=False)
        else:
            yield prefix + name, spreadsheet_text(value) if isinstance(value, str) else value
