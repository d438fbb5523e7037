"""The five kinds of section that a character has, as ruleset.yaml describes them.

load/shape.py reads files by these annotations: an attribute is a key (`at_start` is `at start`), `name`
is the key that the thing stands under, and SHORT is the key that a bare value fills.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, ClassVar, Literal

from sheetgen.model.formula import Formula
from sheetgen.model.scale import Level, Prose, Scale, Steps
from sheetgen.model.text import Names, Text, fold

#: Marks a mapping that an extending ruleset replaces instead of merging.
WHOLE = "whole"
#: Marks an attribute that the loader works out, and that is no key.
DERIVED = "derived"
#: What an entry holds in one column: text, a level, a trait's name, or a Formula.
Given = Text | int


@dataclass(kw_only=True, eq=False, repr=False)
class Section:
    name: Text
    hint: Prose | None = None
    text: Prose | None = None


@dataclass(kw_only=True, eq=False, repr=False)
class Scaled:
    scale: Text | None = None
    ladder: Annotated[Scale, DERIVED] = field(default_factory=Scale)


@dataclass(kw_only=True, eq=False, repr=False)
class Field(Section):
    SHORT: ClassVar = "type"
    type: Literal["text", "paragraph", "number", "decimal"] = "text"
    default: Text | None = None
    least: int | None = None
    choices: Names[Prose] = field(default_factory=Names)
    needed: bool = False
    optional: bool = False
    most_words: int | None = None
    format: Prose | None = None

    @property
    def is_number(self) -> bool:
        return self.type in ("number", "decimal")


@dataclass(kw_only=True, eq=False, repr=False)
class TraitOption:
    SHORT: ClassVar = "text"
    name: Text
    text: Prose | None = None
    group: Text | None = None
    default: Level | None = None
    skips: tuple[Level, ...] = ()
    specify: Literal["optional", "required"] = "optional"
    bundle: int = 1
    covers: Names[Text] | None = None


@dataclass(kw_only=True, eq=False, repr=False)
class TraitStart:
    slots: Steps | None = None
    points: int | None = None
    called: Prose | None = None
    costs: Steps | None = None
    at_most: Steps | None = None
    lowest: Level | None = None
    highest: Level | None = None


@dataclass(kw_only=True, eq=False, repr=False)
class Traits(Section, Scaled):
    default: Level | None = None
    options: Names[TraitOption] = field(default_factory=Names)
    open: bool = False
    at_start: TraitStart = field(default_factory=TraitStart)
    highest: Level | None = None
    modifier: Formula | None = None
    raise_cost: Formula | None = None
    raises_per_session: int | None = None
    swap: Literal["no", "adjacent", "any"] = "no"
    stacked: bool = False
    #: The loader settles `auto`.
    style: Literal["auto", "list", "tiles", "pyramid"] = "auto"

    def default_of(self, option: TraitOption | None) -> int:
        level = (option and option.default) or self.default
        return level.number if level else 0


@dataclass(kw_only=True, eq=False, repr=False)
class Column(Scaled):
    SHORT: ClassVar = "type"
    name: Text
    type: Literal["text", "number", "level", "trait"] = "text"
    default: Text | None = None
    default_by: Annotated[Names[Names[Text]], WHOLE] = field(default_factory=Names)
    becomes: Formula | None = None
    needed: bool = False
    aside: bool = False
    format: Prose | None = None
    fallback: Annotated[Given | None, DERIVED] = None
    #: `default by`, read: (another column, its folded text) → this column's value.
    cases: Annotated[dict[tuple[str, str], Given], DERIVED] = field(default_factory=dict)

    def given_by(self, stated: Mapping[str, Given]) -> Given | None:
        """What this column holds for an entry that states these."""
        if self.name in stated:
            return stated[self.name]
        other = next((other for other, _ in self.cases if other in stated), None)
        if other is None:
            return self.fallback
        held = stated[other]
        cases = [
            (other, fold(str(text)))
            for text in (held, *(held.names if isinstance(held, Formula) else ()))
        ]
        return next((self.cases[case] for case in cases if case in self.cases), self.fallback)


@dataclass(kw_only=True, eq=False, repr=False)
class ListOption:
    SHORT: ClassVar = "text"
    #: Keys that are not the option's own go here: they are the list's columns.
    REST: ClassVar = "columns"
    name: Text
    text: Prose | None = None
    specify: Literal["optional", "required"] = "optional"
    free: bool = False
    always: bool = False
    times: int | None = None
    cost: int | None = None
    adds: Annotated[Names[int], WHOLE] = field(default_factory=Names)
    columns: Names[Text] = field(default_factory=Names)
    given: Annotated[dict[str, Given], DERIVED] = field(default_factory=dict)


@dataclass(kw_only=True, eq=False, repr=False)
class ListStart:
    slots: int | None = None
    at_least: int | None = None
    at_most: int | None = None


@dataclass(kw_only=True, eq=False, repr=False)
class List(Section):
    options: Names[ListOption] = field(default_factory=Names)
    columns: Names[Column] = field(default_factory=Names)
    qualities: Text | None = None
    at_start: ListStart = field(default_factory=ListStart)
    times: int | None = None
    most_words: int | None = None
    cost: int | None = None
    least_cost: int | None = None
    lines: int = 2


@dataclass(kw_only=True, eq=False, repr=False)
class Value(Section, Scaled):
    SHORT: ClassVar = "formula"
    formula: Formula
    times: Formula | None = None
    format: Prose | None = None
    roll: bool = False


@dataclass(kw_only=True, eq=False, repr=False)
class State:
    SHORT: ClassVar = "left"
    name: Text
    left: int
    effect: Prose | None = None
    penalty: int = 0


@dataclass(kw_only=True, eq=False, repr=False)
class Stage:
    SHORT: ClassVar = "effect"
    name: Text
    effect: Prose | None = None
    penalty: int = 0
    level: int | None = None
    instead: Prose | None = None


@dataclass(kw_only=True, eq=False, repr=False)
class Line:
    SHORT: ClassVar = "worth"
    name: Text
    worth: int | None = None
    count: Formula | None = None


@dataclass(kw_only=True, eq=False, repr=False)
class Track(Section):
    SHORT: ClassVar = "boxes"
    #: An extending ruleset that gives one of these drops the others.
    ONE_OF: ClassVar = ("boxes", "stages", "lines")
    boxes: Formula | None = None
    times: Formula | None = None
    shape: Literal["square", "round"] = "square"
    numbered: bool = False
    states: Names[State] = field(default_factory=Names)
    full_is_best: bool = False
    stages: Names[Stage] = field(default_factory=Names)
    kinds: tuple[Text, ...] = ()
    columns: Names[Formula] = field(default_factory=Names)
    columns_title: Prose | None = None
    lines: Names[Line] = field(default_factory=Names)

    @cached_property
    def best_first(self) -> list[State]:
        return sorted(self.states.values(), key=lambda state: -state.left)

    def state_at(self, left: int) -> State | None:
        """Each state holds from its own `left` up to the next state's."""
        states = self.best_first
        return next(
            (state for state in states if state.left <= left), states[-1] if states else None
        )
