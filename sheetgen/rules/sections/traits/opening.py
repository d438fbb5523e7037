"""What one character has still to choose in a section of traits."""

from collections import Counter
from typing import NamedTuple

from sheetgen.rules.character import Trait
from sheetgen.rules.sections.traits import Traits
from sheetgen.rules.sections.traits.creation import budget, is_outside
from sheetgen.rules.state import CharacterState


class Opening(NamedTuple):
    """Hashable, since characters with the same opening have the same candidates."""

    points: int | None
    #: Levels, each with how many more traits must take it, or may. The default has no slots.
    slots: tuple[tuple[int, int], ...]
    at_most: tuple[tuple[int, int], ...]
    lowest: int | None
    highest: int | None
    #: The traits that it may take, each at the level that costs it nothing; an invented one last.
    traits: tuple[Trait, ...]
    #: Those that it has taken already.
    taken: tuple[Trait, ...]


def opening_of(section: Traits, state: CharacterState) -> Opening:
    """The section's rules for this character, less what its traits have used up."""
    rules, had = section.start_rules(state), section.traits_of(state)
    taken = [trait for trait in had if not trait.option or trait.name in state.taken]
    used = Counter(t.level for t in taken if not t.given_by or t.level != t.default)
    free = []
    for name, option in section.options.items():
        is_open = name not in state.taken or option.specify == "required"
        if is_open and name not in state.covers and state.allows(section.name, option):
            trait = section.as_had(option, state)[0]
            free.append(trait._replace(subject="", level=trait.default))
    default = section.default_for(None, state)
    slots = {level: n for level, n in rules.slots.items() if level != section.default_of(None)}
    return Opening(
        points=None if rules.points is None else rules.points - budget(had, 0).spent,
        slots=tuple((level, max(0, n - used[level])) for level, n in slots.items()),
        at_most=tuple((level, n - used[level]) for level, n in rules.at_most.items()),
        lowest=rules.lowest,
        highest=rules.highest,
        traits=(*free, Trait(section, None, "", "", default, base=default)),
        taken=tuple(taken),
    )


def outside_opening(section: Traits, state: CharacterState) -> Opening | None:
    """The same for the points that may go anywhere, and the traits that only those can pay for."""
    if not section.at_start.anywhere:
        return None
    usual = opening_of(section, state)
    outside = [trait for trait in section.traits_of(state) if is_outside(trait, state)]
    left = section.at_start.anywhere.of(state.number) - budget(outside, 0).spent
    untouched = [trait for trait in outside if trait.option and trait.name not in state.taken]
    if not untouched:
        return None
    points = max(0, min(left, usual.points or 0))
    return usual._replace(points=points, traits=(*untouched, usual.traits[-1]))
