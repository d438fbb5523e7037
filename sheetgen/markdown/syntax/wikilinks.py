"""`[[Note]]`, `[[Note#Heading|text]]` and `![[map.png]]`, as Obsidian writes them.

The ruleset's names come first. Any other name that no note has is a mistaken reference, and so an
error, unless the book links its notes in this way and the name is not like one of the ruleset's.
"""

import re
from pathlib import PurePosixPath

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from sheetgen.load.files import PICTURE_SUFFIXES
from sheetgen.markdown.lines import BAR
from sheetgen.markdown.references.term import is_of_the_ruleset
from sheetgen.markdown.resolver import Resolver
from sheetgen.markdown.scope import Scope
from sheetgen.markdown.syntax import links
from sheetgen.markdown.tree import Node
from sheetgen.model.patterns import late_pattern
from sheetgen.model.text import closest

_EMBED = late_pattern(r"!\[\[([^\[\]]{1,1000})\]\]")
#: How like one of the ruleset's names a word must be, to be taken for a slip.
_SLIP = 0.8


def plugin(parser: MarkdownIt) -> None:
    """Adds embeds. A note is in the book already, so one that is embedded is a link to it."""
    parser.inline.ruler.before("link", "embed", _parse_embed)


def _parse_embed(state: StateInline, silent: bool) -> bool:
    if silent or not (embed := _EMBED.match(state.src, state.pos, state.posMax)):
        return False
    name, *rest = re.split(rf"\\?[|{BAR}]", embed[1])
    name = name.strip()
    if PurePosixPath(name.partition("#")[0]).suffix.lower() in PICTURE_SUFFIXES:
        token = state.push("image", "img", 0)
        token.attrs, token.info = {"src": name.partition("#")[0].replace("%", "%25")}, "embed"
        token.children = [Token("text", "", 0, content="|".join(rest))]
    elif state.pending[-1:].strip():
        return False  # As in `Roll![[Will]]`.
    else:
        token = state.push("reference", "", 0)
        token.content, token.info = embed[1], "embed"
    token.markup, state.pos = embed[0], embed.end()
    return True


def resolve(node: Node, resolver: Resolver, scope: Scope, typed: str, shown: str | None) -> bool:
    """Makes a link of a reference that means a note or a heading. Returns whether it did."""
    file, sign, anchor = typed.partition("#")
    outline = resolver.context.outline
    if re.match(r"[@=]|[^#]*:", typed) or is_of_the_ruleset(scope, typed):
        return False
    if not (sign or node.info == "embed" or outline.has_file(file)):
        has_notes = scope.layer in (resolver.context.handout or outline).layers_of_notes
        has_notes = has_notes or scope.layer in outline.layers_of_notes
        if closest(typed, scope.game.terms, _SLIP) or (scope.game.terms and not has_notes):
            return False
    title = anchor.rpartition("#")[2]
    words = title if title and not title.startswith("^") else file.rpartition("/")[2]
    node.type, node.children = "link", [Node("text", shown or words or title.lstrip("^"))]
    links.follow(node, resolver, scope, file, title)
    return True
