"""The finished numbers of one character, with their working. Plain data: templates may see all of it."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from sheetgen.model.problems import Problem
from sheetgen.model.text import Text, with_subject


class TraitLine(NamedTuple):
    name: str
    subject: str
    level: int
    #: Empty in a section of plain numbers.
    level_name: str
    default: int
    #: What is added to the dice: the level, unless the section has a `modifier`.
    modifier: int
    group: str = ""
    text: str = ""
    #: The trait that covers this one, or the entry that adds to it.
    source: str = ""

    @property
    def label(self) -> str:
        return with_subject(self.name, self.subject)


class Figure(NamedTuple):
    """A derived value, or one cell of a list entry."""

    value: int | str | None
    #: As it prints: `7 m/s`, `Fair`. Empty where there is nothing to print.
    text: str
    formula: str = ""
    working: str = ""
    overridden: bool = False
    #: What is added to the dice, for a cell that names a trait.
    roll: int | None = None


class EntryLine(NamedTuple):
    name: str
    subject: str
    #: What the player typed, and what the ruleset says of a listed entry.
    text: str
    rule: str
    cells: dict[str, Figure]
    qualities: dict[str, str]
    adds: dict[Text, int]
    #: On every sheet by the ruleset's `always`, not by the player's choice.
    implied: bool = False

    @property
    def label(self) -> str:
        return with_subject(self.name, self.subject)


class Box(NamedTuple):
    """`left` remain once this box is crossed off, and `state` then holds."""

    left: int
    state: str = ""
    penalty: int = 0


class StageLine(NamedTuple):
    name: str
    effect: str
    penalty: int
    cells: tuple[int, ...]
    instead: str


class TrackLine(NamedTuple):
    #: None for a track of stages or lines.
    size: Figure | None = None
    boxes: tuple[Box, ...] = ()
    #: The state with no box crossed off.
    full: Box = Box(0)
    stages: tuple[StageLine, ...] = ()
    lines: tuple[tuple[str, int | None], ...] = ()


class Change(NamedTuple):
    """One line of a session's ledger: `amount` is what it earned (positive) or cost (negative)."""

    text: str
    amount: int = 0


class LedgerRow(NamedTuple):
    number: int
    title: str
    date: str
    changes: tuple[Change, ...]
    balance: int


class Purchase(NamedTuple):
    text: str
    cost: int


class Budget(NamedTuple):
    spent: int
    allowed: int
    working: str


@dataclass(frozen=True)
class ComputedCharacter:
    name: str
    game: str
    player: str
    #: The path of the image, placed where the file names it.
    portrait: Text | None
    npc: bool
    veteran: bool
    count: int
    #: Every field of the ruleset, as it prints; empty if it has neither a value nor a default.
    fields: dict[str, str]
    #: The fields that the file gives.
    given: tuple[str, ...]
    traits: dict[str, tuple[TraitLine, ...]]
    lists: dict[str, tuple[EntryLine, ...]]
    values: dict[str, Figure]
    tracks: dict[str, TrackLine]
    extras: tuple[tuple[str, str], ...]
    notes: str
    secret: str
    unspent: int
    ledger: tuple[LedgerRow, ...]
    #: What the starting build cost, for each section that has points.
    budgets: dict[str, Budget]
    #: What is still to assign, for each section where something is.
    unassigned: dict[str, str]
    #: The ruleset's `gm: order`, if it has one.
    order: int | None
    #: The rules that it breaks, in the ruleset's words.
    broken: tuple[str, ...]
    problems: tuple[Problem, ...]

    def for_players(self) -> "ComputedCharacter":
        """What a player's document is rendered from."""
        return replace(self, secret="", ledger=(), problems=())
