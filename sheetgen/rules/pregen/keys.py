"""The keys of a ruleset's `pregen` block."""

from dataclasses import field
from typing import Annotated, ClassVar

from sheetgen.model.keys import DERIVED, WHOLE, Reference, Verbatim, keyed
from sheetgen.model.problems import Place
from sheetgen.model.scale import Prose
from sheetgen.model.text import Names, Text


@keyed
class EntryCount:
    SHORT: ClassVar = "least"
    REPLACED_WHOLE: ClassVar = True
    least: int = 0
    most: int | None = None
    places: Annotated[dict[str, Place], DERIVED] = field(default_factory=dict)


@keyed
class Archetype:
    """Tables to draw from: for one role or other choice, or for everybody."""

    HELP: ClassVar = {
        "favours": "Traits that get the best levels, and options that are picked first.",
        "avoids": "Traits that get the worst levels, and options that are picked last.",
        "rolls": "For a section or a trait: dice to roll, numbers to place or tables to draw from.",
        "counts": "How many entries each list gets.",
        "secrets": "What the player knows, each with what only the GM knows.",
    }

    given_names: tuple[Verbatim, ...] = ()
    family_names: tuple[Verbatim, ...] = ()
    favours: tuple[Reference, ...] = ()
    avoids: tuple[Reference, ...] = ()
    rolls: Annotated[Names[tuple[Text, ...]], Reference] = field(default_factory=Names)
    fields: Annotated[Names[tuple[Prose, ...]], Reference] = field(default_factory=Names)
    subjects: Annotated[Names[tuple[Prose, ...]], Reference] = field(default_factory=Names)
    lists: Annotated[Names[Annotated[Names[Prose], WHOLE, Reference]], Reference] = field(
        default_factory=Names
    )
    counts: Annotated[Names[EntryCount], Reference] = field(default_factory=Names)
    covers: Annotated[Names[Reference], Text] = field(default_factory=Names)
    ties: tuple[Prose, ...] = ()
    secrets: Annotated[Names[Prose], WHOLE, Prose] = field(default_factory=Names)


@keyed
class RoleTables(Archetype):
    HELP: ClassVar = {"depends on": "A campaign that renames or removes one of these drops this."}

    depends_on: tuple[Verbatim, ...] = ()


@keyed
class Setting(Archetype):
    HELP: ClassVar = {
        "essentials": "Traits that somebody in each party should have.",
        "starting points": "For each heading, texts that start a party's first evening.",
    }

    essentials: tuple[Reference, ...] = ()
    starting_points: Annotated[Names[tuple[Prose, ...]], Verbatim] = field(default_factory=Names)
    roles: Annotated[Names[RoleTables], Reference] = field(default_factory=Names)


@keyed
class Pregen(Setting):
    HELP: ClassVar = {
        "setting": "The name of the setting that these tables are for, or one of the settings.",
        "settings": "Other settings, each with the tables that it has in place of these.",
    }

    role_field: Reference | None = None
    setting: Verbatim | None = None
    settings: Annotated[Names[Setting], Verbatim] = field(default_factory=Names)
