"""Roll the dice and add the level; the higher total wins. As in Fudge, d20 and 2d6 + stat."""

from fractions import Fraction

from sheetgen.model.text import signed
from sheetgen.rules.dice import odds
from sheetgen.rules.dice.way import Way


class Add(Way):
    TEST = "add"
    GOAL = "at least"

    def merit(self, level: int) -> int:
        return level

    def rating(self, level: int) -> str:
        return signed(level)

    def results(self, level: int = 0, advantage: int = 0) -> odds.Counts:
        assert self.rolling.roll
        if self.rolling.advantage == "add one":
            level, advantage = level + advantage, 0
        totals = odds.totals(self.rolling.roll, advantage)
        return {total + level: count for total, count in totals.items()}

    def chance(self, level: int, target: int, advantage: int = 0) -> Fraction:
        return odds.at_least(self.results(level, advantage), target)

    def opposed(self, level: int, against: int = 0) -> odds.Opposed:
        dice = self.rolling.opposed or self.rolling.roll
        assert dice
        return odds.opposed(dice, level - against)

    def ladder_chance(self, level: int) -> str:
        return odds.percent(self.chance(0, level)) if self.rolls_levels else ""

    @property
    def rolls_levels(self) -> bool:
        return self.rolling.roll is not None and self.rolling.roll.centred
