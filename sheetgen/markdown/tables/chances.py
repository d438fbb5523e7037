"""`table chances`: the chance that each level succeeds against each difficulty."""

import math

from sheetgen.markdown.tables.drawn import DrawnCell, DrawnTable, chance_cell
from sheetgen.markdown.tables.grid import GRID_SIZE, grid_of, usual_levels
from sheetgen.markdown.tables.request import TableRequest
from sheetgen.model.scale import Scale


def table(request: TableRequest) -> DrawnTable:
    """A row for each level, and a column for each difficulty."""
    word, advantage = request.word, request.number("advantage")
    way = request.scope.way(advantage)
    rows = request.levels("rows", usual_levels(request.game))
    if set(rows.levels).isdisjoint(rows.scale.levels.values()):
        rows = rows._replace(scale=Scale())
    results = list(way.results(0, advantage))
    spread = results[len(results) // 5 :: math.ceil(len(results) / GRID_SIZE)]
    columns = request.levels("columns", rows.levels if way.rolls_levels else spread)
    if not way.rolls_levels and not set(columns.levels) <= set(columns.scale.levels.values()):
        columns = columns._replace(scale=Scale())

    def cell(level: int, difficulty: int) -> DrawnCell:
        return chance_cell(way.chance(level, difficulty, advantage))

    labels = request.labels(word("table level"), word("table difficulty"))
    table = grid_of(request, labels, rows, columns, cell)
    table.title = word("table chances")
    return table
