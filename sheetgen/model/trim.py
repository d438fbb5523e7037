"""The size of a book's pages."""

import re
from typing import NamedTuple

from sheetgen.model import limits
from sheetgen.model.html_document import PAPERS
from sheetgen.model.problems import Place, input_error
from sheetgen.model.text import fold, quoted

_HALVES = {"a4": (148.0, 210.0), "letter": (139.7, 215.9)}
_NAMED = {**PAPERS, "a5": _HALVES["a4"], "b5": (176.0, 250.0), "digest": _HALVES["letter"]}
_MILLIMETRES = {"mm": 1, "cm": 10, "in": 25.4, "inch": 25.4, "inches": 25.4, '"': 25.4}
_NUMBER = r"([0-9]{1,4}(?:[.,][0-9]{1,4})?)"
_MEASURED = re.compile(rf'{_NUMBER} ?(?:[a-w"]*) ?[x×] ?{_NUMBER} ?([a-z"]*)')
#: A page this wide has lines too long for one column.
_TWO_COLUMNS = 185


class Trim(NamedTuple):
    """In millimetres."""

    width: float
    height: float

    @property
    def is_wide(self) -> bool:
        """Whether it has room for two columns."""
        return self.width >= _TWO_COLUMNS


def trim_of(size: str, paper: str, place: Place) -> Trim:
    """What `half`, `full`, `A5` or `6 x 9 in` stands for. Raises InputError for anything else."""
    named = {**_NAMED, "half": _HALVES[paper], "full": PAPERS[paper]}
    if fold(size) in named:
        return Trim(*named[fold(size)])
    measured = _MEASURED.fullmatch(fold(size))
    if not measured or measured[3] not in ("", *_MILLIMETRES):
        fix = "half, full, A5, B5, digest, or a width and a height like “6 x 9 in”"
        raise input_error(place, f"size is {fix}, not {quoted(size)}")
    width, height = (float(number.replace(",", ".")) for number in measured.group(1, 2))
    # No page within the limits has the same numbers in inches and in millimetres.
    unit = measured[3] or ("mm" if width >= limits.NARROWEST_PAGE else "in")
    trim = Trim(round(width * _MILLIMETRES[unit], 2), round(height * _MILLIMETRES[unit], 2))
    is_small = trim.width < limits.NARROWEST_PAGE or trim.height < limits.SHORTEST_PAGE
    if is_small or max(trim) > limits.LARGEST_PAGE:
        raise input_error(
            place,
            f"a page of {trim.width:g} × {trim.height:g} mm is past the limits, which are "
            f"{limits.NARROWEST_PAGE} × {limits.SHORTEST_PAGE} mm and {limits.LARGEST_PAGE} mm "
            "a side; give its unit, like “6 x 9 in”",
        )
    return trim


class PageRoom(NamedTuple):
    """About how many letters fit."""

    #: Across a table, and across both columns if there are two.
    column: int
    both_columns: int
    #: At most, on a page.
    page: int
