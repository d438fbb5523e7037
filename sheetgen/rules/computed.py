"""The finished numbers of one character, with their working. Templates may see all of it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, NamedTuple

from sheetgen.model.problems import Problem
from sheetgen.model.text import Text

if TYPE_CHECKING:
    from sheetgen.rules.sections.derived import Figure
    from sheetgen.rules.sections.lists.cells import EntryLine
    from sheetgen.rules.sections.track import TrackLine
    from sheetgen.rules.sections.traits.view import TraitLine


class Change(NamedTuple):
    """One line of a session's ledger: `amount` is what it earned (positive) or cost (negative)."""

    text: str
    amount: int = 0


class LedgerRow(NamedTuple):
    #: 0 for a session from before the table's log.
    number: int
    title: str
    date: str
    changes: tuple[Change, ...]
    balance: int


class Purchase(NamedTuple):
    text: str
    cost: int
    #: The group of the trait that it raises.
    group: str = ""


class Budget(NamedTuple):
    spent: int
    allowed: int
    working: str


class Allowance(NamedTuple):
    """How much of something a new character has taken, and how much the rules ask and allow."""

    used: int
    least: int | None
    most: int | None
    #: The level that is counted; or what is counted, if that is not the section's entries.
    level: int | None = None
    unit: str = ""

    @property
    def standing(self) -> str:
        """`over`, `short` or `met`."""
        if self.most is not None and self.used > self.most:
            return "over"
        return "short" if self.used < (self.least or 0) else "met"


class PlainWords(NamedTuple):
    """A problem as a form puts it, with no word of how files are typed."""

    text: str
    #: The section that it is about, where its place in the file may not tell.
    section: str = ""


class Marked(NamedTuple):
    """What is marked now in one section."""

    #: As it would be typed under `now`, for `show --json`.
    value: Any
    #: In a few words: `3 of 8 left`. Empty if nothing is marked.
    text: str
    #: The `Tick.key` of each box that is crossed, and the text for each `Item.blank`.
    ticks: tuple[str, ...] = ()
    texts: Mapping[str, str] = {}
    #: It changes when the files say something new, which then replaces what a browser has saved.
    stamp: str = ""


@dataclass
class ComputedCharacter:
    """Templates know it as `sheet`."""

    name: str
    game: str
    #: Its kind of sheet, if that is not the usual one.
    kind: str
    player: str
    #: The path of the image, placed where the file names it.
    portrait: Text | None
    npc: bool
    veteran: bool
    count: int
    #: What each section computed, by the heading that it stands under and then by its name.
    results: dict[str, dict[str, Any]]
    #: The names in `Character.typed`, and the traits that the file gives a level.
    given: tuple[str, ...]
    #: The sections that it does not have, by their `needs`.
    lacks: tuple[str, ...]
    #: The sections whose number the file sets by hand.
    by_hand: tuple[str, ...]
    extras: tuple[tuple[str, str], ...]
    notes: str
    secret: str
    #: For its player and the GM alone.
    briefing: str
    unspent: int
    ledger: tuple[LedgerRow, ...]
    #: What the starting build cost, for each section that has points.
    budgets: dict[str, Budget]
    #: What is still to assign, for each section where something is.
    unassigned: dict[str, str]
    #: The ruleset's `gm: order`, if it has one.
    order: int | None
    #: The rules that it breaks, and what it has only if the GM allows it, in the ruleset's words.
    broken: tuple[str, ...]
    to_allow: tuple[str, ...]
    problems: tuple[Problem, ...]
    is_blank: bool = False
    #: For each section that a `now` has named.
    now: dict[str, Marked] = field(default_factory=dict)
    #: The part of `unspent` that came or went after the last session.
    unlogged: int = 0
    #: What came in that time, before what went is taken off.
    unlogged_earned: int = 0
    #: All that has been earned and spent, added up.
    turnover: int = 0

    @property
    def fields(self) -> dict[str, str]:
        """Each field's text, as it prints."""
        return self.results["fields"]

    @property
    def traits(self) -> dict[str, tuple[TraitLine, ...]]:
        """The lines of each section of traits."""
        return self.results["traits"]

    @property
    def lists(self) -> dict[str, tuple[EntryLine, ...]]:
        """The entries of each list."""
        return self.results["lists"]

    @property
    def values(self) -> dict[str, Figure]:
        """Each value with its working."""
        return self.results["values"]

    @property
    def tracks(self) -> dict[str, TrackLine]:
        """The boxes, stages or lines of each track."""
        return self.results["tracks"]

    def for_players(self) -> ComputedCharacter:
        """What a player's document is rendered from."""
        return replace(self, secret="", briefing="", ledger=(), problems=())
