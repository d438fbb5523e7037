"""Dice, and the ways of rolling them. Only this package knows what a level does to a roll."""

from dataclasses import field
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal

from sheetgen.model import limits
from sheetgen.model.keys import DERIVED, Reference, keyed
from sheetgen.model.problems import Problems, input_error
from sheetgen.model.text import Names, Text
from sheetgen.rules.dice.add import Add
from sheetgen.rules.dice.count import Count
from sheetgen.rules.dice.highest import Highest
from sheetgen.rules.dice.notation import Dice
from sheetgen.rules.dice.outcome_keys import OutcomeKeys
from sheetgen.rules.dice.outcomes import Outcomes
from sheetgen.rules.dice.step import Step
from sheetgen.rules.dice.under import Under
from sheetgen.rules.dice.way import Way

if TYPE_CHECKING:
    from sheetgen.rules.game import Game

#: Every way of rolling. A new one is a module beside add.py, listed here.
WAYS: dict[str, type[Way]] = {way.TEST: way for way in (Add, Under, Highest, Count, Step)}
#: The layout's name for the block of the usual outcomes.
THE_ROLL = Text("The roll")


@keyed
class SpecialRoll(OutcomeKeys):
    """The game's dice, read by other outcomes."""

    HELP: ClassVar = {"used by": "The traits, values, entries or sections that roll it on screen."}

    name: Text
    used_by: tuple[Reference, ...] = ()


@keyed
class Rolling(OutcomeKeys):
    """The `dice` of a ruleset."""

    SHORT: ClassVar = "roll"
    HELP: ClassVar = {
        "test": "What a trait's level does to a roll.",
        "hit": "In a test that counts, the least face that is a hit.",
        "explode": "With yes, a die that shows its highest face is rolled again and added.",
        "special rolls": "Rolls that have outcomes of their own.",
    }

    roll: Dice | None = None
    test: Literal[*WAYS] = "add"  # type: ignore[valid-type]
    hit: int | None = None
    explode: bool = False
    opposed: Dice | None = None
    advantage: Literal["none", "keep best", "add one", "bonus die"] = "none"
    #: A named way to buy advantage, and the track that pays for it: a box for each die.
    push: Names[Reference] = field(default_factory=Names)
    special_rolls: Names[SpecialRoll] = field(default_factory=Names)
    #: Whether a key could not be read, so that the others may only seem not to fit.
    damaged: Annotated[bool, DERIVED] = False
    #: A game without dice has a way too, which ranks its levels.
    way: Annotated[Way, DERIVED] = field(init=False)
    #: The outcomes of the usual roll, under THE_ROLL, and of each special one.
    readings: Annotated[Names[Outcomes], DERIVED] = field(default_factory=Names)

    @property
    def rolls(self) -> dict[Text, OutcomeKeys]:
        """The keys of the usual roll and of each special one."""
        return {THE_ROLL: self, **dict(self.special_rolls.items())}

    def choose_way(self, game: "Game") -> None:
        """Sets up the way of rolling, which any text with a `[[reference]]` needs."""
        self.way = WAYS[self.test](self, game.word)

    def resolve(self, game: "Game", problems: Problems) -> None:
        """Sets up the outcomes, and reports what does not fit the test."""
        if self.damaged:
            return
        with problems:
            self.way.check()
            self.readings = Names(
                {name: Outcomes(keys, self.way, game) for name, keys in self.rolls.items()}
            )
        for special in self.special_rolls.values():
            with problems:
                _check_special(special, game)

    @property
    def usual(self) -> Outcomes:
        """The outcomes of the usual roll."""
        return self.readings[THE_ROLL]

    def for_browser(self, game: "Game") -> dict[str, object]:
        """The plain data from which the HTML sheet's script rolls, and reads what it rolled."""
        specials = [
            {
                "name": name,
                "usedBy": [game.main.terms.spelling(user) for user in special.used_by],
                "outcomes": self.readings[name].for_browser(game),
            }
            for name, special in self.special_rolls.items()
        ]
        return {
            **self.way.for_browser(),
            "outcomes": self.usual.for_browser(game),
            "specials": specials,
            "firstLevel": limits.OUTCOME_LEVELS.start,
        }


def _check_special(special: SpecialRoll, game: "Game") -> None:
    if not special.outcomes:
        example = "“outcomes: {Miss: 0, Hit: 7}”"
        raise input_error(special.name.place, f"{special.name} needs outcomes, like {example}")
    for name in special.used_by:
        game.spelling(name, game.main.terms, "nothing in the ruleset is called")
