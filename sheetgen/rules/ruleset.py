"""The shape of ruleset.yaml. model/keys.py says how these annotations are read."""

from dataclasses import field
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal

from sheetgen.model.formula import Formula
from sheetgen.model.keys import DERIVED, WHOLE, Name, Reference, Verbatim, keyed
from sheetgen.model.scale import Amount, Prose, Scale
from sheetgen.model.text import Names, Text
from sheetgen.rules.dice import Rolling
from sheetgen.rules.layout import Layout
from sheetgen.rules.pregen.keys import Pregen
from sheetgen.rules.sections import DiceValue, EntryList, Field, Section, Traits, Value
from sheetgen.rules.sections.common import NOTES, Currency, Ladder, Notes, OutcomeBlock
from sheetgen.rules.sections.random_table import RandomTableBlock
from sheetgen.rules.sections.track import Track
from sheetgen.rules.tables import Table

Paper = Literal["a4", "letter"]


@keyed
class Check:
    SHORT: ClassVar = "rule"
    name: Text
    rule: Formula
    when: Literal["start", "always"] = "start"
    severity: Literal["warning", "note"] = "warning"
    fix: Prose | None = None


@keyed
class PayingTrack:
    SHORT: ClassVar = "pays for"
    HELP: ClassVar = {
        "pays for": "The lists, and the sections or groups of traits, whose prices it pays.",
        "apart": "It counts something else than the currency, which never tops it up.",
    }

    name: Text
    pays_for: tuple[Reference, ...] = ()
    apart: bool = False


@keyed
class Advancement:
    currency: Name
    award: Amount = field(default_factory=lambda: Amount("0"))
    only_when_complete: bool = False
    boxes: int = 8
    tracks: Annotated[Names[PayingTrack], Reference] = field(default_factory=Names)
    hint: Prose | None = None
    text: Prose | None = None

    @property
    def experience(self) -> list[Text]:
        """The tracks on which the currency is marked."""
        return [track.name for track in self.tracks.values() if not track.apart]


@keyed
class Typeface:
    SHORT: ClassVar = "regular"
    REPLACED_WHOLE: ClassVar = True
    regular: Verbatim
    bold: Verbatim | None = None
    italic: Verbatim | None = None
    bold_italic: Verbatim | None = None


@keyed
class Fonts:
    display: Typeface | None = None
    text: Typeface | None = None
    labels: Typeface | None = None


class ThemeName(Verbatim):
    """Names a folder in templates/themes."""


@keyed
class Theme:
    SHORT: ClassVar = "style"
    style: ThemeName | None = None
    accent: Verbatim | None = None
    fonts: Fonts = field(default_factory=Fonts)
    logo: Verbatim | None = None
    cover: Verbatim | None = None
    back_cover: Verbatim | None = None
    save_ink: bool = False


@keyed
class BookSettings:
    subtitle: Prose | None = None
    author: Verbatim | None = None
    credits: Verbatim | None = None
    blurb: Prose | None = None
    cover_titles: bool = True
    section_numbers: bool = True
    size: Verbatim = field(default=Verbatim("half"))
    terms: tuple[Name, ...] = ()


@keyed
class DeckKeys:
    """A deck with a card for each row. documents/decks/ finds what its keys name."""

    SHORT: ClassVar = "of"
    HELP: ClassVar = {
        "of": "The list, table or spreadsheet; else the one with the deck's name.",
        "only": "The names of the rows to print.",
        "where": "For each column: what a row must have in it.",
        "columns": "The columns to print.",
        "pictures": "A column of file names, or a folder of pictures named like the cards.",
        "copies": "How many of each card: a number, or a column.",
        "personal": "With yes, it holds the characters' own entries of the list.",
        "secret": "With yes, it is for the GM alone.",
    }

    name: Text
    of: Verbatim | None = None
    only: tuple[Text, ...] = ()
    where: Annotated[Names[tuple[Text, ...]], WHOLE, Text] = field(default_factory=Names)
    columns: tuple[Text, ...] | None = None
    pictures: Verbatim | None = None
    copies: Text | None = None
    personal: bool = False
    secret: bool = False


@keyed
class CardSettings:
    HELP: ClassVar = {"decks": "Decks with a card for each row of a list, table or spreadsheet."}

    size: Literal["poker", "index"] = "poker"
    backs: bool = False
    lists: tuple[Reference, ...] | None = None
    facts: tuple[Reference, ...] | None = None
    decks: Annotated[Names[DeckKeys], Text] = field(default_factory=Names)


@keyed
class GmSettings:
    order: Formula | None = None
    facts: tuple[Reference, ...] | None = None
    hooks: tuple[Reference, ...] = ()


@keyed
class SheetKind:
    """Another kind of sheet, such as a crew or a monster. The loader makes a game of it."""

    #: The keys of a ruleset that it has for itself, besides the headings of sections.
    OWN_KEYS: ClassVar = ("checks", "advancement", "sheet", "gm", "pregen")
    HELP: ClassVar = {
        "uses": "The game's own sections that this kind has too.",
        "npc": "With yes, everything of this kind is an NPC.",
        "public": "With yes, the players' booklet may show NPCs of this kind.",
    }

    name: Text
    text: Prose | None = None
    uses: tuple[Reference, ...] = ()
    npc: bool = False
    public: bool = False


@keyed
class Ruleset:
    name: Verbatim
    language: Verbatim = field(default=Verbatim("en"))
    paper: Paper | None = None
    notice: Verbatim | None = None
    dice: Rolling = field(default_factory=Rolling)
    scales: Names[Scale] = field(default_factory=Names)
    numbers: Names[int] = field(default_factory=Names)
    tables: Names[Table] = field(default_factory=Names)
    #: By the heading that they stand under. Each heading in the registry is a key of the ruleset.
    sections: Annotated[dict[str, Names[Any]], DERIVED]
    kinds: Names[SheetKind] = field(default_factory=Names)
    checks: Annotated[Names[Check], Prose] = field(default_factory=Names)
    advancement: Advancement | None = None
    sheet: Layout = field(default_factory=Layout)
    theme: Theme = field(default_factory=Theme)
    book: BookSettings = field(default_factory=BookSettings)
    cards: CardSettings = field(default_factory=CardSettings)
    gm: GmSettings = field(default_factory=GmSettings)
    pregen: Pregen = field(default_factory=Pregen)
    words: Annotated[Names[Verbatim], Verbatim] = field(default_factory=Names)

    @property
    def fields(self) -> Names[Field]:
        """The sections under `fields`."""
        return self.sections["fields"]

    @property
    def traits(self) -> Names[Traits]:
        """The sections under `traits`."""
        return self.sections["traits"]

    @property
    def lists(self) -> Names[EntryList]:
        """The sections under `lists`."""
        return self.sections["lists"]

    @property
    def values(self) -> Names[Value | DiceValue]:
        """The sections under `values`."""
        return self.sections["values"]

    @property
    def tracks(self) -> Names[Track]:
        """The sections under `tracks`."""
        return self.sections["tracks"]

    @cached_property
    def currency(self) -> dict[Text, Section]:
        """The block of what is earned and spent, if the game has that."""
        if not self.advancement:
            return {}
        keys = self.advancement
        block = Currency(name=keys.currency, hint=keys.hint, text=keys.text, boxes=keys.boxes)
        return {block.name: block}

    @cached_property
    def other_blocks(self) -> dict[Text, Section]:
        """What a sheet may show besides the character's own numbers."""
        ladders = {name: Ladder(name=name, scale=scale) for name, scale in self.scales.items()}
        rolls = {
            name: OutcomeBlock(name=name, hint=roll.hint, text=roll.text)
            for name, roll in self.dice.rolls.items()
        }
        tables = {
            name: RandomTableBlock(name=name, text=table.text, table=table)
            for name, table in self.tables.items()
            if table.throw and not table.secret
        }
        return {NOTES: Notes(name=NOTES), **tables, **rolls, **ladders}
