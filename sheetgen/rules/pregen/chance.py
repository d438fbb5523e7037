"""Seeded choices that come out the same everywhere, and that favour what a party still lacks."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """Built on random() alone, the one sequence that Python keeps from version to version."""

    def __init__(self, seed: str) -> None:
        self.fraction = Random(seed.encode(errors="surrogateescape")).random
        #: How often each text has gone to a finished character.
        self.uses = Counter[str]()

    def pick(self, things: Sequence[T]) -> T:
        """One of the things."""
        return things[int(self.fraction() * len(things))]

    def shuffled(self, things: Iterable[T]) -> list[T]:
        """The things in a random order."""
        return sorted(things, key=lambda thing: self.fraction())

    def least_used_first(self, tables: Iterable[Mapping[str, T]]) -> list[T]:
        """What the tables hold under each text. Among equals, an earlier table comes first."""
        uses, fraction = self.uses.get, self.fraction
        ranked = [
            (uses(text, 0), order + fraction(), thing)
            for order, table in enumerate(tables)
            for text, thing in table.items()
        ]
        return [thing for _, _, thing in sorted(ranked)]
