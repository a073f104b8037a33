"""The cells of an Excel workbook, as text that says what the sheet shows."""

import datetime
import re
import zipfile
from pathlib import Path
from typing import Any

from zoo import limits
from zoo.data.text_files import require_file
from zoo.errors import UserError

Record = tuple[int, list[str]]
"""A row's number and its cells."""

_LITERAL = re.compile(r'"[^"]*"|\\.')
_CURRENCY = re.compile(r"(?<!\[)[$€£¥₹]")


def read_sheets(path: Path) -> dict[str, list[Record]]:
    """The visible sheets that hold anything, by name."""
    import openpyxl

    require_file(path)
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > limits.DOCUMENT_BYTES:
                raise UserError(
                    f"{path} unpacks to over {limits.DOCUMENT_BYTES // 10**6} MB. Save it as CSV."
                )
        workbook = openpyxl.load_workbook(path, read_only=True, data_only=True)
        sheets = {sheet.title: _records(sheet) for sheet in workbook if sheet.sheet_state == "visible"}
        workbook.close()
    except (zipfile.BadZipFile, LookupError, ValueError, SyntaxError, OSError) as error:
        raise UserError(f"{path} is not a readable Excel workbook ({error}).") from None
    return {title: records for title, records in sheets.items() if any(any(cells) for _, cells in records)}


def _records(sheet: Any) -> list[Record]:
    sheet.reset_dimensions()  # Some writers state a wrong size, which would hide rows.
    return [(number, [_shown(cell) for cell in cells]) for number, cells in enumerate(sheet.iter_rows(), 1)]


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
