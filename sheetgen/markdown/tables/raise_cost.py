"""`table Skills, Attributes: raise cost`: the cost of each step up."""

from sheetgen.markdown.tables.drawn import DrawnTable
from sheetgen.markdown.tables.request import TableRequest
from sheetgen.model.text import format_number

#: How many steps there are, where no scale says.
_STEPS_SHOWN = 6


def table(request: TableRequest) -> DrawnTable:
    """A row for each level that can be reached, and a column for each section."""
    word, scope, advancement = request.word, request.scope, request.game.rules.advancement
    sections = [request.traits(name) for name in request.subjects()]
    first, rungs = sections[0], sections[0].ladder.rungs
    low = rungs[0].level if rungs else first.default_of(None)
    high = rungs[-1].level if rungs else low + _STEPS_SHOWN
    high = first.highest.number if first.highest else high
    levels = request.levels("rows", first.ladder.between(low + 1, high)).levels
    # Between two dice, as in `rows: 6 to 10`, there is no level to pay for.
    levels = [level for level in levels if first.ladder.between(level, level)]
    table = DrawnTable.of_names(word("table raise to"), request.level_heads(levels, first.ladder))
    for section in sections:
        if not section.raise_cost or not advancement:
            message = f"{section.name} has no raise cost, or the ruleset no advancement, to show"
            raise scope.input_error(message)
        table.title = word("table cost in", currency=advancement.currency)
        head = section.name if len(sections) > 1 else advancement.currency
        costs = (scope.value(section.raise_cost, level=level) for level in levels)
        table.add(head, "number", map(format_number, costs))
    return table
