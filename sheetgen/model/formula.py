"""A formula of the ruleset, which gives a number and shows its working."""

import math
from collections.abc import Mapping

from sheetgen.model import limits
from sheetgen.model.formula_parser import Calculation, FormulaParser, Lookup
from sheetgen.model.problems import input_error
from sheetgen.model.rounding import Exact
from sheetgen.model.text import Number, Text, format_number, quoted
from sheetgen.model.vocabulary import Vocabulary


class Formula(Text):
    """Typed as text; `bind` parses it once the names are known."""

    names: tuple[str, ...]
    _tokens: list[str]
    _constants: Mapping[str, Number]
    _step: Calculation
    _sides: list[tuple[Calculation, Calculation]]

    def bind(self, vocabulary: Vocabulary, *, comparison: bool = False) -> "Formula":
        """Parses the text, and returns the formula itself. Raises InputError for a mistake."""
        parser = FormulaParser(self, vocabulary)
        is_condition = comparison or isinstance(self, Condition)
        self._step = parser.condition() if is_condition else parser.sum()
        parser.expect_end()
        if comparison and not parser.compares:
            parser.fail("a check compares two things with =, <, <=, >, >= or !=")
        self._sides, self._constants = parser.sides, parser.constants
        self._tokens, self.names = parser.shown, tuple(dict.fromkeys(parser.names))
        return self

    def value(self, lookup: Lookup) -> int:
        """The result, rounded down once, at the end."""
        return math.floor(self.exact(lookup))

    def exact(self, lookup: Lookup) -> Number:
        """The result as a fraction."""
        try:
            result = self._step(lookup)
        except ZeroDivisionError:
            message = f"{self.working(lookup)} divides by zero; divide by max(1, …) instead"
            raise input_error(self.place, message) from None
        if not -limits.NUMBER <= result <= limits.NUMBER:
            raise input_error(
                self.place, f"{quoted(self)} gives a number past the limit of {limits.NUMBER:,}"
            )
        return result

    def holds(self, lookup: Lookup) -> bool:
        """Whether the condition is true."""
        return self.exact(lookup) != 0

    def gap(self, lookup: Lookup) -> Number:
        """How far apart the sides of its comparisons are, by which a search can be steered."""
        gaps = [left(lookup) - right(lookup) for left, right in self._sides]
        return sum(max(gap, -gap) for gap in gaps)

    @property
    def printed(self) -> str:
        """The formula in the ruleset's spelling, with × and ÷."""
        return "".join(self._tokens)

    @property
    def is_sum(self) -> bool:
        """Whether it needs brackets before it is multiplied."""
        return " + " in self._tokens or " − " in self._tokens

    def working(self, lookup: Lookup) -> str:
        """The formula with each name's value after it: `5 + Strength 1`."""
        text = ""
        for token in self._tokens:
            number = lookup(token) if token in self.names else self._constants.get(token)
            text += token if number is None else f"{token} {format_number(number)}"
        return text


class DecimalNumber(Formula):
    """A number that was typed like `0.5`, and so is not to be rounded. Its text is `1/2`."""

    def exact(self, lookup: Lookup) -> Number:
        return Exact(self)

    @property
    def printed(self) -> str:
        return format_number(Exact(self))


class Condition(Formula):
    """A formula that holds or does not. A bare name holds unless its number is 0."""
