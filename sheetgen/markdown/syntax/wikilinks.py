"""`[[Note]]`, `[[Note#Heading|text]]` and `![[map.png]]`, as Obsidian writes them.

The ruleset's names come first. Any other name that no note has is a mistaken reference, and so an
error, unless the book links its notes in this way and the name is not like one of the ruleset's.
"""

import re
from pathlib import PurePosixPath

from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from sheetgen.load.files import PICTURE_SUFFIXES
from sheetgen.markdown.embeds import embedded
from sheetgen.markdown.lines import BAR, Heading
from sheetgen.markdown.references.term import is_of_the_ruleset
from sheetgen.markdown.resolver import Resolver
from sheetgen.markdown.scope import Scope
from sheetgen.markdown.syntax import links
from sheetgen.markdown.syntax.footnotes import NOTE
from sheetgen.markdown.titles import note_name
from sheetgen.markdown.tree import Node
from sheetgen.model import limits
from sheetgen.model.patterns import late_pattern
from sheetgen.model.text import closest, quoted

EMBED = late_pattern(r"!\[\[([^\[\]]{1,1000})\]\]")
#: How like one of the ruleset's names a word must be, to be taken for a slip.
_SLIP = 0.8
#: An embed counts as this many letters besides its own.
_LEAST_EMBED = 200


def read_embed(state: StateInline, embed: re.Match[str]) -> bool:
    """Makes a token of the embed of a picture or of a note."""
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
    token.markup = embed[0]
    return True


def resolve(node: Node, resolver: Resolver, scope: Scope, typed: str, shown: str | None) -> bool:
    """Makes a link of a reference that means a note or a heading. Returns whether it did."""
    file, sign, anchor = typed.partition("#")
    outline = resolver.context.outline
    if re.match(r"[@=]|[^#]*:", typed) or is_of_the_ruleset(scope, typed):
        return False
    if not (sign or node.info == "embed" or note_name(file) in outline.note_names):
        has_notes = scope.layer in (resolver.context.handout or outline).layers_of_notes
        has_notes = has_notes or scope.layer in outline.layers_of_notes
        if closest(typed, scope.game.terms, _SLIP) or (scope.game.terms and not has_notes):
            return False
    title = anchor.rpartition("#")[2]
    words = title if title and not re.match(r"\^|page=", title) else file.rpartition("/")[2]
    node.type, node.children = "link", [Node("text", shown or words or title.lstrip("^"))]
    heading = links.follow(node, resolver, scope, file, title)
    # A cell, a heading or a footnote has no room for blocks, so there it stays a link.
    paragraph = node.parent and node.parent.parent
    is_in_text = paragraph and paragraph.type == "paragraph" and not node.inside(NOTE)
    if heading and node.info == "embed" and is_in_text:
        _embed(node, resolver, scope, heading, whole=not title)
    return True


def _embed(node: Node, resolver: Resolver, scope: Scope, start: Heading, *, whole: bool) -> None:
    """Gives the node the blocks that it stands for. paragraphs.py sets them apart."""
    context = resolver.context
    passage = context.outline.passage_of.get(start.place.file)
    if not passage or context.embedded > limits.EMBEDDED_LETTERS:
        return
    part = embedded(passage, start, whole=whole)
    is_own_file = passage.source.path == resolver.source.path
    holds_itself = is_own_file and any(line.number == scope.place.line for line in part.lines)
    if holds_itself or start in resolver.embeds or len(resolver.embeds) == limits.EMBEDS:
        cause = f"{quoted(node.markup)} leads round in a circle, or over {limits.EMBEDS} notes deep"
        resolver.problems.warning(scope.place, f"{cause}, so it prints as a link")
        return
    # Finding a part costs about a letter's time for each line of its file.
    context.embedded += _LEAST_EMBED + len(passage.lines) + sum(len(x.text) for x in part.lines)
    if context.embedded > limits.EMBEDDED_LETTERS:
        cause = f"the embedded notes are past the limit of {limits.EMBEDDED_LETTERS:,} letters"
        resolver.problems.error(scope.place, f"{cause}; link to some, without the !")
        return
    node.type, node.children = "embed", resolver.read(part, (*resolver.embeds, start))
