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


class _Need(NamedTuple):
    #: The letters that keep a column's words whole, and those that keep each cell on one line.
    least: float
    most: float


def _need(title: str, *cells: str) -> _Need:
    longest_word = max(len(word) for text in (title, *cells) for word in text.split(" "))
    least = min(longest_word, 24) + 2.5
    most = max([least, min(len(title), 16) + 2.5, *(min(len(text), 90) + 2 for text in cells)])
    return _Need(max(least, _READABLE) if most > 2.5 * _READABLE else least, most)


def _needs(head: list[str], rows: list[list[str]]) -> list[_Need]:
    full_rows = [row for row in rows if len(row) == len(head)]
    return [_need(*column) for column in zip(head, *full_rows, strict=True)]


def column_widths(
    head: list[str], rows: list[list[str]], room: int, *, even: bool = False
) -> list[float]:
    """Percentages that keep words whole if `room` letters allow it.

    With `even`, the columns after the first are equally wide.
    """
    needs = _needs(head, rows)
    if even:
        widest = max(need.least for need in needs[1:])
        needs[1:] = [_Need(widest, widest) for _ in needs[1:]]
    # Short columns get what they ask for first, so that only long text wraps.
    widths = [need.least for need in needs]
    for short in (True, False):
        wants = [most - least if (most < _SHORT) == short else 0 for least, most in needs]
        share = min(1.0, max(0.0, (room - sum(widths)) / max(1, sum(wants))))
        widths = [width + want * share for width, want in zip(widths, wants, strict=True)]
    return [math.floor(1000 * width / sum(widths)) / 10 for width in widths]


def column_groups(head: list[str], rows: list[list[str]], room: int) -> list[list[int]]:
    """The columns, in as few groups as fit with their words whole. Each starts with column 0."""
    needs, groups = _needs(head, rows), [[0]]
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
