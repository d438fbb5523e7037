"""The keys of a section of traits, and what follows from them alone."""

from dataclasses import field
from functools import cached_property
from typing import Annotated, ClassVar, Literal, NamedTuple

from sheetgen.model import limits
from sheetgen.model.keys import COUNTED, DERIVED, WHOLE, LocalName, Name, Reference, keyed
from sheetgen.model.problems import input_error
from sheetgen.model.scale import Amount, Level, LevelFormula, Prose, Scale, Steps
from sheetgen.model.text import Names, Text, format_number, signed
from sheetgen.rules.grant_keys import Option
from sheetgen.rules.sections.base import Section
from sheetgen.rules.state import CharacterState

#: The styles that give each trait a line, and those that give it a tile.
LINE_STYLES = ("list", "dots", "rolls")
TILE_STYLES = ("tiles", "modifier tiles", "max and now")


@keyed
class TraitOption(Option):
    HELP: ClassVar = {
        "specify": "Whether it needs a subject in brackets.",
        "bundle": "How many cost the price of one.",
        "extra cost": "Starting points that it costs besides, once it is above its default.",
        "skips": "Levels that it cannot start at.",
        "covers": "Subjects that stand in for another trait.",
    }

    group: Name | None = None
    default: Level | None = None
    skips: tuple[Level, ...] = ()
    specify: Literal["optional", "required"] = "optional"
    bundle: int = 1
    extra_cost: int = 0
    based_on: Reference | None = None
    modifier: LevelFormula | None = None
    covers: Annotated[Names[Reference], Text] | None = None

    def covered_by(self, subject: str) -> str:
        """The trait that the ruleset lets this one stand in for, with that subject."""
        return (self.covers and self.covers.find(subject)) or ""


@keyed
class TraitStart:
    HELP: ClassVar = {
        "slots": "How many traits start at each level.",
        "points": "How many points there are to spend.",
        "anywhere": "How many of the points may go to traits that no choice allows.",
        "costs": "What each level costs; one for each step without it.",
        "at most": "The most traits that may start at each level.",
    }

    slots: Annotated[Steps, WHOLE, COUNTED] | None = None
    points: Amount | None = None
    anywhere: Amount | None = None
    called: Prose | None = None
    costs: Steps | None = None
    at_most: Steps | None = None
    lowest: Level | None = None
    highest: Level | None = None
    refunds: bool = True


class StartRules(NamedTuple):
    """What `at start` asks of one character, with its formulas worked out."""

    points: int | None
    #: How many traits start at each level, and how many may at most, from the lowest level up.
    slots: dict[int, int]
    at_most: dict[int, int]
    lowest: int | None
    highest: int | None


@keyed
class TraitKeys(Section):
    HELP: ClassVar = {
        "scale": "The ladder that names its levels; plain numbers without one.",
        "default": "The level of a trait that a character does not name.",
        "options": "The traits.",
        "open": "With yes, players may invent traits.",
        "at start": "The rules for a new character.",
        "modifier": "A formula of level, for what is added to a roll.",
        "columns": "Formulas of level, which print beside each trait.",
        "raise cost": "A formula of level, for the price of a step up to it.",
    }

    scale: Text | None = None
    default: Level | None = None
    options: Names[TraitOption] = field(default_factory=Names)
    open: bool = False
    at_start: TraitStart = field(default_factory=TraitStart)
    highest: Level | None = None
    modifier: LevelFormula | None = None
    columns: Annotated[Names[LevelFormula], LocalName] = field(default_factory=Names)
    raise_cost: LevelFormula | None = None
    raises_per_session: int | None = None
    swap: Literal["no", "adjacent", "any"] = "no"
    stacked: bool = False
    #: `auto` is settled when the game loads.
    style: Literal[
        "auto", "list", "dots", "rolls", "tiles", "modifier tiles", "max and now", "pyramid"
    ] = "auto"
    blanks: tuple[Prose, ...] = ()
    group_headings: bool = False
    #: Whether a level without a name prints with a sign.
    is_signed: Annotated[bool, DERIVED] = False
    ladder: Annotated[Scale, DERIVED] = field(default_factory=Scale)

    def default_of(self, option: TraitOption | None) -> int:
        """The level of a trait that a character does not name."""
        level = (option and option.default) or self.default
        return level.number if level else 0

    def default_for(self, option: TraitOption | None, state: CharacterState) -> int:
        """The same for one character, since a default may be a formula."""
        level = (option and option.default) or self.default
        return level.of(state.number) if level else 0

    def default_formula(self, option: TraitOption | None) -> str:
        """The default as it prints if it is a formula, and else nothing."""
        level = (option and option.default) or self.default
        return level.formula.printed if level and level.formula else ""

    def modifier_of(self, option: TraitOption | None, level: int, state: CharacterState) -> int:
        """What is rolled with at this level."""
        modifier = (option and option.modifier) or self.modifier
        if not modifier:
            return level
        local = {"level": level}
        if "base" in modifier.names and "base" not in state.game.formulas.owners:
            based_on = option and option.based_on
            local["base"] = roll_of(based_on, state) if based_on else 0
        return modifier.value(state.knowing(**local))

    def start_rules(self, state: CharacterState) -> StartRules:
        """What `at start` asks of this character."""
        start = self.at_start
        lowest, highest = (end.of(state.number) if end else None for end in self._range)
        return StartRules(
            points=state.with_bonuses(self.name, start.points),
            slots=start.slots.counts(state.number) if start.slots else {},
            at_most=start.at_most.counts(state.number) if start.at_most else {},
            lowest=lowest,
            highest=highest,
        )

    def level_label(self, level: int) -> str:
        """A level by its name, or else by its number."""
        number = signed(level) if self.is_signed else format_number(level)
        return self.ladder.name(level) or number

    @cached_property
    def slots(self) -> dict[int, int]:
        """How many traits start at each level, from the lowest up."""
        return dict(self.at_start.slots.rows) if self.at_start.slots else {}

    @cached_property
    def _range(self) -> tuple[Level | None, Level | None]:
        start = self.at_start
        priced = sorted(start.costs or (), key=lambda level: level.number)
        if priced:
            return start.lowest or priced[0], start.highest or priced[-1]
        return start.lowest, start.highest or self.highest

    @cached_property
    def starting_range(self) -> tuple[int | None, int | None]:
        """The lowest and the highest level to start at, where the rules set one for everybody."""
        lowest, highest = (None if not end or end.formula else end.number for end in self._range)
        return lowest, highest

    def top_level(self, state: CharacterState) -> int | None:
        """The level that raises stop at."""
        if self.highest:
            return self.highest.of(state.number)
        return self.ladder.rungs[-1].level if self.ladder else None

    @property
    def is_bought_from_default(self) -> bool:
        """Whether points are spent a step at a time from a number that the pencil has to know."""
        start = self.at_start
        return bool(start.points and self.default_of(None) and not (start.costs or self.ladder))

    @property
    def no_dots(self) -> int:
        """The level that has no dot filled."""
        return min(0, self.ladder.rungs[0].level) if self.ladder else 0

    def dots(self, state: CharacterState) -> int:
        """How many dots each trait has."""
        count = (self.top_level(state) or 0) - self.no_dots if self.style == "dots" else 0
        if count > limits.DOTS:
            message = f"{self.name} run past the limit of {limits.DOTS} dots; lower highest"
            raise input_error((self.highest or self.name).place, message)
        return count


def roll_of(name: Text, state: CharacterState) -> int:
    """What this character rolls with for the listed trait of that name."""
    section, option = state.game.traits[name]
    return section.modifier_of(option, int(state.number(name)), state)
