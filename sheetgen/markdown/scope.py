"""Where a piece of text stands, and what its names, formulas and dice come to there."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from sheetgen.markdown.braces import listed
from sheetgen.markdown.names import NameResolver
from sheetgen.model import limits
from sheetgen.model.formula import Formula
from sheetgen.model.problems import InputError, Place, input_error
from sheetgen.model.scale import Scale
from sheetgen.model.text import Number, Text, advice, fold, format_number, quoted, signed
from sheetgen.rules.dice.notation import Dice
from sheetgen.rules.dice.outcomes import Outcomes
from sheetgen.rules.dice.way import Way
from sheetgen.rules.sections.traits.keys import roll_of
from sheetgen.rules.state import CharacterState


@dataclass(frozen=True)
class Scope(NameResolver):
    place: Place
    #: Whether the text is for the GM alone.
    gm: bool = False
    #: The character whose numbers its formulas use.
    character: CharacterState | None = None

    def at(self, place: Place) -> "Scope":
        """The same scope at another place in the file."""
        return replace(self, place=place)

    def of_kind(self, typed: str) -> "Scope":
        """The same scope among the sections of this kind of sheet, such as a crew's."""
        kinds = self.game.main.kinds
        if (game := kinds.find(self.name(typed))) is None:
            raise self.unknown("kind of sheet", typed, kinds)
        return replace(self, game=game)

    def about(self, typed: str) -> "Scope":
        """The same scope in the kind of sheet that has this name, if the present one lacks it."""
        name = self.name(typed)
        games = (self.game, self.game.main, *self.game.main.kinds.values())
        game = next((game for game in games if game.own_terms.spelling(name)), self.game)
        return replace(self, game=game)

    def input_error(self, message: str) -> InputError:
        """An error at this place, for the caller to raise."""
        return input_error(self.place, message)

    def unknown(self, kind: str, typed: str, known: Iterable[str]) -> InputError:
        """The error for a name that is not among `known`."""
        if not self.inherited and (current := self.game.current_name(typed)) != typed:
            message = f"{typed} is called {current} in {self.game.name}; use the new name"
            return self.input_error(message)
        return self.input_error(f"there is no {kind} {quoted(typed)}; {advice(typed, known)}")

    def formula(self, typed: str, *local: str) -> Formula:
        """Reads a formula, which may use the `local` names beside the ruleset's."""
        vocabulary = (
            self.game.formulas.vocabulary.including(*local)
            if local
            else self.game.formulas.vocabulary
        )
        return Formula(self.renamed(typed.strip()), self.place).bind(vocabulary)

    def value(self, formula: Formula, **local: int) -> int:
        """The result of a formula, given the values of its local names."""
        return formula.value(lambda name: local[name] if name in local else self._lookup(name))

    def number(self, typed: str) -> int:
        """The result of a formula as typed. Where levels are dice, `d8` is one too."""
        if die := self.game.rules.dice.way.scale.find(typed.strip()):
            return die.level
        return self.value(self.formula(typed))

    def rolled_with(self, typed: str) -> int:
        """The same for a roll, in which a character's trait stands for what it is rolled with."""
        state = self.character
        if not state or self.game.rules.dice.way.scale.find(typed.strip()):
            return self.number(typed)
        formula = self.formula(typed)
        traits = filter(None, map(state.game.traits.spelling, formula.names))
        return self.value(formula, **{name: roll_of(name, state) for name in traits})

    def _lookup(self, name: str) -> Number:
        if self.character is None:
            fix = f"start with one, like [[@ada: = {name}]]"
            raise self.input_error(f"{name} differs between characters; {fix}")
        return self.character.number(name)

    def scale_of(self, typed: str) -> Scale:
        """The scale of the first level or trait that the text names; else the ladder."""
        for name in self.names_in(typed):
            if trait := self.game.traits.find(name):
                return trait[0].ladder
            for scale in self.game.rules.scales.values():
                if fold(name) in map(fold, scale.levels):
                    return scale
        return self.game.ladder

    def shown_as(self, number: int, form: str) -> str:
        """Prints a number. `form` is empty, `signed`, or a scale's name."""
        if fold(form) in ("", "signed"):
            return signed(number) if form else format_number(number)
        if (scale := self.game.rules.scales.find(self.name(form))) is None:
            raise self.unknown("scale", form, [*self.game.rules.scales, "signed"])
        return scale.name(number)

    def level_text(self, scale: Scale, level: int) -> str:
        """`Good (+2)`, or the number alone where levels have no names."""
        rating = self.game.rules.dice.way.rating(level)
        if scale.name(level) == rating:
            return rating
        return f"{scale.name(level)}\u00a0({rating})" if scale else format_number(level)

    def joined(self, parts: Iterable[str]) -> str:
        """`A, B and C`, in the game's words."""
        *most, last = [*parts] or [self.game.word("nothing")]
        pair = self.game.word("one and another", one=", ".join(most), another=last)
        return pair if most else last

    def way(self, advantage: int = 0, *levels: int, opposed: bool = False) -> Way:
        """The game's way of rolling, which must be able to give the odds of such a roll."""
        way = self.game.rules.dice.way
        if advantage and not way.features()["advantage"]:
            fix = f"add “advantage: {way.ADVANTAGES[0]}” under dice in the ruleset"
            raise self.input_error(f"this game has no advantage; {fix}")
        if abs(advantage) > limits.DICE:
            message = f"{abs(advantage)} extra dice are past the limit of {limits.DICE}"
            raise self.input_error(message)
        if not way.dice_name(opposed=opposed):
            raise self.input_error("odds need dice; add “dice: 4dF”, or your own, to the ruleset")
        for level in levels:
            if not way.can_roll(level, advantage):
                limit = f"{limits.DICE} dice, of 2 to {limits.DIE_SIDES} sides"
                raise self.input_error(f"the roll at level {level} is past the limit of {limit}")
        return way

    def outcomes(self, roll: str) -> Outcomes:
        """The outcomes of the usual roll, or of a special one."""
        rolling = self.game.rules.dice
        outcomes = rolling.readings.find(self.name(roll))
        if outcomes is None:
            raise self.unknown("special roll", roll, rolling.special_rolls)
        if not outcomes.ranked:
            fix = "add some under dice in the ruleset, like “outcomes: {Miss: 0, Hit: 7}”"
            raise self.input_error(f"this game has no outcomes; {fix}")
        return outcomes

    def has(self, needs: str) -> bool:
        """Whether the game has all that a `needs` lists."""
        # A list, so that a misspelt name is reported even after one that does not hold.
        answers = [
            self._has(need.removeprefix("not ")) != need.startswith("not ")
            for need in listed(fold(needs))
        ]
        return all(answers)

    def _has(self, name: str) -> bool:
        game = self.game
        features = {
            **game.rules.dice.way.features(),
            "advancement": game.rules.advancement is not None,
            "own characters": not self.inherited,
        }
        if name in features:
            return features[name]
        if self.term(name) or name in map(fold, game.ladder.levels):
            return True
        if re.fullmatch(r"[0-9]*d([0-9]+|f)", name):
            return Dice.parse(Text(name, self.place)) == game.rules.dice.roll
        if self.inherited or self.is_removed(name):
            return False
        raise self.unknown("name in the ruleset like", name, [*game.terms, *features])
