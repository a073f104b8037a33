"""The cells of an Excel workbook, as text that says what the sheet shows."""

import datetime
import re
import warnings
import zipfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from zoo import limits
from zoo.data.number_formats import shown_number, shown_time
from zoo.data.rows import NO_STORED_VALUE
from zoo.data.text_files import require_file, unpacked_size
from zoo.errors import UserError

NumberedCells = tuple[int, list[str]]
"""A row's number and its cells."""

# In read-only mode openpyxl gives no merges or hidden rows, and either formulas or values, never both.
_MERGE = re.compile(r'<(?:\w+:)?mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"')
_HIDDEN = re.compile(r'<(?:\w+:)?(row|col) ([^<>]*\bhidden="(?:1|true)"[^<>]*)>')
_FORMULA = re.compile(
    r"<(?:\w+:)?c ([^<>]*)>\s*<(?:\w+:)?f\b(?:[^<>]*/>|[^<]*</[\w:]+>)\s*(?:<(?:\w+:)?v>([^<]*))?"
)
_ATTRIBUTE = re.compile(r'(\w+)="([^"]*)"')


@dataclass
class Worksheet:
    records: list[NumberedCells] = field(default_factory=list)
    """The rows that hold anything, each without the blank cells at its end."""
    merges: list[tuple[int, int, int, int]] = field(default_factory=list)
    """First column, first row, last column and last row, from 1."""
    bold_rows: set[int] = field(default_factory=set)
    uncomputed: list[str] = field(default_factory=list)
    """The cells, such as `C2`, that hold a formula and no value."""


def read_sheets(path: Path, as_seen: bool = False) -> dict[str, Worksheet]:
    """The visible sheets that hold anything, by name.

    `as_seen` leaves out hidden and struck-out cells, and keeps the commas between thousands.
    """
    import openpyxl

    require_file(path)
    try:
        if unpacked_size(path) > limits.DOCUMENT_BYTES:
            raise UserError(f"{path} unpacks to over {limits.DOCUMENT_BYTES // 10**6} MB. Save it as CSV.")
        with (
            warnings.catch_warnings(action="ignore"),
            path.open("rb") as stream,
        ):  # Of features that it skips.
            workbook = openpyxl.load_workbook(stream, read_only=True, data_only=True, rich_text=as_seen)
            visible = [sheet for sheet in workbook if sheet.sheet_state == "visible"]
            never_computed = _is_never_computed(path)
            sheets = {sheet.title: _read(path, sheet, as_seen, never_computed) for sheet in visible}
    except (zipfile.BadZipFile, LookupError, ValueError, SyntaxError, OSError) as error:
        raise UserError(f"{path} is not a readable Excel workbook ({error}).") from None
    return {title: sheet for title, sheet in sheets.items() if sheet.records}


def _is_never_computed(path: Path) -> bool:
    """Programs that cannot compute store 0 for each formula, and ask Excel to compute them on opening."""
    with zipfile.ZipFile(path) as archive:
        parts = [name for name in archive.namelist() if name.endswith("/workbook.xml")]
        return any(re.search(rb'fullCalcOnLoad="(?:1|true)"', archive.read(name)) for name in parts)


def _read(path: Path, source: Any, as_seen: bool, never_computed: bool) -> Worksheet:
    from openpyxl.utils.cell import range_boundaries

    with source._get_source() as stream:
        xml = stream.read().decode(errors="replace")
    sheet = Worksheet(merges=[range_boundaries(each) for each in _MERGE.findall(xml)])
    uncomputed = _uncomputed(xml, never_computed)
    hidden_rows, hidden_columns = _hidden(xml) if as_seen else (set(), set())
    source.reset_dimensions()  # Some writers state a wrong size, which would hide rows.
    for number, row in enumerate(source.iter_rows(), 1):
        if number in hidden_rows:
            continue
        cells = [_shown(cell, as_seen) for cell in row]
        for column, name in uncomputed.get(number, ()):
            if column <= len(cells) and column not in hidden_columns:
                cells[column - 1] = NO_STORED_VALUE
                sheet.uncomputed.append(name)
        cells = ["" if column in hidden_columns else cell for column, cell in enumerate(cells, 1)]
        while cells and not cells[-1].strip():
            cells.pop()
        if len(cells) > limits.TABLE_COLUMNS:
            raise UserError(f"{path}:{number}: a table may have {limits.TABLE_COLUMNS:,} columns.")
        if cells:
            sheet.records.append((number, cells))
            if as_seen and all(cell.font.b for cell, text in zip(row, cells, strict=False) if text):
                sheet.bold_rows.add(number)
    return sheet


def _uncomputed(xml: str, never_computed: bool) -> dict[int, list[tuple[int, str]]]:
    """By row, the column and the name of each formula that has no value."""
    from openpyxl.utils.cell import coordinate_to_tuple

    formulas = [
        (dict(_ATTRIBUTE.findall(attributes)), stored) for attributes, stored in _FORMULA.findall(xml)
    ]
    all_zero = never_computed and all(stored in ("", "0") for _, stored in formulas)
    found: dict[int, list[tuple[int, str]]] = {}
    for cell, stored in formulas:
        if "r" in cell and (all_zero or not (stored or cell.get("t") == "str")):
            row, column = coordinate_to_tuple(cell["r"])
            found.setdefault(row, []).append((column, cell["r"]))
    return found


def _hidden(xml: str) -> tuple[set[int], set[int]]:
    """Rows and columns hidden on purpose. Those that a filter or a folded group hides are read."""
    rows: set[int] = set()
    columns: set[int] = set()
    is_filtered = "filterColumn" in xml or "tablePart " in xml or "autoFilter" in xml
    for tag, attributes in _HIDDEN.findall(xml):
        found = dict(_ATTRIBUTE.findall(attributes))
        if found.get("outlineLevel", "0") != "0":
            continue
        if tag == "col":
            columns.update(range(int(found["min"]), min(int(found["max"]), limits.TABLE_COLUMNS) + 1))
        elif not is_filtered:
            rows.add(int(found.get("r", 0)))
    return rows, columns


def _shown(cell: Any, as_seen: bool) -> str:
    value = cell.value
    if value is None or (as_seen and cell.font.strike):
        return ""
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return shown_time(value, cell.number_format)
    if isinstance(value, bool) or not isinstance(value, int | float):
        return "".join(map(_run, value)) if isinstance(value, list) else str(value)
    return shown_number(value, cell.number_format, grouped=as_seen)


def _run(run: Any) -> str:
    """One stretch of a cell whose text is formatted in parts."""
    font = getattr(run, "font", None)
    if font and font.vertAlign == "superscript":
        return str(run).translate(str.maketrans("0123456789-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻"))
    return "" if font and font.strike else str(run)
