"""A ruleset's table: rows that are found by a number, by a field's choice or by a die."""

import re
from bisect import bisect_right
from collections.abc import Callable
from dataclasses import field
from fractions import Fraction
from typing import Annotated, ClassVar, NamedTuple

from sheetgen.model.keys import DERIVED, LocalName, keyed
from sheetgen.model.problems import Place, input_error
from sheetgen.model.scale import Level, Prose, Scale
from sheetgen.model.text import (
    Names,
    Number,
    Text,
    fold,
    parse_number,
    refuse_unknown,
)
from sheetgen.rules.dice.expression import fixed_throw
from sheetgen.rules.dice.handfuls import DICE_IN_TEXT, DiceRoll, RandomSource

#: A cell that says there is nothing.
NOTHING = ("", "-")


def position_key(number: int) -> str:
    """The key of a row or a cell that was typed in a list, and so has no key of its own."""
    return f"#{number}"


def position_in(key: str) -> int | None:
    """The reverse of `position_key`."""
    return int(key[1:]) if re.fullmatch(r"#[0-9]{1,9}", key) else None


class TableRow(NamedTuple):
    #: As typed.
    key: Text
    #: The numbers that it is typed for. A choice's row has its own position.
    low: int
    high: int
    #: One for each column.
    cells: tuple[Prose, ...]


@keyed
class Table:
    HELP: ClassVar = {
        "rows": "Numbers, ranges, levels or choices with their cells; a list; or a spreadsheet.",
        "columns": "The names of the cells in each row.",
        "die": "What is rolled on it, such as 2d6.",
        "by": "What a row is found by: a field with choices, or any heading.",
        "text": "A line or two printed with it on a sheet.",
        "secret": "With yes, it is for the GM alone.",
        "tray": "With yes, the dice on an HTML sheet offer it.",
    }

    name: Text
    rows: Annotated[Names[Annotated[Names[Prose], Text]], Level] = field(default_factory=Names)
    columns: tuple[LocalName, ...] = ()
    die: Text | None = None
    by: Text | None = None
    text: Prose | None = None
    secret: bool = False
    tray: bool = False
    #: These are set by resolving.py. The rows run from the lowest up.
    ordered: Annotated[list[TableRow], DERIVED] = field(default_factory=list)
    throw: Annotated[DiceRoll | None, DERIVED] = None
    #: The field whose choices its rows are, or nothing.
    chooser: Annotated[str, DERIVED] = ""
    scales: Annotated[list[Scale], DERIVED] = field(default_factory=list)
    #: Those with a heading like Secret.
    secret_columns: Annotated[list[str], DERIVED] = field(default_factory=list)

    @property
    def public_indexes(self) -> list[int]:
        """Which of a row's cells players may read."""
        names = self.columns or [self.name]
        return [index for index, name in enumerate(names) if name not in self.secret_columns]

    def number_in(self, text: Text) -> int:
        """Reads a number, or a level of any scale. Raises InputError for anything else."""
        if parse_number(text) is not None or not self.scales:
            return Scale().level(text)
        owners = (scale for scale in self.scales if fold(text) in map(fold, scale.levels))
        return next(owners, self.scales[0]).level(text)

    def column_index(self, name: str, place: Place) -> int:
        """Which of a row's cells is meant. Only a lone column needs no name."""
        if not name and len(self.columns) < 2:
            return 0
        if not name:
            example = f"{self.name}({self.chooser or '…'}, {self.columns[0]})"
            raise input_error(place, f"{self.name} has several columns; name one, like {example}")
        refuse_unknown(Text(name, place), self.columns, f"{self.name} has no column")
        return list(map(fold, self.columns)).index(fold(name))

    def index_at(self, number: Number) -> int:
        """Each row holds up to the next, and the first below it too."""
        return max(0, bisect_right(self.ordered, number, key=lambda row: row.low) - 1)

    def numbers(self, column: str, place: Place) -> Callable[[Number], int]:
        """A column as a function for formulas. Raises InputError at a cell that is no number."""
        index = self.column_index(column, place)
        cells = [row.cells[index] for row in self.ordered]
        numbers = [0 if fold(cell) in NOTHING else self.number_in(cell) for cell in cells] or [1]
        return lambda number: numbers[self.index_at(number)]

    def chances(self) -> list[Fraction]:
        """For a table with a die: the chance of each row."""
        assert self.throw
        counts, ways = self.throw.counts(), [0] * len(self.ordered)
        for total, count in counts.items():
            ways[self.index_at(total)] += count
        return [Fraction(count, sum(counts.values())) for count in ways]

    def draw(self, random: RandomSource) -> Names[str]:
        """A random row's cells by their columns, with the dice in their text rolled.

        A lone column without a name goes by the table's. Without a die, all rows are as likely.
        """
        if self.throw:
            row = self.ordered[self.index_at(self.throw.roll(random))]
        else:
            row = self.ordered[int(random() * len(self.ordered))]
        drawn = Names[str]()
        for column, cell in zip(self.columns or [self.name], row.cells, strict=True):
            parts = [p if isinstance(p, str) else str(p.roll(random)) for p in cell_parts(cell)]
            drawn[column] = Prose("".join(parts), cell.place)
        return drawn


def cell_parts(cell: Text) -> list[str | DiceRoll]:
    """A cell's text, with a throw in the place of the dice that are rolled when it comes up."""
    parts: list[str | DiceRoll] = []
    start = 0
    for dice in DICE_IN_TEXT.finditer(cell):
        # Dice in brackets, as in `Sword (d8)`, describe a thing.
        if cell.count("(", 0, dice.start()) <= cell.count(")", 0, dice.start()):
            parts += [cell[start : dice.start()], fixed_throw(Text(dice[0], cell.place))]
            start = dice.end()
    return [*parts, cell[start:]]
