"""A table or a chart, as the templates get it."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Literal, NamedTuple

from sheetgen.rules.dice.odds import percent
from sheetgen.rules.tables import Table
from sheetgen.rules.tables.printing import CellKind

ColumnKind = Literal["name", "text", "number", "left", "center", "right"] | CellKind
#: The darkest tint of a cell. markdown.css has a class for each.
HEATS = 8


class DrawnCell(NamedTuple):
    text: str
    heat: int = 0


def chance_cell(chance: Fraction) -> DrawnCell:
    """A percentage, tinted more darkly the likelier it is."""
    return DrawnCell(percent(chance), round(chance * HEATS))


@dataclass
class DrawnTable:
    title: str = ""
    head: list[str] = field(default_factory=list)
    kinds: list[ColumnKind] = field(default_factory=list)
    #: The last cell of a short row spans the rest; alone, it heads a group.
    rows: list[list[str | DrawnCell]] = field(default_factory=list)
    #: What the columns after the first have in common.
    over: str = ""
    #: The random table that it shows.
    rolled: Table | None = None

    @classmethod
    def of_names(cls, head: str, names: Iterable[str], title: str = "") -> "DrawnTable":
        """A table of one column, which names the rows."""
        return cls(title, [head], ["name"], [[name] for name in names])

    def add(self, head: str, kind: ColumnKind, cells: Iterable[str | DrawnCell | None]) -> None:
        """Adds a column on the right, unless all of its cells are empty."""
        if any(column := list(cells)):
            self.head.append(head)
            self.kinds.append(kind)
            for row, cell in zip(self.rows, column, strict=True):
                row.append(cell or "")

    def folded(self, parts: int) -> "DrawnTable":
        """The table cut into parts that stand side by side."""
        height = math.ceil(len(self.rows) / parts)
        rows: list[list[str | DrawnCell]] = [[] for _ in range(height)]
        for index in range(height * parts):
            is_past_end = index >= len(self.rows)
            rows[index % height] += [""] * len(self.head) if is_past_end else self.rows[index]
        return replace(self, head=self.head * parts, kinds=self.kinds * parts, rows=rows)

    def only(self, columns: list[int]) -> "DrawnTable":
        """The table with just these columns."""
        return replace(
            self,
            head=[self.head[index] for index in columns],
            kinds=[self.kinds[index] for index in columns],
            rows=[[row[index] for index in columns] if len(row) > 1 else row for row in self.rows],
        )


class Bar(NamedTuple):
    label: str
    text: str
    #: From 0 to 1.
    height: float


@dataclass
class Chart:
    title: str
    bars: list[Bar]


class Stat(NamedTuple):
    label: str
    text: str


class StatBlock(NamedTuple):
    """A character in brief: a strip of numbers, and lines of text."""

    name: str
    subtitle: str
    numbers: list[Stat]
    lines: list[Stat]


class StatBlocks(list[StatBlock]):
    """Those that stand together, in rows."""


#: Whatever a fenced block can draw.
Figure = DrawnTable | Chart | StatBlocks
