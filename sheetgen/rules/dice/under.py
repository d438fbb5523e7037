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
            raise self.refusal("a bonus die is a second tens die; use “roll: d%”, or “keep best”")

    def completed(self, outcomes: list[Outcome]) -> list[Outcome]:
        """There is always a success, and under it a failure that takes the highest rolls."""
        highest = str(self.result_range[1])
        outcomes = list(outcomes)
        if all(outcome.result in (None, highest) for outcome in outcomes):
            # Of criticals alone, those on high rolls are the bad ones.
            bad = sum(map(self._is_bad, outcomes))
            self._supply(outcomes, self.word("success"), "level", bad)
        first = next(index for index, outcome in enumerate(outcomes) if outcome.result)
        if outcomes[first].result != highest:
            self._supply(outcomes, self.word("failure"), highest, first)
        return outcomes

    def _is_bad(self, outcome: Outcome) -> bool:
        on_high_roll = any(
            min(natural.numbers, default=0) > self.usual_level for natural in outcome.natural
        )
        replaces_failure = fold(self.word("failure")) in map(fold, outcome.instead_of)
        return on_high_roll or replaces_failure or bool(outcome.result) or not outcome.natural

    def _supply(self, outcomes: list[Outcome], name: str, result: str, position: int) -> None:
        """Gives the result to the outcome that waits for it, or else to a new one."""
        formula = LevelFormula(result, self.rolling.place)
        for index, outcome in enumerate(outcomes):
            is_bare_failure = index < position and not outcome.natural and result != "level"
            if not outcome.result and (is_bare_failure or fold(outcome.name) == fold(name)):
                outcomes[index] = replace(outcome, result=formula)
                return
        outcomes.insert(position, Outcome(name=Text(name, formula.place), result=formula))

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

    def plain_success(self, number: int, advantage: int = 0) -> Fraction:
        return self.success(number, 0, advantage)

    def difficulties(self, advantage: int = 0) -> list[int]:
        step = max(1, self.result_range[1] // 10)
        return list(range(-2 * step, 3 * step, step))

    def opposed(self, level: int, against: int = 0) -> odds.Opposed:
        """The better outcome wins."""
        return odds.compared(self.rolling.usual.ranks(level), self.rolling.usual.ranks(against))
