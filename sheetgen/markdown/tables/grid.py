"""`table grid`: a formula of `row` and `column`. `table chances` shares its frame."""

from collections.abc import Callable

from sheetgen.markdown.tables.drawn import HEATS, DrawnCell, DrawnTable
from sheetgen.markdown.tables.request import LevelRange, TableRequest
from sheetgen.model.scale import Scale
from sheetgen.model.text import format_number
from sheetgen.rules.game import Game

#: The rows and columns that are shown unasked.
GRID_SIZE = 5


def table(request: TableRequest) -> DrawnTable:
    """Each cell is tinted by how high its number is."""
    typed, scope = request.get("formula")
    if not typed:
        raise scope.input_error("a grid needs a line like “formula: min(row, column)”")
    formula, form = scope.formula(typed, "row", "column"), request.get("as")
    rows = request.levels("rows", usual_levels(request.game))
    columns = request.levels("columns", rows.levels)
    results = {
        (row, column): scope.value(formula, row=row, column=column)
        for row in rows.levels
        for column in columns.levels
    }
    low, high = min(results.values()), max(results.values())

    def cell(row: int, column: int) -> DrawnCell:
        heat = (results[row, column] - low) * HEATS // max(1, high - low)
        return DrawnCell(form.scope.shown_as(results[row, column], form.typed), heat)

    return grid_of(request, request.labels("", "\u00a0"), rows, columns, cell)


def grid_of(
    request: TableRequest,
    labels: list[str],
    rows: LevelRange,
    columns: LevelRange,
    cell: Callable[[int, int], DrawnCell],
) -> DrawnTable:
    """Levels against levels. Columns have names where they fit across the page, else numbers."""
    heads = [columns.scale.name(level) for level in columns.levels]
    longest = max(len(word) for head in heads for word in head.split(" "))
    if not columns.scale or (longest + 1.5) * len(heads) + 12 > request.room:
        heads = request.level_heads(columns.levels, Scale())
        # The columns are numbers to reach, and no dice.
        if request.game.rules.dice.way.LEVEL_IS_DICE:
            heads = [format_number(level) for level in columns.levels]
    table = DrawnTable.of_names(labels[0], request.level_heads(*rows))
    table.over = labels[1]
    for head, column in zip(heads, columns.levels, strict=True):
        table.add(head, "number", (cell(row, column) for row in rows.levels))
    return table


def rolling_levels(request: TableRequest, advantage: int) -> LevelRange:
    """The `rows` of a table of chances: levels whose rolls are within the limits."""
    way = request.scope.way(advantage)
    rows = request.levels("rows", way.usual_levels or usual_levels(request.game))
    request.scope.way(advantage, *rows.levels)
    is_named = not set(rows.levels).isdisjoint(rows.scale.levels.values())
    return rows if is_named else rows._replace(scale=Scale())


def usual_levels(game: Game) -> list[int]:
    """Some levels upward from just under where traits start."""
    section = next(iter(game.rules.traits.values()), None)
    low = section.default_of(None) - 1 if section and not section.modifier else -1
    named = (section.ladder if section else game.ladder).levels.values()
    return [level for level in range(low, low + GRID_SIZE) if level in named or not named] or [0]
