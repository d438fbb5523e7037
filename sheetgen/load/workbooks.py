"""Reads one sheet of an .xlsx file, with each cell as the spreadsheet shows it."""

import datetime
import io
import re
import warnings
import zipfile
from pathlib import Path
from typing import Any

import openpyxl
from openpyxl.utils.escape import unescape

from sheetgen.load.files import read_bytes
from sheetgen.model import limits
from sheetgen.model.problems import InputError, Place, input_error
from sheetgen.model.text import fold

#: Excel cuts the name of a sheet off here.
_LONGEST_TITLE = 31
#: Formatting makes empty cells count, so many more are looked at than may be filled.
_MOST_LOOKED_AT = 20 * limits.SPREADSHEET_CELLS


def workbook_rows(path: Path, name: str) -> list[list[str]]:
    """The rows of the sheet called `name`, or of the only one with a table. Raises InputError."""
    data, place = io.BytesIO(read_bytes(path, limits.SPREADSHEET_BYTES)), Place(str(path))
    try:
        if sum(part.file_size for part in zipfile.ZipFile(data).filelist) > limits.WORKBOOK_BYTES:
            limit = f"{limits.WORKBOOK_BYTES // 1_000_000} MB"
            raise input_error(place, f"unpacked, this workbook is past the limit of {limit}")
        # openpyxl warns of what it would lose in saving, such as drop-down lists.
        with warnings.catch_warnings(action="ignore"):
            return _chosen_rows(data, name, place)
    except InputError:
        raise
    except Exception:  # A damaged workbook makes openpyxl raise nearly anything.
        fix = "open it, and save it again as .xlsx without a password, or as .csv"
        raise input_error(place, f"this is no workbook that can be read; {fix}") from None


def _chosen_rows(data: io.BytesIO, name: str, place: Place) -> list[list[str]]:
    values = openpyxl.load_workbook(data, read_only=True, data_only=True)
    formulas = openpyxl.load_workbook(data, read_only=True)
    titles = [sheet.title for sheet in values.worksheets if sheet.sheet_state == "visible"]
    named = [title for title in values.sheetnames if fold(title) == fold(name[:_LONGEST_TITLE])]
    sheets = {title: _rows(values[title], formulas[title], place) for title in named or titles}
    filled = [title for title, rows in sheets.items() if any(map(any, rows))]
    tables = [title for title in filled if _has_a_table(sheets[title])] or filled
    if len(tables) > 1:
        cause = f"this workbook has the sheets {', '.join(tables)}"
        raise input_error(place, f"{cause}; call the one to read {name}")
    return sheets[tables[0]] if tables else []


def _has_a_table(rows: list[list[str]]) -> bool:
    """A sheet of notes has no two rows with several cells."""
    return sum(len(row) - row.count("") > 1 for row in rows) > 1


def _rows(values: Any, formulas: Any, place: Place) -> list[list[str]]:
    # Some programs write a wrong size for the sheet.
    values.reset_dimensions()
    formulas.reset_dimensions()
    rows, count = [], 0
    for line, (cells, typed) in enumerate(zip(values.rows, formulas.rows, strict=True), 1):
        count += len(cells) + 1
        if count > _MOST_LOOKED_AT:
            message = f"this spreadsheet is past the limit of {limits.SPREADSHEET_CELLS:,} cells"
            raise input_error(place, message)
        for column, (cell, source) in enumerate(zip(cells, typed, strict=True), 1):
            if source.data_type == "f" and cell.value is None and cell.data_type == "n":
                message = "this formula has no result yet; open the workbook and save it again"
                raise input_error(Place(place.file, line, column), message)
            if cell.data_type == "e":
                message = f"this cell shows the error {cell.value}; mend its formula"
                raise input_error(Place(place.file, line, column), message)
        rows.append([_shown(cell.value, cell.number_format or "") for cell in cells])
    return rows


def _shown(value: object, style: str) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return _number(value, style)
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ", "seconds").removesuffix(" 00:00:00")
    return "" if value is None else unescape(str(value))


def _number(value: float, style: str) -> str:
    """Keeps the zeros of 007 and 1.50, and never rounds to fewer places than were typed."""
    if "%" in style:
        return f"{value * 100:.15g}%"
    exact = f"{value:.15g}"
    if not (zeros := re.fullmatch(r"(0+)(?:\.(0+))?", style)):
        return exact
    padded = f"{value:0{len(style)}.{len(zeros[2] or '')}f}"
    return padded if float(padded) == float(exact) else exact
