"""Dice as a value, once every number in them is known: `2d6 + 1`, `4d6kh3`, `3d6 × 10`."""

from collections.abc import Callable, Mapping
from math import prod
from typing import NamedTuple

from sheetgen.model.patterns import late_pattern
from sheetgen.rules.dice import odds
from sheetgen.rules.dice.notation import Dice
from sheetgen.rules.dice.throws import tally

#: Gives a number from 0 up to, but not including, 1. `Chance.fraction` is one.
RandomSource = Callable[[], float]

_POOL = r"(?:[1-9][0-9]*[dD]|d)(?:[1-9][0-9]*|%|F)(?:k[hl]?[0-9]+)?"
#: Dice with plain numbers, as they stand among words.
DICE_IN_TEXT = late_pattern(
    rf"(?<!\w){_POOL}(?: ?[-+−*×x] ?(?:{_POOL}|[0-9]+(?![,.][0-9])))*(?!\w)"
)


class Handful(NamedTuple):
    """Like dice, whose total counts `times` times."""

    #: Those that count.
    dice: Dice
    #: How many more are thrown. The lowest are dropped, or the highest if this is negative.
    extra: int = 0
    times: int = 1
    #: The sides of other dice that are thrown beside a single one. The highest of them all counts.
    beside: tuple[int, ...] = ()

    @property
    def thrown(self) -> int:
        """How many dice leave the hand."""
        return self.dice.number + abs(self.extra) + len(self.beside)

    def roll(self, random: RandomSource) -> int:
        """What it adds to one throw."""
        faces = self.dice.faces
        shown = [faces[int(random() * len(faces))] for _ in range(self.thrown - len(self.beside))]
        if self.beside:
            shown = [max(*shown, *(1 + int(random() * sides) for sides in self.beside))]
        kept = sorted(shown, reverse=self.extra > 0)[: self.dice.number]
        return sum(kept) * self.times

    def totals(self) -> Mapping[int, int]:
        """Each result, before `times`, with the number of throws that give it."""
        if not self.beside:
            return odds.totals(self.dice, self.extra)
        sizes = [len(self.dice.faces), *self.beside]
        at_most = [prod(min(top, size) for size in sizes) for top in range(max(sizes) + 1)]
        return {top: at_most[top] - at_most[top - 1] for top in range(1, max(sizes) + 1)}

    def for_browser(self) -> dict[str, object]:
        """As plain data."""
        numbers = {"extra": self.extra, "times": self.times, "beside": self.beside}
        return {**self.dice.for_browser(), **numbers}


class DiceRoll(NamedTuple):
    """Handfuls of dice and a bonus, which are added up."""

    #: As it prints.
    text: str
    handfuls: tuple[Handful, ...] = ()
    bonus: int = 0

    def roll(self, random: RandomSource) -> int:
        """The total of one throw."""
        return self.bonus + sum(handful.roll(random) for handful in self.handfuls)

    def counts(self) -> dict[int, int]:
        """Each total with the number of throws that give it, from the lowest up."""
        counts = {self.bonus: 1}
        for handful in self.handfuls:
            counts = tally(
                (total + result * handful.times, count * ways)
                for result, ways in handful.totals().items()
                for total, count in counts.items()
            )
        return counts

    def for_browser(self) -> dict[str, object]:
        """The throw as plain data, for templates/play/handfuls.js."""
        handfuls = [handful.for_browser() for handful in self.handfuls]
        return {"text": self.text, "handfuls": handfuls, "bonus": self.bonus}
