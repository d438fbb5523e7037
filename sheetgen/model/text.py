"""Text that remembers where it was typed, and names that match however they were typed."""

import heapq
import re
import unicodedata
from collections.abc import Collection, Iterable
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import Self, TypeVar

from sheetgen.model import limits
from sheetgen.model.problems import NOWHERE, Place, Problem, input_error

T = TypeVar("T")
Number = int | Fraction

_LOOKALIKES = str.maketrans("−–—‐‑’‘", "-----''", "\u200b\u00ad\ufeff")
#: In the brackets, nothing opens after something has closed: `A (b) or (c)` has no subject.
_WITH_SUBJECT = re.compile(r"(\s*[^\s(][^(]*)\(([^)]*(?:\)[^(]*)?)\)")
#: How many names are compared closely with a misspelt one.
_SHORTLIST = 20
_NUMBER = re.compile(r"[+-]? ?[0-9]{1,18}(\.[0-9]{1,6})?")


class Text(str):
    """A value from a file."""

    __slots__ = ("doubt", "place", "quoted", "raw")
    place: Place
    quoted: bool
    #: The YAML that gave it, kept when it spans lines.
    raw: str
    #: What to report if this is free text, since the comment after it may be its end.
    doubt: Problem | None

    def __new__(cls, value: str = "", place: Place = NOWHERE) -> Self:
        text = str.__new__(cls, value)
        text.place, text.quoted, text.raw, text.doubt = place, False, "", None
        return text


@lru_cache(maxsize=8192)
def fold(name: str) -> str:
    """The form in which two spellings of one name are equal."""
    if not name.isascii():
        name = unicodedata.normalize("NFKC", name).translate(_LOOKALIKES)
    return " ".join(name.replace("_", " ").casefold().split())


class Names(dict[Text, T]):
    """Named things in the ruleset's order and spelling. Not changed once it is looked into."""

    @cached_property
    def _spellings(self) -> dict[str, Text]:
        return {fold(name): name for name in self}

    def spelling(self, name: str) -> Text | None:
        """The ruleset's spelling of a name."""
        return self._spellings.get(fold(name))

    def find(self, name: str) -> T | None:
        """The thing of that name, however it is spelled."""
        spelling = self._spellings.get(fold(name))
        return None if spelling is None else self[spelling]


def closest(name: str, known: Iterable[str], cutoff: float = 0.7) -> str | None:
    """The known name that `name` is most likely a slip for."""
    from difflib import get_close_matches

    typed = fold(name)[:100]
    letters = _letters(typed)

    def overlap(other: str) -> float:
        """A quick upper bound of difflib's ratio, which is too slow for every name."""
        return len(letters & _letters(other)) / (len(typed) + len(other) + 1)

    likely = heapq.nlargest(_SHORTLIST, known, key=overlap)
    spellings = {fold(other): other for other in likely}
    for folded, spelling in spellings.items():
        if len(typed) > 2 and sorted(folded) == sorted(typed) and folded[0] == typed[0]:
            return spelling
    matches = get_close_matches(typed, spellings, 1, cutoff)
    return spellings[matches[0]] if matches else None


@lru_cache(maxsize=8192)
def _letters(name: str) -> frozenset[tuple[str, int]]:
    """Each letter of a name, with how often it has come before."""
    folded = fold(name)[:100]
    return frozenset((letter, folded.count(letter, 0, at)) for at, letter in enumerate(folded))


def advice(name: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown name: the likely one, or else the choices."""
    choices = list(known)
    if match := closest(name, choices):
        return f"did you mean {match}?"
    if not choices:
        return "there are none"
    more = ", …" if len(choices) > 24 else ""
    return f"choose from {', '.join(choices[:24])}{more}"


def refuse_unknown(name: Text, known: Collection[str], cause: str) -> None:
    """Raises InputError unless the name is known. In the message, it follows the `cause`."""
    if fold(name) not in map(fold, known):
        raise input_error(name.place, f"{cause} {quoted(name)}; {advice(name, known)}")


def quoted(text: str) -> str:
    """Typed text as a message shows it."""
    line = one_line(text)
    return f"“{line if len(line) <= 60 else line[:59] + '…'}”"


def parse_number(text: Text) -> Number | None:
    """The number that a text is, if it is one. Raises InputError past the limit."""
    folded = fold(text)
    if not _NUMBER.fullmatch(folded):
        return None
    digits = folded.replace(" ", "")
    number: Number = Fraction(digits) if "." in digits else int(digits)
    if not -limits.NUMBER <= number <= limits.NUMBER:
        raise input_error(text.place, f"{text} is past the limit of {limits.NUMBER:,} for a number")
    return int(number) if number.denominator == 1 else number


def has_sign(text: str) -> bool:
    """Whether a number is typed as a change: `+2` or `−1`."""
    return text.startswith(("+", "-", "−", "–"))


def whole_number(text: Text, what: str, least: int | None = None, most: int | None = None) -> int:
    """Reads a whole number. `what` names the setting in a message."""
    number = parse_number(text)
    if not isinstance(number, int):
        raise input_error(text.place, f"{what} takes a whole number, like 2, not {quoted(text)}")
    if least is not None and number < least:
        raise input_error(text.place, f"{what} must be {least} or more, not {number}")
    if most is not None and number > most:
        raise input_error(text.place, f"{what} is {number}, past the limit of {most}")
    return number


def switch(text: Text, what: str) -> bool:
    """Reads yes or no. `what` names the setting in a message."""
    if fold(text) not in ("yes", "true", "no", "false"):
        raise input_error(text.place, f"{what} takes yes or no, not {quoted(text)}")
    return fold(text) in ("yes", "true")


def format_number(number: Number) -> str:
    """A number as we print it, with a true minus sign."""
    digits = str(number) if number.denominator == 1 else f"{float(number):.6f}".rstrip("0")
    return digits.replace("-", "−")


def signed(number: int) -> str:
    """A number with its sign: +2, 0 or −1."""
    return f"+{number}" if number > 0 else format_number(number)


def split_subject(typed: str) -> tuple[str, str]:
    """`Science (Art history)` is the name Science with the subject Art history."""
    match = _WITH_SUBJECT.fullmatch(typed)
    if match and match[2].strip() and match[2].count("(") == match[2].count(")"):
        return match[1].strip(), match[2].strip()
    return typed, ""


def with_subject(name: str, subject: str) -> str:
    """The reverse of `split_subject`."""
    return f"{name} ({subject})" if subject else name


def one_line(text: str) -> str:
    """The text with every run of spaces and line ends made one space."""
    return " ".join(text.split())


def section_key(name: str) -> str:
    """A section's key in a file: in lower case, wherever that still means the same section."""
    return name.lower() if fold(name.lower()) == fold(name) else str(name)


def slug(name: str) -> str:
    """A name as part of a file name or an anchor: letters and digits of any script, and hyphens."""
    letters = unicodedata.normalize("NFC", name)
    spaced = "".join(one if unicodedata.category(one)[0] in "LNM" else " " for one in letters)
    words = "-".join(spaced.lower().split())
    return words.encode()[:80].decode(errors="ignore").strip("-")


def format_with(pattern: str, text: str) -> str:
    """Puts the text in place of `{}`. A sign before the braces and the text's own make one sign."""
    if "." in text and re.search("[$£€]", pattern) and re.fullmatch(r"−?[0-9]+\.[0-9]", text):
        # Money prints as 3.50.
        text += "0"
    if text.startswith(("+", "−")) and (sign := re.search(r"([-+−])( ?)\{\}", pattern)):
        is_negative = (sign[1] != "+") != (text[0] == "−")
        pattern = pattern.replace(sign[0], ("−" if is_negative else "+") + sign[2] + text[1:])
    return pattern.replace("{}", text)
