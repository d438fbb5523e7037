"""What one run of a game's own templates may cost. render/sandbox.py does the charging."""

import re
import time
from collections.abc import Iterator, MappingView
from contextlib import contextmanager
from operator import length_hint
from typing import Any, cast

from jinja2.utils import Namespace

SECONDS = 1
#: Characters in all that it writes and makes, and in any one value that it works on.
CHARACTERS = 20_000_000
VALUE_CHARACTERS = 1_000_000
NUMBER_BITS = 256
TEMPLATE_BYTES = 100_000

#: What a place in a list counts as.
_ITEM = 8
#: Filters and methods that cost the same for a value of any size, or hand it straight on.
_FREE = {"safe", "default", "d", "length", "first", "last", "items", "keys", "values", "get"}
#: Those that only pick from a list, however large its items are.
_PICKING = {"map", "select", "reject", "selectattr", "rejectattr", "list", "reverse"}
#: Those whose cost is that of their subject times their largest argument.
_MULTIPLYING = {
    "batch",
    "slice",
    "round",
    "sum",
    "tojson",
    "indent",
    "wordwrap",
    "urlize",
    "trim",
    "to_bytes",
}
_MULTIPLYING |= {
    "center",
    "ljust",
    "rjust",
    "zfill",
    "expandtabs",
    "translate",
    "strip",
    "lstrip",
    "rstrip",
}
_QUADRATIC = {"striptags", "pprint", "urlize", "wordwrap"}
_WIDE_FIELD = re.compile(
    r"%[^a-zA-Z%]*(\*|[0-9]{4})|\)[-+#. 0-9]*(\*|[0-9]{4})|\{[^{}]*:[^{}]*(\{|\d{4})"
)


class RunawayError(Exception):
    """The message completes “this template cannot be used: …”."""


class Budget:
    def __init__(self) -> None:
        self._deadline: float | None = None
        self._left = CHARACTERS

    @contextmanager
    def running(self) -> Iterator[None]:
        """Processor time, so that a busy machine refuses nothing. A template run by another shares its budget."""
        if self._deadline is not None:
            yield
            return
        self._deadline, self._left = time.thread_time() + SECONDS, CHARACTERS
        try:
            yield
        finally:
            self._deadline = None

    @contextmanager
    def paused(self) -> Iterator[None]:
        start = time.thread_time()
        yield
        if self._deadline is not None:
            self._deadline += time.thread_time() - start

    def spend(self, characters: int = 0) -> None:
        self._left -= characters
        if self._left < 0:
            raise RunawayError(
                f"it makes text past the limit of {CHARACTERS:,} characters; shorten its loops"
            )
        if self._deadline is not None and time.thread_time() > self._deadline:
            raise RunawayError(f"it runs past the limit of {SECONDS} second; shorten its loops")

    def work(self, size: int) -> None:
        """For one step that cannot be stopped halfway."""
        if size > VALUE_CHARACTERS:
            raise RunawayError(
                f"it makes a value past the limit of {VALUE_CHARACTERS:,} characters; use smaller ones"
            )
        self.spend(size)

    def operate(self, operator: str, left: Any, right: Any) -> None:
        if isinstance(left, int) and isinstance(right, int):
            grown = {
                "**": (left.bit_length() - 1) * right,
                "*": left.bit_length() + right.bit_length(),
            }
            _check_bits(grown.get(operator, 0))
        elif operator == "*" and not isinstance(left, float) and not isinstance(right, float):
            self.work(_amount(left) * _amount(right))
        elif operator == "%" and isinstance(left, str):
            self.apply("format", left, [right])
        else:
            self.spend(weight(left) + weight(right))

    def apply(self, name: str, subject: Any, arguments: list[Any]) -> None:
        """Before a filter or a method runs. For `join`, the subject is what is joined."""
        if name in _FREE:
            return
        picks = name in _PICKING and isinstance(subject, list | tuple)
        size, extra = _ITEM * len(subject) if picks else weight(subject), weight(arguments)
        if name in _MULTIPLYING:
            size *= max([1, *map(_amount, arguments)])
        if name in _QUADRATIC:
            size = max(size, weight(subject) ** 2 // 1000)
        if name == "replace" and len(arguments) > 1:
            old = arguments[0]
            hits = subject.count(old) if isinstance(subject, str) and isinstance(old, str) else size
            size += hits * weight(arguments[1])
        elif name == "join" and arguments:
            size += length_hint(subject) * weight(arguments[0])
        elif name in ("format", "format_map"):
            pattern = str(subject) if size <= VALUE_CHARACTERS else ""
            size += (pattern.count("%") + pattern.count("{")) * (extra + 1000)
            size += VALUE_CHARACTERS * bool(
                _WIDE_FIELD.search(pattern[:10_000]) or len(pattern) > 10_000
            )
        self.work(size + extra)


def _check_bits(bits: int) -> None:
    if bits > NUMBER_BITS:
        raise RunawayError(
            f"it makes a number past the limit of {NUMBER_BITS} binary digits; use smaller ones"
        )


def _amount(value: Any) -> int:
    return abs(value) if isinstance(value, int) else weight(value)


def weight(value: Any) -> int:
    """About how long it is as text. With more items than one value may hold, it is more than a whole budget."""
    if isinstance(value, str):
        return len(value)
    total, items, pending = 0, 0, [value]
    while pending:
        if (items := items + 1) > VALUE_CHARACTERS // _ITEM:
            return CHARACTERS + 1
        item = pending.pop()
        if isinstance(item, Namespace):
            item = item._Namespace__attrs
        if isinstance(item, str | bytes):
            total += len(item)
        elif isinstance(item, int):
            _check_bits(item.bit_length())
            total += 1
        elif isinstance(item, range):
            total += _ITEM * len(item)
        elif isinstance(item, list | tuple | dict | MappingView):
            total += _ITEM * len(item)
            pending += [*item, *item.values()] if isinstance(item, dict) else cast(list[Any], item)
        else:
            total += 100
    return total
