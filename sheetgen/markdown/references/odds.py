"""`[[odds: Fair against Good with 2 advantage]]`, `[[chance: Partial at 2]]` and `[[win: …]]`."""

import re

from sheetgen.markdown.scope import Scope
from sheetgen.model.patterns import late_pattern
from sheetgen.model.text import fold
from sheetgen.rules.dice import THE_ROLL
from sheetgen.rules.dice.odds import percent

_ADVANTAGE = late_pattern(r" with (.*?)(dis)?advantage(?: dice| die)?$", re.IGNORECASE)
_AGAINST = late_pattern(r" (?:against|vs\.?) ", re.IGNORECASE)
_CHANCE = late_pattern(
    r"(?:(?P<roll>[^:]+): *)?(?P<exactly>exactly )?(?P<outcome>.+?)"
    r"(?: (?P<span>or better|or worse))?(?: at (?P<level>(?:(?! at ).)+))?",
    re.IGNORECASE,
)


def success(scope: Scope, typed: str) -> str:
    """The chance that a level succeeds against a difficulty."""
    typed, advantage = _without_advantage(scope, typed)
    *levels, difficulty = _sides(scope, typed)
    way = scope.way(advantage, *levels)
    if levels:
        return percent(way.success(levels[0], difficulty, advantage))
    return percent(way.plain_success(difficulty, advantage))


def opposed(outcome: str, scope: Scope, typed: str) -> str:
    """The first side's chance of a `win`, a `tie` or a `loss`, when both sides roll."""
    *_, level, against = 0, *_sides(scope, typed)
    chances = scope.way(0, level, against, opposed=True).opposed(level, against)
    return percent(getattr(chances, outcome))


def chance(scope: Scope, typed: str) -> str:
    """The chance of an outcome or a better one: `Resistance: exactly Partial at 2`."""
    typed, advantage = _without_advantage(scope, typed)
    asked = _CHANCE.fullmatch(typed)
    if not asked or not asked["level"]:
        raise scope.input_error("name an outcome and a level, like [[chance: Success at 2]]")
    outcomes = scope.outcomes(asked["roll"] or THE_ROLL)
    rank = outcomes.rank_of.find(scope.name(asked["outcome"]))
    if rank is None:
        raise scope.unknown("outcome", asked["outcome"], outcomes.rank_of)
    level = scope.rolled_with(asked["level"])
    scope.way(advantage, level)
    span = fold(asked["exactly"] or asked["span"] or "or better")
    return percent(outcomes.chance(rank, level, advantage, span))


def _without_advantage(scope: Scope, typed: str) -> tuple[str, int]:
    """The text before `with 2 advantage`, and how much that is."""
    extra = _ADVANTAGE.search(typed)
    if not extra:
        return typed, 0
    count = scope.number(extra[1].strip() or "1")
    return typed[: extra.start()], -count if extra[2] else count


def _sides(scope: Scope, typed: str) -> list[int]:
    """The two numbers of `Fair against Good`, or one alone, which is for the bare dice."""
    sides = [scope.rolled_with(side) for side in _AGAINST.split(typed, maxsplit=1)]
    way = scope.game.rules.dice.way
    if len(sides) == 1 and way.LEVEL_IS_DICE:
        example = f"“{way.usual_level} against {typed}”"
        raise scope.input_error(f"the dice depend on the level; name that too, like {example}")
    return sides
