"""Exact odds, as counts of equally likely outcomes."""

import math
from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from sheetgen.rules.dice.notation import Dice

#: Total → the number of ways to roll it, lowest total first.
Ways = Mapping[int, int]


class Opposed(NamedTuple):
    win: Fraction
    tie: Fraction
    loss: Fraction


@cache
def ways(dice: Dice, advantage: int = 0, method: str = "keep best") -> Ways:
    """`advantage` is negative for disadvantage; `method` is the ruleset's `dice: advantage`."""
    if advantage and method == "keep best":
        return _keeping(dice, advantage)
    totals = Counter({advantage if method == "add one" else 0: 1})
    for _ in range(dice.number):
        rolled: Counter[int] = Counter()
        for total, count in totals.items():
            for face in dice.faces:
                rolled[total + face] += count
        totals = rolled
    return dict(sorted(totals.items()))


def _keeping(dice: Dice, extra: int) -> Ways:
    """Takes the faces from the most wanted down, and counts how many of the dice show each."""
    rolled = dice.number + abs(extra)
    faces = sorted(dice.faces, reverse=extra > 0)
    totals: Counter[int] = Counter()
    undecided = Counter({(0, 0): 1})
    for index, face in enumerate(faces):
        later, following = len(faces) - index - 1, Counter[tuple[int, int]]()
        for (used, total), count in undecided.items():
            free, wanted = rolled - used, dice.number - used
            for showing in range(wanted):
                following[used + showing, total + showing * face] += count * math.comb(
                    free, showing
                )
            enough = sum(
                math.comb(free, showing) * later ** (free - showing)
                for showing in range(wanted, free + 1)
            )
            totals[total + wanted * face] += count * enough
        undecided = following
    return dict(sorted(totals.items()))


def at_least(outcomes: Ways, target: int) -> Fraction:
    return Fraction(
        sum(count for total, count in outcomes.items() if total >= target), sum(outcomes.values())
    )


def opposed(dice: Dice, lead: int = 0) -> Opposed:
    """For the side whose level is `lead` higher, when each side rolls the dice."""
    outcomes = ways(dice)
    everything = sum(outcomes.values())
    win, no_loss = (
        sum(
            (
                count * at_least(outcomes, theirs - lead + margin)
                for theirs, count in outcomes.items()
            ),
            Fraction(),
        )
        / everything
        for margin in (1, 0)
    )
    return Opposed(win, no_loss - win, 1 - no_loss)


def percent(chance: Fraction, places: int = 0) -> str:
    """Rounds half up, and never calls an uncertain thing 0% or 100%."""
    scale = 10**places
    units = math.floor(chance * 100 * scale + Fraction(1, 2))
    if chance in (0, 1):
        return f"{chance * 100}%"
    sign = "<" if units == 0 else ">" if units == 100 * scale else ""
    return f"{sign}{min(max(units, 1), 100 * scale - 1) / scale:.{places}f}%"
