"""The shape of ruleset.yaml. model/sections.py says how these annotations are read."""

from dataclasses import dataclass, field
from typing import Annotated, ClassVar, Literal

from sheetgen.model.formula import Formula
from sheetgen.model.scale import Prose, Scale, Steps
from sheetgen.model.text import Names, Text
from sheetgen.rules.dice import Rolling
from sheetgen.rules.sections import WHOLE, Field, List, Track, Traits, Value

Paper = Literal["a4", "letter"]


class Verbatim(Text):
    """Text that a `rename` leaves alone: a file's name, a colour, a licence notice."""


@dataclass(kw_only=True, eq=False, repr=False)
class Check:
    SHORT: ClassVar = "rule"
    name: Text
    rule: Formula
    when: Literal["start", "always"] = "start"
    severity: Literal["warning", "note"] = "warning"


@dataclass(kw_only=True, eq=False, repr=False)
class Advancement:
    currency: Text
    award: int = 0
    only_when_complete: bool = False
    boxes: int = 8
    hint: Prose | None = None
    text: Prose | None = None


@dataclass(kw_only=True, eq=False, repr=False)
class Row:
    SHORT: ClassVar = "across"
    across: tuple[Text, ...] = ()
    left: tuple[Text, ...] = ()
    right: tuple[Text, ...] = ()


@dataclass(kw_only=True, eq=False, repr=False)
class Layout:
    subtitle: Text | None = None
    intro: tuple[Text, ...] = ()
    facts: tuple[Text, ...] = ()
    rows: tuple[Row, ...] = ()


@dataclass(kw_only=True, eq=False, repr=False)
class Typeface:
    SHORT: ClassVar = "regular"
    REPLACED_WHOLE: ClassVar = True
    regular: Verbatim
    bold: Verbatim | None = None
    italic: Verbatim | None = None
    bold_italic: Verbatim | None = None


@dataclass(kw_only=True, eq=False, repr=False)
class Fonts:
    display: Typeface | None = None
    text: Typeface | None = None
    labels: Typeface | None = None


@dataclass(kw_only=True, eq=False, repr=False)
class Theme:
    accent: Verbatim = field(default=Verbatim("#1f4e79"))
    fonts: Fonts = field(default_factory=Fonts)
    logo: Verbatim | None = None
    cover: Verbatim | None = None
    save_ink: bool = False


@dataclass(kw_only=True, eq=False, repr=False)
class BookSettings:
    subtitle: Prose | None = None
    author: Verbatim | None = None
    credits: Verbatim | None = None
    size: Literal["half", "full"] = "half"
    terms: tuple[Text, ...] = ()


@dataclass(kw_only=True, eq=False, repr=False)
class CardSettings:
    size: Literal["poker", "index"] = "poker"
    backs: bool = False
    lists: tuple[Text, ...] | None = None


@dataclass(kw_only=True, eq=False, repr=False)
class GmSettings:
    order: Formula | None = None
    hooks: tuple[Text, ...] = ()


@dataclass(kw_only=True, eq=False, repr=False)
class Archetype:
    """Tables to draw from: for one role, or for everybody."""

    favours: tuple[Text, ...] = ()
    fields: Names[tuple[Prose, ...]] = field(default_factory=Names)
    subjects: Names[tuple[Prose, ...]] = field(default_factory=Names)
    lists: Names[Annotated[Names[Prose], WHOLE]] = field(default_factory=Names)


@dataclass(kw_only=True, eq=False, repr=False)
class Count:
    SHORT: ClassVar = "least"
    REPLACED_WHOLE: ClassVar = True
    least: int = 0
    most: int | None = None


@dataclass(kw_only=True, eq=False, repr=False)
class Pregen(Archetype):
    given_names: tuple[Verbatim, ...] = ()
    family_names: tuple[Verbatim, ...] = ()
    counts: Names[Count] = field(default_factory=Names)
    role_field: Text | None = None
    roles: Names[Archetype] = field(default_factory=Names)


@dataclass(kw_only=True, eq=False, repr=False)
class Ruleset:
    name: Verbatim
    language: Verbatim = field(default=Verbatim("en"))
    paper: Paper | None = None
    notice: Verbatim | None = None
    dice: Rolling = field(default_factory=Rolling)
    scales: Names[Scale] = field(default_factory=Names)
    numbers: Names[int] = field(default_factory=Names)
    tables: Names[Steps] = field(default_factory=Names)
    fields: Names[Field] = field(default_factory=Names)
    traits: Names[Traits] = field(default_factory=Names)
    lists: Names[List] = field(default_factory=Names)
    values: Names[Value] = field(default_factory=Names)
    tracks: Names[Track] = field(default_factory=Names)
    checks: Names[Check] = field(default_factory=Names)
    advancement: Advancement | None = None
    sheet: Layout = field(default_factory=Layout)
    theme: Theme = field(default_factory=Theme)
    book: BookSettings = field(default_factory=BookSettings)
    cards: CardSettings = field(default_factory=CardSettings)
    gm: GmSettings = field(default_factory=GmSettings)
    pregen: Pregen = field(default_factory=Pregen)
    words: Names[Verbatim] = field(default_factory=Names)
