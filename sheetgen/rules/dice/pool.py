"""What the ways share in which a level is a number of dice."""

from typing import ClassVar

from sheetgen.model import limits
from sheetgen.model.problems import input_error
from sheetgen.rules.dice.notation import Dice
from sheetgen.rules.dice.outcome_keys import Natural
from sheetgen.rules.dice.way import Way


class Pool(Way):
    ADVANTAGES: ClassVar = ("add one",)
    LEVEL_IS_DICE: ClassVar = True

    usual_levels = range(1, 7)

    def check(self) -> None:
        roll = self.rolling.roll
        if roll and (roll.number > 1 or roll.centred or len(roll.faces) > limits.POOL_SIDES):
            cause = f"with “test: {self.TEST}” a trait's level says how many dice to roll"
            fix = f"name one die of up to {limits.POOL_SIDES} sides, like “roll: d6”"
            raise self.error_at("roll", f"{cause}; {fix}")
        for natural in self.naturals:
            if natural.doubles:
                fix = "name the faces, like “6 6”"
                raise input_error(natural.place, f"a pool has no doubles; {fix}")
        super().check()

    def rating(self, level: int) -> str:
        return self.word("pool", count=max(0, level))

    def can_roll(self, level: int, advantage: int = 0) -> bool:
        return level + advantage <= limits.DICE

    def dice_name(self, level: int | None = None, *, opposed: bool = False) -> str:
        if level is None:
            return super().dice_name()
        return f"{level}{self.rolling.roll}" if level > 0 else self.rating(level)

    @property
    def faces(self) -> range:
        """Those of one die."""
        return super().pictured.faces

    @property
    def pictured(self) -> Dice:
        return Dice(4, self.faces)

    def for_browser(self) -> dict[str, object]:
        return {**super().for_browser(), "largestPool": limits.POOL_ON_SCREEN}

    def can_show(self, natural: Natural) -> bool:
        return {*natural.numbers, *natural.faces} <= set(self.faces)
