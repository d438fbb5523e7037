"""`[[odds: Fair against Good with 2 advantage]]`, and `[[win: …]]`, `[[tie: …]]` and `[[loss: …]]`."""

import re

from sheetgen.markdown.scope import Scope
from sheetgen.model import limits
from sheetgen.rules.dice.odds import Counts, at_least, opposed, percent

_ADVANTAGE = re.compile(r" with (.*?)(dis)?advantage(?: dice| die)?$", re.IGNORECASE)


def outcomes(scope: Scope, advantage: int = 0) -> Counts:
    method = scope.game.rules.dice.advantage
    if advantage and method == "none":
        raise scope.input_error(
            "this game has no advantage; add “advantage: keep best” under dice in the ruleset"
        )
    if abs(advantage) > limits.DICE:
        raise scope.input_error(f"{abs(advantage)} extra dice are past the limit of {limits.DICE}")
    scope.dice()
    return scope.game.rules.dice.way.results(0, advantage)


def _lead(scope: Scope, typed: str) -> int:
    """How far the first side is above the second. A single number is what the dice must make up."""
    sides = re.split(r" (?:against|vs\.?) ", typed, maxsplit=1, flags=re.IGNORECASE)
    return (scope.number(sides[0]) if len(sides) > 1 else 0) - scope.number(sides[-1])


def odds(scope: Scope, typed: str) -> str:
    advantage = 0
    if extra := _ADVANTAGE.search(typed):
        advantage = scope.number(extra[1].strip() or "1") * (-1 if extra[2] else 1)
        typed = typed[: extra.start()]
    return percent(at_least(outcomes(scope, advantage), -_lead(scope, typed)))


def opposed_odds(outcome: str, scope: Scope, typed: str) -> str:
    return percent(getattr(opposed(scope.dice(opposed=True), _lead(scope, typed)), outcome))
