"""Roll one die, whose size is the level. The ruleset's `roll`, if any, is a second die."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import product
from typing import ClassVar

from sheetgen.model import limits
from sheetgen.model.problems import input_error
from sheetgen.model.scale import Rung, Scale
from sheetgen.model.text import Text, fold, quoted
from sheetgen.rules.dice.notation import Dice
from sheetgen.rules.dice.outcome_keys import Natural
from sheetgen.rules.dice.throws import Throw, Throws, joined, sides_of, throws_of
from sheetgen.rules.dice.way import Attempt, Way

SIZES = (4, 6, 8, 10, 12, 20)


class DieSizes(Scale):
    """The scale of dice. It has no levels between its rungs."""

    def level(self, text: Text) -> int:
        """Reads `d8`, `1d8` or `8`."""
        for rung in self.rungs:
            if fold(text) in (rung.name, f"1{rung.name}", str(rung.level)):
                return rung.level
        raise input_error(text.place, f"{quoted(text)} is not a die; use one of {', '.join(self)}")

    def above(self, level: int, steps: int = 1) -> int:
        """Stops at the smallest die and at the largest."""
        further = [other for other in SIZES if other > level]
        if steps < 0:
            further = [other for other in reversed(SIZES) if other < level]
        return [level, *further][: abs(steps) + 1][-1]

    def steps(self, start: int, end: int) -> int:
        return bisect_right(SIZES, end) - bisect_right(SIZES, start)

    def between(self, low: int, high: int) -> Sequence[int]:
        return [size for size in SIZES if low <= size <= high]


class Step(Way):
    TEST = "step"
    LEVEL_IS_DICE: ClassVar = True

    usual_levels = SIZES
    result_range = (1, None)

    def check(self) -> None:
        roll = self.rolling.roll
        if roll and (roll.number > 1 or roll.centred or len(roll.faces) > limits.POOL_SIDES):
            cause = "with “test: step” a trait is the die, and roll is one more die beside it"
            fix = f"name one of up to {limits.POOL_SIDES} sides, or type “roll: remove”"
            raise self.error_at("roll", f"{cause}; {fix}")
        super().check()

    def rating(self, level: int) -> str:
        return f"d{level}" if level > 0 else "–"

    def can_roll(self, level: int, advantage: int = 0) -> bool:
        return 2 <= level <= limits.DIE_SIDES

    @cached_property
    def scale(self) -> Scale:
        rungs = (Rung(name=Text(self.rating(size)), level=size) for size in SIZES)
        return DieSizes({rung.name: rung for rung in rungs})

    def throws(self, attempt: Attempt) -> Throws:
        explode = self.rolling.explode
        sides = sides_of(range(1, attempt.level + 1), explode)
        if attempt.advantage > 0:
            sides.reverse()
        own = throws_of(sides, 1, self.watched, extra=abs(attempt.advantage))
        if not self.rolling.roll:
            return own
        both: Counter[Throw] = Counter()
        second = sides_of(self.rolling.roll.faces, explode)
        for (throw, ways), side in product(own.items(), second):
            pair = joined(throw, side, 1, self.watched)
            better = max(throw.natural, side.worth)
            doubles = min(throw.natural, attempt.level) == side.face
            both[Throw(better, pair.faces, doubles)] += ways * side.ways
        return both

    def luck(self, natural: Natural) -> int:
        """Only ones are bad on dice of every size."""
        return -1 if {*natural.faces, *natural.numbers} == {1} else 0

    def can_show(self, natural: Natural) -> bool:
        dice = 2 if self.rolling.roll else 1
        if natural.numbers:
            return natural.numbers[0] > 0
        return dice == 2 and len(natural.faces) <= dice and min(natural.faces, default=1) > 0

    def dice_name(self, level: int | None = None, *, opposed: bool = False) -> str:
        return f"d{SIZES[0]}–d{SIZES[-1]}" if level is None else self.rating(level)

    @property
    def hint(self) -> str:
        second = self.rolling.roll
        return self.word("test step beside", dice=second) if second else super().hint

    @property
    def pictured(self) -> Dice:
        return Dice(3, range(1, 13))

    def for_browser(self) -> dict[str, object]:
        second = self.rolling.roll and self.rolling.roll.for_browser()
        # The sheet's own button, which rolls no trait, takes the middling die.
        dice = Dice(1, range(1, self.usual_level + 1)).for_browser()
        return {**super().for_browser(), "dice": dice, "second": second, "sizes": SIZES}
