"""Works out what an entry has in each of its list's columns, and keeps the working."""

import math
from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from sheetgen.model.formula import Formula
from sheetgen.model.patterns import late_pattern
from sheetgen.model.problems import NOWHERE
from sheetgen.model.rounding import rounded
from sheetgen.model.text import Number, Text, fold, format_number, with_subject
from sheetgen.rules.character import Entry
from sheetgen.rules.dice.expression import DiceFormula, DiceInputs
from sheetgen.rules.sections.base import Area
from sheetgen.rules.sections.derived import Figure
from sheetgen.rules.sections.lists.keys import Column
from sheetgen.rules.sections.traits.keys import roll_of
from sheetgen.rules.state import CharacterState

_EMPTY = Figure(None, "")


COUNT = late_pattern(r"[x×] ?([0-9]{1,6})")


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
    #: The choice or entry that gives it, if the character's file does not name it.
    source: str = ""

    @property
    def label(self) -> str:
        """Its name with its subject."""
        return with_subject(self.name, self.subject)

    @property
    def roll(self) -> int | None:
        """What it is rolled with, which its first such cell says."""
        return next((cell.roll for cell in self.cells.values() if cell.roll is not None), None)


class EntryLines(tuple[EntryLine, ...]):
    """What a character has of a list, with what else its style prints."""

    #: For a menu or a grid: the options that it may still pick.
    offered: tuple[EntryLine, ...] = ()
    #: Whether a choice that is not made yet decides what is offered.
    awaits_choice: bool = False
    #: How many numbered slots it has.
    capacity: int = 0


#: Makes an entry's line: `entry_line`, or for the blank sheet `unworked_line`.
LineOf = Callable[[CharacterState, Entry], EntryLine]


def count_in(line: EntryLine, column: str | None, otherwise: int = 0) -> int:
    """The number that an entry has in a column of numbers."""
    value = line.cells[column].value if column else None
    return max(0, math.ceil(value)) if isinstance(value, int | Fraction) else otherwise


def entry_line(state: CharacterState, entry: Entry) -> EntryLine:
    """The entry as this character has it."""
    rule = state.game.fill(entry.option.text) if entry.option else ""
    cells = _CellWorker(state, entry).figures() if entry.section.columns else {}
    adds = {
        name: amount.of(state.number)
        for name, amount in entry.bonuses.items()
        if _is_printed(name, state)
    }
    return EntryLine(
        entry.name,
        entry.subject,
        entry.text,
        rule,
        cells,
        entry.qualities,
        adds,
        source=entry.source,
    )


def cell_numbers(
    state: CharacterState, entries: list[Entry], column: Column, *, for_a_sum: bool
) -> list[Number]:
    """What the entries have in a column of numbers, leaving out those that have nothing there."""
    numbers: list[Number] = []
    for entry in entries:
        value = _CellWorker(state, entry).figure(column).value
        if isinstance(value, int | Fraction):
            # What a character types itself is for all of them.
            is_for_one = for_a_sum and column.name not in entry.given
            numbers.append(value * count_for_sums(entry) if is_for_one else value)
    return numbers


def count_for_sums(entry: Entry) -> int:
    """The 3 of a listed `Rope ×3`. In numbered slots it is one bundle."""
    count = COUNT.fullmatch(entry.subject)
    return int(count[1]) if count and not entry.section.capacity else 1


def _is_printed(name: Text, state: CharacterState) -> bool:
    """A bonus to a hidden value would mean nothing to a reader."""
    section = state.game.sections.get(name)
    return not section or section.placement().area is not Area.NOWHERE


def unworked_line(state: CharacterState, entry: Entry) -> EntryLine:
    """The entry for the blank sheet, without any number that depends on who has it."""
    line, worker = entry_line(state, entry), _CellWorker(state, entry)
    for name, column in entry.section.columns.items():
        given = worker.given[name]
        if column.type == "trait" and given:
            line.cells[name] = Figure(given, str(given))
        elif isinstance(given, DiceFormula) and (column.final_dice or not given.is_fixed):
            line.cells[name] = Figure(None, state.game.format(column.format, given.printed))
        elif isinstance(given, Formula) and given.names and not column.aside:
            line.cells[name] = Figure(None, given.printed)
        elif column.becomes and name not in worker.stated:
            line.cells[name] = _EMPTY
    return line._replace(implied=True)


class _CellWorker:
    def __init__(self, state: CharacterState, entry: Entry) -> None:
        self.state, self.game, self.entry = state, state.game, entry
        self.stated, self.given = entry.stated, entry.in_columns

    def figures(self) -> dict[str, Figure]:
        return {name: self.figure(column) for name, column in self.entry.section.columns.items()}

    def figure(self, column: Column) -> Figure:
        given, becomes = self.given[column.name], column.becomes
        if given is None and column.needed and self._is_had():
            label = self.entry.label
            fix = f"type {label}: {{{fold(column.name)}: …}}"
            message = f"{label} has no {column.name}, so a blank prints; {fix}"
            plainly = self.game.word("form lacks", name=label, what=column.name)
            self.state.note(self.entry.place, message, plainly)
        if becomes and (given is None or column.name in becomes.names):
            if any(self.given.get(name, 0) is None for name in becomes.names):
                return _EMPTY
            return self._numeric(column, becomes.exact(self._number), becomes.working(self._number))
        if given is None:
            return _EMPTY
        if isinstance(given, DiceFormula):
            return self._dice(column, given)
        if isinstance(given, Formula | int):
            return self._numeric(column, self._number(column.name), "")
        if column.type == "trait":
            modifier = roll_of(given, self.state)
            text = f"{given} {self.game.rules.dice.way.rating(modifier)}"
            return Figure(given, self.game.format(column.format, text), roll=modifier)
        return Figure(given, self.game.format(column.format, given))

    def _dice(self, column: Column, given: DiceFormula) -> Figure:
        def number(name: str) -> Number:
            """A column that the entry leaves empty adds nothing."""
            return 0 if self.given.get(name, 0) is None else self._number(name)

        throw = given.throw(DiceInputs(self.state.number, self.state))
        if column.final_dice:
            throw = column.final_dice.throw(DiceInputs(number, self.state, throw))
        working = "" if given.is_fixed else f"{given.printed} = {throw.text}"
        text = self.game.format(column.format, throw.text)
        return Figure(throw.text, text, working=working, dice=throw)

    def _is_had(self) -> bool:
        """An option that a menu merely offers lacks nothing yet."""
        entry = self.entry
        return entry.place != NOWHERE or bool(entry.option and entry.option.always)

    def _number(self, name: str) -> Number:
        """In `becomes`, the name of a column stands for that column as the entry gives it."""
        given = self.given.get(name)
        if isinstance(given, Formula):
            return given.exact(self.state.number)
        return given if isinstance(given, int) else self.state.number(name)

    def _numeric(self, column: Column, number: Number, working: str) -> Figure:
        """`working` is that of the column's `becomes`."""
        given, formula = self.given[column.name], ""
        number = math.floor(number) if column.roll else rounded(number)
        if isinstance(given, Formula):
            before = rounded(given.exact(self.state.number))
            steps = []
            if given.names:
                steps.append(f"{given.working(self.state.number)} = {format_number(before)}")
            if before != number:
                steps.append(f"{working} = {format_number(number)}")
            working = "; ".join(steps)
            if given.names and before == number:
                formula = self.game.formulas.with_numbers(given.printed)
        whole = math.floor(number)
        numeral = self.game.rules.dice.way.rating(whole) if column.roll else format_number(number)
        text = self.game.format(column.format, column.ladder.name(whole) or numeral)
        # An aside says what is unusual, so it is silent at zero and at its default.
        is_usual = column.name not in self.stated and not (number and column.becomes)
        text = "" if column.aside and is_usual else text
        if column.roll:
            return Figure(number, text, working=working, roll=whole)
        return Figure(number, text, formula, working)
