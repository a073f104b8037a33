"""Writing results, one record for each input row."""

import csv
import json
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from zoo.errors import UserError
from zoo.files import has_receipt, keep_receipts, writing_text

Record = dict[str, Any]
Writer = Callable[[Path, Iterable[Record]], None]

RECORD_KINDS = (".jsonl", ".json", ".csv", ".tsv")
_WEIGHTS = ("*.weights.h5", "*.safetensors", "pytorch_model*.bin")


def check_output(
    output: Path, inputs: Iterable[str | Path | None], kinds: Sequence[str] = RECORD_KINDS
) -> None:
    """Refuse, before any work, an output that cannot be written or that would destroy an input.

    An input that is a folder stands for every file in it, whether or not that can be read.
    """
    if output.is_dir():
        raise UserError(f"{output} is a folder. Give the output a file name.")
    if output.suffix.lower() not in kinds:
        raise UserError(f"{output}: the output's name must end in one of {', '.join(kinds)}.")
    protect_inputs(output, inputs)
    for folder in _folders_above(output, levels=1):
        if _holds_model(folder):
            protect_folder(output, f"the model {folder}")


def protect_inputs(output: Path, inputs: Iterable[str | Path | None]) -> None:
    """The part of `check_output` that guards these files and folders."""
    above = list(filter(os.path.isdir, _folders_above(output)))
    for path in (Path(each).expanduser() for each in inputs if each):
        if os.path.isdir(path):  # noqa: PTH112
            if any(map(path.samefile, above)):
                protect_folder(output, f"{path}, which is an input")
        elif all(map(os.path.exists, (path, output))) and output.samefile(path):
            raise UserError(
                f"{output} is also an input, and would be lost. Choose another name for the output."
            )


def protect_folder(output: Path, description: str) -> None:
    """Among inputs, an output may be a new file, or replace an earlier output that nobody has changed."""
    if output.exists() and not is_own_output(output):
        raise UserError(
            f"{output} is in {description}, and would be lost. Choose another name for the output."
        )
    keep_receipts(output)


def is_own_output(path: Path) -> bool:
    """Whether FactZoo wrote it: by its receipt, or without one, by the field names of a verdict."""
    if (receipt := has_receipt(path)) is not None:
        return receipt
    if not path.is_file():
        return False
    with path.open("rb") as stream:
        start = stream.readline(4096) + (stream.readline(4096) if path.suffix.lower() == ".json" else b"")
        if path.suffix.lower() == ".html":
            return b'<meta name="generator" content="FactZoo">' in start + stream.read(1000)
    return all(name in start for name in (b"predicted_label", b"probabilities", b"disputed"))


def _holds_model(folder: Path) -> bool:
    """A model's files are inputs whichever flag or setting names it."""
    is_described = any(map(os.path.exists, (folder / "manifest.json", folder / "config.json")))
    return is_described and any(any(folder.glob(pattern)) for pattern in _WEIGHTS)


def _folders_above(output: Path, levels: int | None = None) -> list[Path]:
    """Above the name as given, and above the file that it leads to if it is a link."""
    spellings = Path(os.path.abspath(output)), Path(os.path.realpath(output))  # noqa: PTH100
    return list(dict.fromkeys(folder for path in spellings for folder in path.parents[:levels]))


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
