"""Roll as many dice as the level, and count those that show `hit` or more."""

from collections.abc import Sequence
from typing import ClassVar

from sheetgen.rules.dice.outcome_keys import Natural
from sheetgen.rules.dice.pool import Pool
from sheetgen.rules.dice.throws import Throw, Throws, sides_of, throws_of
from sheetgen.rules.dice.way import Attempt


class Count(Pool):
    TEST = "count"
    KEYS: ClassVar = ("hit", "explode")

    result_range = (0, None)

    def check(self) -> None:
        super().check()
        if self.rolling.hit not in self.faces[1:]:
            top = self.faces[-1]
            cause = f"“test: count” needs the least face that is a hit, from 2 to {top}"
            raise self.error_at("hit", f"{cause}; type it like “hit: {top}”")

    def throws(self, attempt: Attempt) -> Throws:
        if attempt.level < 1:
            return {Throw(): 1}
        sides = sides_of(self.faces, self.rolling.explode, self.rolling.hit)
        return throws_of(sides, attempt.level, self.watched)

    def faces_in(self, natural: Natural) -> Sequence[int]:
        return natural.faces or natural.numbers

    def shows(self, natural: Natural, throw: Throw) -> bool:
        """No one die is the result, so a number may be on any of them."""
        if natural.numbers:
            return any(face in natural.numbers for face in throw.faces)
        return super().shows(natural, throw)

    def for_browser(self) -> dict[str, object]:
        return {**super().for_browser(), "hit": self.rolling.hit}
