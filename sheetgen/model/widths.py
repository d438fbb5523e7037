"""Shares a table's width among its columns by counting letters, so that it fits the page."""

import math
from itertools import pairwise
from typing import NamedTuple

#: Letters are counted generously, so this many more than there is room for still fit.
_SQUEEZE = 1.12
#: A column of sentences is hard to read in fewer letters.
_READABLE = 16
#: A column that needs fewer letters than this gets them before any other.
_SHORT = 22
#: A column of fewer holds numbers, which should stay near the words that they belong to.
_NARROW = 5
SOFT_HYPHEN = "\u00ad"


class TableType(NamedTuple):
    """The room that things take in a table, counted in letters of the usual size."""

    letter: float
    #: A small letter of a heading, and the padding of a heading and of a cell.
    heading_letter: float
    heading_padding: float
    padding: float


PLAIN = TableType(1, 1, 2.5, 2.5)
#: A book's headings are in smaller type, and so is the whole of a table that needs it.
BOOK = TableType(1, 0.75, 1.8, 2.5)
TIGHT = TableType(0.85, 0.75, 1.1, 1.1)


class _Need(NamedTuple):
    #: The letters that keep a column's words whole, and those that keep each cell on one line.
    least: float
    most: float
    #: Those that keep its heading on one line too.
    with_heading: float


def _need(title: str, *cells: str, style: TableType) -> _Need:
    def as_heading(text: str) -> float:
        letters = (style.heading_letter if letter.islower() else 1 for letter in text)
        return sum(letters) + style.heading_padding

    longest_word = max((len(word) for text in cells for word in text.split(" ")), default=0)
    least = min(longest_word, 24) * style.letter + style.padding
    parts = title.replace(SOFT_HYPHEN, "- ").split(" ")
    least = max(least, *(as_heading(part[:24]) for part in parts))
    longest = min(max(map(len, cells), default=0), 90)
    most = max(least, longest * style.letter + style.padding - 0.5)
    if longest + 2 > 2.5 * _READABLE:
        least = max(least, _READABLE * style.letter)
    return _Need(least, most, max(most, as_heading(title[:16])))


def _needs(head: list[str], rows: list[list[str]], style: TableType) -> list[_Need]:
    full_rows = [row for row in rows if len(row) == len(head)]
    return [_need(*column, style=style) for column in zip(head, *full_rows, strict=True)]


def column_widths(
    head: list[str],
    rows: list[list[str]],
    room: int,
    *,
    even: bool = False,
    style: TableType = PLAIN,
) -> list[float]:
    """Percentages that keep words whole if `room` letters allow it.

    With `even`, the columns after the first are equally wide.
    """
    needs = _needs(head, rows, style)
    if even:
        widest = max(need.least for need in needs[1:])
        needs[1:] = [_Need(widest, widest, widest) for _ in needs[1:]]
    # Short columns get what they ask for first, so that only long text wraps. Headings come last.
    widths = [need.least for need in needs]
    short = [need.most if need.most < _SHORT else need.least for need in needs]
    for aims in (short, [need.most for need in needs], [need.with_heading for need in needs]):
        wants = [max(0, aim - width) for aim, width in zip(aims, widths, strict=True)]
        share = min(1.0, max(0.0, (room - sum(widths)) / max(1, sum(wants))))
        widths = [width + want * share for width, want in zip(widths, wants, strict=True)]
    worded = [at for at, need in enumerate(needs) if need.most > _NARROW]
    if style is BOOK and not even and 2 * len(worded) >= len(needs):
        # In pairs of a name and a number, the spare room goes between the pairs.
        numbers = [at for at, need in enumerate(needs) if need.most <= _NARROW + 1]
        are_pairs = len(needs) in (4, 6) and numbers == list(range(1, len(needs), 2))
        growing = numbers if are_pairs else worded
        spare = max(0, room - sum(widths)) / max(1, sum(widths[at] for at in growing))
        for at in growing:
            widths[at] *= 1 + spare
    return [math.floor(1000 * width / sum(widths)) / 10 for width in widths]


def is_crowded(head: list[str], rows: list[list[str]], room: int) -> bool:
    """Whether `room` letters would break its words, or wrap much of a table of many columns."""
    needs = _needs(head, rows, PLAIN)
    is_many = len(needs) > 3
    letters = sum(min(need.most, 2 * _READABLE) if is_many else need.least for need in needs)
    return letters > room * _SQUEEZE


def column_groups(
    head: list[str], rows: list[list[str]], room: int, *, style: TableType = PLAIN
) -> list[list[int]]:
    """The columns, in as few groups as fit with their words whole. Each starts with column 0."""
    needs, groups = _needs(head, rows, style), [[0]]
    for index in range(1, len(head)):
        letters = sum(needs[column].least for column in (*groups[-1], index))
        if len(groups[-1]) > 1 and letters > room * _SQUEEZE:
            groups.append([0])
        groups[-1].append(index)
    return groups


def even_slices(count: int, most: int) -> list[slice]:
    """Splits `count` things into as few parts of at most `most` as may be, and evenly."""
    parts = math.ceil(count / max(1, most))
    ends = [math.ceil(count * part / parts) for part in range(1, parts + 1)]
    return [slice(start, end) for start, end in pairwise([0, *ends])]
