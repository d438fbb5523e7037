"""Finds levels for a row of traits that fill the slots and spend the points exactly."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from sheetgen.rules.sections import Traits

#: Dead ends before a search gives up.
_PATIENCE = 5_000
#: Past this many points, only the least and the greatest sums are known ahead.
_WIDEST_SUMS = 200_000


class Step(NamedTuple):
    """One level that a trait may start at."""

    level: int
    cost: int
    #: False where the level means that the character does not have the trait at all.
    counts: bool = True


class Quota(NamedTuple):
    points: int | None
    #: How many traits must be at a level, and how many may.
    slots: dict[int, int]
    most: dict[int, int]

    @classmethod
    def of(cls, section: Traits) -> "Quota":
        start = section.at_start
        slots = {
            n: count
            for n, count in (start.slots.rows if start.slots else ())
            if n != section.default_of(None)
        }
        most = dict(slots)
        for level, count in start.at_most.rows if start.at_most else ():
            most[level] = min(count, most.get(level, count))
        return cls(start.points, slots, most)


class _Sums:
    """What the traits from each position on can cost together, as the bits of a number."""

    def __init__(self, choices: Sequence[Sequence[Step]]) -> None:
        self.rows = [(0, 0, 1)]
        for steps in reversed(choices):
            costs = [step.cost for step in steps]
            least, (low, high, later) = min(costs), self.rows[-1]
            low, high, bits = low + least, high + max(costs), 0
            if high - low <= _WIDEST_SUMS:
                for cost in costs:
                    bits |= later << (cost - least)
            self.rows.append((low, high, bits))
        self.rows.reverse()

    def reach(self, position: int, points: int) -> bool:
        low, high, bits = self.rows[position]
        return low <= points <= high and (not bits or bool(bits >> (points - low) & 1))


def assign(
    quota: Quota,
    choices: Sequence[Sequence[Step]],
    dislike: Callable[[int, int], Callable[[Step], float]],
) -> list[Step] | None:
    """A depth-first search. `dislike(position, points left)` orders the steps of the trait there."""
    sums = None if quota.points is None else _Sums(choices)
    left, vacant, room = quota.points or 0, sum(quota.slots.values()), dict(quota.most)
    if vacant > len(choices) or any(room[level] < count for level, count in quota.slots.items()):
        return None
    if sums and not sums.reach(0, left):
        return None
    taken: list[Step] = []
    untried: list[Iterator[Step]] = []
    dead_ends: set[tuple[int, ...]] = set()

    def book(step: Step, sign: int) -> None:
        nonlocal left, vacant
        left -= sign * step.cost
        if step.counts and step.level in room:
            room[step.level] -= sign
            vacant -= sign * (step.level in quota.slots)

    while (position := len(taken)) < len(choices):
        if len(untried) == position:
            hopeless = dead_ends and (position, left, *room.values()) in dead_ends
            untried.append(
                iter(() if hopeless else sorted(choices[position], key=dislike(position, left)))
            )
        later = len(choices) - position - 1
        for step in untried[-1]:
            if step.counts and room.get(step.level, 1) <= 0:
                continue
            if vacant - (step.counts and step.level in quota.slots) > later:
                continue
            if not sums or sums.reach(position + 1, left - step.cost):
                book(step, 1)
                taken.append(step)
                break
        else:
            dead_ends.add((position, left, *room.values()))
            if not taken or len(dead_ends) > _PATIENCE:
                return None
            untried.pop()
            book(taken.pop(), -1)
    return taken
