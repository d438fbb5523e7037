"""What is marked now: each `now` is checked when it is given, and holds until a later one."""

from dataclasses import replace
from typing import Any, NamedTuple

from sheetgen.model.nodes import Pairs, texts_in
from sheetgen.model.problems import input_error
from sheetgen.rules.character import Session
from sheetgen.rules.computed import Marked
from sheetgen.rules.state import CharacterState


class GivenNow(NamedTuple):
    #: What the section's `read_now` returned.
    value: Any
    #: As it was typed, after the number of its session, or 0 for the character's own file.
    stamp: str


class SomeOf(Pairs):
    """Traits that a `now` names one by one, so that the rest of their section stays as it was."""


def take_now(state: CharacterState, session: Session, number: int) -> None:
    """Checks a session's `now` against the character as that session left it, and keeps it."""
    for name, node in session.now.items():
        with state.problems:
            value = state.game.sections[name].read_now(node, state)
            state.now[name] = GivenNow(value, "|".join([str(number), *texts_in(node)]))


def take_latest(state: CharacterState) -> None:
    """Applies what the character's own file says has happened since its last session."""
    latest = state.character.latest
    if latest is None:
        return
    if latest.earned or latest.spent:
        in_hand = state.unspent + (latest.earned or 0)
        if latest.spent > max(0, in_hand):
            cause = f"spent is {latest.spent}, and there are only {in_hand} to spend"
            raise input_error(latest.place, f"{cause}; if a session has it too, delete it here")
        state.unlogged_earned = latest.earned or 0
        state.unlogged = state.unlogged_earned - latest.spent
        state.turnover += state.unlogged_earned + latest.spent
        state.unspent += state.unlogged
        state.changed()
    take_now(state, latest, 0)


def marked_now(state: CharacterState) -> dict[str, Marked]:
    """The marks of each section that has been given any, in the ruleset's order."""
    marks: dict[str, Marked] = {}
    for name, section in state.game.sections.items():
        forced = section.forced_now(state)
        if given := GivenNow(forced, "forced") if forced else state.now.get(name):
            marked = section.marked(given.value, state)
            marks[name] = replace(marked, stamp=given.stamp)
    return marks
