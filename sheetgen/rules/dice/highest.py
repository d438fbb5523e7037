"""Roll as many dice as the level, and read the highest. With none, read the lower of two."""

from sheetgen.rules.dice.pool import Pool
from sheetgen.rules.dice.throws import Throws, sides_of, throws_of
from sheetgen.rules.dice.way import Attempt


class Highest(Pool):
    TEST = "highest"

    usual_levels = range(5)

    def rating(self, level: int) -> str:
        return super().rating(level) if level > 0 else self.word("empty pool")

    @property
    def result_range(self) -> tuple[int | None, int | None]:
        return 1, None if self.rolling.explode else self.faces[-1]

    def throws(self, attempt: Attempt) -> Throws:
        sides = sides_of(self.faces, self.rolling.explode)
        if attempt.level < 1:
            return throws_of(sides, 1, self.watched, extra=1)
        return throws_of(sides, attempt.level, self.watched, summed=False)
