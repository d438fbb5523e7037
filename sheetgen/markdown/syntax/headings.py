"""Headings, with the numbers and anchors that outline.py has given them."""

from sheetgen.markdown.lines import Heading
from sheetgen.markdown.resolver import Resolver
from sheetgen.markdown.tree import Node
from sheetgen.markdown.writer import Writer

#: The level of a book's heading that is no part of its outline, as in a box or a list.
_MINOR = 4


def resolve(node: Node, resolver: Resolver) -> None:
    """Keeps the line's Heading in `meta["heading"]`. One in a list or a quote has none."""
    node.meta.update(heading=resolver.line_of(node).heading, in_gm_file=resolver.source.gm)


def write(node: Node, writer: Writer) -> str:
    """A card's headings have no numbers or anchors, and rank below its title."""
    heading: Heading | None = node.meta["heading"]
    level, number, anchor = max(2, int(node.tag[1])), "", ""
    if writer.context.is_book or writer.context.handout:
        level, anchor = _MINOR, heading.anchor if heading else ""
        if heading and not heading.boxed:
            level, number = heading.level, heading.number
    return writer.context.renderer.fragment(
        "markdown/heading.html",
        title=writer.write(node.children),
        level=level,
        number=number,
        anchor=writer.first_use(anchor),
        gm=bool(heading) and node.meta["in_gm_file"],
    )
