"""Names that no two characters share, however short the tables are."""

from functools import cache
from itertools import count

from sheetgen.authoring.pregen.chance import Chance
from sheetgen.authoring.pregen.yaml_text import one_line
from sheetgen.load.files import BUNDLED
from sheetgen.load.yaml_tree import read_yaml
from sheetgen.model.nodes import as_items, as_pairs, as_text
from sheetgen.model.text import Text, fold
from sheetgen.rules.ruleset import Pregen

_TRIES = 12


@cache
def _stock_names() -> list[list[str]]:
    (document,) = read_yaml(BUNDLED / "templates" / "starters" / "names.yaml")
    tables = as_pairs(document.root or Text(), "names")
    return [[as_text(name, key) for name in as_items(names, key)] for key, names in tables.items()]


class Namer:
    def __init__(self, pregen: Pregen, chance: Chance) -> None:
        own = [
            [one_line(name) for name in table]
            for table in (pregen.given_names, pregen.family_names)
            if table
        ]
        self.tables, self.chance = own or _stock_names(), chance
        self.decks: list[list[str]] = [[] for _ in self.tables]
        self.taken: set[str] = set()
        self.numbers = count(2)

    def name(self) -> str:
        """No part comes again before its table is used up. Then come middle names, and last of all numbers."""
        for attempt in count():
            parts = [self._draw(index) for index in range(len(self.tables))]
            if attempt >= _TRIES and (middle := self.chance.pick(self.tables[0])) not in parts:
                parts.insert(1, middle)
            if attempt >= 2 * _TRIES:
                parts.append(str(next(self.numbers)))
            if fold(name := " ".join(parts)) not in self.taken:
                break
        self.taken.add(fold(name))
        return name

    def _draw(self, index: int) -> str:
        if not self.decks[index]:
            self.decks[index] = self.chance.shuffled(self.tables[index])
        return self.decks[index].pop()
