"""A random table as it prints and as it rolls in a browser, for books, cards and sheets alike."""

import math
from typing import Literal, NamedTuple

from sheetgen.model.text import format_number
from sheetgen.rules.dice.odds import percent
from sheetgen.rules.tables import Table, cell_parts

CellKind = Literal["result", "name", "text", "chance"]
#: A table of fewer rows stays in one column.
_FEWEST_TO_FOLD = 6
#: The letters that a cell takes besides its own.
_PADDING = 2
_LONGEST_NAME = 24


class PrintedTable(NamedTuple):
    head: list[str]
    kinds: list[CellKind]
    rows: list[list[str]]


def printed_table(table: Table, columns: list[int], room: int) -> PrintedTable:
    """These columns, after the results. Chances print where they differ.

    Rows so short that two fit into `room` letters stand side by side.
    """
    labels = result_labels(table)
    rows = [
        [label, *(row.cells[index] for index in columns)]
        for label, row in zip(labels, table.ordered, strict=True)
    ]
    head = ["", *(table.columns[index] if len(columns) > 1 else "" for index in columns)]
    kinds: list[CellKind] = ["result"]
    kinds += ["text" for _ in columns]
    widest = [max(map(len, column)) for column in zip(head, *rows, strict=True)]
    if len(columns) > 1 and widest[1] <= _LONGEST_NAME < max(widest):
        kinds[1] = "name"
    chances = table.chances()
    if len(set(chances)) > 1:
        rows = [[*row, percent(chance)] for row, chance in zip(rows, chances, strict=True)]
        head, widest = [*head, ""], [*widest, len("10%")]
        kinds.append("chance")
    if len(rows) < _FEWEST_TO_FOLD or 2 * sum(width + _PADDING for width in widest) > room:
        return PrintedTable(head, kinds, rows)
    half = math.ceil(len(rows) / 2)
    rows.append([""] * len(head))
    return PrintedTable(head * 2, kinds * 2, [rows[at] + rows[half + at] for at in range(half)])


def result_labels(table: Table) -> list[str]:
    """What the die must show for each row: `1`, `3–5`."""
    assert table.throw
    results, labels = list(table.throw.counts()), []
    for row in table.ordered:
        ends = dict.fromkeys([max(row.low, results[0]), min(row.high, results[-1])])
        labels.append((" … " if results[0] < 0 else "–").join(map(format_number, ends)))
    return labels


def for_browser(table: Table) -> dict[str, object]:
    """The table as plain data, for templates/play/handfuls.js."""
    assert table.throw
    rows = []
    for row in table.ordered:
        cells = [
            [part if isinstance(part, str) else part.for_browser() for part in cell_parts(cell)]
            for cell in (row.cells[index] for index in table.public_indexes)
            if cell
        ]
        rows.append({"high": row.high, "cells": cells})
    return {**table.throw.for_browser(), "rows": rows}
