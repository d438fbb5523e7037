"""`table Skills: at start`: the starting slots, or else the cost of each level."""

from sheetgen.markdown.tables.drawn import DrawnTable
from sheetgen.markdown.tables.request import TableRequest
from sheetgen.model.text import format_number


def table(request: TableRequest) -> DrawnTable:
    """A row for each level that a trait may start at."""
    word, section = request.word, request.traits(request.subject)
    start, default = section.at_start, section.default_of(None)
    lowest, highest = section.starting_range
    if start.slots:
        merit = request.game.rules.dice.way.merit
        slots = sorted(start.slots.rows, key=lambda slot: -merit(slot[0]))
        amounts = {level: count for level, count in slots if level != default}
        if (rest := len(section.options) - sum(amounts.values())) > 0:
            amounts[default] = rest
    elif start.costs:
        amounts = dict(start.costs.rows)
    elif start.points is not None and lowest is not None and highest is not None:
        levels = section.ladder.between(lowest, highest)
        amounts = {level: section.ladder.steps(default, level) for level in levels}
    else:
        fix = "give it slots, costs, or points with a lowest and a highest level"
        message = f"{section.name} has no starting levels to show; under “at start”, {fix}"
        raise request.scope.input_error(message)

    heads = request.level_heads(amounts, section.ladder)
    title = word("table at start", name=section.name)
    table = DrawnTable.of_names(word("table level"), heads, title)
    head = word("table how many" if start.slots else "table cost")
    table.add(head, "number", map(format_number, amounts.values()))
    if start.at_most and not start.slots:
        most = dict(start.at_most.rows)
        table.add(word("table at most"), "number", (str(most.get(level, "")) for level in amounts))
    return table
