"""A ruleset's `pregen` block with every name resolved, and without what the current rules have no place for."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from sheetgen.authoring.pregen.entries import Pick, objection, read_pick
from sheetgen.authoring.pregen.yaml_text import one_line
from sheetgen.load.characters import read_character
from sheetgen.model import limits
from sheetgen.model.nodes import Pairs
from sheetgen.model.problems import Problems
from sheetgen.model.text import Text, advice, fold, quoted, split_subject
from sheetgen.rules.game import Game
from sheetgen.rules.ruleset import Archetype
from sheetgen.rules.sections import EntryList, Field


@dataclass
class Table:
    favours: list[str] = field(default_factory=list)
    fields: dict[str, list[str]] = field(default_factory=dict)
    #: By trait or list option; under the name of an open section, the names of its traits.
    subjects: dict[str, list[str]] = field(default_factory=dict)
    lists: dict[str, dict[str, Pick]] = field(default_factory=dict)


class Kind(NamedTuple):
    """What one character is drawn from."""

    role: str
    #: The most particular first: the kind's, the role's, everybody's.
    tables: tuple[Table, ...]

    def subjects(self, name: str) -> list[list[str]]:
        return [table.subjects[name] for table in self.tables if name in table.subjects]


class Tables(NamedTuple):
    role_field: str | None
    #: Each role's kinds, by name. A game without roles has one, named "".
    roles: dict[str, dict[str, Kind]]
    counts: dict[str, tuple[int, int]]


def check_tables(game: Game, problems: Problems) -> None:
    """Adds whatever is wrong with the game's `pregen` block to `problems`."""
    read_tables(game, problems)


def read_tables(game: Game, problems: Problems) -> Tables:
    return _Reader(game, problems).tables()


class _Reader:
    def __init__(self, game: Game, problems: Problems) -> None:
        self.game, self.rules, self.problems = game, game.rules, problems
        pregen = game.rules.pregen
        self.open_sections = [name for name, section in game.rules.traits.items() if section.open]
        self.invented = [
            Text(one_line(game.fill(trait)), trait.place)
            for archetype in (pregen, *pregen.roles.values())
            for name, traits in archetype.subjects.items()
            if fold(name) in map(fold, self.open_sections)
            for trait in traits
        ]

    def tables(self) -> Tables:
        pregen = self.rules.pregen
        texts = [name for name, field in self.rules.fields.items() if not field.is_number]
        role_field = (
            self._named(pregen.role_field, texts, "text field")
            if pregen.role_field
            else self._role_field()
        )
        choices = list(self.rules.fields[role_field].choices) if role_field else []
        return Tables(role_field, self._roles(choices), self._counts())

    def _role_field(self) -> Text | None:
        """Without `role field`, it is the field whose choices most of the roles are named after."""
        roles = {self._role_of(name) for name in self.rules.pregen.roles}
        roles = {role for role in roles if fold(role) not in self.game.removed}
        for name, section in self.rules.fields.items():
            if 2 * sum(section.choices.spelling(role) is not None for role in roles) > len(roles):
                return name
        return None

    def _role_of(self, name: Text) -> str:
        """`Face (swindler)` is a kind of Face, whatever Face has since been renamed to."""
        role, kind = split_subject(name)
        is_choice = any(section.choices.spelling(name) for section in self.rules.fields.values())
        return (
            self.game.current_name(role, self.game.layer_of(name))
            if kind and not is_choice
            else name
        )

    def _named(self, name: Text, known: Iterable[Text], what: str) -> Text | None:
        spellings = {fold(other): other for other in known}
        if fold(name) not in spellings and fold(name) not in self.game.removed:
            self.problems.error(
                name.place, f"there is no {what} {quoted(name)}; {advice(name, spellings.values())}"
            )
        return spellings.get(fold(name))

    def _roles(self, choices: list[Text]) -> dict[str, dict[str, Kind]]:
        """A kind draws on its own tables before its role's."""
        everybody = self._table(self.rules.pregen)
        spellings: dict[str, str] = {fold(choice): choice for choice in choices}
        own: dict[str, Table] = {}
        kinds: dict[str, dict[str, Table]] = {choice: {} for choice in choices}
        for name, archetype in self.rules.pregen.roles.items():
            role = self._role_of(name)
            kind = role != name
            if choices and not self._named(Text(role, name.place), choices, "role"):
                continue
            role = spellings.setdefault(fold(role), role)
            kinds.setdefault(role, {})
            if kind:
                kinds[role][name] = self._table(archetype)
            else:
                own[role] = self._table(archetype)
        roles = {}
        for role, tables in (kinds or {"": {}}).items():
            shared = (own.get(role, Table()), everybody)
            particular = {name: Kind(role, (table, *shared)) for name, table in tables.items()}
            roles[role] = particular or {role: Kind(role, shared)}
        return roles

    def _counts(self) -> dict[str, tuple[int, int]]:
        counts: dict[str, tuple[int, int]] = {}
        for name, count in self.rules.pregen.counts.items():
            # A campaign that raises `least` need not repeat the `most` that it inherits.
            most = max(count.least, count.most or 0)
            if count.least < 0 or most > limits.BOXES:
                self.problems.error(
                    name.place,
                    f"pregen's counts of {name} run from 0 to the limit of {limits.BOXES}",
                )
            elif section := self._named(name, self.rules.lists, "list"):
                counts[section] = (count.least, most)
        return counts

    def _table(self, archetype: Archetype) -> Table:
        game, rules, table = self.game, self.rules, Table()
        favoured = (
            self._named(name, [*self.invented, *game.traits], "trait") for name in archetype.favours
        )
        table.favours = [name for name in favoured if name]
        for name, texts in archetype.fields.items():
            if found := self._named(name, rules.fields, "field"):
                table.fields[found] = [
                    text for typed in texts if (text := self._field(rules.fields[found], typed))
                ]
        for name, texts in archetype.subjects.items():
            if found := self._named(
                name, [*game.traits, *game.entries, *self.open_sections], "trait or list option"
            ):
                table.subjects[found] = [
                    text for typed in texts if (text := self._subject(found, typed))
                ]
        for name, entries in archetype.lists.items():
            if found := self._named(name, rules.lists, "list"):
                table.lists[found] = self._entries(rules.lists[found], entries)
        return table

    def _unfit(self, text: Text, reason: str) -> None:
        """An inherited table was written for other rules, so what no longer fits is no mistake."""
        if self.game.layer_of(text) == len(self.game.layers) - 1:
            self.problems.warning(text.place, f"pregen leaves this out: {reason}")

    def _field(self, section: Field, typed: Text) -> str | None:
        text = Text(self.game.fill(typed), typed.place)
        if section.choices and (choice := section.choices.spelling(text)):
            return choice
        if section.choices:
            self._unfit(
                typed,
                f"{quoted(text)} is no choice of {section.name}; {advice(text, section.choices)}",
            )
            return None
        problems = Problems()
        read_character(self.game, Pairs({Text("name"): Text("x"), section.name: text}), problems)
        if problems:
            self._unfit(typed, problems[0].message)
        elif section.most_words and len(text.split()) > section.most_words:
            self._unfit(
                typed, f"{section.name} takes {section.most_words} words at most; shorten it"
            )
        else:
            return text
        return None

    def _subject(self, owner: str, typed: Text) -> str | None:
        text = one_line(self.game.fill(typed))
        if owner in self.open_sections:
            base = split_subject(text)[0]
            if not (self.game.traits.find(base) or self.game.traits.find(text)):
                return text
            self._unfit(typed, f"{base} is a listed trait already; name it under favours")
        elif split_subject(f"x ({text})")[1] == text:
            return text
        else:
            self._unfit(
                typed,
                f"the brackets in {quoted(text)} would not read back as one subject; take them out",
            )
        return None

    def _entries(self, section: EntryList, entries: Mapping[Text, Text]) -> dict[str, Pick]:
        picks = {}
        for label, text in entries.items():
            base, subject = split_subject(label)
            current = self.game.current_name(base, self.game.layer_of(label))
            typed = f"{current} ({subject})" if subject and section.options.find(current) else label
            with self.problems:
                details = {"text": self.game.fill(text)} if text else {}
                pick = read_pick(
                    self.game, section, self.game.fill(Text(typed, label.place)), details
                )
                if not pick.entry.option and fold(current) in self.game.removed:
                    continue
                if reason := objection(self.game, pick):
                    self._unfit(
                        label, f"{reason}; change it here, or under the options of {section.name}"
                    )
                else:
                    picks[pick.entry.label] = pick
        return picks
