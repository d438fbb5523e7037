"""A random table that a sheet's layout names."""

from typing import ClassVar

from sheetgen.model.keys import keyed
from sheetgen.model.widths import column_widths
from sheetgen.rules.sections.base import Section
from sheetgen.rules.sections.view import View, ViewContext
from sheetgen.rules.tables import Table
from sheetgen.rules.tables.printing import PrintedTable, for_browser, printed_table


@keyed
class RandomTableView(View):
    template: str = "random_table"
    table: PrintedTable
    widths: list[float]
    rolls: dict[str, object]


@keyed
class RandomTableBlock(Section):
    FORM: ClassVar = "entries"

    table: Table

    def view(self, result: None, context: ViewContext) -> View:
        table = self.table
        assert table.throw
        printed = printed_table(table, table.public_indexes, context.room)
        return RandomTableView(
            hint=table.throw.text,
            table=printed,
            widths=column_widths(printed.head, printed.rows, context.room),
            rolls=for_browser(table),
        )
