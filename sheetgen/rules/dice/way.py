"""What every way of rolling answers, so that nothing else needs to know how a game rolls."""

from abc import ABC, abstractmethod
from fractions import Fraction
from typing import TYPE_CHECKING, ClassVar

from sheetgen.model.text import signed
from sheetgen.rules.dice.notation import Dice
from sheetgen.rules.dice.odds import Counts, Opposed

if TYPE_CHECKING:
    from sheetgen.rules.dice import Rolling


class Way(ABC):
    """One way of turning a level and some dice into a result.

    Odds may be asked for only where there is a `dice_name`. A negative `advantage` is disadvantage.
    """

    #: Its name, in a ruleset and in the browser's script.
    TEST: ClassVar[str]
    #: How a result must compare with its target. templates/words has headings under this key.
    GOAL: ClassVar[str]

    def __init__(self, rolling: "Rolling") -> None:
        self.rolling = rolling

    @abstractmethod
    def merit(self, level: int) -> int:
        """Orders levels: more is better."""

    @abstractmethod
    def rating(self, level: int) -> str:
        """How a level prints as something to roll with, such as `+2`."""

    @abstractmethod
    def results(self, level: int = 0, advantage: int = 0) -> Counts:
        """What somebody of this level can roll, from the worst result to the best."""

    @abstractmethod
    def chance(self, level: int, target: int, advantage: int = 0) -> Fraction:
        """The chance that somebody of this level rolls the target, or a better result."""

    @abstractmethod
    def opposed(self, level: int, against: int = 0) -> Opposed:
        """The chances of the first side, when both sides roll."""

    @abstractmethod
    def ladder_chance(self, level: int) -> str:
        """What a sheet's ladder prints under a rung, if anything."""

    def dice_name(self, *, opposed: bool = False) -> str:
        """What is rolled, alone or against somebody; empty if there is nothing to roll."""
        return str((opposed and self.rolling.opposed) or self.rolling.roll or "")

    def result_text(self, result: int) -> str:
        """How a result of the dice prints."""
        return signed(result) if self.rolls_levels else str(result)

    @property
    def rolls_levels(self) -> bool:
        """Whether the dice alone give results that read as levels, with a sign."""
        return False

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
            "opposed dice": rolling.opposed is not None,
            "df": rolling.roll is not None and rolling.roll.centred,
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
        }
