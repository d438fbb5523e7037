"""Seeded choices that come out the same everywhere, and that remember what a party already has."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Chance:
    def __init__(self, seed: bytes) -> None:
        # Python promises the same sequence in every version for random() alone, so the rest is built on it.
        self.fraction = Random(seed).random
        #: How often each text has gone to a finished character.
        self.uses = Counter[str]()

    def between(self, least: int, most: int) -> int:
        return least + int(self.fraction() * (most - least + 1))

    def pick(self, things: Sequence[T]) -> T:
        return things[int(self.fraction() * len(things))]

    def shuffled(self, things: Iterable[T]) -> list[T]:
        return sorted(things, key=lambda thing: self.fraction())

    def dealt(self, tables: Iterable[Iterable[str]]) -> list[str]:
        """Every text once: the least used first, and among those the earlier table's."""
        used, fraction = self.uses.get, self.fraction
        ranked = [
            (used(text, 0), order, fraction(), text)
            for order, table in enumerate(tables)
            for text in table
        ]
        return list(dict.fromkeys([row[3] for row in sorted(ranked)]))

    def freshest(self, texts: Iterable[str]) -> str:
        used, fraction = self.uses.get, self.fraction
        return min(texts, key=lambda text: used(text, 0) + fraction())
