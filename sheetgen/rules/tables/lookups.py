"""Looks a table up for a character: by a field's choice, and for a cell that holds dice."""

import re
from collections.abc import Callable

from sheetgen.model.formula import Formula
from sheetgen.model.problems import InputError, input_error
from sheetgen.model.text import Text, fold
from sheetgen.rules.dice.expression import DiceInputs, DiceStep, fixed_throw
from sheetgen.rules.dice.handfuls import DICE_IN_TEXT, DiceRoll
from sheetgen.rules.game import Game
from sheetgen.rules.sections.base import Query
from sheetgen.rules.state import CharacterState
from sheetgen.rules.tables import NOTHING, Table


def choice_query(game: Game, table: Table, typed: Text) -> Query:
    """Answers `Classes(Class, Hit points)` in a formula. Without a row, the answer is 0."""
    key, column = _key_and_column(typed)
    chosen, numbers = _chosen_row(game, table, key), table.numbers(column, typed.place)
    name = table.columns[table.column_index(column, typed.place)] if column else ""

    def value(state: CharacterState) -> int:
        index = chosen(state)
        return 0 if index is None else numbers(index)

    return Query(", ".join(filter(None, [table.chooser, name])), value)


def dice_lookup(game: Game, text: Text) -> DiceStep | None:
    """The step for a text like `Sneak dice(Level)`, if it names a column that has dice."""
    call = re.fullmatch(r"([^()]+)\((.*)\)", text)
    table = game.rules.tables.find(call[1]) if call else None
    if not call or not table or not table.ordered:
        return None
    key, column = _key_and_column(Text(call[2], text.place))
    if not any(DICE_IN_TEXT.search(cell) for row in table.ordered for cell in row.cells):
        return None
    cells = [row.cells[table.column_index(column, text.place)] for row in table.ordered]
    if not any(map(DICE_IN_TEXT.search, cells)):
        return None
    throws = [DiceRoll("") if fold(cell) in NOTHING else fixed_throw(cell) for cell in cells]
    if not table.chooser:
        formula = Formula(key, key.place).bind(game.formulas.vocabulary)
        return lambda inputs: throws[table.index_at(formula.exact(inputs.number))]
    chosen = _chosen_row(game, table, key)

    def step(inputs: DiceInputs) -> DiceRoll:
        index = chosen(inputs.state) if inputs.state else None
        return DiceRoll("") if index is None else throws[index]

    return step


def _key_and_column(typed: Text) -> tuple[Text, str]:
    both = re.fullmatch(r"(.*)[,:]([^()]*)", typed)
    key, column = both.groups() if both else (typed, "")
    return Text(key.strip(), typed.place), column.strip()


def _chosen_row(game: Game, table: Table, key: Text) -> Callable[[CharacterState], int | None]:
    field = game.rules.fields.find(key)
    if not field or field.name != table.chooser:
        cause = f"the rows of {table.name} are the choices of {table.chooser}"
        raise input_error(key.place, f"{cause}; type {table.name}({table.chooser}, …)")
    if not table.ordered:
        raise InputError  # The table has its own message.
    rows = list(enumerate(table.ordered))
    return lambda state: next((at for at, row in rows if field.number(state, row.key)), None)
