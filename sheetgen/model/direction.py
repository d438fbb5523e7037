"""Hebrew, Arabic and other text that runs from right to left.

WeasyPrint puts each piece of text in order, but not the pieces: two such words change places if one
is bold. So every run of pieces in one direction needs an element that says which it is.
"""

import re
from collections.abc import Callable, Sequence
from typing import TypeVar

from sheetgen.model.patterns import late_pattern

T = TypeVar("T")

_SCRIPTS = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
RIGHT_TO_LEFT = re.compile(f"[{_SCRIPTS}]")
_LETTER = late_pattern(r"[^\W\d_]")
_WORD = late_pattern(rf"([{_SCRIPTS}]+|[^\W{_SCRIPTS}]+)")


def split_words(text: str) -> list[str]:
    """The words of a text, and what stands between them."""
    return [part for part in _WORD.split(text) if part]


def in_runs(words: Sequence[T], texts: Sequence[str], wrap: Callable[[list[T], str], T]) -> T:
    """The words as one, with each run against their direction wrapped in its own.

    `texts` has what each word prints. `wrap` is given words, and `rtl` or `ltr`.
    """
    base = _direction_of("".join(texts)) or "ltr"
    other = "rtl" if base == "ltr" else "ltr"
    # One letter for each word. A run takes in the spaces and signs between its words.
    initials = "".join(_direction_of(text)[:1] or " " for text in texts)
    parts = list(words)
    for run in reversed(list(re.finditer(f"{other[0]}( *{other[0]})*", initials))):
        span = slice(*run.span())
        parts[span] = [wrap(parts[span], other)]
    return wrap(parts, base)


def _direction_of(text: str) -> str:
    """`rtl` or `ltr`, by its first letter; empty if it has none."""
    if not (letter := _LETTER.search(text)):
        return ""
    return "rtl" if RIGHT_TO_LEFT.match(letter[0]) else "ltr"
