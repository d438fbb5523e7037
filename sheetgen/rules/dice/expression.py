"""Reads dice with formulas in them: `d8 + Strength`, `up(Level / 2)d6`, `(2d6 + 6) * 5`."""

import re
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, NoReturn

from sheetgen.model import limits
from sheetgen.model.formula import Formula
from sheetgen.model.formula_parser import Lookup
from sheetgen.model.patterns import late_pattern
from sheetgen.model.problems import input_error
from sheetgen.model.text import Text, format_number, one_line, quoted
from sheetgen.model.vocabulary import Vocabulary
from sheetgen.rules.dice.handfuls import DiceRoll, Handful
from sheetgen.rules.dice.notation import Dice

if TYPE_CHECKING:
    from sheetgen.rules.state import CharacterState


class DiceInputs(NamedTuple):
    """What dice are worked out from."""

    number: Lookup
    #: These two are for the steps that a `DiceFinder` gave: the character, and an entry's dice.
    state: "CharacterState | None" = None
    own: DiceRoll = DiceRoll("")


DiceStep = Callable[[DiceInputs], DiceRoll]
#: Gives the step for a text that stands for dice, such as a value's name; else None.
DiceFinder = Callable[[Text], DiceStep | None]

_HANDFUL = late_pattern(
    r"(?P<count>[0-9]*|.*[) ]) ?d ?(?P<sides>[0-9]+|%|f|\(.*\))"
    r"(?: ?k(?P<end>[hl]?)(?P<kept>[0-9]{0,9}))?",
    re.IGNORECASE,
)
#: Before each sign. A hyphen between letters is part of a name, unless dice follow it.
_BEFORE_SIGN = late_pattern(r"(?=[+−–])|(?<![^\W\d])(?=-)|(?=-(?![^\W\d])|-d[0-9(])")
_TIMES = late_pattern(r"[*×]|(?<=[0-9)]) ?x(?= ?[0-9])")
_ONE_OF = late_pattern(r"1?d[0-9]{1,9}(?: or 1?d[0-9]{1,9})+", re.IGNORECASE)
_D6 = Dice(1, range(1, 7))


class DiceFormula(Text):
    """Typed as text; `bind` parses it once the names are known."""

    #: The formulas in it.
    formulas: list[Formula]
    #: Whether it is the same for every character.
    is_fixed: bool
    _step: DiceStep

    def bind(self, vocabulary: Vocabulary, find: DiceFinder | None = None) -> "DiceFormula":
        """Parses the text, and returns the formula itself. Raises InputError for a mistake."""
        parser = _DiceParser(self, vocabulary, find)
        if len(self) > limits.FORMULA_LENGTH:
            parser.fail(f"it is past the limit of {limits.FORMULA_LENGTH} characters")
        text = one_line(self)
        self._step = parser.sum(text, 0) or partial(_added, [], parser.formula(text))
        self.formulas, self.is_fixed = parser.formulas, parser.is_fixed
        if self.is_fixed:
            self.throw(DiceInputs(lambda name: 0))
        return self

    def throw(self, inputs: DiceInputs) -> DiceRoll:
        """The dice with every number worked out. Raises InputError past the limits."""
        throw = self._step(inputs)
        if sum(handful.thrown for handful in throw.handfuls) > limits.THROWN_DICE:
            message = f"{quoted(throw.text)} is past the limit of {limits.THROWN_DICE} dice"
            raise input_error(self.place, message)
        return throw

    @property
    def printed(self) -> str:
        """As typed, with true signs."""
        return one_line(self).replace("*", "×").replace(" - ", " − ")


def fixed_throw(text: Text) -> DiceRoll:
    """Reads dice that have no names in them. Raises InputError for a mistake."""
    dice = DiceFormula(text, text.place).bind(Vocabulary([], {}, {}))
    return dice.throw(DiceInputs(lambda name: 0))


class _DiceParser:
    """Each method gives None for a text without dice, which is then left to a formula."""

    def __init__(self, whole: Text, vocabulary: Vocabulary, find: DiceFinder | None) -> None:
        self.whole, self.vocabulary, self.find = whole, vocabulary, find
        self.formulas: list[Formula] = []
        self.is_fixed = True

    def fail(self, reason: str) -> NoReturn:
        raise input_error(self.whole.place, f"in the dice {quoted(self.whole)}, {reason}")

    def formula(self, text: str) -> Formula:
        self.formulas.append(Formula(text.strip(), self.whole.place).bind(self.vocabulary))
        self.is_fixed = self.is_fixed and not self.formulas[-1].names
        return self.formulas[-1]

    def sum(self, text: str, depth: int) -> DiceStep | None:
        if depth > limits.NESTING:
            self.fail(f"brackets are nested past the limit of {limits.NESTING}")
        steps, rest = [], ""
        for term in _split(text, _BEFORE_SIGN):
            sign = -1 if term.startswith(("-", "−", "–")) else 1
            if step := self._product(re.sub(r"^[-+−–]", "", term), depth):
                steps.append((sign, step))
            else:
                rest += term
        if not steps:
            return None
        return partial(_added, steps, self.formula(rest) if rest.strip() else None)

    def _product(self, text: str, depth: int) -> DiceStep | None:
        factors = [factor.strip() for factor in _split(text, _TIMES)]
        steps = [self._factor(factor, depth) for factor in factors]
        found = [step for step in steps if step]
        if len(found) > 1:
            self.fail("dice are multiplied by dice; multiply them by a number")
        if not found or len(factors) == 1:
            return steps[0] if found else None
        others = [factor for factor, step in zip(factors, steps, strict=True) if not step]
        return partial(_multiplied, found[0], self.formula(" * ".join(others)))

    def _factor(self, text: str, depth: int) -> DiceStep | None:
        if self.find and (found := self.find(Text(text, self.whole.place))):
            self.is_fixed = False
            return found
        if _ONE_OF.fullmatch(text):
            return self._highest_of(text.lower())
        if match := _HANDFUL.fullmatch(text):
            count = self.formula(match["count"]) if match["count"].strip() else None
            sides = self.formula(match["sides"]) if match["sides"][0] == "(" else None
            return partial(self._handful, match, count, sides)
        if text.startswith("(") and text.endswith(")"):
            return self.sum(text[1:-1], depth + 1)
        dividend = Text(text.split("/")[0].strip(), self.whole.place)
        if "/" in text and self.find and self.find(dividend):
            fix = "list the smaller dice in a table, and use those"
            self.fail(f"{dividend} is dice, which cannot be divided; {fix}")
        if (first := text.split(" ")[0].split("/")[0]) != text and _HANDFUL.fullmatch(first):
            fix = "dice may be added and multiplied, and words go in another column or a format"
            self.fail(f"{quoted(text.removeprefix(first))} cannot follow {first}; {fix}")
        return None

    def _highest_of(self, text: str) -> DiceStep:
        first, *others = map(int, re.findall("d([0-9]+)", text))
        for sides in (first, *others):
            self._check_sides(sides)
        handful = Handful(Dice(1, range(1, first + 1)), beside=tuple(others))
        return lambda inputs: DiceRoll(text, (handful,))

    def _check_sides(self, highest: int) -> None:
        if not 1 <= highest <= limits.THROWN_SIDES:
            self.fail(f"a die has from 1 side to the limit of {limits.THROWN_SIDES:,}")

    def _handful(
        self, typed: re.Match[str], count: Formula | None, sides: Formula | None, inputs: DiceInputs
    ) -> DiceRoll:
        number = count.value(inputs.number) if count else 1
        size = str(max(0, sides.value(inputs.number))) if sides else typed["sides"].upper()
        if number < 1 or (sides and size == "0"):
            return DiceRoll("")
        if sides and size == "1":
            return DiceRoll(format_number(number), (), number)
        text = f"{number if count else ''}d{size}"
        if text == "d66":
            return DiceRoll(text, (Handful(_D6, times=10), Handful(_D6)))
        faces = range(-1, 2) if size == "F" else range(1, int(size.replace("%", "100")) + 1)
        self._check_sides(faces.stop - 1)
        if typed["end"] is None:
            return DiceRoll(text, (Handful(Dice(number, faces)),))
        kept, end = min(number, int(typed["kept"] or 1)), typed["end"].lower() or "h"
        if not kept:
            self.fail("no die is kept; keep 1 or more")
        extra = number - kept if end == "h" else kept - number
        return DiceRoll(f"{text}k{end}{kept}", (Handful(Dice(kept, faces), extra),))


def _split(text: str, separator: re.Pattern[str]) -> list[str]:
    """Splits outside brackets."""
    parts, start = [], 0
    for match in separator.finditer(text):
        if text.count("(", 0, match.start()) == text.count(")", 0, match.start()):
            parts.append(text[start : match.start()])
            start = match.end()
    return [*parts, text[start:]]


def _scaled(throw: DiceRoll, times: int) -> DiceRoll:
    """The throw several times over, with a text that is fit to follow a minus or lead a ×."""
    handfuls = tuple(one._replace(times=one.times * times) for one in throw.handfuls)
    is_sum = " + " in throw.text or " − " in throw.text
    return DiceRoll(f"({throw.text})" if is_sum else throw.text, handfuls, throw.bonus * times)


def _multiplied(step: DiceStep, factor: Formula, inputs: DiceInputs) -> DiceRoll:
    throw, times = step(inputs), factor.exact(inputs.number)
    if times.denominator != 1:
        message = f"dice are multiplied by whole numbers, and {factor.printed} is none"
        raise input_error(factor.place, message)
    if times == 1:
        return throw
    scaled = _scaled(throw, int(times))
    return scaled._replace(text=f"{scaled.text} × {format_number(times)}")


def _added(steps: list[tuple[int, DiceStep]], rest: Formula | None, inputs: DiceInputs) -> DiceRoll:
    text, handfuls, inner = "", list[Handful](), 0
    bonus = rest.value(inputs.number) if rest else 0
    for sign, step in steps:
        throw = step(inputs) if sign > 0 else _scaled(step(inputs), -1)
        if throw.handfuls:
            text += f" {'+' if sign > 0 else '−'} {throw.text}"
            handfuls += throw.handfuls
            inner += throw.bonus
        else:
            bonus += throw.bonus
    if not handfuls:
        return DiceRoll(format_number(bonus), (), bonus)
    text = text.removeprefix(" + ").strip()
    if bonus:
        text += f" {'+' if bonus > 0 else '−'} {abs(bonus)}"
    return DiceRoll(text, tuple(handfuls), inner + bonus)
