"""Results are rounded down, except those that only add up or multiply typed decimals."""

import math
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from sheetgen.model.text import Number


def _keeping_exact(operation: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    def method(self: Any, other: Any) -> Any:
        result = operation(self, other)
        return Exact(result) if isinstance(other, int | Exact) else result

    return method


class Exact(Fraction):
    """A decimal from a list's column, such as a weight. Dividing it gives a plain Fraction."""

    __add__ = __radd__ = _keeping_exact(Fraction.__add__)
    __mul__ = __rmul__ = _keeping_exact(Fraction.__mul__)
    __sub__ = _keeping_exact(Fraction.__sub__)
    __rsub__ = _keeping_exact(Fraction.__rsub__)

    def __neg__(self) -> "Exact":
        return Exact(super().__neg__())


def rounded(number: Number) -> Number:
    """Rounded down, unless it is `Exact`. A whole number is always an int."""
    return number if type(number) is Exact and number.denominator != 1 else math.floor(number)


def for_json(number: object) -> object:
    """JSON has no fractions."""
    return float(number) if isinstance(number, Fraction) else number
