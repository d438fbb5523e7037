"""What every way of rolling answers, so that nothing else needs to know how a game rolls."""

import math
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import cache, cached_property
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from sheetgen.model import limits
from sheetgen.model.problems import InputError, input_error
from sheetgen.model.scale import Scale
from sheetgen.model.text import format_number, signed
from sheetgen.rules.dice import odds
from sheetgen.rules.dice.notation import Dice
from sheetgen.rules.dice.outcome_keys import Natural, Outcome
from sheetgen.rules.dice.throws import Throw, Throws, Watched, tally

if TYPE_CHECKING:
    from sheetgen.rules.dice import Rolling

_DIFFICULTIES = 5


class Attempt(NamedTuple):
    """Who rolls. A negative `advantage` is disadvantage."""

    level: int
    advantage: int = 0


class Way(ABC):
    """One way of turning a level and some dice into a result.

    Odds may be asked for only where there is a `dice_name`, and for a level that `can_roll`.
    """

    #: Its name, in a ruleset, in templates/words and in the browser's script.
    TEST: ClassVar[str]
    #: How a result must compare with its target. templates/words has headings under this key.
    GOAL: ClassVar = "at least"
    #: 1 if higher results are better, and else −1.
    DIRECTION: ClassVar = 1
    ADVANTAGES: ClassVar[tuple[str, ...]] = ("keep best", "add one")
    #: Which of `hit`, `explode` and `opposed` mean something in it.
    KEYS: ClassVar[tuple[str, ...]] = ("explode",)
    #: Whether a level is added to something, and so may print with a sign.
    LEVEL_IS_BONUS: ClassVar = False
    #: Whether the level says which dice to roll, so that there are no odds without one.
    LEVEL_IS_DICE: ClassVar = False

    def __init__(self, rolling: "Rolling", word: Callable[..., str]) -> None:
        self.rolling, self.word = rolling, word
        self._known_throws = cache(self.throws)
        self._printed_chance = cache(lambda level: odds.percent(self.chance(0, level)))

    # The ruleset

    def check(self) -> None:
        """Raises InputError if the keys of `dice` do not fit this test."""
        rolling = self.rolling
        given = {"hit": rolling.hit, "explode": rolling.explode, "opposed": rolling.opposed}
        for key, value in given.items():
            if value and key not in self.KEYS:
                cause = f"{key} means nothing with “test: {self.TEST}”"
                raise self.error_at(key, f"{cause}; change the test, or type “{key}: remove”")
        if rolling.advantage not in ("none", *self.ADVANTAGES):
            cause = f"“advantage: {rolling.advantage}” does not go with “test: {self.TEST}”"
            raise self.error_at("advantage", f"{cause}; use {', '.join(self.ADVANTAGES)} or none")
        if not self.dice_name() and (self.TEST != "add" or rolling.outcomes or rolling.explode):
            raise self.error_at("test", "dice needs a roll, like “roll: d6”")
        for natural in self.naturals:
            if not self.can_show(natural):
                message = f"{self.dice_name()} cannot show {natural} in this test; change it"
                raise input_error(natural.place, message)
        most = limits.EXPLODING_FACES if rolling.explode else limits.NATURAL_FACES
        if self.watched.faces.total() > most:
            cause = f"the naturals name more than the limit of {most} single faces"
            raise self.error_at("outcomes", f"{cause}; use fewer")

    def error_at(self, key: str, message: str) -> InputError:
        """An error at a key of the ruleset's `dice`, for the caller to raise."""
        return input_error(self.rolling.place_of(key), message)

    def completed(self, outcomes: list[Outcome]) -> list[Outcome]:
        """The ruleset's outcomes, from the worst up, and those that go without saying."""
        return outcomes

    # Levels

    @abstractmethod
    def rating(self, level: int) -> str:
        """How a level prints as something to roll with, such as `+2`."""

    def numeral(self, scale: Scale, level: int) -> str:
        """The number of a rung."""
        return scale.numeral(level) if self.LEVEL_IS_BONUS else format_number(level)

    def merit(self, level: int) -> int:
        """Orders levels: one more is one step better."""
        return self.scale.steps(0, level)

    def can_roll(self, level: int, advantage: int = 0) -> bool:
        """Whether the dice for this level are within the limits."""
        return True

    @cached_property
    def scale(self) -> Scale:
        """The levels of traits that name no scale."""
        return Scale()

    @property
    def usual_levels(self) -> Sequence[int]:
        """The rows of a table that names none. Empty, if they depend on the game's traits."""
        return ()

    @property
    def usual_level(self) -> int:
        """A middling level."""
        return self.usual_levels[len(self.usual_levels) // 2] if self.usual_levels else 0

    # Odds

    @abstractmethod
    def throws(self, attempt: Attempt) -> Throws:
        """Every throw of the dice, for an attempt that is `settled`."""

    def result(self, throw: Throw, level: int) -> int:
        """What a throw comes to."""
        return throw.natural

    def settled(self, level: int, advantage: int) -> Attempt:
        """With advantage turned into levels, if that is what it means."""
        if self.rolling.advantage == "add one":
            return Attempt(self.scale.above(level, advantage))
        return Attempt(level, advantage)

    def each_throw(self, attempt: Attempt) -> Iterator[tuple[Throw, int]]:
        """As `throws`, each with its ways, but worked out only once for the same dice."""
        dice = attempt if self.LEVEL_IS_DICE else attempt._replace(level=0)
        return iter(self._known_throws(dice).items())

    def results(self, level: int = 0, advantage: int = 0) -> odds.Counts:
        """What somebody of this level can roll, from the worst result to the best."""
        attempt = self.settled(level, advantage)
        throws = self.each_throw(attempt)
        counts = tally((self.result(throw, attempt.level), ways) for throw, ways in throws)
        return dict(list(counts.items())[:: self.DIRECTION])

    def chance(self, level: int, target: int, advantage: int = 0) -> Fraction:
        """The chance that somebody of this level rolls the target, or a better result."""
        return odds.at_least(self.results(level, advantage), target)

    def success(self, level: int, difficulty: int, advantage: int = 0) -> Fraction:
        """The chance that somebody of this level overcomes the difficulty."""
        return self.chance(level, difficulty, advantage)

    def plain_success(self, number: int, advantage: int = 0) -> Fraction:
        """The odds of reaching a number, or of staying under it. Not if LEVEL_IS_DICE."""
        return self.success(0, self.DIRECTION * number, advantage)

    def difficulties(self, advantage: int = 0) -> list[int]:
        """Those that are worth showing, from the easiest up."""
        results = self.shown_results(self.usual_level, advantage)
        return results[len(results) // 5 :: math.ceil(len(results) / _DIFFICULTIES)]

    def shown_results(self, level: int, advantage: int = 0) -> list[int]:
        """The results that a table lists, from the worst to the best."""
        results = self.results(level, advantage)
        return odds.without_tail(results) if self.rolling.explode else list(results)

    def opposed(self, level: int, against: int = 0) -> odds.Opposed:
        """The chances of the first side, when both sides roll."""
        return odds.compared(self.results(level), self.results(against))

    # Naturals

    @cached_property
    def naturals(self) -> list[Natural]:
        """Those of all the game's outcomes."""
        outcomes = (each for keys in self.rolling.rolls.values() for each in keys.outcomes.values())
        return [natural for outcome in outcomes for natural in outcome.natural]

    @cached_property
    def watched(self) -> Watched:
        """What the odds must keep track of."""
        faces: Counter[int] = Counter()
        for natural in self.naturals:
            faces |= Counter(self.faces_in(natural))
        doubles = any(natural.doubles for natural in self.naturals)
        if doubles and self.rolling.explode:
            # Exploded dice differ in worth, yet are doubles of their first face.
            faces |= Counter(self.pictured.faces[-1:])
        return Watched(faces, doubles)

    def faces_in(self, natural: Natural) -> Sequence[int]:
        """The single faces that a natural asks about."""
        return natural.faces

    def shows(self, natural: Natural, throw: Throw) -> bool:
        """Whether a throw is this natural."""
        if natural.faces:
            return Counter(natural.faces) <= Counter(throw.faces)
        return throw.doubles if natural.doubles else throw.natural in natural.numbers

    def luck(self, natural: Natural) -> int:
        """1 if a natural is plainly a good roll, −1 if it is plainly a bad one, and else 0."""
        dice = self.pictured
        count = 1 if natural.faces or self.LEVEL_IS_DICE else dice.number
        shown = natural.faces or natural.numbers
        if not shown:
            return 0
        twice_middle = count * (dice.faces[0] + dice.faces[-1])
        if 2 * min(shown) > twice_middle:
            return self.DIRECTION
        return -self.DIRECTION if 2 * max(shown) < twice_middle else 0

    def can_show(self, natural: Natural) -> bool:
        """Whether any throw is this natural."""
        dice = self.pictured
        if natural.numbers:
            top = limits.NUMBER if self.rolling.explode else dice.number * dice.faces[-1]
            return dice.number * dice.faces[0] <= natural.numbers[0] <= natural.numbers[-1] <= top
        needed = len(natural.faces) or 2
        return needed <= dice.number and set(natural.faces) <= set(dice.faces)

    # Printing

    def dice_name(self, level: int | None = None, *, opposed: bool = False) -> str:
        """What is rolled, alone or against somebody; empty if there is nothing to roll."""
        return str((opposed and self.rolling.opposed) or self.rolling.roll or "")

    @property
    def hint(self) -> str:
        """How to roll, in a few words."""
        return self.word(f"test {self.TEST}", dice=self.dice_name(), hit=self.rolling.hit)

    @property
    def result_range(self) -> tuple[int | None, int | None]:
        """The lowest and the highest result at any level, where there is one."""
        return None, None

    def result_text(self, result: int) -> str:
        """How a result of the dice prints."""
        return signed(result) if self.rolls_levels else format_number(result)

    def ladder_chance(self, level: int) -> str:
        """What a sheet's ladder prints under a rung, if anything."""
        return self._printed_chance(level) if self.rolls_levels else ""

    @property
    def rolls_levels(self) -> bool:
        """Whether the dice alone give results that read as levels, with a sign."""
        return self.LEVEL_IS_BONUS and self.pictured.centred

    @property
    def pictured(self) -> Dice:
        """The dice that stand for the game in a drawing."""
        return self.rolling.roll or Dice(3, range(1, 7))

    def features(self) -> dict[str, bool]:
        """What a chapter's `needs` may ask of the dice, and whether each holds."""
        rolling = self.rolling
        return {
            "advantage": rolling.advantage != "none",
            "advantage dice": rolling.advantage != "none",
            "keep best": rolling.advantage == "keep best",
            "add one": rolling.advantage == "add one",
            "bonus die": rolling.advantage == "bonus die",
            "opposed dice": rolling.opposed is not None,
            "df": rolling.roll is not None and rolling.roll.centred,
            "outcomes": bool(rolling.outcomes),
            "explode": rolling.explode,
        }

    def for_browser(self) -> dict[str, object]:
        """The plain data from which the HTML sheet's script rolls."""
        usual = self.rolling.roll or self.rolling.opposed
        opposed = self.rolling.roll and self.rolling.opposed
        return {
            "test": self.TEST,
            "dice": usual and usual.for_browser(),
            "opposed": opposed and opposed.for_browser(),
            "advantage": self.rolling.advantage,
            "explosions": limits.EXPLOSIONS if self.rolling.explode else 0,
        }
