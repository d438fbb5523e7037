"""The keys of a list, of its options and of its columns."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated, ClassVar, Literal

from sheetgen.model.formula import Formula
from sheetgen.model.keys import DERIVED, WHOLE, LocalName, Reference, keyed
from sheetgen.model.scale import Amount, Prose, Scale
from sheetgen.model.text import Names, Text, fold
from sheetgen.rules.dice.expression import DiceFormula
from sheetgen.rules.grant_keys import Option
from sheetgen.rules.sections.base import Section

#: What an entry holds in one column: text, a level, a trait's name, a Formula or a DiceFormula.
Given = Text | int
USUAL_LINES = 2


@keyed
class Column:
    SHORT: ClassVar = "type"
    HELP: ClassVar = {"scale": "The ladder that names its levels; plain numbers without one."}

    name: Text
    type: Literal["text", "number", "level", "trait", "dice"] = "text"
    scale: Text | None = None
    default: Text | None = None
    default_by: Annotated[Names[Annotated[Names[Text], Text]], WHOLE, Text] = field(
        default_factory=Names
    )
    default_needs: Text | None = None
    becomes: Formula | None = None
    roll: bool = False
    needed: bool = False
    aside: bool = False
    in_brackets: bool = False
    hidden: bool = False
    format: Prose | None = None
    ladder: Annotated[Scale, DERIVED] = field(default_factory=Scale)
    #: Whether its heading is like Secret. It is then hidden too.
    secret: Annotated[bool, DERIVED] = False
    #: Whether a formula adds it up.
    is_summed: Annotated[bool, DERIVED] = False
    #: The `becomes` of a column of dice.
    final_dice: Annotated[DiceFormula | None, DERIVED] = None
    #: `default` and `default by`, read. Each other column has its cases by their folded text.
    fallback: Annotated[Given | None, DERIVED] = None
    cases: Annotated[dict[str, dict[str, Given]], DERIVED] = field(default_factory=dict)

    def given_by(self, stated: Mapping[str, Given]) -> Given | None:
        """What this column holds for an entry that states these."""
        if self.name in stated:
            return stated[self.name]
        fallback = self.fallback
        if self.default_needs and self.default_needs not in stated:
            fallback = None
        for other, cases in self.cases.items():
            if (held := stated.get(other)) is not None:
                names = held.names if isinstance(held, Formula) else ()
                texts = map(fold, (str(held), *names))
                return next((cases[text] for text in texts if text in cases), fallback)
        return fallback


@keyed
class ListOption(Option):
    REST: ClassVar = "columns"

    specify: Literal["optional", "required"] = "optional"
    free: bool = False
    always: bool = False
    times: Amount | None = None
    cost: Amount | None = None
    columns: Annotated[Names[Text], Text] = field(default_factory=Names)
    stated: Annotated[dict[str, Given], DERIVED] = field(default_factory=dict)
    #: Its texts in the GM's columns, which are not among the others.
    secrets: Annotated[dict[str, Text], DERIVED] = field(default_factory=dict)


@keyed
class ListStart:
    slots: Amount | None = None
    at_least: Amount | None = None
    at_most: Amount | None = None

    @property
    def least(self) -> Amount | None:
        """The fewest entries to start with."""
        return self.slots if self.at_least is None else self.at_least

    @property
    def most(self) -> Amount | None:
        """The most entries to start with."""
        return self.slots if self.at_most is None else self.at_most


@keyed
class EntryGroup:
    SHORT: ClassVar = "value"

    name: Text
    value: Text | None = None
    track: Reference | None = None


@keyed
class ListKeys(Section):
    DECLARES: ClassVar = "columns"
    HELP: ClassVar = {
        "options": "The listed entries. Players may invent others.",
        "columns": "What each entry has besides its name.",
        "at start": "How many entries a new character has.",
        "times": "How often one entry may be taken.",
        "cost": "The price of an entry in play.",
        "lines": "Blank lines on the sheet.",
        "boxes": "The column that says how many boxes each entry has.",
        "capacity": "A formula for how many numbered slots there are.",
        "size": "The column that says how many slots each entry fills.",
        "bold": "A column: the entries that have something in it print in bold.",
        "group by": "The column that sorts entries into the groups.",
    }

    options: Names[ListOption] = field(default_factory=Names)
    columns: Annotated[Names[Column], LocalName] = field(default_factory=Names)
    qualities: Text | None = None
    at_start: ListStart = field(default_factory=ListStart)
    times: Amount | None = None
    most_words: int | None = None
    cost: Amount | None = None
    least_cost: int | None = None
    lines: int = USUAL_LINES
    spare: int = 0
    style: Literal["list", "menu", "grid", "inline", "clocks"] = "list"
    capacity: Formula | None = None
    groups: Annotated[Names[EntryGroup], LocalName] = field(default_factory=Names)
    #: Each of these names a column.
    boxes: Text | None = None
    size: Text | None = None
    bold: Text | None = None
    group_by: Text | None = None
