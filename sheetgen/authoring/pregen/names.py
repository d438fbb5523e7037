"""Names that no two characters share, however short the tables are."""

from collections.abc import Iterator, Sequence
from itertools import count

from sheetgen.authoring.placing import starter_data
from sheetgen.model.text import Text, fold, one_line
from sheetgen.rules.pregen.chance import Chance
from sheetgen.rules.pregen.roles import Role
from sheetgen.rules.pregen.tables import PregenTables

#: After this many names in a row were taken, middle names come in; after twice as many, numbers.
_TRIES = 12


class Namer:
    """Gives each character a name from its own tables, and none twice."""

    def __init__(self, tables: PregenTables, seed: str, taken: set[str]) -> None:
        self.tables, self.seed, self.taken = tables, seed, taken
        self._supplies: dict[tuple[tuple[Text, ...], ...], Iterator[str]] = {}

    def next_name(self, role: Role) -> str:
        """Each part comes from the most particular table that has it."""
        given = next(filter(None, (table.given_names for table in role.tables)), ())
        family = next(filter(None, (table.family_names for table in role.tables)), ())
        if (given, family) not in self._supplies:
            own = [self.tables.rolls.spelled_out(part) for part in (given, family) if part]
            seed = self.seed + "+" * len(self._supplies)
            self._supplies[given, family] = _unused_names(own or self._stock(), seed, self.taken)
        return next(self._supplies[given, family])

    def _stock(self) -> list[Sequence[str]]:
        """A person's name would not suit a ship."""
        kind = self.tables.game.kind
        return [[kind.name]] if kind else list(starter_data("names.yaml").values())


def _unused_names(tables: Sequence[Sequence[str]], seed: str, taken: set[str]) -> Iterator[str]:
    """Endless names that are not in `taken`, to which it adds each one, folded."""
    chance, numbers = Chance(seed), count(2)
    misses = 0
    for drawn in zip(*(_in_rounds(table, chance) for table in tables), strict=False):
        parts = list(drawn)
        if misses >= _TRIES and (middle := chance.pick(tables[0])) not in parts:
            parts.insert(1, middle)
        if misses >= 2 * _TRIES:
            parts.append(str(next(numbers)))
        name = one_line(" ".join(parts))
        misses = misses + 1 if fold(name) in taken else 0
        if not misses:
            taken.add(fold(name))
            yield name


def _in_rounds(table: Sequence[str], chance: Chance) -> Iterator[str]:
    """No part of a name comes again before its table is used up."""
    while True:
        yield from chance.shuffled(table)
