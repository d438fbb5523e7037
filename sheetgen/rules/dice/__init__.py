"""Dice, and the ways of rolling them. Only this package knows what a level does to a roll."""

from dataclasses import dataclass, field
from typing import ClassVar, Literal

from sheetgen.model.keys import Reference
from sheetgen.model.text import Names
from sheetgen.rules.dice.add import Add
from sheetgen.rules.dice.notation import Dice
from sheetgen.rules.dice.way import Way

#: Every way of rolling. A new one is a module beside add.py and a line here.
WAYS: dict[str, type[Way]] = {
    Add.TEST: Add,
}


@dataclass(kw_only=True, eq=False, repr=False)
class Rolling:
    """The `dice` of a ruleset."""

    SHORT: ClassVar = "roll"
    #: Which of the ways the game uses. There is only one, so a ruleset has no such key.
    test: ClassVar = Add.TEST
    roll: Dice | None = None
    opposed: Dice | None = None
    advantage: Literal["none", "keep best", "add one"] = "none"
    #: A named way to buy advantage, and the track that pays for it: a box for each die.
    push: Names[Reference] = field(default_factory=Names)

    @property
    def way(self) -> Way:
        """The game's way of rolling. A game without dice has one too, which ranks its levels."""
        return WAYS[self.test](self)
