"""What is marked now: each `now` is checked when it is given, and holds until a later one."""

from typing import Any, NamedTuple

from sheetgen.model.nodes import Node, Pairs, texts_in
from sheetgen.model.text import Text
from sheetgen.rules.computed import Marked
from sheetgen.rules.state import CharacterState


class GivenNow(NamedTuple):
    #: What the section's `read_now` returned.
    value: Any
    #: As it was typed, after the number of its session, or 0 for the character's own file.
    stamp: str


class SomeOf(Pairs):
    """Traits that a `now` names one by one, so that the rest of their section stays as it was."""


def take_now(state: CharacterState, now: dict[Text, Node], session: int) -> None:
    """Checks a session's `now` against the character as that session left it, and keeps it."""
    for name, node in now.items():
        with state.problems:
            value = state.game.sections[name].read_now(node, state)
            state.now[name] = GivenNow(value, "|".join([str(session), *texts_in(node)]))


def marked_now(state: CharacterState) -> dict[str, Marked]:
    """The marks of each section that has been given any, in the ruleset's order.

    Call it once the sections are computed, since a rule such as `empty when` gives marks too.
    """
    marks: dict[str, Marked] = {}
    for name, section in state.game.sections.items():
        if given := state.now.get(name):
            marked = section.marked(given.value, state)
            marks[name] = marked._replace(stamp=given.stamp)
    return marks
