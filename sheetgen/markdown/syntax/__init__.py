"""Everything that we add to CommonMark, or print in our own way. Each kind is one module.

A module may have a markdown-it plugin, which makes tokens; a rule that resolves their node under
the game's rules; and a rule that writes it as HTML. Without those, markdown-it's own apply.
"""

from collections.abc import Callable
from functools import partial

from mdit_py_plugins.deflist import deflist_plugin

from sheetgen.markdown.lines import BOXES
from sheetgen.markdown.resolver import Resolver, Step
from sheetgen.markdown.syntax import (
    attribute_lists,
    boxes,
    direction,
    endings,
    figures,
    footnotes,
    headings,
    html,
    images,
    link_definitions,
    links,
    lists,
    matching,
    paragraphs,
    placing,
    references,
    stars,
    targets,
    text,
    typed_tables,
    wikilinks,
)
from sheetgen.markdown.tree import Node
from sheetgen.markdown.writer import Writer

_INLINE: list[matching.InlineRule] = [
    ("[[", matching.REFERENCE, partial(matching.read_token, "reference")),
    ("[^", matching.CALL, partial(matching.read_token, "call")),
    ("*", matching.TIMES, matching.read_times),
    ("^[", footnotes.INLINE_NOTE, footnotes.read_inline_note),
    ("![[", wikilinks.EMBED, wikilinks.read_embed),
    ("{", attribute_lists.BRACES, attribute_lists.read),
]

PLUGINS = (
    boxes.plugin,
    partial(matching.plugin, rules=_INLINE),
    footnotes.plugin,
    link_definitions.plugin,
    html.plugin,
    stars.plugin,
    deflist_plugin,
)


def _finish_inline(node: Node, resolver: Resolver) -> None:
    targets.resolve(node, resolver)
    direction.mark_runs(node, resolver)


#: What resolves a type of node before its children are resolved.
BEFORE: dict[str, Step] = {
    "tr": typed_tables.apply_endings,
    "inline": endings.apply_ending,
    "image": images.resolve,
    "ordered_list": lists.keep_numbers,
}

#: What resolves it after them.
AFTER: dict[str, Step] = {
    **dict.fromkeys((*BOXES, "div"), boxes.resolve),
    **dict.fromkeys(lists.KINDS, lists.resolve),
    "heading": headings.resolve,
    "fence": figures.resolve_fence,
    "table": typed_tables.resolve,
    "tr": typed_tables.check_row,
    "inline": _finish_inline,
    "paragraph": paragraphs.resolve,
    "list_item": lists.mark_task,
    "tag": html.resolve,
    "inline_note": footnotes.resolve_inline_note,
    "text": text.resolve,
    "code_inline": text.resolve_code,
    "footnote_reference": footnotes.resolve_note,
    "call": footnotes.resolve_call,
    "reference": references.resolve,
    "link": links.resolve,
}

#: What writes it as HTML.
WRITE: dict[str, Callable[[Node, Writer], str]] = {
    **dict.fromkeys(BOXES, boxes.write),
    "div": boxes.write_div,
    "inline": targets.write,
    "checkbox": lists.write_checkbox,
    "heading": headings.write,
    "paragraph": paragraphs.write,
    "figure": figures.write,
    "table": figures.write,
    "text": text.write,
    "hardbreak": text.write_break,
    "direction": direction.write,
    "ruling_mark": endings.write_mark,
    "call": footnotes.write_call,
    "term": references.write_term,
    "link": links.write,
    "image": images.write,
    "placed": placing.write,
}
