"""Scales, which give names to numbers, and the step tables that are keyed by them."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from operator import itemgetter
from types import MappingProxyType
from typing import ClassVar

from sheetgen.model.formula import Formula
from sheetgen.model.formula_parser import Lookup
from sheetgen.model.keys import Name, keyed
from sheetgen.model.problems import Problems, input_error
from sheetgen.model.text import (
    Names,
    Number,
    Text,
    advice,
    fold,
    format_number,
    parse_number,
    quoted,
    signed,
    split_subject,
)


def without_percent(text: Text) -> Text:
    """`45%` as `45`, and any other text as it is."""
    percent = text.endswith("%") and re.fullmatch(r"([0-9]+) ?%", text)
    return Text(percent[1], text.place) if percent else text


class LevelFormula(Formula):
    """A formula in which `level` is the level in question, even if the game has a Level too."""


class Prose(Text):
    """Words to print. `[[Name]]` stands for one of the ruleset's numbers or names."""


class Level(Text):
    """A level as typed, by name or number; the loader sets `number` once the scale is known."""

    #: For a formula, this is what it gives if every name in it is 0.
    number: int
    formula: Formula | None = None

    def of(self, lookup: Lookup) -> int:
        """Its number for one character."""
        return self.formula.value(lookup) if self.formula else self.number

    @property
    def printed(self) -> str:
        """Its formula, or else its number."""
        return self.formula.printed if self.formula else format_number(self.number)


class Amount(Level):
    """A whole number as typed, or a formula for one."""

    @property
    def signed(self) -> str:
        """As a bonus: `+2`, or `+ Level`."""
        return f"+ {self.formula.printed}" if self.formula else signed(self.number)


@keyed
class Rung:
    SHORT: ClassVar = "level"
    name: Text
    level: int
    also: tuple[Name, ...] = ()
    text: Prose | None = None


class Scale(Names[Rung]):
    """A ladder. The empty one stands for plain numbers."""

    #: Folded old name → new name, for what a house rule renamed. The loader sets it.
    former: Mapping[str, str] = MappingProxyType({})

    @cached_property
    def rungs(self) -> list[Rung]:
        """From the lowest up."""
        return sorted(self.values(), key=lambda rung: rung.level)

    @cached_property
    def levels(self) -> dict[str, int]:
        """Every name of a level, the other names too."""
        return {name: rung.level for rung in self.values() for name in (rung.name, *rung.also)}

    @cached_property
    def _folded(self) -> dict[str, int]:
        return {fold(name): level for name, level in self.levels.items()}

    @cached_property
    def _names(self) -> dict[int, str]:
        return {rung.level: rung.name for rung in self.values()}

    def name(self, level: int) -> str:
        """Off the named rungs, a level counts from the nearest one: `Legendary +2`."""
        if not self or level in self._names:
            return self._names.get(level, "")
        nearest = min(self._names, key=lambda named: abs(named - level))
        return f"{self._names[nearest]} {signed(level - nearest)}"

    def typed(self, level: int) -> str:
        """A level as a file gives it: its name if it has one, and else its number."""
        return self._names.get(level, str(level))

    def numeral(self, level: int) -> str:
        """With a sign only where there are levels on both sides of zero to tell apart."""
        return str(level) if self and self.rungs[0].level > 0 and level > 0 else signed(level)

    def above(self, level: int, steps: int = 1) -> int:
        """The level that is so many steps up, or down if they are negative."""
        return level + steps

    def steps(self, start: int, end: int) -> int:
        """How many steps lead up from one level to another; negative, if they lead down."""
        return end - start

    def between(self, low: int, high: int) -> Sequence[int]:
        """The levels from one up to another, both included."""
        return range(low, high + 1)

    def bind(self, levels: Iterable[Level], problems: Problems) -> None:
        """Gives each of a ruleset's levels its number on this scale."""
        for level in levels:
            with problems:
                level.number = self.level(level)

    def level(self, text: Text) -> int:
        """Reads `Good`, `+2`, `2` or `Good (+2)`."""
        if (level := self._folded.get(fold(text))) is not None:
            return level
        if isinstance(number := parse_number(without_percent(text)), int):
            if self and not self.rungs[0].level <= number <= self.rungs[-1].level:
                low, high = (
                    f"{rung.name} ({signed(rung.level)})"
                    for rung in (self.rungs[0], self.rungs[-1])
                )
                raise input_error(
                    text.place, f"{text} is not a level: they run from {low} to {high}"
                )
            return number
        if not self:
            raise input_error(text.place, f"{quoted(text)} is not a whole number; type one, like 2")
        name, typed = split_subject(re.sub(r"(?<! ) ([-+−–]?[0-9]+)$", r" (\1)", text))
        level, number = self._folded.get(fold(name)), parse_number(Text(typed, text.place))
        if level is not None and number is not None:
            if level != number:
                raise input_error(
                    text.place, f"{name} is {signed(level)}, not {typed}; keep the one you meant"
                )
            return level
        if fold(current := self.former.get(fold(name), "")) in self._folded:
            raise input_error(text.place, f"{name} is called {current} now; use the new name")
        if fold(bare := text.strip("“”„‘’«»")) in self._folded:
            raise input_error(
                text.place, f"{text} has curly quotes around it; type {bare} without them"
            )
        raise input_error(text.place, f"{quoted(text)} is not a level; {advice(text, self.levels)}")


class Steps(dict[Level, Level]):
    """A step table: each row holds from its level up to the next, and the first below it too."""

    @cached_property
    def rows(self) -> list[tuple[int, int]]:
        """Each level with its result, from the lowest level up."""
        return sorted((start.number, result.number) for start, result in self.items())

    def counts(self, lookup: Lookup) -> dict[int, int]:
        """For one character: each level with its number, from the lowest level up."""
        return dict(sorted((level.number, count.of(lookup)) for level, count in self.items()))

    def check_rows(self, scales: Iterable[Scale], problems: Problems) -> None:
        """Reports two rows for one level, unless the fault is a scale with two rungs there."""
        seen: dict[int, Level] = {}
        for level in (level for level in self if hasattr(level, "number")):
            first = seen.setdefault(level.number, level)
            are_rungs = any(scale.spelling(level) and scale.spelling(first) for scale in scales)
            if first is not level and not are_rungs:
                problems.error(level.place, f"{level} and {first} are the same level; keep one row")

    def __call__(self, level: Number) -> int:
        rows_reached = bisect_right(self.rows, level, key=itemgetter(0))
        return self.rows[max(0, rows_reached - 1)][1]
