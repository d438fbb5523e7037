"""Shares a table's width among its columns, by counting letters. A fixed layout cannot overflow the page."""

import math

#: Letters are counted generously, so this many more than there is room for still fit.
_SQUEEZE = 1.12
#: A column of sentences is hard to read in fewer letters.
_READABLE = 16


def _needs(head: list[str], rows: list[list[str]]) -> tuple[list[float], list[float]]:
    """For each column, the letters that keep its words whole, and those that keep each cell on one line."""
    least, most = [], []
    for title, *cells in zip(head, *(row for row in rows if len(row) == len(head)), strict=True):
        least.append(
            min(max(len(word) for text in (title, *cells) for word in text.split(" ")), 24) + 2.5
        )
        most.append(
            max([least[-1], min(len(title), 16) + 2.5, *(min(len(text), 90) + 2 for text in cells)])
        )
    return [
        max(low, _READABLE * (high > 2.5 * _READABLE))
        for low, high in zip(least, most, strict=True)
    ], most


def column_widths(
    head: list[str], rows: list[list[str]], room: int, *, even: bool = False
) -> list[float]:
    """Percentages that keep words whole if `room` letters allow it."""
    least, most = _needs(head, rows)
    if even:
        least[1:] = most[1:] = [max(least[1:])] * len(least[1:])
    # Short columns get what they ask for first, so that only long text wraps.
    widths = list(least)
    for short in (True, False):
        wants = [
            high - low if (high < 22) == short else 0 for low, high in zip(least, most, strict=True)
        ]
        share = min(1.0, max(0.0, (room - sum(widths)) / max(1, sum(wants))))
        widths = [width + want * share for width, want in zip(widths, wants, strict=True)]
    return [math.floor(1000 * width / sum(widths)) / 10 for width in widths]


def column_groups(head: list[str], rows: list[list[str]], room: int) -> list[list[int]]:
    """The columns, in as few groups as fit across the page with their words whole. Each starts with column 0."""
    least, groups = _needs(head, rows)[0], [[0]]
    for index in range(1, len(head)):
        if (
            len(groups[-1]) > 1
            and sum(least[column] for column in (*groups[-1], index)) > room * _SQUEEZE
        ):
            groups.append([0])
        groups[-1].append(index)
    return groups
