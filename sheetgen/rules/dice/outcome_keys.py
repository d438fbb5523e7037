"""The keys that say what a roll comes to."""

import re
from dataclasses import field
from typing import Annotated, ClassVar, NamedTuple

from sheetgen.model.formula import Condition
from sheetgen.model.keys import DERIVED, WHOLE, Reference, keyed
from sheetgen.model.problems import NOWHERE, Place, input_error
from sheetgen.model.scale import LevelFormula, Prose
from sheetgen.model.text import Names, Text, fold, format_number, quoted

_NUMBER = r"[-+]?[0-9]{1,4}"


class Natural(NamedTuple):
    """Something that the dice themselves show: numbers, several faces, or doubles."""

    place: Place
    numbers: range = range(0)
    faces: tuple[int, ...] = ()
    doubles: bool = False
    #: A condition of `level`, without which it is a roll like any other.
    condition: Condition | None = None

    @classmethod
    def parse(cls, text: Text) -> "Natural":
        """Reads `20`, `96 to 100`, `6 6` or `doubles`, perhaps with `if level < 50` after it."""
        if parts := re.fullmatch(r"(.+?) if (.+)", text, re.IGNORECASE):
            shown = cls.parse(Text(parts[1], text.place))
            return shown._replace(condition=Condition(parts[2], text.place))
        typed = fold(text)
        if typed in ("double", "doubles"):
            return cls(text.place, doubles=True)
        if span := re.fullmatch(rf"({_NUMBER})(?:(?: to | ?- ?)({_NUMBER}))?", typed):
            low, high = sorted(map(int, (span[1], span[2] or span[1])))
            return cls(text.place, numbers=range(low, high + 1))
        if re.fullmatch(rf"{_NUMBER}( {_NUMBER})+", typed):
            return cls(text.place, faces=tuple(map(int, typed.split())))
        fix = "write it like 20, 96 to 100, 6 6, doubles or 96 to 100 if level < 50"
        raise input_error(text.place, f"{quoted(text)} is nothing that dice show; {fix}")

    def counts_at(self, level: int) -> bool:
        """Whether it is special for somebody of this level."""
        return not self.condition or self.condition.holds(lambda name: level)

    def __str__(self) -> str:
        if self.numbers:
            return span_text(self.numbers[0], self.numbers[-1])
        return "\u00a0".join(map(format_number, self.faces)) or "doubles"


def span_text(low: int, high: int) -> str:
    """`7–9`, or one number."""
    return "–".join(map(format_number, sorted({low, high})))


@keyed
class Outcome:
    SHORT: ClassVar = "result"
    HELP: ClassVar = {
        "result": "The least result for it, or in a test that rolls under, the most.",
        "natural": "What the dice show that gives it anyway: 20, 96 to 100, 6 6 or doubles.",
        "instead of": "The only outcomes that its natural replaces.",
        "text": "What it means.",
    }

    name: Text
    result: LevelFormula | None = None
    natural: tuple[Natural, ...] = ()
    instead_of: tuple[Reference, ...] = ()
    text: Prose | None = None


@keyed
class OutcomeKeys:
    HELP: ClassVar = {
        "outcomes": "What a roll can come to, from the worst to the best.",
        "hint": "A few words beside the heading of its outcomes on the sheet.",
        "text": "A line or two printed with them.",
    }

    outcomes: Annotated[Names[Outcome], WHOLE] = field(default_factory=Names)
    hint: Prose | None = None
    text: Prose | None = None
    #: Where its keys stand in the ruleset.
    places: Annotated[dict[str, Place], DERIVED] = field(default_factory=dict)

    def place_of(self, key: str) -> Place:
        """The line of a key or, if that is not given, of the first one that is."""
        return self.places.get(key) or next(iter(self.places.values()), NOWHERE)
