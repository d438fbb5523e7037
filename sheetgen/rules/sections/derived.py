"""What the kinds share whose number a formula works out, and a character may set by hand."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple, cast

from sheetgen.model.formula import Formula
from sheetgen.model.keys import keyed
from sheetgen.model.problems import Problems
from sheetgen.model.rounding import rounded
from sheetgen.model.text import Number, Text, format_number
from sheetgen.rules.dice.handfuls import DiceRoll
from sheetgen.rules.game import Game
from sheetgen.rules.sections.base import Section
from sheetgen.rules.state import CharacterState

if TYPE_CHECKING:
    from sheetgen.rules.pregen.draft import Choice
    from sheetgen.rules.starter import Starter

SET_BY_HAND = "set by hand; "


class Figure(NamedTuple):
    """A derived value, or one cell of a list's entry."""

    value: Number | str | None
    #: As it prints: `7 m/s`, `Fair`. Empty where there is nothing to print.
    text: str
    formula: str = ""
    working: str = ""
    overridden: bool = False
    #: What is rolled with, for a cell that names a trait.
    roll: int | None = None
    dice: DiceRoll | None = None

    @property
    def starred(self) -> str:
        """The text, with a star if it was set by hand."""
        return f"{self.text}*" if self.overridden else self.text

    @property
    def explanation(self) -> str:
        """The working, and whether it was overruled."""
        return SET_BY_HAND + self.working if self.overridden else self.working


@keyed
class Derived(Section):
    """A formula gives the number. Bonuses are added, `times` multiplies, and `most` caps it."""

    times: Formula | None = None
    most: Formula | None = None
    #: What a character types stands in the place of the formula, and overrules nothing.
    own: bool = False

    def base_formula(self) -> Formula:
        """The formula that gives its number, which stands under its `KEY`."""
        return cast(Formula, getattr(self, self.KEY))

    def formulas(self) -> list[Formula]:
        return [self.base_formula(), *filter(None, [self.times, self.most])]

    def resolve(self, game: Game, problems: Problems) -> None:
        game.formulas.bind(self.formulas(), problems)

    def formula_names(self) -> Iterable[Text]:
        return [self.name]

    def bonus_names(self) -> Iterable[Text]:
        return [self.name]

    def starter(self, game: Game, chosen: list["Choice"]) -> "Starter | None":
        from sheetgen.rules.starter import Starter

        return Starter(f"Left empty, it is {self.base_formula().printed}.") if self.own else None

    def number(self, state: CharacterState, name: Text) -> Number:
        by_hand: int | None = state.character.typed.get(name)
        return self._worked_out(state) if by_hand is None or self.own else by_hand

    def factor(self, state: CharacterState) -> Number:
        """What `times` comes to for this character."""
        return self.times.exact(state.number) if self.times else 1

    @property
    def is_whole(self) -> bool:
        """Whether even a sum of decimals is rounded down."""
        return True

    def _worked_out(self, state: CharacterState) -> Number:
        total = self._base(state)
        for _, amount in state.bonuses(self.name):
            total += amount
        total *= self.factor(state)
        number = total // 1 if self.is_whole else rounded(total)
        return min(number, self.most.value(state.number)) if self.most else number

    def _base(self, state: CharacterState) -> Number:
        typed: int | None = state.character.typed.get(self.name) if self.own else None
        return self.base_formula().exact(state.number) if typed is None else typed

    def figure(self, state: CharacterState, text: str) -> Figure:
        """Its number with the formula and the working."""
        formula, bonuses = self.base_formula(), state.bonuses(self.name)
        terms = "".join(f" {'−' if n < 0 else '+'} {label} {abs(n)}" for label, n in bonuses)
        printed = formula.printed + terms
        is_typed = self.name in state.character.typed
        working = formula.working(state.number) + terms
        if is_typed and self.own:
            printed = working = format_number(self._base(state)) + terms
        if self.times and self.factor(state) != 1:
            left = "({})" if formula.is_sum or bonuses else "{}"
            right = "({})" if self.times.is_sum else "{}"
            printed = f"{left} × {right}".format(printed, self.times.printed)
            working = f"{left} × {right}".format(working, self.times.working(state.number))
        if self.most:
            printed = f"min({printed}, {self.most.printed})"
            working = f"min({working}, {self.most.working(state.number)})"
        number, by_hand = state.number(self.name), is_typed and not self.own
        # A track's 0 may stand for less.
        result = number if number and not by_hand else self._worked_out(state)
        if by_hand:
            state.by_hand.append(self.name)
        return Figure(number, text, printed, f"{working} = {format_number(result)}", by_hand)
