"""Regular expressions that cost nothing until they are used."""

import re
import threading
from importlib import import_module
from typing import Any, cast


class _LatePattern:
    def __init__(self, source: str, flags: int) -> None:
        self._source, self._flags = source, flags

    def __getattr__(self, name: str) -> Any:
        found = getattr(re.compile(self._source, self._flags), name)
        setattr(self, name, found)
        return found


def late_pattern(source: str, flags: int = 0) -> re.Pattern[str]:
    """As `re.compile`, but at first use: most are for odd input, and would slow every start.

    Call its methods. The functions of `re` do not take it.
    """
    return cast(re.Pattern[str], _LatePattern(source, flags))


def import_with_late_patterns(module: str) -> None:
    """Imports a library that compiles patterns as it loads, and only ever calls their methods."""
    if threading.active_count() > 1:
        return  # Another thread might be handed a late pattern that it cannot use.
    at_once = re.compile
    re.compile = late_pattern  # type: ignore[assignment]
    try:
        import_module(module)
    finally:
        re.compile = at_once
