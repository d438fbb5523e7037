"""How far a draft is from keeping the ruleset's own `checks`, and what could bring it closer."""

from typing import NamedTuple

from sheetgen.authoring.pregen.draft import Draft
from sheetgen.model import limits
from sheetgen.model.problems import InputError
from sheetgen.model.text import Text
from sheetgen.rules.game import Game
from sheetgen.rules.ruleset import Check
from sheetgen.rules.sections import EntryList, Field, Section, Traits
from sheetgen.rules.state import CharacterState


class Lever(NamedTuple):
    """A choice of the player's: a number field, a trait, a list's length, or one of its options."""

    section: Section
    option: str | None = None


def misses(draft: Draft) -> dict[Check, int]:
    """Each check that fails, with the distance between its two sides in hundredths."""
    found: dict[Check, int] = {}
    if checks := draft.game.rules.checks.values():
        number = CharacterState(draft.character()).number
        for check in checks:
            try:
                if not check.rule.holds(number):
                    left, right = (int(100 * check.rule.exact(number, side)) for side in (0, 1))
                    found[check] = 100 + abs(left - right)
            except InputError:
                found[check] = 1000 * limits.NUMBER
    return found


def levers(game: Game, check: Check) -> list[Lever]:
    """Follows the check's names through values, tracks and bonuses."""
    rules = game.rules
    names, found = [Text(name) for name in check.rule.names], []
    for name in names:
        section = game.sections.get(name)
        if name in game.traits:
            found.append(Lever(game.traits[name][0], name))
        elif isinstance(section, Field | EntryList | Traits):
            found.append(Lever(section))
        for key in ("formula", "boxes", "times"):
            used = getattr(getattr(section, key, None), "names", ())
            names += [Text(other) for other in used if other not in names]
        for entries in rules.lists.values():
            options = entries.options.values()
            found += [
                Lever(entries, option.name)
                for option in options
                if name == option.name or name in option.adds
            ]
    return found
