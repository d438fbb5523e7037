"""`table Skills`: the traits of a section, in their groups."""

from sheetgen.markdown.tables.drawn import DrawnTable
from sheetgen.markdown.tables.options import option_name
from sheetgen.markdown.tables.request import TableRequest
from sheetgen.rules.sections import Traits


def table(request: TableRequest) -> DrawnTable:
    """A row for each trait. Those without a group come last."""
    word, section = request.word, request.section(Traits)
    options = [section.options[name] for name in request.chosen("only", section.options)]
    groups = sorted(dict.fromkeys(option.group for option in options), key=lambda group: not group)
    options.sort(key=lambda option: groups.index(option.group))
    defaults = [
        request.game.formulas.with_numbers(section.default_formula(option))
        or section.level_label(section.default_of(option))
        for option in options
    ]
    usual = ["default", "text"] if len(set(defaults)) > 1 else ["text"]
    columns = request.chosen("columns", ("default", "text"), usual)

    table = DrawnTable.of_names(word("name"), map(option_name, options), section.name)
    for column in columns:
        if column == "default":
            table.add(word("table default"), "text", defaults)
        else:
            table.add(word("table covers"), "text", (option.text for option in options))
    if any(groups) and columns:
        group_of_row = [option.group for option in options]
        for group in reversed(groups):
            table.rows.insert(group_of_row.index(group), [group or word("other")])
    return table
