"""A loaded game: its ruleset with every name resolved, and the folders that it was merged from."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from sheetgen.model.patterns import late_pattern
from sheetgen.model.problems import InputError, Place, input_error
from sheetgen.model.scale import Scale
from sheetgen.model.text import (
    Names,
    Text,
    advice,
    fold,
    format_with,
    quoted,
)
from sheetgen.rules.binding import FormulaBinder
from sheetgen.rules.references import referred_to

if TYPE_CHECKING:
    from sheetgen.rules.grant_keys import Option
    from sheetgen.rules.ruleset import Ruleset, SheetKind
    from sheetgen.rules.sections import Section, Traits
    from sheetgen.rules.sections.lists.keys import ListOption
    from sheetgen.rules.sections.traits.keys import TraitOption

#: The keys of a character file that no ruleset may take for a section.
CHARACTER_KEYS = (
    *("game", "name", "player", "portrait", "extras", "notes", "secret"),
    *("npc", "count", "veteran", "unspent", "sessions"),
)
#: Further keys of a character file, over which a section of the same name wins.
TABLE_KEYS = ("joined", "retired", "briefing")
REFERENCE = re.compile(r"\[\[([^\[\]]+)\]\]")
PLACEHOLDER = late_pattern(r"\{(\w+)\}")


class Layer(NamedTuple):
    """One folder of an `extends` chain."""

    folder: Path
    #: Its ruleset file, as problems name it.
    file: str
    name: str
    #: Folded old name → new name, for what this layer renamed in the ones before it.
    renames: Mapping[str, Text]
    #: The top-level keys of its ruleset.
    keys: frozenset[str]
    #: The spreadsheets that its ruleset names.
    spreadsheets: tuple[Path, ...] = ()

    def holds(self, place: Place) -> bool:
        """Whether the place is in its ruleset, or in a spreadsheet of that."""
        return place.file == self.file or place.file in map(str, self.spreadsheets)


@dataclass(eq=False, repr=False)
class Game:
    """A loaded ruleset, with all that it extends, and the names that it defines."""

    rules: Ruleset
    #: The oldest ancestor first, the game's own folder last.
    layers: tuple[Layer, ...]
    #: Folded names that some layer removed.
    removed: frozenset[str]
    #: Reads the phrases that sheetgen prints, which a check seldom needs.
    read_words: Callable[[], Mapping[str, str]]
    #: Another kind of sheet, such as a crew's, is a game of its own: this says which, and of what.
    kind: SheetKind | None = None
    parent: Game | None = None
    kinds: Names[Game] = field(default_factory=Names)
    #: The merged `Draft` that load/ made it of, from which the players' rules are taken.
    draft: Any = None

    @cached_property
    def default_words(self) -> Mapping[str, str]:
        return self.read_words()

    @property
    def main(self) -> Game:
        """The game itself, whichever of its kinds of sheet this is."""
        return self.parent or self

    def of_kind(self, name: str) -> Game:
        """The game of the kind of sheet with this name; of a usual character if it is empty."""
        return self.main.kinds.find(name) or self.main

    @property
    def name(self) -> str:
        return self.rules.name

    @property
    def folder(self) -> Path:
        return self.layers[-1].folder

    @cached_property
    def real_folders(self) -> list[Path]:
        return [layer.folder.resolve() for layer in self.layers]

    @cached_property
    def aliases(self) -> set[str]:
        """What a character's `game` may say to mean it: its name or folder, or an ancestor's."""
        folders = {fold(folder.name) for folder in self.real_folders}
        return folders | {fold(layer.name) for layer in self.layers}

    @cached_property
    def key(self) -> str:
        """The folder's name, which output files carry."""
        return self.real_folders[-1].name

    # What is in it

    @cached_property
    def ladder(self) -> Scale:
        """The first scale, on which the results of rolls are named.

        The levels of a table of rolls only go into its `modifier`, and so name no result.
        """
        name = next(iter(self.rules.scales), Text())
        for section in self.rules.traits.values():
            is_table_of_rolls = section.style == "rolls" and section.modifier
            if is_table_of_rolls and fold(section.scale or "") == fold(name):
                return Scale()
        return self.rules.scales.get(name, Scale())

    @cached_property
    def sections(self) -> Names[Section]:
        """What a character's file may have, in the order of the registry."""
        return Names(pair for sections in self.rules.sections.values() for pair in sections.items())

    @cached_property
    def parts(self) -> Names[Section]:
        """All that a character has: the sections, and then the currency."""
        return Names(self.sections | self.rules.currency)

    @cached_property
    def blocks(self) -> Names[Section]:
        """All that a sheet's layout may name."""
        return Names(self.rules.other_blocks | self.parts)

    @cached_property
    def traits(self) -> Names[tuple[Traits, TraitOption]]:
        sections = self.rules.traits.values()
        return Names({name: (s, option) for s in sections for name, option in s.options.items()})

    @cached_property
    def entries(self) -> Names[ListOption]:
        sections = self.rules.lists.values()
        return Names(pair for section in sections for pair in section.options.items())

    @cached_property
    def bonus_names(self) -> Names[None]:
        """What an `adds` may name."""
        return Names({name: None for s in self.sections.values() for name in s.bonus_names()})

    @cached_property
    def granting_options(self) -> list[Option]:
        options = (option for s in self.sections.values() for option in s.choosable().values())
        return [option for option in options if option.grants_more]

    @cached_property
    def sections_with_grants(self) -> list[Section]:
        return [
            section
            for section in self.sections.values()
            if any(option.adds or option.grants_more for option in section.choosable().values())
        ]

    @cached_property
    def fields_with_blank_sheets(self) -> list[Section]:
        """Those whose choices each have a blank sheet: by default, the first that grants."""
        fields = self.rules.fields.values()
        granting = [field for field in fields if field in self.sections_with_grants]
        return [
            field
            for field in fields
            if field.blank_sheets or (field.blank_sheets is None and field in granting[:1])
        ]

    def defined_names(self) -> Iterator[tuple[Text, str]]:
        """The names that must differ from one another, each with what it names."""
        yield from ((name, "scale") for name in self.rules.scales)
        yield from ((name, "number") for name in self.rules.numbers)
        yield from ((name, "table") for name in self.rules.tables)
        for sections in (*self.rules.sections.values(), self.rules.currency):
            for section in sections.values():
                yield from section.defined_names()

    @cached_property
    def terms(self) -> Names[str]:
        """Every name that text may refer to, with what it names."""
        terms = [term for game in self.kinds.values() for term in game.terms.items()]
        terms += [(name, "term") for name in self.kinds]
        terms += self.own_terms.items()
        return Names({fold(name): (name, noun) for name, noun in terms}.values())

    @cached_property
    def own_terms(self) -> Names[str]:
        """The same, without the names that only another kind of sheet has."""
        rules = self.rules
        terms = [(rung, "level") for scale in rules.scales.values() for rung in scale]
        terms += [term for section in self.sections.values() for term in section.terms()]
        terms += [(name, "term") for name in (*rules.dice.push, *rules.book.terms)]
        for roll in rules.dice.rolls.values():
            terms += [(outcome, "outcome") for outcome in roll.outcomes]
        terms += [(name, "roll") for name in rules.dice.special_rolls]
        terms += self.defined_names()
        return Names({fold(name): (name, noun) for name, noun in terms}.values())

    def need_currency(self, place: Place) -> None:
        """Raises InputError if the game has nothing to earn and spend."""
        if not self.rules.advancement:
            cause = f"{self.name} has nothing to earn or spend"
            raise input_error(place, f"{cause}; its ruleset needs advancement")

    @cached_property
    def formulas(self) -> FormulaBinder:
        return FormulaBinder(self)

    def scale_named(self, name: Text | None) -> Scale:
        """The scale that a `scale` key names, or the one of plain numbers if there is no key."""
        if not name:
            return Scale()
        scale = self.rules.scales[self.spelling(name, self.rules.scales, "there is no scale")]
        if not scale:
            raise InputError  # The empty scale has its own message.
        return scale

    # Names that house rules changed. The ruleset itself is up to date once it is loaded.

    def layer_of(self, text: Text) -> int:
        """The index of the layer whose ruleset holds this text."""
        return next((at for at, layer in enumerate(self.layers) if layer.holds(text.place)), 0)

    def current_name(self, name: str, since: int = 0) -> str:
        """What `name`, as typed in the layer with index `since`, is called after later renames."""
        for layer in self.layers[since + 1 :]:
            name = layer.renames.get(fold(name), name)
        return name

    @cached_property
    def former_names(self) -> dict[str, str]:
        """Folded old name → what it is called now."""
        return {
            old: self.current_name(new, index)
            for index, layer in enumerate(self.layers)
            for old, new in layer.renames.items()
        }

    def advice(self, name: str, known: Iterable[str]) -> str:
        """The end of a message about an unknown name: its new name, or else what may be meant."""
        current = self.former_names.get(fold(name))
        return f"in {self.name} it is called {current}" if current else advice(name, known)

    def spelling(self, name: Text, known: Names[Any], cause: str) -> Text:
        """A name as `known` spells it. Else raises InputError, in which it follows the `cause`."""
        if spelling := known.spelling(name):
            return spelling
        raise input_error(name.place, f"{cause} {quoted(name)}; {self.advice(name, known)}")

    def refuse_old_name(self, name: Text, otherwise: str = "") -> None:
        """Raises InputError if a house rule has renamed this."""
        if current := self.former_names.get(fold(name)):
            message = f"{name} is called {current} in {self.name}; use the new name{otherwise}"
            raise input_error(name.place, message)

    # Text

    def fill(self, prose: Text | None) -> str:
        """A ruleset's prose with its `[[references]]` worked out."""
        if not prose or "[[" not in prose:
            return prose or ""
        return REFERENCE.sub(lambda match: referred_to(self, Text(match[1], prose.place)), prose)

    def format(self, pattern: Text | None, text: str) -> str:
        """The text as a `format` key asks for it, if there is one."""
        return format_with(self.fill(pattern), text) if pattern else text

    def word(self, key: str, /, **parts: object) -> str:
        """One of the phrases that sheetgen itself prints, in the ruleset's wording, if any."""
        phrase = self.rules.words.find(key)
        wording = self.default_words[key] if phrase is None else phrase
        return PLACEHOLDER.sub(lambda match: str(parts[match[1]]), wording) if parts else wording
