"""Tables and charts: those that a fenced block draws from the ruleset, and how all are written."""

import re
from dataclasses import replace
from typing import Self

from markupsafe import Markup

from sheetgen.markdown.context import MarkdownContext
from sheetgen.markdown.lines import FENCES
from sheetgen.markdown.resolver import Resolver
from sheetgen.markdown.scope import Scope
from sheetgen.markdown.syntax import stat_blocks
from sheetgen.markdown.syntax.references import prose_nodes
from sheetgen.markdown.tables import drawn
from sheetgen.markdown.tables.drawn import Chart, DrawnCell, DrawnTable, Figure, StatBlocks
from sheetgen.markdown.tree import Node, walk
from sheetgen.markdown.writer import Writer
from sheetgen.model.patterns import late_pattern
from sheetgen.model.scale import Prose
from sheetgen.model.text import fold, quoted
from sheetgen.model.widths import (
    BOOK,
    PLAIN,
    SOFT_HYPHEN,
    TIGHT,
    TableType,
    column_groups,
    column_widths,
    is_crowded,
)
from sheetgen.rules.game import Game
from sheetgen.rules.tables.printing import for_browser

#: A table of no more lines than this is not split over pages.
_SHORT = 8
#: A random table is read at a glance, so it stays whole up to a d10's length.
_SHORT_RANDOM = 11
#: A row of more lines may be split. WeasyPrint drops the header above one that it must keep whole
#: and cannot fit.
_TALL_ROW = 5
_MANY_COLUMNS = 8
#: The most letters in a column of numbers, and the fewest in one of prose.
_NUMBER, _PROSE = 6, 24
_LONG_WORD = late_pattern(r"[^\W\d]{8,24}")
#: Names of these kinds go into the index when a table lists them.
_INDEXED = ("trait", "list option", "state", "choice")
#: Fenced blocks that another program would not show as code.
_DRAWN_ELSEWHERE = late_pattern(
    r"\{|ad-|(mermaid|dataview(js)?|statblock|leaflet|math|query|base)$"
)


class FormattedText(str):
    """A cell's plain text, by which its column is measured, with the nodes that it prints."""

    nodes: list[Node]

    def __new__(cls, nodes: list[Node]) -> Self:
        text = super().__new__(cls, "".join(node.plain for node in nodes).strip())
        text.nodes = nodes
        return text


def resolve_fence(node: Node, resolver: Resolver) -> None:
    """Turns a block that asks for a table or a chart into a `figure`. Any other stays code."""
    kind, _, subject = node.info.strip().partition(" ")
    if _DRAWN_ELSEWHERE.match(fold(kind)):
        message = f"sheetgen cannot draw {quoted(kind)}, so this prints as code"
        resolver.report_once(node, "warning", message)
    if fold(kind) not in FENCES:
        return

    def draw(context: MarkdownContext, scope: Scope) -> Figure | None:
        return drawn(scope, fold(kind), subject.strip(), node.content, context.room)

    figure = node.meta["figure"] = resolver.attempt(node, resolver.scope(node), draw)
    node.left_out = figure is None
    node.type, node.content = "figure", ""
    if isinstance(figure, DrawnTable):
        for row in figure.rows:
            cells = zip(row, figure.kinds, strict=False)
            row[:] = [_formatted(cell, kind, resolver.context.game) for cell, kind in cells]
            for cell in row:
                node.children += cell.nodes if isinstance(cell, FormattedText) else []
        node.meta["plain"] = " ".join(map(" ".join, [figure.head, *cell_texts(figure)]))


def _formatted(cell: str | DrawnCell, kind: str, game: Game) -> str | DrawnCell:
    if isinstance(cell, Prose):
        cell = FormattedText(prose_nodes(game.fill(cell).strip(), "hardbreak"))
    text = cell.text if isinstance(cell, DrawnCell) else cell
    name = game.terms.spelling(text.removesuffix(" (…)")) if kind == "name" else None
    if name and game.terms[name] in _INDEXED:
        return FormattedText([Node("term", children=[Node("text", text)], meta={"term": name})])
    return cell


def cell_texts(table: DrawnTable) -> list[list[str]]:
    """The plain text of each cell under the header."""
    return [
        [cell.text if isinstance(cell, DrawnCell) else cell for cell in row] for row in table.rows
    ]


def is_cramped(figure: Figure, room: int) -> bool:
    """Whether this is a table that needs more than `room` letters to read well."""
    return isinstance(figure, DrawnTable) and is_crowded(figure.head, cell_texts(figure), room)


def write(node: Node, writer: Writer) -> str:
    """A table that is too wide is set tighter, and then in parts. On a screen, it can scroll."""
    figure: Figure = node.meta["figure"]
    if isinstance(figure, StatBlocks):
        return stat_blocks.write(figure, writer)
    if isinstance(figure, Chart):
        parts = [writer.context.renderer.fragment("markdown/chart.html", chart=figure)]
    else:
        style = _style(figure, writer)
        if style is TIGHT and not writer.screen:
            figure = _with_headings_hyphenated(figure, writer.context.game.rules.language)
        tables = [figure]
        if not any(1 < len(row) < len(figure.head) for row in figure.rows):
            groups = column_groups(figure.head, cell_texts(figure), writer.room, style=style)
            tables = [figure.only(columns) for columns in groups]
        parts = [_write_table(table, writer, style) for table in tables]
    return "".join(
        f'<div class="scrolls">{part}</div>' if writer.screen else part for part in parts
    )


def _style(table: DrawnTable, writer: Writer) -> TableType:
    """Large print and cards have no smaller type to go to."""
    context = writer.context
    if context.renderer.large or not (context.is_book or context.handout):
        return PLAIN
    # Many columns go tight sooner, which leaves one of prose more room.
    room = writer.room * 5 // 6 if len(table.head) > _MANY_COLUMNS else writer.room
    groups = column_groups(table.head, cell_texts(table), room, style=BOOK)
    return TIGHT if len(groups) > 1 else BOOK


def _with_headings_hyphenated(table: DrawnTable, language: str) -> DrawnTable:
    """Lets a long word over a narrow column break, which leaves a column of prose more room."""
    import pyphen

    def breakable(word: re.Match[str]) -> str:
        places = pyphen.Pyphen(lang=known, left=4, right=4).positions(word[0])
        middle = min(places, key=lambda place: abs(2 * place - len(word[0])), default=0)
        return SOFT_HYPHEN.join(filter(None, [word[0][:middle], word[0][middle:]]))

    known, head = pyphen.language_fallback(language), list(table.head)
    rows = [row for row in cell_texts(table) if len(row) == len(head)]
    widest = [max(map(len, column)) for column in zip(*rows, strict=True)]
    if not known or max(widest, default=0) < _PROSE:
        return table
    for index, width in enumerate(widest):
        if width <= _NUMBER and _LONG_WORD.search(head[index]) and _is_plain(head[index]):
            head[index] = _LONG_WORD.sub(breakable, head[index])
    return replace(table, head=head)


def _is_plain(text: str) -> bool:
    nodes = text.nodes if isinstance(text, FormattedText) else []
    return all(node.type in ("inline", "text") and not node.meta for node in walk(nodes))


def _write_table(table: DrawnTable, writer: Writer, style: TableType) -> Markup:
    def written(text: str) -> str:
        return writer.write(text.nodes) if isinstance(text, FormattedText) else str(text)

    room, texts = writer.room, cell_texts(table)
    widths = column_widths(table.head, texts, room, even=bool(table.over), style=style)
    lines = sum(1 + sum(map(len, row)) // (room * 0.8) for row in texts)
    tall = any(
        len(text) > _TALL_ROW * room * width / 100
        for row in (table.head, *texts)
        for text, width in zip(row, widths, strict=False)
    )
    return writer.context.renderer.fragment(
        "markdown/table.html",
        title=table.title,
        head=[written(text) for text in table.head],
        kinds=table.kinds,
        over=table.over,
        die=table.rolled.throw.text if table.rolled and table.rolled.throw else "",
        rolls=for_browser(table.rolled) if table.rolled and writer.screen else None,
        rows=[
            [cell if isinstance(cell, DrawnCell) else DrawnCell(written(cell)) for cell in row]
            for row in table.rows
        ],
        widths=widths,
        tall=tall,
        tight=style is TIGHT,
        short=lines <= (_SHORT_RANDOM if table.rolled else _SHORT) and not tall,
    )
