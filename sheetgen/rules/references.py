"""What a name in double brackets stands for."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sheetgen.model.problems import input_error
from sheetgen.model.text import (
    Text,
    advice,
    fold,
    format_number,
    quoted,
)

if TYPE_CHECKING:
    from sheetgen.rules.game import Game


def referred_to(game: Game, name: Text) -> str:
    """What `[[name]]` prints: a number's value, the dice, or a name in its own spelling."""
    way = game.rules.dice.way
    dice = {"dice": way.dice_name(), "opposed dice": way.dice_name(opposed=True)}
    if found := dice.get(fold(name)):
        return found
    if (number := game.rules.numbers.find(name)) is not None:
        return format_number(number)
    if spelling := game.main.terms.spelling(name):
        return spelling
    owner, _, column = name.partition(":")
    table = game.rules.tables.find(owner.strip())
    if table and fold(column) in map(fold, table.columns):
        return column.strip()
    if fold(owner) in game.removed or fold(name) in game.removed:
        return name
    game.refuse_old_name(name)
    fix = advice(name, [*game.main.terms, *(key for key, value in dice.items() if value)])
    raise input_error(name.place, f"nothing in the ruleset is called {quoted(name)}; {fix}")
