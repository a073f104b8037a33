"""The cells of an Excel workbook, as text that says what the sheet shows."""

import datetime
import re
import zipfile
from pathlib import Path
from typing import Any

from zoo import limits
from zoo.data.text_files import require_file, unpacked_size
from zoo.errors import UserError

NumberedCells = tuple[int, list[str]]
"""A row's number and its cells."""

_LITERAL = re.compile(r'"[^"]*"|\\.')
_CURRENCY = re.compile(r"(?<!\[)[$€£¥₹]")


def read_sheets(path: Path) -> dict[str, list[NumberedCells]]:
    """The visible sheets that hold anything, by name."""
    import openpyxl

    require_file(path)
    try:
        if unpacked_size(path) > limits.DOCUMENT_BYTES:
            raise UserError(f"{path} unpacks to over {limits.DOCUMENT_BYTES // 10**6} MB. Save it as CSV.")
        workbook = openpyxl.load_workbook(path, read_only=True, data_only=True)
        sheets = {sheet.title: _records(path, sheet) for sheet in workbook if sheet.sheet_state == "visible"}
        workbook.close()
    except (zipfile.BadZipFile, LookupError, ValueError, SyntaxError, OSError) as error:
        raise UserError(f"{path} is not a readable Excel workbook ({error}).") from None
    return {title: records for title, records in sheets.items() if records}


def _records(path: Path, sheet: Any) -> list[NumberedCells]:
    """The rows that hold anything, each without the blank cells at its end."""
    sheet.reset_dimensions()  # Some writers state a wrong size, which would hide rows.
    records = []
    for number, row in enumerate(sheet.iter_rows(), 1):
        cells = [_shown(cell) for cell in row]
        while cells and not cells[-1].strip():
            cells.pop()
        if len(cells) > limits.TABLE_COLUMNS:
            raise UserError(f"{path}:{number}: a table may have {limits.TABLE_COLUMNS:,} columns.")
        if cells:
            records.append((number, cells))
    return records


def _shown(cell: Any) -> str:
    value = cell.value
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return str(value.date())
    if isinstance(value, bool) or not isinstance(value, int | float):
        return "" if value is None else str(value)
    layout = cell.number_format.partition(";")[0]
    # Excel keeps 15 digits; those after them are the noise of binary fractions. Nothing else is rounded.
    if "%" in _LITERAL.sub("", layout):
        return f"{value * 100:.15g}%"
    number = str(value) if isinstance(value, int) else f"{value:.15g}"
    if currency := _CURRENCY.search(layout):
        number = f"{value:.2f}" if ".00" in layout and round(value, 2) == float(number) else number
        return f"{'-' * (value < 0)}{currency.group()}{number.lstrip('-')}"
    if re.fullmatch("00+", layout):  # A postcode or a part number.
        return number.zfill(len(layout))
    return number + "%" * ("%" in layout)
