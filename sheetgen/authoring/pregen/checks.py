"""Changes a draft, one choice at a time, until it keeps the ruleset's own `checks`."""

from itertools import product
from typing import NamedTuple

from sheetgen.model import limits
from sheetgen.model.problems import InputError, input_error
from sheetgen.model.text import Number, quoted
from sheetgen.rules.game import Game
from sheetgen.rules.pregen.chance import Chance
from sheetgen.rules.pregen.draft import CharacterDraft
from sheetgen.rules.pregen.filler import Filler
from sheetgen.rules.ruleset import Check
from sheetgen.rules.sections import Section

#: How many changes are tried, and how many of them before the draft may leave its tables.
_CHANGES, _CAREFUL_CHANGES = 250, 30
#: How many of the first are made in a list, if the check counts or adds up one.
_SLIGHT_CHANGES = 20
#: The share of later changes that are kept in any case: each of two checks may forbid the step
#: that the other needs.
_ALWAYS_KEPT = 0.1

Changes = dict[Check, list[tuple[Filler[Section], str]]]


class _FailedCheck(NamedTuple):
    check: Check
    #: One more than the gap between its two sides.
    distance: Number


def changes_for_checks(game: Game, fillers: dict[str, Filler[Section]]) -> Changes:
    """For each check, the fillers that can change it, each with the name that it can vary."""
    changes = {}
    for check in game.rules.checks.values():
        pairs = product(_names_behind(game, check), fillers.values())
        changes[check] = [(filler, name) for name, filler in pairs if filler.affects(name)]
    return changes


def keeping_checks(draft: CharacterDraft, changes: Changes, chance: Chance) -> CharacterDraft:
    """Keeps each random change that is no step back. Raises InputError if a check still fails."""
    failed = _failed_checks(draft) if draft.game.rules.checks else []
    for change in range(_CHANGES):
        possible = changes[chance.pick(failed).check] if failed else []
        if not possible:
            break
        # Levels make the role, so they give way only if other changes do not help.
        slighter = [(filler, name) for filler, name in possible if name in draft.game.rules.lists]
        filler, name = chance.pick((change < _SLIGHT_CHANGES and slighter) or possible)
        is_late = change >= _CAREFUL_CHANGES
        varied = filler.vary(draft._replace(freedom=float(is_late)), name)
        trial = draft.having(filler.section.name, varied)
        trial_failed = _failed_checks(trial)
        is_kept_anyway = is_late and chance.fraction() < _ALWAYS_KEPT
        if is_kept_anyway or _distance(trial_failed) <= _distance(failed):
            draft, failed = trial, trial_failed
    if not failed:
        return draft
    check = failed[0].check
    cause = f"pregen found no character that keeps {quoted(check.name)} ({check.rule.printed})"
    message = f"{cause} along with the other starting rules; loosen one of them"
    raise input_error(check.name.place, message)


def _names_behind(game: Game, check: Check) -> list[str]:
    """Every name that goes into the check, also by way of other formulas."""
    names = list(check.rule.names)
    for name in names:
        if name in game.formulas.queries:
            names += [used for used in _asked_about(game, name) if used not in names]
        for formula in (
            game.formulas.owners[name].formulas() if name in game.formulas.owners else ()
        ):
            names += [used for used in formula.names if used not in names]
    return names


def _asked_about(game: Game, query: str) -> list[str]:
    """The list or the traits in a query such as `sum(Gear: Weight)` or `spent(Skills)`."""
    subject = query.partition("(")[2].removesuffix(")").partition(":")[0]
    traits = game.traits.items()
    return [name for name, (s, option) in traits if subject in (s.name, option.group)] or [subject]


def _failed_checks(draft: CharacterDraft) -> list[_FailedCheck]:
    failed = []
    number = draft.state().number
    for check in draft.game.rules.checks.values():
        try:
            if not check.rule.holds(number):
                failed.append(_FailedCheck(check, 1 + check.rule.gap(number)))
        except (InputError, ZeroDivisionError):
            failed.append(_FailedCheck(check, 10 * limits.NUMBER))
    return failed


def _distance(failed: list[_FailedCheck]) -> Number:
    return sum(each.distance for each in failed)
