"""`table odds` and `chart odds`: the chance of each roll."""

import math

from sheetgen.markdown.tables.drawn import Bar, Chart, DrawnTable, chance_cell
from sheetgen.markdown.tables.request import TableRequest
from sheetgen.model.text import signed
from sheetgen.rules.dice.odds import exactly, percent

#: The most rows and bars that are shown unasked.
_MOST_RESULTS = 20


def table(request: TableRequest) -> DrawnTable:
    """A row for each result, the best first. `advantage:` gives a column for each amount."""
    word, way = request.word, request.scope.way()
    level = _level(request)
    advantages = request.levels("advantage", [0]).levels
    results = _results(request, level, _MOST_RESULTS)[::-1]
    title_key = "table odds of" if advantages == [0] else f"chart {way.GOAL}"
    title = word(title_key, dice=way.dice_name(level))
    table = DrawnTable.of_names(word("table roll"), map(way.result_text, results), title)
    if advantages == [0]:
        exact = (percent(exactly(way.results(level), result)) for result in results)
        table.add(word("table exactly"), "number", exact)
    else:
        table.over = word("table advantage")
    for advantage in advantages:
        head = signed(advantage) if table.over else word(f"table {way.GOAL}")
        request.scope.way(advantage, level)
        chances = (way.chance(level, result, advantage) for result in results)
        table.add(head, "number", map(chance_cell, chances))
    return table


def chart(request: TableRequest) -> Chart:
    """A bar for each result, the worst first."""
    advantage = request.number("advantage")
    level = _level(request)
    way = request.scope.way(advantage, level)
    show = "exactly" if request.chosen("show", (way.GOAL, "exactly")) == ["exactly"] else way.GOAL
    results = _results(request, level, max(9, min(_MOST_RESULTS, request.room // 5)))
    if show == "exactly":
        chances = [exactly(way.results(level, advantage), result) for result in results]
    else:
        chances = [way.chance(level, result, advantage) for result in results]
    tallest = max(chances) or 1
    bars = [
        Bar(way.result_text(result), percent(chance), float(chance / tallest))
        for result, chance in zip(results, chances, strict=True)
    ]
    return Chart(request.word(f"chart {show}", dice=way.dice_name(level)), bars)


def _level(request: TableRequest) -> int:
    """Whose dice are shown, in a game where that matters."""
    way = request.scope.way()
    level = request.number("level", way.usual_level) if way.LEVEL_IS_DICE else 0
    request.scope.way(0, level)
    return level


def _results(request: TableRequest, level: int, most: int) -> list[int]:
    """What the dice can roll, in even steps where that is too many to show."""
    results = request.scope.way().shown_results(level)
    return request.levels("rows", results[:: math.ceil(len(results) / most)]).levels
