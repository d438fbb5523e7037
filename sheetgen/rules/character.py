"""A character as its file describes it: the starting build and the log of play."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from sheetgen.model.nodes import Node
from sheetgen.model.problems import NOWHERE, Place
from sheetgen.model.scale import Amount
from sheetgen.model.text import Text, with_subject
from sheetgen.rules.game import Game

if TYPE_CHECKING:
    from sheetgen.rules.sections.lists import EntryList
    from sheetgen.rules.sections.lists.keys import Given, ListOption
    from sheetgen.rules.sections.traits import Traits
    from sheetgen.rules.sections.traits.keys import TraitOption

Standing = Literal["to join", "playing", "retired"]


class Trait(NamedTuple):
    section: Traits
    #: None for a trait that is not on the ruleset's list.
    option: TraitOption | None
    name: str
    subject: str
    level: int
    place: Place = NOWHERE
    covers: str = ""
    text: str = ""
    #: This character's own default, where a formula or a grant decides it; and what granted it.
    base: int | None = None
    given_by: str = ""
    #: False if its file has only a subject or a remark, so that it stands at its default.
    has_level: bool = True
    #: Whether it rises with its default, once that has passed it in play.
    keeps_up: bool = False

    @property
    def label(self) -> str:
        """Its name with its subject."""
        return with_subject(self.name, self.subject)

    @property
    def group(self) -> str:
        """Its option's group, or nothing."""
        return (self.option and self.option.group) or ""

    @property
    def default(self) -> int:
        """The level that costs nothing."""
        return self.section.default_of(self.option) if self.base is None else self.base


@dataclass(repr=False)
class Entry:
    """One thing in a character's list."""

    section: EntryList
    #: None for an invented entry.
    option: ListOption | None
    name: str
    subject: str = ""
    place: Place = NOWHERE
    text: str = ""
    given: dict[str, Given] = field(default_factory=dict)
    qualities: dict[str, str] = field(default_factory=dict)
    adds: dict[Text, Amount] = field(default_factory=dict)
    cost: int | None = None
    #: What granted it, if the character's file does not name it.
    source: str = ""

    @property
    def label(self) -> str:
        """Its name with its subject."""
        return with_subject(self.name, self.subject)

    @cached_property
    def stated(self) -> dict[str, Given]:
        """What the ruleset or the character's file says of its columns. Ask once it is read."""
        return {**self.option.stated, **self.given} if self.option else self.given

    @cached_property
    def in_columns(self) -> dict[str, Given | None]:
        """What each column holds, with the defaults."""
        columns = self.section.columns.items()
        return {str(name): column.given_by(self.stated) for name, column in columns}

    @property
    def grants(self) -> bool:
        """Whether having it changes anything else."""
        return bool(self.bonuses or (self.option and self.option.grants_more))

    @property
    def bonuses(self) -> dict[Text, Amount]:
        """What it adds to other things, by the ruleset and by the character's file."""
        return {**self.option.adds, **self.adds} if self.option else self.adds


@dataclass(eq=False, repr=False)
class Session:
    """What one evening changed for a character."""

    place: Place
    #: As the table counts its evenings.
    number: int = 0
    title: str = ""
    date: str = ""
    earned: int | None = None
    #: What it earned on each track that pays for advancement.
    earned_on: dict[Text, int] = field(default_factory=dict)
    spent: int = 0
    swaps: list[tuple[Text, Text]] = field(default_factory=list)
    raises: list[Text] = field(default_factory=list)
    buy: list[Entry] = field(default_factory=list)
    gain: list[Entry] = field(default_factory=list)
    lose: list[Entry] = field(default_factory=list)
    #: What is marked at its end, as typed, by the section's name.
    now: dict[Text, Node] = field(default_factory=dict)
    #: Whether it was played before the table's log begins, so that the table has no number for it.
    is_earlier: bool = False
    is_present: bool = True


@dataclass(eq=False, repr=False)
class Character:
    """A character as its file gives it, before anything is worked out."""

    game: Game
    name: str = ""
    place: Place = NOWHERE
    player: str = ""
    portrait: Text | None = None
    npc: bool = False
    veteran: bool = False
    count: int = 1
    unspent: int = 0
    #: What each section read from the file, by the section's name. Only that section looks at it.
    typed: dict[str, Any] = field(default_factory=dict)
    #: These change in play. Only the traits that the file names; the rest are at their defaults.
    traits: list[Trait] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    extras: list[tuple[str, str]] = field(default_factory=list)
    notes: str = ""
    secret: str = ""
    briefing: str = ""
    #: Its first session at the table, and its last.
    joined: int = 1
    retired: int | None = None
    #: Where it says `joined: 3 or later`, which leaves the session to the table's log.
    open_joining: Place | None = None
    #: Its own, and then its part of the table's log.
    sessions: list[Session] = field(default_factory=list)
    #: How far the table's log has come, if there is one.
    last_session: int | None = None
    #: The file's own `now`, `earned` and `spent`, which come after every session.
    latest: Session | None = None
    #: Where each of the ruleset's sections begins in the file.
    places: dict[str, Place] = field(default_factory=dict)

    @property
    def last_logged(self) -> int:
        """The number of the last session in its own log or the table's, or else 0."""
        return self.last_session or max((each.number for each in self.sessions), default=0)

    def standing_at(self, session: int | None) -> Standing:
        """Returns whether it is in the party in that session, or else for the next one."""
        if session is not None and max(session, 1) < self.joined:
            return "to join"
        if session is None and self.last_session:
            session = self.last_session + 1
        if self.retired and (session is None or session > self.retired):
            return "retired"
        return "playing"

    def place_of(self, section: str) -> Place:
        """Where the file has a section, or else where the character begins."""
        return self.places.get(section, self.place)
