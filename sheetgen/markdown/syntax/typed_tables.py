"""Tables typed with bars. figures.py writes them."""

from markdown_it.rules_block.table import escapedSplit

from sheetgen.markdown.dialects.rows import SPANNED
from sheetgen.markdown.resolver import Resolver
from sheetgen.markdown.syntax.endings import apply_ending
from sheetgen.markdown.syntax.figures import FormattedText
from sheetgen.markdown.tables.drawn import ColumnKind, DrawnTable
from sheetgen.markdown.tree import Node

_ALIGNED: dict[object, ColumnKind] = {"text-align:center": "center", "text-align:right": "right"}


def resolve(node: Node, resolver: Resolver) -> None:
    """Keeps the rows that are left as a DrawnTable, in `meta["figure"]`."""
    rows = [row.children for group in node.children for row in group.children]
    node.left_out = not rows
    if rows:
        kinds = [_ALIGNED.get(cell.attrs.get("style"), "left") for cell in rows[0]]
        head, *body = ([FormattedText(cell.children) for cell in row] for row in rows)
        for row in body:
            while row[-1] == SPANNED and len(row) > 1:
                row.pop()
        for cell in (cell for row in rows for cell in row if cell.plain == SPANNED):
            cell.children[0].children.clear()
        node.meta["figure"] = DrawnTable("", [*head], kinds, [[*row] for row in body])


def apply_endings(row: Node, resolver: Resolver) -> None:
    """What a row needs comes before all its cells: without that, they may well be broken."""
    for cell in row.children:
        apply_ending(cell.children[0], resolver)


def check_row(row: Node, resolver: Resolver) -> None:
    """Refuses a row with more cells than the header, since the parser drops the rest.

    A row for the GM alone is marked as that.
    """
    if resolver.line_of(row).is_gm_row and row.children:
        row.children[-1].children.append(Node("text", f" ({resolver.context.game.word('gm')})"))
    typed = escapedSplit(resolver.line_of(row).text.lstrip(" \t>").removeprefix("|").rstrip(" \t|"))
    if len(typed) > len(row.children) and not row.left_out:
        resolver.problems.error(
            resolver.scope(row).place,
            f"this row has {len(typed)} cells and its header {len(row.children)}, so the rest "
            "would be lost; add a column to the header, or type \\| for a bar inside a cell",
        )
