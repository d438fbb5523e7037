"""Regular expressions that cost nothing until they are used."""

import re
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
