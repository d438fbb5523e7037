"""Reads a .csv or .xlsx file into headings and rows of texts that know their row and column."""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from sheetgen.load.files import read_text
from sheetgen.model import limits
from sheetgen.model.nodes import Pairs
from sheetgen.model.problems import Place, input_error
from sheetgen.model.text import Text, fold, one_line, quoted

SPREADSHEET_SUFFIXES = (".csv", ".tsv", ".xlsx")
_OTHER_SUFFIXES = (".xls", ".ods", ".numbers")
#: Of two that fit a file equally well, the earlier is the less likely to be part of a text.
_SEPARATORS = "\t;|,"
_ROWS_SAMPLED = 50


class Spreadsheet(NamedTuple):
    """The first heading may be empty. A row has a cell, perhaps empty, under every heading."""

    headings: list[Text]
    rows: list[Pairs]


def names_a_spreadsheet(text: str) -> bool:
    """Whether a text is a spreadsheet's file name, of a kind that can be read or not."""
    return text.lower().endswith((*SPREADSHEET_SUFFIXES, *_OTHER_SUFFIXES))


def read_spreadsheet(path: Path, name: str, usual_headings: Iterable[str]) -> Spreadsheet:
    """Reads the file, without its title and its empty rows. Raises InputError.

    `name` picks one of a workbook's sheets. A lone column has one of the `usual_headings`,
    since nothing else tells its heading from a title or from its first row.
    """
    place = Place(str(path))
    if path.suffix.lower() not in SPREADSHEET_SUFFIXES:
        raise input_error(place, "this kind of file cannot be read; save it as .xlsx or .csv")
    if path.suffix.lower() == ".xlsx":
        from sheetgen.load.workbooks import workbook_rows

        typed: Iterable[list[str]] = workbook_rows(path, name)
    else:
        typed = _csv_rows(path)
    rows = list(_filled_rows(typed, place))
    if not rows:
        raise input_error(place, "this spreadsheet is empty; it needs a row of headings")
    start = _heading_row(rows, list(usual_headings))
    return _under_headings(rows[start], rows[start + 1 :])


def _csv_rows(path: Path) -> Iterator[list[str]]:
    text = read_text(path, limits.SPREADSHEET_BYTES)
    fits = {separator: _fit(text, separator) for separator in _SEPARATORS}
    separator = max(fits, key=fits.__getitem__) if any(fits.values()) else ","
    number = 1
    try:
        for row in csv.reader(io.StringIO(text), delimiter=separator, strict=True):
            yield row
            number += 1
    except csv.Error:
        limit = f"the limit of {csv.field_size_limit():,} characters"
        cause = f"a cell here starts with a quotation mark and ends without one, or is past {limit}"
        fix = 'put the whole cell in quotes, and type "" for each one inside it'
        raise input_error(Place(str(path), number), f"{cause}; {fix}") from None


def _fit(text: str, separator: str) -> int:
    """How many of the first rows it cuts into equally many cells; 0 unless it cuts half of them."""
    reader = csv.reader(io.StringIO(text[: csv.field_size_limit()]), delimiter=separator)
    widths = [len(row) for row in reader if any(row)][:_ROWS_SAMPLED]
    cut = Counter(width for width in widths if width > 1)
    return max(cut.values(), default=0) if 2 * cut.total() >= len(widths) else 0


def _filled_rows(typed: Iterable[list[str]], file: Place) -> Iterator[dict[int, Text]]:
    """The cells that hold something, by their column."""
    count = 0
    for line, row in enumerate(typed, 1):
        cells = {}
        for column, value in enumerate(row, 1):
            if value.strip():
                cells[column] = _cell(value, Place(file.file, line, column))
        if cells:
            yield cells
        count += len(cells)
        if count > limits.SPREADSHEET_CELLS:
            message = f"this spreadsheet is past the limit of {limits.SPREADSHEET_CELLS:,} cells"
            raise input_error(file, message)


def _cell(value: str, place: Place) -> Text:
    plain = re.sub(r"\r\n?|\v", "\n", value).replace("\u00a0", " ")
    cell = Text(unicodedata.normalize("NFC", plain.strip()), place)
    # So that it means what it says, as a YAML text in quotes does.
    cell.quoted = True
    return cell


def _heading_row(rows: list[dict[int, Text]], usual: list[str]) -> int:
    """The first row that reaches over more than half of the columns."""

    def is_usual(cell: Text) -> bool:
        return fold(cell) in map(fold, usual)

    columns = sorted({column for row in rows for column in row})
    if len(columns) > 1:
        middle = columns[len(columns) // 2]
        first = next(index for index, row in enumerate(rows) if max(row) >= middle)
        # A title of several cells, or headings over groups of columns, may come before it.
        below = rows[first + 1] if first + 1 < len(rows) else {}
        is_fuller = len(below) > len(rows[first])
        return first + 1 if is_fuller and any(map(is_usual, below.values())) else first
    cells = [row[columns[0]] for row in rows]
    found = [index for index, cell in enumerate(cells[:3]) if is_usual(cell)]
    if not found:
        cause = f"{quoted(cells[0])} could be a heading or the first row"
        raise input_error(cells[0].place, f"{cause}; give this column the heading {usual[0]}")
    return found[-1]


def _under_headings(top: dict[int, Text], rows: list[dict[int, Text]]) -> Spreadsheet:
    headings = {column: Text(one_line(cell), cell.place) for column, cell in top.items()}
    first = min(column for row in (top, *rows) for column in row)
    corner = Text("", top[min(top)].place._replace(column=first))
    headings = {first: corner} | headings
    seen: dict[str, Text] = {}
    for heading in headings.values():
        if seen.setdefault(fold(heading), heading) is not heading:
            raise input_error(heading.place, f"two columns are called {heading}; rename one")
    return Spreadsheet(list(headings.values()), [_row(headings, cells) for cells in rows])


def _row(headings: dict[int, Text], cells: dict[int, Text]) -> Pairs:
    for column, cell in cells.items():
        if column not in headings:
            fix = "give its column one, or put quotes round a cell that holds a comma"
            raise input_error(cell.place, f"{quoted(cell)} stands under no heading; {fix}")
    row = Pairs().at(cells[min(cells)].place)
    for column, heading in headings.items():
        row[heading] = cells.get(column, Text("", row.place._replace(column=column)))
    return row
