"""Binds the columns and options of a list, and checks its keys."""

from sheetgen.model import limits
from sheetgen.model.problems import Problems
from sheetgen.model.scale import Scale
from sheetgen.model.text import Text, fold, quoted
from sheetgen.rules.dice.expression import DiceFormula, DiceStep
from sheetgen.rules.game import Game
from sheetgen.rules.sections.dice_value import dice_named
from sheetgen.rules.sections.lists.keys import Column, ListKeys
from sheetgen.rules.sections.lists.reading import read_cell

_OPTION_KEYS = (
    "text",
    "also",
    "specify",
    "free",
    "always",
    "times",
    "cost",
    "adds",
    "gives",
    "allows",
    "needs",
    "when",
)


def resolve(section: ListKeys, game: Game, problems: Problems) -> None:
    """Does for a list what `Section.resolve` says."""
    with problems:
        game.scale_named(section.qualities)
    for key, count in {"lines": section.lines, "spare": section.spare}.items():
        if not 0 <= count <= limits.BOXES:
            problems.error(section.name.place, f"{key} runs from 0 to the limit of {limits.BOXES}")
    start = section.at_start
    amounts = [start.slots, start.at_least, start.at_most, section.cost, section.times]
    game.formulas.bind_levels(Scale(), amounts, problems)
    numeric = [name for name, c in section.columns.items() if c.type in ("number", "level")]
    for column in section.columns.values():
        column.ladder = game.scale_named(column.scale)
        if column.type == "dice":
            with problems:
                _bind_dice(game, column, numeric)
        else:
            game.formulas.bind([column.becomes], problems, *numeric)
        if column.roll and column.name not in numeric:
            message = f"only a number rolls with the game's dice; give {column.name} “type: number”"
            problems.error(column.name.place, message)
        with problems:
            column.fallback = read_cell(game, column, column.default) if column.default else None
        if column.default_needs:
            needed = _column_named(section, game, column.default_needs, problems)
            column.default_needs = needed.name if needed else None
        for name, cases in column.default_by.items():
            with problems:
                if other := _column_named(section, game, name, problems):
                    read = {fold(case): read_cell(game, column, t) for case, t in cases.items()}
                    column.cases[other.name] = read
    for option in section.options.values():
        game.formulas.bind_levels(Scale(), [option.cost, option.times], problems)
        for name, text in option.columns.items():
            with problems:
                if found := _column_named(section, game, name, problems):
                    option.stated[found.name] = read_cell(game, found, text)
    _resolve_style(section, game, problems)


def _bind_dice(game: Game, column: Column, numeric: list[Text]) -> None:
    """In `becomes`, the column's own name stands for the dice that the entry gives."""

    def find(text: Text) -> DiceStep | None:
        if fold(text) == fold(column.name):
            return lambda inputs: inputs.own
        return dice_named(game, text)

    if typed := column.becomes:
        column.becomes, column.final_dice = None, DiceFormula(typed, typed.place)
        column.final_dice.bind(game.formulas.vocabulary.including(*numeric), find)


def _resolve_style(section: ListKeys, game: Game, problems: Problems) -> None:
    game.formulas.bind([section.capacity], problems)
    for key in ("boxes", "size", "bold", "group_by"):
        name = getattr(section, key)
        column = name and _column_named(section, game, name, problems)
        setattr(section, key, column.name if column else None)
        if column and key in ("boxes", "size") and column.type != "number":
            message = f"{key} takes a column of numbers; give {column.name} “type: number”"
            problems.error(name.place, message)
    is_inline = section.style == "inline"
    unmet = {
        "size needs “capacity: …”": section.size and not section.capacity,
        "capacity needs “style: list”": section.capacity and section.style != "list",
        "clocks need “boxes: …”, a column": section.style == "clocks" and not section.boxes,
        "groups need “group by: …”, a column": section.groups and not section.group_by,
        "group by needs “style: inline”": section.group_by and not is_inline,
        "bold needs “style: inline”": section.bold and not is_inline,
    }
    for message, applies in unmet.items():
        if applies:
            problems.error(section.name.place, f"in {section.name}, {message}")


def _column_named(section: ListKeys, game: Game, name: Text, problems: Problems) -> Column | None:
    """Columns may share their names, so a removed one is not dropped from the rest on loading."""
    column = section.columns.find(name)
    if not column and fold(name) not in game.removed:
        fix = game.advice(name, [*section.columns, *_OPTION_KEYS])
        problems.error(name.place, f"{section.name} has no column {quoted(name)}; {fix}")
    return column
