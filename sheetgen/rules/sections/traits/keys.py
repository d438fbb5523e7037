"""The keys of a section of traits, and what follows from them alone."""

from dataclasses import field
from typing import Annotated, ClassVar, Literal

from sheetgen.model.keys import DERIVED, Name, Reference, keyed
from sheetgen.model.scale import Level, LevelFormula, Prose, Scale, Steps
from sheetgen.model.text import Names, Text, format_number, signed
from sheetgen.rules.sections.base import Section


@keyed
class TraitOption:
    SHORT: ClassVar = "text"
    HELP: ClassVar = {
        "specify": "Whether it needs a subject in brackets.",
        "bundle": "How many cost the price of one.",
        "skips": "Levels that it cannot start at.",
        "covers": "Subjects that stand in for another trait.",
    }

    name: Text
    text: Prose | None = None
    group: Name | None = None
    default: Level | None = None
    skips: tuple[Level, ...] = ()
    specify: Literal["optional", "required"] = "optional"
    bundle: int = 1
    covers: Annotated[Names[Reference], Text] | None = None

    def covered_by(self, subject: str) -> str:
        """The trait that the ruleset lets this one stand in for, with that subject."""
        return (self.covers and self.covers.find(subject)) or ""


@keyed
class TraitStart:
    HELP: ClassVar = {
        "slots": "How many traits start at each level.",
        "points": "How many points there are to spend.",
        "costs": "What each level costs; one for each step without it.",
        "at most": "The most traits that may start at each level.",
    }

    slots: Steps | None = None
    points: int | None = None
    called: Prose | None = None
    costs: Steps | None = None
    at_most: Steps | None = None
    lowest: Level | None = None
    highest: Level | None = None


@keyed
class TraitKeys(Section):
    HELP: ClassVar = {
        "scale": "The ladder that names its levels; plain numbers without one.",
        "default": "The level of a trait that a character does not name.",
        "options": "The traits.",
        "open": "With yes, players may invent traits.",
        "at start": "The rules for a new character.",
        "modifier": "A formula of level, for what is added to a roll.",
        "raise cost": "A formula of level, for the price of a step up to it.",
    }

    scale: Text | None = None
    default: Level | None = None
    options: Names[TraitOption] = field(default_factory=Names)
    open: bool = False
    at_start: TraitStart = field(default_factory=TraitStart)
    highest: Level | None = None
    modifier: LevelFormula | None = None
    raise_cost: LevelFormula | None = None
    raises_per_session: int | None = None
    swap: Literal["no", "adjacent", "any"] = "no"
    stacked: bool = False
    #: `auto` is settled when the game loads.
    style: Literal["auto", "list", "tiles", "pyramid"] = "auto"
    ladder: Annotated[Scale, DERIVED] = field(default_factory=Scale)

    def default_of(self, option: TraitOption | None) -> int:
        """The level of a trait that a character does not name."""
        level = (option and option.default) or self.default
        return level.number if level else 0

    def modifier_of(self, level: int) -> int:
        """What is rolled with at this level."""
        return self.modifier.value(lambda name: level) if self.modifier else level

    def level_label(self, level: int) -> str:
        """A level by its name, or else by its number."""
        number = signed(level) if self.at_start.slots else format_number(level)
        return self.ladder.name(level) or number

    @property
    def slots(self) -> dict[int, int]:
        """How many traits start at each level, from the lowest up."""
        return dict(self.at_start.slots.rows) if self.at_start.slots else {}

    @property
    def starting_range(self) -> tuple[int | None, int | None]:
        """The lowest and the highest level that a trait may start at, where the rules set one."""
        start = self.at_start
        priced = [level for level, _ in start.costs.rows] if start.costs else []
        highest = start.highest if priced else start.highest or self.highest
        return (
            start.lowest.number if start.lowest else min(priced, default=None),
            highest.number if highest else max(priced, default=None),
        )

    @property
    def top_level(self) -> int | None:
        """The level that raises stop at."""
        if self.highest:
            return self.highest.number
        return self.ladder.rungs[-1].level if self.ladder else None
