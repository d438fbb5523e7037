"""The names that a formula may use: the game's, and those of the functions."""

import math
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import Protocol

from sheetgen.model.problems import Place
from sheetgen.model.text import Number, Text, fold

#: From a query's function and what is in its brackets to a name that can be looked up.
QueryReader = Callable[[str, Text], str]
FUNCTIONS: dict[str, Callable[..., Number]] = {
    "min": min,
    "max": max,
    "up": math.ceil,
    "down": math.floor,
}
#: Functions whose brackets name a part of the character, and hold no formula.
QUERIES = ("sum", "highest", "lowest", "count", "spent", "modifier", "bought")
_WORDS = ("if", "and", "or", "not", *QUERIES)


class FormulaTable(Protocol):
    """What a formula needs of a table."""

    #: The field whose choices its rows are, or nothing if they go by numbers.
    chooser: str

    def numbers(self, column: str, place: Place) -> Callable[[Number], int]:
        """One column, as a function of the number that finds the row."""


class Vocabulary:
    """The names that a formula may use. A constant is a name whose value the ruleset fixes."""

    def __init__(
        self,
        names: Iterable[str],
        tables: Mapping[str, FormulaTable],
        constants: Mapping[str, Number],
        former: Mapping[str, str] | None = None,
        read_query: QueryReader | None = None,
        dice: Mapping[str, int] | None = None,
        choices: Mapping[str, str] | None = None,
    ) -> None:
        """`former` maps the folded names that were renamed to the new ones.

        `dice` has the level of each die, in a game whose levels are dice.
        `choices` has an example for each field that is chosen, and so no number, by folded name.
        """
        self.choices = choices or {}
        self.former, self.read_query, self.dice = former or {}, read_query, dice or {}
        self.names = tuple(names)
        self.tables = tables
        self.constants = {
            name: value for name, value in constants.items() if name not in self.names
        }
        self.spellings = {
            fold(name): name for name in (*_WORDS, *FUNCTIONS, *constants, *tables, *self.names)
        }

    @cached_property
    def _by_initial(self) -> dict[str, list[str]]:
        """The folded names by their first letter, the longest first."""
        names: dict[str, list[str]] = {}
        for name in sorted(self.spellings, key=len, reverse=True):
            names.setdefault(name[:1], []).append(name)
        return names

    def including(self, *names: str) -> "Vocabulary":
        """The same with some more names."""
        every = (*self.names, *names)
        return Vocabulary(
            every,
            self.tables,
            self.constants,
            self.former,
            self.read_query,
            self.dice,
            self.choices,
        )

    def name_at(self, folded: str, start: int) -> str | None:
        """The longest known name there, so that `Single-minded` is no subtraction."""
        for name in self._by_initial.get(folded[start], ()):
            if folded.startswith(name, start) and not folded[start + len(name) :][:1].isalnum():
                return name
        return None
