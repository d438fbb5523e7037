"""Finds levels for a row of traits that fill the slots and spend the points exactly."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from sheetgen.rules.sections.traits.opening import Opening

#: How many partial builds a search looks at before it gives up.
_PATIENCE = 8_000
_SEARCHES_KEPT = 64


class PricedLevel(NamedTuple):
    """A level that a trait may start at."""

    cost: int
    level: int
    #: False where the level means that the character does not have the trait at all.
    counts: bool = True


#: The levels that one trait may start at, the cheapest first.
Levels = tuple[PricedLevel, ...]
#: From a trait's position and the points left for it and the later ones: its levels, best first.
Preference = Callable[[int, int], Sequence[PricedLevel]]


class _Remaining(NamedTuple):
    """What is left to hand out when the trait at `position` has its turn."""

    position: int
    points: int
    open_slots: int
    #: How many more traits may take each limited level.
    room: tuple[int, ...]


class Quota:
    """What a section's `at start` asks of all the traits that are still open, together."""

    def __init__(self, opening: Opening) -> None:
        self.points = opening.points or 0
        #: How many traits must be at a level, and how many may be.
        self.slots, self.most = dict(opening.slots), dict(opening.slots)
        for level, count in opening.at_most:
            self.most[level] = min(count, self.most.get(level, count))
        #: Chance plays no part in this search, and most rows of traits are alike.
        self.highest = lru_cache(_SEARCHES_KEPT)(self._highest)

    def _highest(self, traits: tuple[Levels, ...]) -> list[int] | None:
        """As `search`, with each trait in turn as high as it can be."""
        return self.search(traits, lambda position, _: traits[position][::-1])

    def search(self, traits: Sequence[Levels], prefer: Preference) -> list[int] | None:
        """Levels for the first traits, so that any others stay at their defaults; or None."""
        cheapest = [*accumulate((each[0].cost for each in reversed(traits)), initial=0)]
        dearest = [*accumulate((each[-1].cost for each in reversed(traits)), initial=0)]
        seen: set[_Remaining] = set()
        # Depth first: each item holds the ways still to try for one trait.
        start = _Remaining(0, self.points, sum(self.slots.values()), tuple(self.most.values()))
        ways: list[Iterator[tuple[_Remaining, list[int]]]] = [iter([(start, [])])]
        while ways and len(seen) < _PATIENCE:
            for left, levels in ways[-1]:
                later = len(traits) - left.position
                in_reach = cheapest[later] <= left.points <= dearest[later]
                if in_reach and left.open_slots <= later and left not in seen:
                    # Once the slots are filled, nothing but the default is left.
                    if not later or (self.slots and not left.open_slots and not left.points):
                        return levels
                    seen.add(left)
                    ways.append(self._ways_on(left, levels, prefer))
                    break
            else:
                ways.pop()
        return None

    def _ways_on(
        self, left: _Remaining, levels: list[int], prefer: Preference
    ) -> Iterator[tuple[_Remaining, list[int]]]:
        """What remains after each level that the next trait could take, with the levels so far."""
        for cost, level, counts in prefer(left.position, left.points):
            room, open_slots = left.room, left.open_slots
            if counts and level in self.most:
                index = list(self.most).index(level)
                if room[index] <= 0:
                    continue
                room = (*room[:index], room[index] - 1, *room[index + 1 :])
                open_slots -= level in self.slots
            after = _Remaining(left.position + 1, left.points - cost, open_slots, room)
            yield after, [*levels, level]
