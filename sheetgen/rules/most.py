"""Finds the most that a new character can have of something, for the room on a blank sheet."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace

from sheetgen.model.problems import InputError, Problems
from sheetgen.model.text import Number
from sheetgen.rules.grant_keys import Option
from sheetgen.rules.sections.base import Section
from sheetgen.rules.state import CharacterState

Measure = Callable[[CharacterState], Number]


def with_most(state: CharacterState, measure: Measure) -> CharacterState:
    """The character after each pick in turn that is still open and gives more by this measure."""
    for section in state.game.sections.values():
        for options in section.open_picks(state):
            state = max([state, *_after_each(state, section, options, measure)], key=measure)
    return state


def _after_each(
    state: CharacterState, section: Section, options: list[Option], measure: Measure
) -> Iterator[CharacterState]:
    character = state.character
    for option in options:
        # A pick for which a formula fails is reported for whoever makes it.
        with suppress(InputError):
            if state.allows(section.name, option):
                other = replace(character, typed={**character.typed}, entries=[*character.entries])
                section.read(option.name, other, Problems())
                after = CharacterState(other)
                measure(after)
                yield after
