"""Roll the dice at or under the level. As in saves on a d20, and percentile games."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import ClassVar

from sheetgen.model.scale import LevelFormula
from sheetgen.model.text import Text, fold, format_number
from sheetgen.rules.dice import odds
from sheetgen.rules.dice.add import Summed
from sheetgen.rules.dice.notation import Dice
from sheetgen.rules.dice.outcome_keys import Natural, Outcome
from sheetgen.rules.dice.throws import Throw, Throws
from sheetgen.rules.dice.way import Attempt

_PERCENTILE = Dice(1, range(1, 101))


class Under(Summed):
    TEST = "under"
    GOAL: ClassVar = "at most"
    DIRECTION: ClassVar = -1
    ADVANTAGES: ClassVar = ("keep best", "add one", "bonus die")
    KEYS: ClassVar = ()

    def check(self) -> None:
        super().check()
        if self.rolling.advantage == "bonus die" and self.pictured != _PERCENTILE:
            message = "a bonus die is a second tens die; use “roll: d%”, or “keep best”"
            raise self.error_at("advantage", message)

    def completed(self, outcomes: list[Outcome]) -> list[Outcome]:
        """There is always a success, and under it a failure that takes the highest rolls."""
        highest, failure = str(self.result_range[1]), Text(self.word("failure"))
        outcomes = list(outcomes)
        if not any(outcome.result == highest for outcome in outcomes):
            bare = (each.name for each in outcomes if not (each.result or each.natural))
            failure = next((name for name in bare if name != self.word("success")), failure)
            self._supply(outcomes, failure, highest, self._first_success(outcomes))
        if sum(bool(outcome.result) for outcome in outcomes) == 1:
            after = next(rank for rank, each in enumerate(outcomes, 1) if each.result)
            self._supply(outcomes, Text(self.word("success")), "level", after)
        return outcomes

    def _first_success(self, outcomes: list[Outcome]) -> int:
        """The position of the first outcome that takes a result, or that betters a success."""
        success = fold(self.word("success"))
        for position, outcome in enumerate(outcomes):
            if outcome.result or success in map(fold, (outcome.name, *outcome.instead_of)):
                return position
        return len(outcomes)

    def _supply(self, outcomes: list[Outcome], name: Text, result: str, position: int) -> None:
        """Gives the result to the outcome of this name, or else to a new one."""
        formula = LevelFormula(result, self.rolling.place_of("outcomes"))
        for index, outcome in enumerate(outcomes):
            if fold(outcome.name) == fold(name):
                outcomes[index] = replace(outcome, result=formula)
                return
        outcomes.insert(position, Outcome(name=name, result=formula))

    def rating(self, level: int) -> str:
        return format_number(level)

    @property
    def usual_levels(self) -> Sequence[int]:
        low, high = self.result_range
        step = max(1, high // 10)
        return [level for level in range(step, high, step) if level >= low]

    @property
    def result_range(self) -> tuple[int, int]:
        dice = self.pictured
        return dice.number * dice.faces[0], dice.number * dice.faces[-1]

    def throws(self, attempt: Attempt) -> Throws:
        if self.pictured != _PERCENTILE:
            return super().throws(attempt)
        # With a bonus die the units stay, and each tens die picks among the rolls that end so.
        ends = 10 if self.rolling.advantage == "bonus die" else 1
        throws: Counter[Throw] = Counter()
        for end in range(ends):
            rolls = _PERCENTILE.faces[end::ends]
            picks = odds.totals(Dice(1, range(len(rolls))), -attempt.advantage)
            for index, ways in picks.items():
                roll = rolls[index]
                throws[Throw(roll, doubles=roll % 11 == 0 or roll == 100)] = ways
        return throws

    def can_show(self, natural: Natural) -> bool:
        return (natural.doubles and self.pictured == _PERCENTILE) or super().can_show(natural)

    def chance(self, level: int, target: int, advantage: int = 0) -> Fraction:
        attempt = self.settled(target, advantage)
        return 1 - odds.at_least(self.results(0, advantage), attempt.level + 1)

    def success(self, level: int, difficulty: int, advantage: int = 0) -> Fraction:
        """The difficulty comes off the level."""
        outcomes = self.rolling.usual
        return odds.at_least(outcomes.ranks(level - difficulty, advantage), outcomes.least_success)

    def difficulties(self, advantage: int = 0) -> list[int]:
        step = max(1, self.result_range[1] // 10)
        return list(range(-2 * step, 3 * step, step))

    def opposed(self, level: int, against: int = 0) -> odds.Opposed:
        """The better outcome wins."""
        return odds.compared(self.rolling.usual.ranks(level), self.rolling.usual.ranks(against))
