"""Names that no two characters share, however short the tables are."""

from collections.abc import Iterator, Sequence
from itertools import count

from sheetgen.authoring.placing import starter_data
from sheetgen.model.text import fold, one_line
from sheetgen.rules.pregen.chance import Chance
from sheetgen.rules.ruleset import Pregen

#: After this many names in a row were taken, middle names come in; after twice as many, numbers.
_TRIES = 12


def unused_names(pregen: Pregen, seed: str, taken: set[str]) -> Iterator[str]:
    """Endless names that are not in `taken`, to which it adds each one, folded."""
    chance, numbers = Chance(seed), count(2)
    own = [table for table in (pregen.given_names, pregen.family_names) if table]
    tables = own or list(starter_data("names.yaml").values())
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
