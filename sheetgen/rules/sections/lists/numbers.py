"""Reads a cell of a number column as people type it: `14 lb`, `$3.50`, `2,5`, `1½` or a formula."""

import unicodedata
from fractions import Fraction

from sheetgen.model.formula import DecimalNumber, Formula
from sheetgen.model.patterns import late_pattern
from sheetgen.model.problems import InputError, input_error
from sheetgen.model.scale import without_percent
from sheetgen.model.text import Number, Text, parse_number, quoted
from sheetgen.rules.game import Game
from sheetgen.rules.sections.lists.keys import Column

_DECIMAL_COMMA = late_pattern(r"[0-9]+,[0-9]{1,2}")
_THOUSANDS_AND_POINT = late_pattern(r"[0-9]{1,3}(,[0-9]{3})+\.[0-9]+")
_WITH_FRACTION_SIGN = late_pattern(r"([0-9]{0,7}) ?([¼½¾⅛])")
#: One number, perhaps with a sign or a word beside it.
_LIKE_A_NUMBER = late_pattern(r"[^\w(]? ?[0-9][0-9.,]*( ?[^\W\d]+\.?)?")


def read_number(game: Game, column: Column, text: Text) -> Formula:
    """The cell as a bound formula."""
    vocabulary, bare = game.formulas.vocabulary, without_unit(game, column, text)
    for typed in (text, bare):
        if "." not in typed and parse_number(typed) is not None:
            return Formula(typed, text.place).bind(vocabulary)
        if (number := number_in(typed)) is not None:
            kind = DecimalNumber if isinstance(number, Fraction) else Formula
            return kind(str(number), text.place).bind(vocabulary)
    try:
        return Formula(without_percent(text), text.place).bind(vocabulary)
    except InputError:
        if not _LIKE_A_NUMBER.fullmatch(bare):
            raise
    examples = " or ".join(game.format(column.format, number) for number in ("1200", "2.5"))
    message = f"{column.name} cannot read {quoted(text)}; type a number like {examples}"
    raise input_error(text.place, message)


def without_unit(game: Game, column: Column, text: Text) -> Text:
    """The text without what the column's `format` prints around a number."""
    before, _, after = (part.strip() for part in game.fill(column.format).partition("{}"))
    return Text(text.removeprefix(before.strip("+-−")).removesuffix(after).strip(), text.place)


def number_in(text: Text) -> Number | None:
    """The number that a text surely is. `1,200` could be two."""
    if mixed := _WITH_FRACTION_SIGN.fullmatch(text):
        return int(mixed[1] or 0) + Fraction(unicodedata.numeric(mixed[2]))
    if _DECIMAL_COMMA.fullmatch(text):
        text = Text(text.replace(",", "."), text.place)
    elif _THOUSANDS_AND_POINT.fullmatch(text):
        text = Text(text.replace(",", ""), text.place)
    return parse_number(text)
