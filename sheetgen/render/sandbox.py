"""Runs a game's own templates in Jinja's sandbox, which keeps them from Python and from files.

The limits stop a loop or a sum that has run away. They do not make every template quick.
"""

from collections.abc import Mapping, Sized
from pathlib import PurePath
from typing import Any

from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from sheetgen.model.problems import Place
from sheetgen.model.text import Text

#: For one document: what is written, and the calls and turns of a `range` that it takes.
OUTPUT_CHARACTERS = 20_000_000
STEPS = 500_000
#: For the result of one operator.
VALUE_LENGTH = 1_000_000
NUMBER_BITS = 256


class RunawayError(Exception):
    """A template has passed a limit. The message completes “this template cannot be used: …”."""


class Sandbox(ImmutableSandboxedEnvironment):
    """An environment in which a template can read its context, and change nothing."""

    intercepted_binops = frozenset(("+", "*", "**"))
    _steps = 0

    def render(self, name: str, context: Mapping[str, object]) -> str:
        """Run a template within the limits."""
        self._steps = 0
        pieces = []
        length = 0
        for piece in self.get_template(name).generate(context):
            pieces.append(piece)
            length += len(piece)
            _check(length, OUTPUT_CHARACTERS, "it makes text", "characters")
        return "".join(pieces)

    def call(self, context: Context, function: Any, /, *arguments: Any, **named: Any) -> Any:
        """Call a macro, a method or a function, and count the steps."""
        result = super().call(context, function, *arguments, **named)
        self._steps += len(result) if isinstance(result, range) else 1
        _check(self._steps, STEPS, "it runs", "steps")
        return result

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        """Apply an operator, unless its result would be huge."""
        if isinstance(left, int) and isinstance(right, int):
            _check(_bits(operator, left, right), NUMBER_BITS, "it makes a number", "binary digits")
        elif isinstance(left, Sized) or isinstance(right, Sized):
            sizes = _size(left), _size(right)
            length = sizes[0] * sizes[1] if operator == "*" else sum(sizes)
            _check(length, VALUE_LENGTH, "it makes a value", "characters or items")
        return super().call_binop(context, operator, left, right)

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        """Keep back the paths of files, and the text of a file as it was typed."""
        if isinstance(value, Place | PurePath) or (isinstance(obj, Text) and attr == "raw"):
            return False
        return super().is_safe_attribute(obj, attr, value)


def _bits(operator: str, left: int, right: int) -> int:
    if operator == "**":
        return (left.bit_length() - 1) * right
    return left.bit_length() + right.bit_length()


def _size(value: Any) -> int:
    if isinstance(value, int):
        return value
    return len(value) if isinstance(value, Sized) else 1


def _check(amount: int, limit: int, action: str, unit: str) -> None:
    if amount > limit:
        raise RunawayError(f"{action} past the limit of {limit:,} {unit}; check its loops and sums")
