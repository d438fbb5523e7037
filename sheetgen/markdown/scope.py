"""What the names in one piece of text mean: under the rules now in force, and after any renames since it was typed."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from sheetgen.model.formula import Formula
from sheetgen.model.problems import InputError, Place, input_error
from sheetgen.model.scale import Scale
from sheetgen.model.text import Number, Text, advice, fold, format_number, quoted, signed
from sheetgen.rules.dice.notation import Dice
from sheetgen.rules.game import Game
from sheetgen.rules.state import CharacterState


@dataclass(frozen=True)
class Scope:
    game: Game
    #: The index of the layer that owns the text.
    layer: int
    place: Place
    #: Whether the text is for the GM alone.
    gm: bool = False
    #: The character whose numbers its formulas use.
    build: CharacterState | None = None

    @property
    def inherited(self) -> bool:
        return self.layer < len(self.game.layers) - 1

    def at(self, place: Place) -> "Scope":
        return replace(self, place=place)

    def input_error(self, message: str) -> InputError:
        return input_error(self.place, message)

    def unknown(self, kind: str, typed: str, known: Iterable[str]) -> InputError:
        if (current := self.game.current_name(typed)) != typed and not self.inherited:
            return self.input_error(
                f"{typed} is called {current} in {self.game.name}; use the new name"
            )
        return self.input_error(f"there is no {kind} {quoted(typed)}; {advice(typed, known)}")

    def name(self, typed: str) -> str:
        return self.game.current_name(typed.strip(), self.layer)

    def renamed(self, text: str) -> str:
        """A formula, or another run of names, with each name as it is now called."""
        if not any(layer.renames for layer in self.game.layers[self.layer + 1 :]):
            return text
        return _names_pattern(self.game).sub(lambda match: self.name(match[0]), text)

    def formula(self, typed: str, *local: str) -> Formula:
        vocabulary = self.game.vocabulary.including(*local) if local else self.game.vocabulary
        return Formula(self.renamed(typed.strip()), self.place).bind(vocabulary)

    def lookup(self, name: str) -> Number:
        if self.build is None:
            raise self.input_error(
                f"{name} differs between characters; start with one, like [[@ada: = {name}]]"
            )
        return self.build.number(name)

    def number(self, typed: str) -> int:
        return self.formula(typed).value(self.lookup)

    def scale_of(self, typed: str) -> Scale:
        """The scale of the first level or trait that the text names; else the ladder."""
        for name in _names_pattern(self.game).findall(self.renamed(typed)):
            if trait := self.game.traits.find(name):
                return trait[0].ladder
            for scale in self.game.rules.scales.values():
                if fold(name) in map(fold, scale.levels):
                    return scale
        return self.game.ladder

    def shown_as(self, number: int, form: str) -> str:
        """`form` is empty, `signed`, or a scale's name."""
        if fold(form) in ("", "signed"):
            return signed(number) if form else format_number(number)
        if (scale := self.game.rules.scales.find(self.name(form))) is None:
            raise self.unknown("scale", form, [*self.game.rules.scales, "signed"])
        return scale.name(number)

    def dice(self, *, opposed: bool = False) -> Dice:
        rolling = self.game.rules.dice
        if (dice := (rolling.opposed if opposed else None) or rolling.roll) is None:
            raise self.input_error("odds need dice; add “dice: 4dF”, or your own, to the ruleset")
        return dice

    def has(self, needs: str) -> bool:
        """Whether the game has all that a `needs` lists."""
        wanted = [fold(part) for part in needs.split(",") if part.strip()]
        return all(
            [self._has(part.removeprefix("not ")) != part.startswith("not ") for part in wanted]  # noqa: C419
        )

    def _has(self, name: str) -> bool:
        game, rolling = self.game, self.game.rules.dice
        features = {
            "advantage": rolling.advantage != "none",
            "advantage dice": rolling.advantage != "none",
            "keep best": rolling.advantage == "keep best",
            "add one": rolling.advantage == "add one",
            "opposed dice": rolling.opposed is not None,
            "advancement": game.rules.advancement is not None,
            "own characters": not self.inherited,
            "df": rolling.roll is not None and rolling.roll.centred,
        }
        if name in features:
            return features[name]
        if game.terms.spelling(self.name(name)) or name in map(fold, game.ladder.levels):
            return True
        if re.fullmatch(r"[0-9]*d([0-9]+|f)", name):
            return Dice.parse(Text(name, self.place)) == rolling.roll
        if self.inherited or name in game.removed:
            return False
        raise self.unknown("name in the ruleset like", name, [*game.terms, *features])


@lru_cache(maxsize=8)
def _names_pattern(game: Game) -> re.Pattern[str]:
    """Longest first, so that renaming Hurt leaves Very Hurt alone."""
    levels = [name for scale in game.rules.scales.values() for name in scale.levels]
    names = {*game.terms, *levels, *(old for layer in game.layers for old in layer.renames)}
    choices = "|".join(map(re.escape, sorted(names, key=lambda name: (-len(name), name)))) or "(?!)"
    return re.compile(rf"(?<!\w)(?:{choices})(?!\w)", re.IGNORECASE)


def level_text(scale: Scale, level: int) -> str:
    """`Good (+2)`, or the number alone where levels have no names."""
    return f"{scale.name(level)}\u00a0({signed(level)})" if scale else format_number(level)


def joined(game: Game, parts: Iterable[str]) -> str:
    *most, last = [*parts] or [game.word("nothing")]
    return game.word("one and another", one=", ".join(most), another=last) if most else last
