"""Counts every throw of some dice, without listing them, so that large pools stay quick."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from sheetgen.model import limits


class Throw(NamedTuple):
    """All that outcomes can ask about a roll."""

    #: What the dice that count come to, before any level is added.
    natural: int = 0
    #: Those of their faces that some outcome names, in order.
    faces: tuple[int, ...] = ()
    doubles: bool = False


#: A throw → in how many of the equally likely ways it comes about.
Throws = Mapping[Throw, int]


class Side(NamedTuple):
    """One way for a die to end up, after any explosions."""

    #: What it showed at first, and what it is worth in the end.
    face: int
    worth: int
    ways: int = 1


class Watched(NamedTuple):
    """What the outcomes ask about, beyond the result."""

    faces: Counter[int]
    doubles: bool


def sides_of(faces: range, explode: bool, hit: int | None = None) -> list[Side]:
    """From the lowest up. With `hit`, a roll is worth 1 or 0 and not its face."""

    def worth(face: int) -> int:
        return face if hit is None else int(face >= hit)

    top, rolls = faces[-1], limits.EXPLOSIONS + 1 if explode else 1
    ways: Counter[tuple[int, int]] = Counter()
    for tops in range(rolls):
        rolls_left = rolls - tops - 1
        for last in faces[:-1] if rolls_left else faces:
            first = top if tops else last
            ways[first, tops * worth(top) + worth(last)] += len(faces) ** rolls_left
    return [Side(face, total, count) for (face, total), count in sorted(ways.items())]


def throws_of(
    sides: Sequence[Side], number: int, watched: Watched, *, extra: int = 0, summed: bool = True
) -> Throws:
    """Keeps `number` dice out of `extra` more: those whose sides come first.

    Unless they are `summed`, the last of them is the result. Goes through the sides in turn, and
    through how many of the dice that are still open may show each.
    """
    done: Counter[Throw] = Counter()
    open_throws = Counter({(0, Throw()): 1})
    later_ways = sum(side.ways for side in sides)
    for side in sides:
        later_ways -= side.ways
        counted = side if summed else side._replace(worth=0)
        following = open_throws.copy()
        for (placed, throw), ways in open_throws.items():
            left, wanted = number + extra - placed, number - placed
            for count in range(1, wanted):
                after = joined(throw, counted, count, watched)
                following[placed + count, after] += ways * math.comb(left, count) * side.ways**count
            full = joined(throw, counted, wanted, watched)
            if not summed:
                full = full._replace(natural=side.worth)
            done[full] += ways * _at_least(wanted, left, side.ways, later_ways)
        open_throws = following
    return +done


@lru_cache(maxsize=100)
def _at_least(wanted: int, dice: int, ways: int, other_ways: int) -> int:
    """In how many ways `wanted` or more of the dice show one side, and the rest others."""
    counts = range(wanted, dice + 1)
    return sum(math.comb(dice, n) * ways**n * other_ways ** (dice - n) for n in counts)


def joined(throw: Throw, side: Side, count: int, watched: Watched) -> Throw:
    """The throw with `count` more dice that show this side."""
    faces = throw.faces
    if side.face in watched.faces:
        missing = watched.faces[side.face] - faces.count(side.face)
        faces = tuple(sorted(faces + (side.face,) * min(count, missing)))
    doubles = watched.doubles and (throw.doubles or count > 1 or side.face in throw.faces)
    return Throw(throw.natural + count * side.worth, faces, doubles)


def tally(pairs: Iterable[tuple[int, int]]) -> dict[int, int]:
    """Adds up the ways for each number, from the lowest number up."""
    counts: Counter[int] = Counter()
    for number, ways in pairs:
        counts[number] += ways
    return dict(sorted(counts.items()))
