"""The keys under a ruleset's `sheet`."""

from dataclasses import field
from functools import cached_property
from typing import Annotated, ClassVar, Literal

from sheetgen.model.keys import LocalName, Reference, keyed
from sheetgen.model.patterns import late_pattern
from sheetgen.model.scale import Prose
from sheetgen.model.text import Names, Text

#: `{Level}` in a subtitle or a heading, which prints that field or value.
FACT = late_pattern(r"\{([^{}]+)\}")
#: The keys of a row that hold names.
PLACES = ("tiles", "across", "left", "middle", "right")


def facts_in(wording: Text | None) -> list[Text]:
    """The names that stand in braces."""
    return [Text(name, wording.place) for name in FACT.findall(wording)] if wording else []


@keyed
class SheetRow:
    SHORT: ClassVar = "across"
    HELP: ClassVar = {
        "tiles": "Sections to print as one row of tiles.",
        "widths": "A share of the width for each column, such as [1, 2].",
    }

    tiles: tuple[Reference, ...] = ()
    across: tuple[Reference, ...] = ()
    left: tuple[Reference, ...] = ()
    middle: tuple[Reference, ...] = ()
    right: tuple[Reference, ...] = ()
    widths: tuple[int, ...] = ()

    @property
    def names(self) -> list[Reference]:
        """All that stands in it."""
        return [name for place in PLACES for name in getattr(self, place)]

    @property
    def columns(self) -> list[tuple[Reference, ...]]:
        """Those that its `widths` are for."""
        return [self.left, self.middle, self.right] if self.middle else [self.left, self.right]


@keyed
class SheetGroup:
    SHORT: ClassVar = "rows"
    HELP: ClassVar = {"heading": "With no, its sections keep their own headings."}

    name: Text
    rows: tuple[SheetRow, ...]
    heading: bool = True


@keyed
class SheetHeading:
    SHORT: ClassVar = "title"
    HELP: ClassVar = {
        "title": "What prints in place of the name. {Level} prints that field or value.",
        "track": "A track to print small in this heading.",
    }

    title: Prose | None = None
    hint: Prose | None = None
    track: Reference | None = None


@keyed
class Layout:
    page: Literal["full", "landscape", "half"] = "full"
    subtitle: Reference | None = None
    intro: tuple[Reference, ...] = ()
    facts: tuple[Reference, ...] = ()
    rows: tuple[SheetRow, ...] = ()
    groups: Annotated[Names[SheetGroup], LocalName] = field(default_factory=Names)
    headings: Annotated[Names[SheetHeading], Reference] = field(default_factory=Names)

    @property
    def all_rows(self) -> list[SheetRow]:
        """The rows of the groups, and then the sheet's own."""
        return [*(row for group in self.groups.values() for row in group.rows), *self.rows]

    @property
    def in_rows(self) -> tuple[Reference, ...]:
        """Every name under `rows`, in the groups too."""
        return tuple(name for row in self.all_rows for name in row.names)

    @cached_property
    def in_subtitle(self) -> Names[None]:
        """The fields and values that the subtitle prints."""
        names = facts_in(self.subtitle) or filter(None, [self.subtitle])
        return Names(dict.fromkeys(names))
