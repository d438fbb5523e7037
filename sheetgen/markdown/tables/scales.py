"""`table Ladder, Difficulty`: scales side by side."""

from sheetgen.markdown.tables.drawn import DrawnCell, DrawnTable
from sheetgen.markdown.tables.request import TableRequest
from sheetgen.model.scale import Scale
from sheetgen.model.text import Text
from sheetgen.rules.dice.odds import percent


def table(request: TableRequest) -> DrawnTable:
    """A row for each level, the best first."""
    word, scope, way = request.word, request.scope, request.game.rules.dice.way
    scales = dict(_scale(request, typed) for typed in request.subjects())
    first = next(iter(scales.values()))
    named = {rung.level for scale in scales.values() for rung in scale.values()}
    levels = request.levels("rows", sorted(named, key=way.merit, reverse=True)).levels
    rows: list[list[str | DrawnCell]] = [[way.numeral(first, level)] for level in levels]
    table = DrawnTable("", [word("table level")], ["number"], rows)
    for name, scale in scales.items():
        names = {rung.level: rung.name for rung in scale.values()}
        table.add(name, "name" if scale is first else "text", map(names.get, levels))
    for extra in request.chosen("columns", ("text", "odds"), ["text"] if len(scales) == 1 else []):
        if extra == "text":
            texts = {rung.level: rung.text for rung in first.values()}
            table.add(word("table meaning"), "text", map(texts.get, levels))
        # A house rule's dice may no longer roll the levels of an inherited ladder.
        elif first and (scope.way().rolls_levels or not scope.inherited):
            if way.LEVEL_IS_DICE:
                raise scope.input_error("the dice depend on the level; use “table chances”")
            chances = (percent(way.plain_success(level)) for level in levels)
            table.add(word("table odds", dice=way.dice_name()), "number", chances)
    return table


def _scale(request: TableRequest, typed: str) -> tuple[Text, Scale]:
    scales = request.game.rules.scales
    if name := scales.spelling(typed):
        return name, scales[name]
    raise request.scope.unknown("scale", typed, scales)
