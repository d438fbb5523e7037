"""`table outcomes`: the chance of each outcome at each level. `table results`: what gives each."""

from sheetgen.markdown.tables.drawn import DrawnTable, chance_cell
from sheetgen.markdown.tables.grid import rolling_levels
from sheetgen.markdown.tables.request import TableRequest
from sheetgen.rules.dice import THE_ROLL
from sheetgen.rules.dice.outcomes import Outcomes


def chances(request: TableRequest) -> DrawnTable:
    """A row for each level, and a column for each outcome."""
    word, advantage = request.word, request.number("advantage")
    outcomes, rows = _outcomes(request), rolling_levels(request, advantage)
    span = (request.chosen("show", ("exactly", "or better")) or ["exactly"])[0]
    (label,) = request.labels(word("table level"))
    table = DrawnTable.of_names(label, request.level_heads(*rows), word(f"table outcome {span}"))
    for rank, outcome in enumerate(outcomes.ranked):
        column = (outcomes.chance(rank, level, advantage, span) for level in rows.levels)
        # Nobody asks for the chance of a failure or better.
        if span == "exactly" or not outcomes.by_result or rank >= outcomes.least_success:
            table.add(outcome.name, "number", map(chance_cell, column))
    return table


def results(request: TableRequest) -> DrawnTable:
    """A row for each outcome, the best first."""
    word, outcomes = request.word, _outcomes(request)
    best_first = outcomes.ranked[::-1]
    table = DrawnTable.of_names(word("table outcome"), (each.name for each in best_first))
    table.add(word("table roll"), "center", map(outcomes.rolled_on, range(len(best_first))[::-1]))
    table.add(word("table meaning"), "text", (each.text for each in best_first))
    return table


def _outcomes(request: TableRequest) -> Outcomes:
    typed, scope = request.get("roll")
    return scope.outcomes(typed or THE_ROLL)
