"""`table chances`: the chance that each level succeeds against each difficulty."""

from sheetgen.markdown.tables.drawn import DrawnCell, DrawnTable, chance_cell
from sheetgen.markdown.tables.grid import grid_of, rolling_levels
from sheetgen.markdown.tables.request import TableRequest
from sheetgen.model.scale import Scale


def table(request: TableRequest) -> DrawnTable:
    """A row for each level, and a column for each difficulty."""
    word, advantage = request.word, request.number("advantage")
    way = request.scope.way(advantage)
    rows = rolling_levels(request, advantage)
    usual = rows.levels if way.rolls_levels else way.difficulties(advantage)
    columns = request.levels("columns", usual)
    if not way.rolls_levels and not set(columns.levels) <= set(columns.scale.levels.values()):
        columns = columns._replace(scale=Scale())

    def cell(level: int, difficulty: int) -> DrawnCell:
        return chance_cell(way.success(level, difficulty, advantage))

    labels = request.labels(word("table level"), word("table difficulty"))
    table = grid_of(request, labels, rows, columns, cell)
    table.title = word("table chances")
    return table
