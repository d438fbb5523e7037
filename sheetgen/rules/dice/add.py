"""Roll the dice and add the level; the higher total wins. As in Fudge, d20 and 2d6 + stat."""

from typing import ClassVar

from sheetgen.model import limits
from sheetgen.model.text import signed
from sheetgen.rules.dice import odds
from sheetgen.rules.dice.notation import Dice
from sheetgen.rules.dice.throws import Throw, Throws, sides_of, tally, throws_of
from sheetgen.rules.dice.way import Attempt, Way


class Summed(Way):
    """The ways that add up the same few dice at every level."""

    def check(self) -> None:
        super().check()
        for dice in filter(None, (self.rolling.roll, self.rolling.opposed)):
            is_large = dice.number > 1 and dice.number * len(dice.faces) > limits.SIDES_ONE_BY_ONE
            if is_large and not self.is_plain:
                limit = f"the limit of {limits.SIDES_ONE_BY_ONE} sides in all"
                cause = f"{dice} is past {limit} for dice that explode, or whose faces matter"
                raise self.error_at("roll", f"{cause}; use fewer dice")

    @property
    def is_plain(self) -> bool:
        """Whether nothing but the sum of the first faces matters, which is quicker to count."""
        return not (self.rolling.explode or self.watched.faces or self.watched.doubles)

    def throws(self, attempt: Attempt) -> Throws:
        return self.sums(self.pictured, attempt.advantage * self.DIRECTION)

    def sums(self, dice: Dice, extra: int = 0) -> Throws:
        """With `extra` dice the highest are kept, or the lowest if it is negative."""
        if self.is_plain:
            return {Throw(total): ways for total, ways in odds.totals(dice, extra).items()}
        sides = sides_of(dice.faces, self.rolling.explode)
        sides.sort(key=lambda side: side.worth, reverse=extra > 0)
        return throws_of(sides, dice.number, self.watched, extra=abs(extra))


class Add(Summed):
    TEST = "add"
    LEVEL_IS_BONUS: ClassVar = True
    KEYS: ClassVar = ("explode", "opposed")

    def rating(self, level: int) -> str:
        return signed(level)

    def result(self, throw: Throw, level: int) -> int:
        return throw.natural + level

    def opposed(self, level: int, against: int = 0) -> odds.Opposed:
        dice = self.rolling.opposed or self.pictured
        totals = odds.totals(dice)
        if self.rolling.explode:
            totals = tally((throw.natural, ways) for throw, ways in self.sums(dice).items())
        return odds.compared(totals, totals, level - against)
