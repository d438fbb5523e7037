"""A random character in the making."""

from collections.abc import Iterable
from typing import NamedTuple

from sheetgen.model.nodes import Data
from sheetgen.rules.character import Character
from sheetgen.rules.game import Game
from sheetgen.rules.pregen.roles import Role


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
    game: Game
    role: Role
    #: From 0, true to the role, to 1, anything legal. It rises with each failed attempt.
    freedom: float
    #: By the name of the section.
    choices: dict[str, list[Choice]]

    def all_choices(self) -> list[Choice]:
        return [choice for choices in self.choices.values() for choice in choices]

    def character(self) -> Character:
        return character_with(self.game, self.all_choices())

    def having(self, section: str, choices: list[Choice]) -> "CharacterDraft":
        """A copy with other choices in one section."""
        return self._replace(choices={**self.choices, section: choices})


def character_with(game: Game, choices: Iterable[Choice]) -> Character:
    """The character that the reader would make of a file with these choices."""
    character = Character(game)
    for choice in choices:
        character.typed.update(choice.alone.typed)
        character.traits += choice.alone.traits
        character.entries += choice.alone.entries
    return character
