"""The names that a game's formulas may use, and the parsing of formulas and levels by them."""

from __future__ import annotations

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from sheetgen.model.formula import Formula
from sheetgen.model.problems import InputError, Problems, input_error
from sheetgen.model.scale import Level, Scale
from sheetgen.model.text import (
    Text,
    closest,
    fold,
    format_number,
    parse_number,
    split_subject,
)
from sheetgen.model.vocabulary import FormulaTable, Vocabulary

if TYPE_CHECKING:
    from sheetgen.rules.game import Game
    from sheetgen.rules.sections import Section
    from sheetgen.rules.sections.base import Query

_QUERY_EXAMPLES = {
    "sum": "sum(a list: a column of numbers) or sum(a section of traits)",
    "highest": "highest(a list: a column of numbers) or highest(a section of traits)",
    "lowest": "lowest(a list: a column of numbers) or lowest(a section of traits)",
    "count": "count(a section or group of traits: a level), and may end in “or more” or “or less”",
    "spent": "spent(a section of traits)",
    "modifier": "modifier(a trait)",
    "bought": "bought(a trait)",
}


class FormulaBinder:
    """Ties formulas to one game's names. A game has it as `formulas`."""

    def __init__(self, game: Game) -> None:
        self._game = game
        #: What works out each query that a formula has asked, such as `spent(Skills)`.
        self.queries: dict[str, Query] = {}

    @cached_property
    def owners(self) -> dict[str, Section]:
        """Each name in a formula that is no constant, with the section that knows its value."""
        owners: dict[str, Section] = {}
        for part in self._game.parts.values():
            # A name that is taken twice has its own error, and needs no other.
            owners |= {name: part for name in part.formula_names() if name not in owners}
        # A choice may share its name with anything, and then gives way.
        taken = {*map(fold, (*owners, *self._constants, *self._game.rules.tables))}
        for part in self._game.parts.values():
            choices = (name for name in part.choosable() if name[:1].isalpha())
            owners |= {name: part for name in choices if fold(name) not in taken}
            taken.update(map(fold, part.choosable()))
        return owners

    @cached_property
    def _constants(self) -> dict[str, int]:
        constants: dict[str, int] = {}
        for scale in reversed(self._game.rules.scales.values()):
            constants |= scale.levels
        constants.update(self._game.rules.numbers.items())
        return constants

    @cached_property
    def vocabulary(self) -> Vocabulary:
        tables: dict[str, FormulaTable] = dict(self._game.rules.tables.items())
        former, dice = self._game.former_names, self._game.rules.dice.way.scale.levels
        fields = self._game.rules.fields.items()
        choices = {fold(name): next(iter(field.choices), "") for name, field in fields}
        return Vocabulary(
            self.owners, tables, self._constants, former, self._read_query, dice, choices
        )

    def _read_query(self, function: str, typed: Text) -> str:
        if table := self._game.rules.tables.get(Text(function)):
            from sheetgen.rules.tables.lookups import choice_query

            query = choice_query(self._game, table, typed)
            self.queries[f"{function}({query.spelling})"] = query
            return f"{function}({query.spelling})"
        subject, _, detail = (Text(part.strip(), typed.place) for part in typed.partition(":"))
        for section in self._game.sections.values():
            if found := section.query(self._game, function, subject, detail):
                name = f"{function}({found.spelling})"
                self.queries[name] = found
                return name
        cause = f"{function}({typed}) is not understood"
        fix = f"it is written like {_QUERY_EXAMPLES[function]}"
        if meant := closest(subject, [*self._game.sections, *self._game.traits]):
            fix += "" if fold(meant) == fold(subject) else f"; did you mean {meant}?"
        raise input_error(typed.place, f"{cause}; {fix}")

    def bind_levels(self, scale: Scale, levels: Iterable[Level | None], problems: Problems) -> None:
        """Gives each level its number on the scale, or else its formula."""
        for level in filter(None, levels):
            with problems:
                try:
                    level.number = scale.level(level)
                except InputError:
                    if not self._looks_like_a_formula(level, scale):
                        raise
                    self._bind_as_formula(level)

    def _looks_like_a_formula(self, text: Text, scale: Scale) -> bool:
        is_level = split_subject(text)[0] in scale.levels or parse_number(text) is not None
        has_name = fold(text) in map(fold, (*self.owners, *self._game.rules.numbers))
        return has_name or (not is_level and bool(re.search(r"[-+*/×÷−(]", text)))

    def _bind_as_formula(self, level: Level) -> None:
        formula, level.number = Formula(level, level.place).bind(self.vocabulary), 0
        with suppress(InputError):
            level.number = formula.value(lambda name: 0)
        level.formula = formula if formula.names else None

    def bind(self, formulas: Iterable[Formula | None], problems: Problems, *local: str) -> None:
        """Parses the formulas, which may use the game's names and the `local` ones."""
        vocabulary = self.vocabulary.including(*local) if local else self.vocabulary
        for formula in filter(None, formulas):
            with problems:
                formula.bind(vocabulary)

    def with_numbers(self, printed: str) -> str:
        """A printed formula with the ruleset's named numbers written out, for those without it."""
        numbers = {
            str(name): format_number(number)
            for name, number in self._game.rules.numbers.items()
            if name in printed
        }
        if not numbers:
            return printed
        # A longer name may hold a number's name.
        known = (*self.vocabulary.spellings.values(), *numbers)
        names = [name for name in known if name in printed]
        pattern = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
        return re.sub(pattern, lambda match: numbers.get(match[0], match[0]), printed)

    def sources_of(self, section: Section) -> set[Section]:
        """The sections that this one's number is worked out from, directly or not."""
        found: set[Section] = set()
        pending = [section]
        while pending:
            names = (name for formula in pending.pop().formulas() for name in formula.names)
            new = {self.owners[name] for name in names if name in self.owners} - found
            found |= new
            pending += new
        return found
