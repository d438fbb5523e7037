"""Gathers what a character's choices and entries grant, at one moment of play."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from sheetgen.model.formula import Condition
from sheetgen.model.scale import Amount
from sheetgen.model.text import Text, fold
from sheetgen.rules.character import Entry
from sheetgen.rules.grant_keys import Grants, Option

if TYPE_CHECKING:
    from sheetgen.rules.state import CharacterState


class Bonus(NamedTuple):
    #: The choice or entry that it comes from.
    source: str
    amount: Amount


class GivenLevel(NamedTuple):
    level: int
    source: str


class Granted:
    """It keeps no reference to its state, so that both are freed as soon as they are done with."""

    def __init__(self) -> None:
        self.bonuses: dict[str, list[Bonus]] = {}
        self.levels: dict[str, GivenLevel] = {}
        #: The entries that the character's file does not name, and the folded labels of them all.
        self.entries: list[Entry] = []
        self.labels: set[tuple[str, str]] = set()
        #: What a section holds unless the file says otherwise.
        self.typed: dict[str, Text] = {}
        self.allowed: dict[str, set[str]] = {}
        #: Whether a condition or a given entry makes this depend on more than what grants it.
        self.depends_on_more = False
        self._conditional: list[tuple[Condition, Grants, str]] = []
        self._waiting: list[tuple[Grants, str]] = []

    def gather(self, state: CharacterState) -> None:
        """Applies all that has no condition, and then each condition in turn until none is new."""
        for entry in state.entries:
            if entry.option or entry.adds:
                self._take(entry.option, entry.label, entry.bonuses)
        for section in state.game.sections_with_grants:
            for option in section.chosen(state):
                self._take(option, option.name, option.adds)
        while self._waiting or self._take_next_conditional(state):
            self._apply(state, *self._waiting.pop(0))
            state.forget_numbers()

    def _take_next_conditional(self, state: CharacterState) -> bool:
        for index, (condition, grants, source) in enumerate(self._conditional):
            if condition.holds(state.number):
                del self._conditional[index]
                self._add(grants.adds, source)
                self._waiting.append((grants, source))
                return True
        return False

    def _take(self, option: Option | None, source: str, adds: dict[Text, Amount]) -> None:
        self._add(adds, source)
        if option and option.grants_more:
            self.depends_on_more = True
            self._waiting.append((option, source))
            self._conditional += [
                (when, grants, source) for when, grants in option.conditions.items()
            ]

    def _add(self, adds: dict[Text, Amount], source: str) -> None:
        for name, amount in adds.items():
            self.bonuses.setdefault(name, []).append(Bonus(source, amount))

    def _apply(self, state: CharacterState, grants: Grants, source: str) -> None:
        for section, options in grants.allowed.items():
            self.allowed.setdefault(section, set()).update(options)
        if not grants.given:
            return
        for trait in grants.given.traits:
            given = GivenLevel(trait.level, source)
            self.levels[trait.name] = max(given, self.levels.get(trait.name, given))
        for entry in grants.given.entries:
            self._give_entry(state, replace(entry, source=source))
        for name, text in grants.given.typed.items():
            if name not in state.character.typed and name not in self.typed:
                self.typed[name] = text
                if option := state.game.sections[name].choosable().find(text):
                    self._take(option, option.name, option.adds)

    def _give_entry(self, state: CharacterState, entry: Entry) -> None:
        """An entry that the file names too is that same one, and two grants give only one."""
        key = key_of(entry)
        if key in self.labels or key in state.lost:
            return
        self.labels.add(key)
        if all(key_of(own) != key for own in state.entries):
            self.entries.append(entry)
            self._take(entry.option, entry.label, entry.bonuses)


def key_of(entry: Entry) -> tuple[str, str]:
    """What two entries share if they are the same thing."""
    return entry.section.name, fold(entry.label)
