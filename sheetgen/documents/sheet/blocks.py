"""The body of a sheet: the ruleset's layout, with each section's view under its heading."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from sheetgen.documents.sheet.geometry import SheetPage
from sheetgen.model.text import Text
from sheetgen.render.renderer import Renderer
from sheetgen.rules.computed import ComputedCharacter
from sheetgen.rules.sections.view import View, ViewContext
from sheetgen.rules.views import view_of


@dataclass
class Block:
    #: Its template is sheet/<kind>.html.
    kind: str
    name: str
    title: str
    hint: str
    text: str
    #: The ruled lines that follow it.
    lines: int
    body: View


#: A row is a list of columns, and a column a list of blocks.
Rows = list[list[list[Block]]]


def block_rows(renderer: Renderer, character: ComputedCharacter, page: SheetPage) -> Rows:
    """The rows of the sheet, without the sections and columns that have nothing to show."""
    rows = []
    for columns in _rows_of_names(renderer, page):
        context = ViewContext(renderer.game, character, page.room(len(columns)))
        filled = [list(_blocks(renderer, names, context)) for names in columns]
        if any(filled):
            rows.append([column for column in filled if column])
    return rows


def _rows_of_names(renderer: Renderer, page: SheetPage) -> Iterator[Sequence[tuple[Text, ...]]]:
    for row in renderer.game.rules.sheet.rows:
        yield [row.across]
        if page.columns > 1:
            yield [row.left, row.right]
        else:
            yield from ([row.left], [row.right])


def _blocks(renderer: Renderer, names: tuple[Text, ...], context: ViewContext) -> Iterator[Block]:
    for name in names:
        section = context.game.blocks[name]
        if view := view_of(section, context):
            number = renderer.citations.get(name)
            hints = (view.hint, context.game.fill(section.hint), number and f"§{number}")
            yield Block(
                kind=view.template,
                name=name,
                title=view.title or name,
                hint=" · ".join(filter(None, hints)),
                text=renderer.rich(section.text),
                lines=view.ruled,
                body=view,
            )
