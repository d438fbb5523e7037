"""`[[odds: Fair against Good with 2 advantage]]`, `[[win: …]]`, `[[tie: …]]` and `[[loss: …]]`."""

import re

from sheetgen.markdown.scope import Scope
from sheetgen.rules.dice.odds import percent

_ADVANTAGE = re.compile(r" with (.*?)(dis)?advantage(?: dice| die)?$", re.IGNORECASE)
_AGAINST = re.compile(r" (?:against|vs\.?) ", re.IGNORECASE)


def success(scope: Scope, typed: str) -> str:
    """The chance that a level succeeds against a difficulty."""
    advantage = 0
    if extra := _ADVANTAGE.search(typed):
        count = scope.number(extra[1].strip() or "1")
        advantage = -count if extra[2] else count
    level, difficulty = _sides(scope, _ADVANTAGE.sub("", typed))
    return percent(scope.way(advantage).chance(level, difficulty, advantage))


def opposed(outcome: str, scope: Scope, typed: str) -> str:
    """The first side's chance of a `win`, a `tie` or a `loss`, when both sides roll."""
    chances = scope.way(opposed=True).opposed(*_sides(scope, typed))
    return percent(getattr(chances, outcome))


def _sides(scope: Scope, typed: str) -> tuple[int, int]:
    """`Fair against Good`. A number alone is what the bare dice are up against."""
    *first, second = map(scope.number, _AGAINST.split(typed, maxsplit=1))
    return first[0] if first else 0, second
