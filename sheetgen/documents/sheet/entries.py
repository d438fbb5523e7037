"""A list's entries as templates show them: each on a line, or as the rows of a table."""

from dataclasses import dataclass

from sheetgen.model.text import signed
from sheetgen.model.widths import column_groups, column_widths
from sheetgen.rules.computed import EntryLine
from sheetgen.rules.sections import List

#: Text of more letters is a sentence, which reads better under its row than in a narrow cell.
_SENTENCE = 60
#: Room for a pencil, in letters, however little is printed.
_NAME_ROOM, _CELL_ROOM = 16, 8


@dataclass
class Cell:
    name: str
    text: str
    type: str
    roll: int | None
    #: What prints after it in brackets.
    notes: list[str]

    @property
    def printed(self) -> str:
        return f"{self.text} ({', '.join(self.notes)})" if self.notes else self.text


def asides(section: List, entry: EntryLine) -> list[str]:
    """What prints in brackets after an entry that is not in a table."""
    cells = [
        cell.text if column.format or column.type == "trait" else f"{name} {cell.text}"
        for name, column in section.columns.items()
        if (cell := entry.cells[name]).text
    ]
    return cells + _extras(entry)


def _extras(entry: EntryLine) -> list[str]:
    qualities = [f"{name} {level}" for name, level in entry.qualities.items()]
    return qualities + [f"{name} {signed(amount)}" for name, amount in entry.adds.items()]


def entry_row(section: List, entry: EntryLine, count: int) -> dict[str, object]:
    blanks = [
        name
        for name, column in section.columns.items()
        if column.needed and not entry.cells[name].text
    ]
    return {"entry": entry, "count": count, "asides": asides(section, entry), "blanks": blanks}


def entry_table(section: List, entries: list[EntryLine], room: int) -> dict[str, object]:
    """A column of sentences, or one that `room` letters cannot hold, prints under each row with its name."""
    rows = [_cells(section, entry) for entry in entries]
    names = [str(name) for name, column in section.columns.items() if not column.aside]

    def sample(kept: list[str]) -> tuple[list[str], list[list[str]], int]:
        pencil = ["x " * (_NAME_ROOM // 2), *["x " * (_CELL_ROOM // 2)] * len(kept)]
        typed = [
            [e.label, *(row[name].printed for name in kept)]
            for e, row in zip(entries, rows, strict=True)
        ]
        return ["", *kept], [pencil, *typed], room

    brief = [name for name in names if all(len(row[name].text) <= _SENTENCE for row in rows)]
    shown = [brief[index - 1] for index in column_groups(*sample(brief))[0][1:]]
    return {
        "widths": column_widths(*sample(shown)),
        "columns": shown,
        "rows": [
            {
                "entry": entry,
                "asides": _extras(entry),
                "cells": [row[name] for name in shown],
                "beneath": [
                    cell for name, cell in row.items() if name not in shown and cell.printed
                ],
            }
            for entry, row in zip(entries, rows, strict=True)
        ],
    }


def _cells(section: List, entry: EntryLine) -> dict[str, Cell]:
    """An aside column prints inside the cell before it."""
    cells: dict[str, Cell] = {}
    notes: list[str] = []
    for name, column in section.columns.items():
        cell = entry.cells[name]
        if not column.aside:
            notes = ([] if cells else notes) + [cell.formula] * bool(cell.formula)
            cells[name] = Cell(name, cell.text, column.type, cell.roll, notes)
        elif cell.text:
            notes.append(cell.text if column.format else f"{name} {cell.text}")
    return cells
