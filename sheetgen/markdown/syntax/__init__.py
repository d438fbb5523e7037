"""Everything that we add to CommonMark, or print in our own way. Each kind is one module.

A module may have a markdown-it plugin, which makes tokens; a rule that resolves their node under
the game's rules; and a rule that writes it as HTML. Without those, markdown-it's own apply.
"""

from collections.abc import Callable
from typing import NamedTuple

from sheetgen.markdown.lines import BOXES
from sheetgen.markdown.resolver import Resolver
from sheetgen.markdown.syntax import (
    boxes,
    direction,
    endings,
    figures,
    footnotes,
    headings,
    images,
    line_breaks,
    link_definitions,
    links,
    lists,
    paragraphs,
    references,
    text,
    typed_tables,
)
from sheetgen.markdown.tree import Node
from sheetgen.markdown.writer import Writer


class NodeRule(NamedTuple):
    """What is done with one type of node."""

    resolve: Callable[[Node, Resolver], None] | None = None
    write: Callable[[Node, Writer], str] | None = None


PLUGINS = (
    boxes.plugin,
    references.plugin,
    footnotes.plugin,
    line_breaks.plugin,
    link_definitions.plugin,
)

RULES = {
    **dict.fromkeys(BOXES, NodeRule(boxes.resolve, boxes.write)),
    **dict.fromkeys(lists.KINDS, NodeRule(lists.resolve)),
    "heading": NodeRule(headings.resolve, headings.write),
    "paragraph": NodeRule(write=paragraphs.write),
    "fence": NodeRule(figures.resolve_fence),
    "figure": NodeRule(write=figures.write),
    "table": NodeRule(typed_tables.resolve, figures.write),
    "tr": NodeRule(typed_tables.resolve_row),
    "inline": NodeRule(endings.resolve),
    "text": NodeRule(text.resolve, text.write),
    "direction": NodeRule(write=direction.write),
    "ruling_mark": NodeRule(write=endings.write_mark),
    "footnote_reference": NodeRule(footnotes.resolve_note),
    "call": NodeRule(footnotes.resolve_call, footnotes.write_call),
    "reference": NodeRule(references.resolve),
    "term": NodeRule(write=references.write_term),
    "link": NodeRule(links.resolve, links.write),
    "image": NodeRule(images.resolve, images.write),
    "hardbreak": NodeRule(write=line_breaks.write),
}
