"""The kinds of section that a character can have. base.py says what a kind does."""

from sheetgen.rules.sections.base import Section
from sheetgen.rules.sections.boxes import BoxTrack
from sheetgen.rules.sections.counter import CounterTrack
from sheetgen.rules.sections.dice_value import DiceValue
from sheetgen.rules.sections.field import Field
from sheetgen.rules.sections.lines import LineTrack
from sheetgen.rules.sections.lists import EntryList
from sheetgen.rules.sections.stages import StageTrack
from sheetgen.rules.sections.traits import Traits
from sheetgen.rules.sections.value import Value

__all__ = [
    "BoxTrack",
    "DiceValue",
    "EntryList",
    "Field",
    "LineTrack",
    "Section",
    "StageTrack",
    "Traits",
    "Value",
]

#: The registry, in the order in which sections are checked and listed.
KINDS: list[type[Section]] = [
    Field,
    Traits,
    EntryList,
    Value,
    DiceValue,
    BoxTrack,
    StageTrack,
    LineTrack,
    CounterTrack,
]


def kinds_by_heading() -> dict[str, tuple[type[Section], ...]]:
    """The top-level keys of a ruleset that hold sections, each with the kinds under it."""
    return {kind.HEADING: tuple(k for k in KINDS if k.HEADING == kind.HEADING) for kind in KINDS}
