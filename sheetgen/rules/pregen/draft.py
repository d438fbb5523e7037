"""A random character in the making."""

from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

from sheetgen.model.nodes import Data
from sheetgen.rules.character import Character
from sheetgen.rules.game import Game
from sheetgen.rules.pregen.roles import Role
from sheetgen.rules.state import CharacterState


class Placeholder(str):
    """A text that stands in where the rules want one and no table has any."""


class Choice(NamedTuple):
    """One thing that a file says under a section: a field's text, a trait or an entry."""

    label: str
    #: A text follows the section's key. A mapping or a list goes on the lines below it.
    data: Data
    #: A character who has this and nothing else.
    alone: Character
    #: The texts that this uses up, so that the next character gets others.
    texts: tuple[str, ...]


class CharacterDraft(NamedTuple):
    #: What was chosen beforehand, which stays as it is.
    base: Character
    role: Role
    #: From 0, true to the role, to 1, anything legal. It rises with each failed attempt.
    freedom: float
    #: By the name of the section.
    choices: dict[str, list[Choice]]

    @property
    def game(self) -> Game:
        """The rules that it is made by."""
        return self.base.game

    def all_choices(self) -> list[Choice]:
        """The choices of every section."""
        return list(chain.from_iterable(self.choices.values()))

    def character(self) -> Character:
        """The character so far, as if read from a file."""
        return character_with(self.base, self.all_choices())

    def state(self) -> CharacterState:
        """Its numbers and grants so far."""
        return CharacterState(self.character())

    def texts(self) -> list[str]:
        """What its fields say."""
        chosen = (choice.data for choice in self.all_choices())
        return [text for text in (*self.base.typed.values(), *chosen) if isinstance(text, str)]

    def having(self, section: str, choices: list[Choice]) -> "CharacterDraft":
        """A copy with other choices in one section."""
        return CharacterDraft(
            self.base, self.role, self.freedom, {**self.choices, section: choices}
        )


def character_with(base: Character, choices: Iterable[Choice]) -> Character:
    """The new character that the reader would make of the base's file with these choices."""
    typed, traits, entries = dict(base.typed), list(base.traits), list(base.entries)
    for choice in choices:
        alone = choice.alone
        if alone.typed:
            typed.update(alone.typed)
        traits += alone.traits
        entries += alone.entries
    return Character(
        base.game,
        npc=base.npc,
        veteran=base.veteran,
        unspent=base.unspent,
        typed=typed,
        traits=traits,
        entries=entries,
    )


def section_data(choices: list[Choice]) -> Data:
    """All that the choices of one section put under its key."""
    parts = [choice.data for choice in choices]
    if isinstance(parts[0], dict):
        return {key: each for p in parts if isinstance(p, dict) for key, each in p.items()}
    if isinstance(parts[0], list):
        return [item for part in parts if isinstance(part, list) for item in part]
    return parts[0]
