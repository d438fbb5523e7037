"""A loaded game: its ruleset with every name resolved, and the folders that it was merged from."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from sheetgen.model.formula import Vocabulary
from sheetgen.model.problems import input_error
from sheetgen.model.scale import Scale
from sheetgen.model.text import Names, Text, advice, fold, format_number, quoted
from sheetgen.rules.ruleset import Ruleset
from sheetgen.rules.sections import ListOption, Section, TraitOption, Traits

#: The keys of a character file that no ruleset may take for a section.
CHARACTER_KEYS = (
    *("game", "name", "player", "portrait", "extras", "notes", "secret"),
    *("npc", "count", "veteran", "unspent", "sessions"),
)
#: The layout's name for the block that holds `extras` and `notes`.
NOTES = "Notes"
REFERENCE = re.compile(r"\[\[([^\[\]]+)\]\]")
PLACEHOLDER = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True)
class Layer:
    """One folder of an `extends` chain."""

    folder: Path
    #: Its ruleset file, as problems name it.
    file: str
    name: str
    #: Folded old name → new name, for what this layer renamed in the ones before it.
    renames: Mapping[str, Text]


@dataclass(frozen=True, eq=False)
class Game:
    rules: Ruleset
    #: The oldest ancestor first, the game's own folder last.
    layers: tuple[Layer, ...]
    #: Folded names that some layer removed.
    removed: frozenset[str]
    default_words: Mapping[str, str]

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
        """What a character's `game` may say to mean this game: its name or folder, or an ancestor's."""
        return {
            fold(name)
            for name in (*(f.name for f in self.real_folders), *(x.name for x in self.layers))
        }

    @cached_property
    def key(self) -> str:
        """The folder's name, which output files carry."""
        return self.real_folders[-1].name

    @cached_property
    def ladder(self) -> Scale:
        """The first scale, on which the results of rolls are named."""
        return next(iter(self.rules.scales.values()), Scale())

    @cached_property
    def sections(self) -> Names[Section]:
        rules = self.rules
        return Names(
            {**rules.fields, **rules.traits, **rules.lists, **rules.values, **rules.tracks}
        )

    @cached_property
    def traits(self) -> Names[tuple[Traits, TraitOption]]:
        sections = self.rules.traits.values()
        return Names({name: (s, option) for s in sections for name, option in s.options.items()})

    @cached_property
    def entries(self) -> Names[ListOption]:
        return Names(
            {name: option for s in self.rules.lists.values() for name, option in s.options.items()}
        )

    @cached_property
    def vocabulary(self) -> Vocabulary:
        rules = self.rules
        counted = [name for name, field in rules.fields.items() if field.is_number]
        counted += [name for name, track in rules.tracks.items() if track.boxes]
        counted += [rules.advancement.currency] if rules.advancement else []
        levels = {
            name: n for scale in reversed(rules.scales.values()) for name, n in scale.levels.items()
        }
        names = (*self.traits, *rules.values, *counted, *rules.lists, *self.entries)
        return Vocabulary(
            names,
            dict(rules.tables.items()),
            {**levels, **dict(rules.numbers.items())},
            self.former_names,
        )

    def named_things(self) -> Iterator[tuple[Text, str]]:
        """The names that must differ from one another, each with what it names."""
        rules = self.rules
        kinds: dict[str, Mapping[Text, object]] = {
            "scale": rules.scales,
            "number": rules.numbers,
            "table": rules.tables,
            "field": rules.fields,
            "section of traits": rules.traits,
            "list": rules.lists,
            "value": rules.values,
            "track": rules.tracks,
            "list option": self.entries,
        }
        yield from ((name, kind) for kind, things in kinds.items() for name in things)
        yield from (
            (name, "trait") for section in rules.traits.values() for name in section.options
        )
        if rules.advancement:
            yield rules.advancement.currency, "currency"

    @cached_property
    def terms(self) -> Names[str]:
        """Every name that text may refer to, with what it names."""
        rules = self.rules
        lesser = (
            [(rung, "level") for scale in rules.scales.values() for rung in scale]
            + [
                (name, "state")
                for track in rules.tracks.values()
                for name in (*track.states, *track.stages)
            ]
            + [
                (name, "term")
                for track in rules.tracks.values()
                for name in (*track.kinds, *track.columns)
            ]
            + [(name, "choice") for field in rules.fields.values() for name in field.choices]
            + [(name, "term") for name in (*rules.dice.push, *rules.book.terms)]
        )
        found = {fold(name): (name, kind) for name, kind in (*lesser, *self.named_things())}
        return Names(found.values())

    def layer_of(self, text: Text) -> int:
        """The index of the layer whose ruleset holds this text."""
        return next(
            (index for index, layer in enumerate(self.layers) if layer.file == text.place.file), 0
        )

    def current_name(self, name: str, since: int = 0) -> str:
        """What `name`, as typed in the layer with index `since`, is called after the later renames."""
        for layer in self.layers[since + 1 :]:
            name = layer.renames.get(fold(name), name)
        return name

    @cached_property
    def former_names(self) -> dict[str, str]:
        """Folded old name → what it is called now."""
        return {
            old: self.current_name(new, index)
            for index, x in enumerate(self.layers)
            for old, new in x.renames.items()
        }

    def refer(self, name: Text) -> str:
        """What `[[name]]` prints: a number's value, the dice, or a name in the ruleset's spelling."""
        dice = {
            "dice": self.rules.dice.roll,
            "opposed dice": self.rules.dice.opposed or self.rules.dice.roll,
        }
        if found := dice.get(fold(name)):
            return str(found)
        if (number := self.rules.numbers.find(name)) is not None:
            return format_number(number)
        if spelling := self.terms.spelling(name):
            return spelling
        if fold(name) in self.removed:
            return name
        if current := self.former_names.get(fold(name)):
            raise input_error(name.place, f"{name} is called {current} now; type [[{current}]]")
        known = [*self.terms, *(key for key, value in dice.items() if value)]
        raise input_error(
            name.place, f"nothing in the ruleset is called {quoted(name)}; {advice(name, known)}"
        )

    def fill(self, prose: Text | None) -> str:
        """A ruleset's prose with its `[[references]]` worked out."""
        if not prose or "[[" not in prose:
            return prose or ""
        return REFERENCE.sub(lambda match: self.refer(Text(match[1], prose.place)), prose)

    def word(self, key: str, /, **parts: object) -> str:
        """One of the phrases that sheetgen itself prints, in the ruleset's wording if it has its own."""
        phrase = self.rules.words.find(key)
        wording = self.default_words[key] if phrase is None else phrase
        return PLACEHOLDER.sub(lambda match: str(parts[match[1]]), wording) if parts else wording
