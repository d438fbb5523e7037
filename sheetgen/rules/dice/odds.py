"""Exact odds, as counts of equally likely throws."""

import math
from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from sheetgen.rules.dice.notation import Dice

#: A result → the number of throws that give it.
Counts = Mapping[int, int]


class Opposed(NamedTuple):
    win: Fraction
    tie: Fraction
    loss: Fraction


def totals(dice: Dice, extra: int = 0) -> Counts:
    """Lowest first. With `extra` dice the best are kept, or the worst if it is negative."""
    counts = _keeping_highest(dice.number, len(dice.faces), abs(extra))
    if extra < 0:
        counts = counts[::-1]
    return dict(enumerate(counts, dice.number * dice.faces.start))


@cache
def _sums(number: int, sides: int) -> list[int]:
    """The throws that give each sum, from 0 up, of dice whose faces count from 0."""
    if not number:
        return [1]
    # One more die adds up each run of `sides` neighbouring counts.
    margin = [0] * (sides - 1)
    running = [0, *accumulate(margin + _sums(number - 1, sides) + margin)]
    return [high - low for low, high in zip(running, running[sides:], strict=False)]


@cache
def _keeping_highest(kept: int, sides: int, extra: int) -> list[int]:
    """As `_sums`. Sorts the throws by the lowest face kept, and by how many dice beat it."""
    if not extra:
        return _sums(kept, sides)
    counts = [0] * (kept * (sides - 1) + 1)
    for lowest in range(sides):
        faces_above = sides - lowest - 1
        for above in range(kept if faces_above else 1):
            # The other dice show that face, but for at most `extra` of them that show less.
            others = kept + extra - above
            arrangements = sum(math.comb(others, n) * lowest**n for n in range(extra + 1))
            arrangements *= math.comb(kept + extra, above)
            for total, count in enumerate(_sums(above, faces_above), kept * lowest + above):
                counts[total] += count * arrangements
    return counts


def exactly(counts: Counts, result: int) -> Fraction:
    """The chance of this very result."""
    return Fraction(counts.get(result, 0), sum(counts.values()))


def at_least(counts: Counts, target: int) -> Fraction:
    """The chance of the target or a higher number."""
    enough = sum(count for result, count in counts.items() if result >= target)
    return Fraction(enough, sum(counts.values()))


def compared(mine: Counts, theirs: Counts, lead: int = 0) -> Opposed:
    """For the first of two sides, which adds `lead`, when the higher number wins."""
    wins = ties = lower = 0
    for number in sorted({*(own + lead for own in mine), *theirs}):
        wins += mine.get(number - lead, 0) * lower
        ties += mine.get(number - lead, 0) * theirs.get(number, 0)
        lower += theirs.get(number, 0)
    pairs = sum(mine.values()) * lower
    return Opposed(*(Fraction(ways, pairs) for ways in (wins, ties, pairs - wins - ties)))


def without_tail(counts: Counts) -> list[int]:
    """The results of exploding dice, from the lowest up to where less than 1% is left."""
    results, everything = [], sum(counts.values())
    left = everything
    for result, ways in counts.items():
        if 100 * left >= everything:
            results.append(result)
        left -= ways
    return results


def percent(chance: Fraction, places: int = 0) -> str:
    """Rounds half up, and never calls an uncertain thing 0% or 100%."""
    if chance in (0, 1):
        return f"{chance * 100}%"
    scale = 10**places
    units = math.floor(chance * 100 * scale + Fraction(1, 2))
    sign = {0: "<", 100 * scale: ">"}.get(units, "")
    return f"{sign}{min(max(units, 1), 100 * scale - 1) / scale:.{places}f}%"
