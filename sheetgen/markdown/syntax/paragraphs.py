"""Paragraphs: of text, or of one image with its caption."""

from collections.abc import Iterable

from markupsafe import Markup

from sheetgen.markdown.resolver import Resolver
from sheetgen.markdown.syntax import lists
from sheetgen.markdown.syntax.direction import is_right_to_left
from sheetgen.markdown.tree import Node
from sheetgen.markdown.writer import Writer

#: A paragraph this short that ends in a colon stays with what it introduces.
_LEAD_IN = 200


def is_text(node: Node) -> bool:
    """Whether this is a paragraph, and more than an image."""
    if node.type != "paragraph":
        return False
    parts = node.children[0].children
    return len(parts) != 1 or parts[0].type != "image"


def is_lead_in(node: Node) -> bool:
    """Whether this is a short paragraph that introduces the next block."""
    return is_text(node) and len(text := node.plain) < _LEAD_IN and text.endswith(":")


def resolve(node: Node, resolver: Resolver) -> None:
    """Leaves out one of which nothing is left."""
    node.left_out = node.left_out or not any(part.children or part.meta for part in node.children)


def write(node: Node, writer: Writer) -> str:
    """An image alone is a figure. In a list with no blank lines, a paragraph has no tag."""
    inside = writer.write(node.children)
    if not is_text(node):
        return f"<figure>{inside}</figure>\n"
    lead_in = ' class="lead-in"' if is_lead_in(node) else ""
    direction = ' dir="rtl"' if is_right_to_left(node) else ""
    return inside if node.hidden else f"<p{lead_in}{direction}>{inside}</p>\n"


def run_together(blocks: Iterable[Node], writer: Writer) -> Markup:
    """Blocks as one run of text, each on a new line: for a footnote, or a card's headline."""
    lines = []
    for block in blocks:
        if block.type in (*lists.KINDS, "list_item"):
            bullet = "• " if block.type == "list_item" else ""
            lines.append(bullet + run_together(block.children, writer))
        else:
            lines.append(writer.write(block.children if is_text(block) else [block]))
    return Markup("<br>").join(filter(None, lines))
