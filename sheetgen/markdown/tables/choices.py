"""`table Role`: the choices of a field."""

from sheetgen.markdown.tables.drawn import DrawnTable
from sheetgen.markdown.tables.options import text_with_adds
from sheetgen.markdown.tables.request import TableRequest
from sheetgen.rules.sections import Field


def table(request: TableRequest) -> DrawnTable:
    """A row for each choice, with its text and what it adds."""
    field = request.section(Field)
    table = DrawnTable.of_names(field.name, field.choices)
    table.add(request.word("table meaning"), "text", map(text_with_adds, field.choices.values()))
    return table
