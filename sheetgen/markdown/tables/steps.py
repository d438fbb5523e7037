"""`table Means`: one of the ruleset's step tables."""

from sheetgen.markdown.tables.drawn import DrawnTable
from sheetgen.markdown.tables.request import TableRequest
from sheetgen.model.scale import Scale
from sheetgen.model.text import format_number, parse_number
from sheetgen.rules.game import Game


def table(request: TableRequest) -> DrawnTable:
    """A row for each span of levels that give one result."""
    game, tables = request.game, request.game.rules.tables
    name = tables.spelling(request.scope.name(request.subject))
    assert name
    starts = sorted(tables[name], key=lambda level: level.number)
    named = next((level for level in starts if parse_number(level) is None), "")
    scale = next((one for one in game.rules.scales.values() if one.spelling(named)), Scale())
    # The first row holds below its level too, and the last above.
    lows = [None, *(start.number for start in starts[1:])]
    highs = [*(start.number - 1 for start in starts[1:]), None]
    labels = request.labels(game.word("table level"), name)
    table = DrawnTable("", labels, ["name", "text"])
    for start, low, high in zip(starts, lows, highs, strict=False):
        result = tables[name][start]
        shown = game.terms.spelling(result) or format_number(result.number)
        table.rows.append([span(game, scale, low, high), shown])
    return table


def span(game: Game, scale: Scale, low: int | None, high: int | None) -> str:
    """`Poor to Fair`, or `3 or more`. None is an open end, which runs as far as the scale does."""

    def name(level: int) -> str:
        return scale.name(level) or format_number(level)

    if low is not None and high is not None:
        both = game.word("from one to another", one=name(low), another=name(high))
        return name(low) if low == high else both
    if low is not None:
        is_top = scale and low == scale.rungs[-1].level
        return name(low) if is_top else game.word("or more", level=name(low))
    if high is not None:
        is_bottom = scale and high == scale.rungs[0].level
        return name(high) if is_bottom else game.word("or less", level=name(high))
    return "–"
