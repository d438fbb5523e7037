"""A list as it prints: each entry on a line, or as a row of a table."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from sheetgen.model.keys import keyed
from sheetgen.model.text import Text, fold, signed
from sheetgen.model.widths import column_groups, column_widths
from sheetgen.rules.dice.handfuls import DiceRoll
from sheetgen.rules.sections.lists.cells import EntryLine, count_in
from sheetgen.rules.sections.lists.keys import USUAL_LINES, Column, ListKeys
from sheetgen.rules.sections.view import Item, Tick, View, ViewContext

#: Text of more letters is a sentence, which reads better under its row than in a narrow cell.
_SENTENCE = 60
#: Room for a pencil, however little is printed.
_NAME_ROOM, _CELL_ROOM = "x " * 8, "x " * 4


class TableCell(NamedTuple):
    name: str
    text: str
    type: str
    roll: int | None
    #: What prints after it in brackets.
    notes: list[str]
    dice: DiceRoll | None = None

    @property
    def printed(self) -> str:
        """Its text with its notes."""
        return f"{self.text} ({', '.join(self.notes)})" if self.notes else self.text


@dataclass(eq=False, repr=False)
class EntryRow:
    """One printed line of a list."""

    entry: EntryLine
    #: What tapping its name rolls with.
    roll: int | None
    #: What prints small after it.
    asides: Sequence[str]
    #: On a line: how often the character has it, and the columns that are still to fill in.
    count: int = 1
    blanks: Sequence[str] = ()
    #: In a table: its cells, and those that print under the row.
    cells: Sequence[TableCell] = ()
    beneath: Sequence[TableCell] = ()
    #: The asides that roll dice of their own.
    dice: dict[str, DiceRoll | None] = field(default_factory=dict)
    ticks: Sequence[Tick] = ()


@keyed
class ListView(View):
    rows: list[EntryRow]
    #: Whether the entries are bare names, which need no emphasis.
    plain: bool = False
    #: For a table: the columns after the name, and each one's percentage of the width.
    columns: Sequence[str] = ()
    widths: Sequence[float] = ()


def list_view(section: ListKeys, entries: tuple[EntryLine, ...], context: ViewContext) -> View:
    """Does for a list what `Section.view` says."""
    lines = entry_rows(section, entries)
    is_plain_list = section.style == "list" and not section.capacity
    if is_plain_list and sum(not column.aside for column in _printed(section).values()) > 1:
        view = _table(section, entries, context.room)
    else:
        has_text = section.options or section.hint or any(entry.text for entry in entries)
        view = ListView(template="entries", rows=lines, plain=not has_text)
    view.items = [_item(section, row) for row in lines]
    view.has_figures = any(not column.aside for column in _printed(section).values())
    # On a blank sheet, a hint is the place to say how many to pick.
    if not (context.blank and section.hint is not None):
        view.unassigned = context.character.unassigned.get(section.name, "")
    wanted = section.lines + 1 if context.blank else section.lines - len(entries)
    view.ruled = max(section.spare, wanted)
    view.promised = section.lines > USUAL_LINES or section.spare > 0
    return view


def entry_rows(section: ListKeys, entries: Sequence[EntryLine]) -> list[EntryRow]:
    """A line for each entry. Like entries share one, unless each has its own boxes or slots."""
    if not (section.boxes or section.capacity):
        return [_line(section, entry, len(list(same))) for entry, same in groupby(entries)]
    rows = [_line(section, entry, 1) for entry in entries]
    _add_ticks(section, rows)
    return rows


def _add_ticks(section: ListKeys, rows: list[EntryRow]) -> None:
    seen = Counter[str]()
    for row in rows:
        # A second entry of one name numbers its boxes on from the first.
        label, first = row.entry.label, seen[row.entry.label]
        seen[label] += count_in(row.entry, section.boxes)
        row.ticks = [Tick(f"{label}/{number + 1}") for number in range(first, seen[label])]


def _printed(section: ListKeys) -> dict[Text, Column]:
    """The columns that print as text. The others show as boxes, slots, bold type or a group."""
    drawn = (section.boxes, section.size, section.bold, section.group_by)
    columns = section.columns.items()
    return {name: column for name, column in columns if name not in drawn and not column.hidden}


def is_bold(section: ListKeys, entry: EntryLine) -> bool:
    """Whether the entry has something in the list's `bold` column."""
    text = entry.cells[section.bold].text if section.bold else ""
    return fold(text) not in ("", "no", "false", "0")


def _drawn_in_words(section: ListKeys, entry: EntryLine) -> list[str]:
    """What the sheet shows by a group, bold type, boxes or slots, for a listing that has none."""
    words = []
    if section.group_by and (text := entry.cells[section.group_by].text):
        words.append(f"{section.group_by} {text}")
    if is_bold(section, entry):
        words.append(str(section.bold))
    for column in dict.fromkeys([section.boxes, section.size]):
        if count_in(entry, column, 1) != 1:
            words.append(f"{column} {count_in(entry, column)}")
    return words


def _item(section: ListKeys, row: EntryRow) -> Item:
    entry = row.entry
    cells = {name: entry.cells[name] for name, c in section.columns.items() if not c.hidden}
    workings = [f"{name}: {c.working}" for name, c in cells.items() if c.text and c.working]
    return Item(
        entry.name,
        f"×{row.count}" if row.count > 1 else "",
        roll=row.roll,
        subject=entry.subject,
        details=[*row.asides, *_drawn_in_words(section, entry)],
        text=entry.text,
        rule=entry.rule,
        working=", ".join(workings),
        usual=entry.implied,
        ticks=row.ticks,
    )


def _line(section: ListKeys, entry: EntryLine, count: int) -> EntryRow:
    asides, blanks, dice = [], [], {}
    for name, column in _printed(section).items():
        text = entry.cells[name].text
        if text:
            asides.append(text if column.format or column.type == "trait" else f"{name} {text}")
            dice[asides[-1]] = entry.cells[name].dice
        elif column.needed:
            blanks.append(name)
    return EntryRow(entry, entry.roll, asides + _extras(entry), count, blanks, dice=dice)


def _extras(entry: EntryLine) -> list[str]:
    qualities = [f"{name} {level}" for name, level in entry.qualities.items()]
    return qualities + [f"{name} {signed(amount)}" for name, amount in entry.adds.items()]


def _table(section: ListKeys, entries: Sequence[EntryLine], room: int) -> ListView:
    """A column of sentences, or one that does not fit, prints under each row with its name."""
    cells = [_cells(section, entry) for entry in entries]

    def sample(names: list[str]) -> tuple[list[str], list[list[str]], int]:
        rows = [[_NAME_ROOM, *(_CELL_ROOM for _ in names)]]
        for entry, row in zip(entries, cells, strict=True):
            rows.append([entry.label, *(row[name].printed for name in names)])
        return ["", *names], rows, room

    names = [str(name) for name, column in _printed(section).items() if not column.aside]
    short = [name for name in names if all(len(row[name].text) <= _SENTENCE for row in cells)]
    fitting = column_groups(*sample(short))[0][1:]
    shown = [short[index - 1] for index in fitting]
    rows = [
        EntryRow(
            entry,
            entry.roll,
            _extras(entry),
            cells=[row[name] for name in shown],
            beneath=[cell for name, cell in row.items() if name not in shown and cell.printed],
        )
        for entry, row in zip(entries, cells, strict=True)
    ]
    _add_ticks(section, rows)
    widths = column_widths(*sample(shown))
    return ListView(template="table", rows=rows, columns=shown, widths=widths)


def _cells(section: ListKeys, entry: EntryLine) -> dict[str, TableCell]:
    """An aside column prints inside the cell before it, or inside the first if there is none."""
    cells: dict[str, TableCell] = {}
    notes: list[str] = []
    for name, column in _printed(section).items():
        figure = entry.cells[name]
        if not column.aside:
            notes = [] if cells else notes
            notes += [figure.formula] if figure.formula else []
            cells[name] = TableCell(name, figure.text, column.type, figure.roll, notes, figure.dice)
        elif figure.text:
            notes.append(figure.text if column.format else f"{name} {figure.text}")
    return cells
