"""`table opposed`: win, tie and loss when both sides roll."""

from sheetgen.markdown.tables.drawn import DrawnTable, chance_cell
from sheetgen.markdown.tables.request import TableRequest
from sheetgen.model.text import signed


def table(request: TableRequest) -> DrawnTable:
    """A row for each number of levels by which one side leads."""
    word, way = request.word, request.scope.way(opposed=True)
    leads = request.levels("rows", range(3, -4, -1)).levels
    against = request.number("level", way.usual_level)
    levels = {lead: way.scale.above(against, lead) for lead in leads}
    request.scope.way(0, against, *levels.values(), opposed=True)
    title = word("table opposed", dice=way.dice_name(opposed=True))
    if way.usual_levels:
        title = word("table opposed to", level=way.rating(against))
    return DrawnTable(
        title=title,
        head=[word("table lead"), word("table win"), word("table tie"), word("table loss")],
        kinds=["name", "number", "number", "number"],
        rows=[
            [signed(lead), *map(chance_cell, way.opposed(level, against))]
            for lead, level in levels.items()
        ],
    )
