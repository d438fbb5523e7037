"""`[[references]]` to the ruleset, to characters, to headings and to the index."""

import re

from sheetgen.markdown.context import MarkdownContext
from sheetgen.markdown.lines import BAR, Heading
from sheetgen.markdown.references import as_typed, keyword_of, phrase
from sheetgen.markdown.resolver import Resolver
from sheetgen.markdown.scope import Scope
from sheetgen.markdown.syntax import links, wikilinks
from sheetgen.markdown.tree import Node
from sheetgen.markdown.writer import Writer
from sheetgen.model.scale import Prose


def resolve(node: Node, resolver: Resolver) -> None:
    """Turns a reference into a `link`, or into a `term` that holds the text which it prints."""
    typed, *rest = re.split(rf"\\?[|{BAR}]", " ".join(node.content.split()), maxsplit=1)
    typed, shown = typed.strip(), rest[0].strip() if rest else None
    scope = resolver.scope(node, node.markup)
    if wikilinks.resolve(node, resolver, scope, typed, shown):
        return
    keyword, target = keyword_of(scope, typed)
    instead = as_typed(scope, typed, shown) if scope.inherited else None
    node.type, node.children = "term", [Node("text", instead or "")]
    if keyword == "see":

        def find(context: MarkdownContext, at: Scope) -> Heading:
            return context.find_heading(target, at) or context.outline.find(target, at)

        if heading := resolver.attempt(node, scope, find, reads_without=bool(instead)):
            node.children = [Node("text", shown)] if shown else []
            links.lead_to(heading, node, resolver, titled=not shown)
    elif found := resolver.attempt(
        node, scope, lambda _, at: phrase(at, typed, shown), reads_without=bool(instead)
    ):
        node.meta["term"] = found.term
        node.children = [Node("text", found.text)]
        if isinstance(found.text, Prose):
            node.children = prose_nodes(scope.game.fill(found.text), "softbreak")


def prose_nodes(prose: str, line_break: str) -> list[Node]:
    """A ruleset's prose, where `**bold**` is the only markup. `line_break` is a node's type."""
    nodes = []
    for part in re.split(r"(\*\*.+?\*\*|\n)", prose):
        if bold := re.fullmatch(r"\*\*(.+)\*\*", part):
            nodes.append(Node("strong", children=[Node("text", bold[1])], tag="b", paired=True))
        else:
            nodes.append(Node(line_break if part == "\n" else "text", part))
    return nodes


def write_term(node: Node, writer: Writer) -> str:
    """A reference's text, with an anchor if the index leads to it."""
    anchor = writer.first_use(node.meta.get("anchor", ""))
    if not anchor:
        return writer.write(node.children)
    # WeasyPrint breaks lines badly round an empty element, so an unseen term holds a word joiner.
    return f'<span id="{anchor}">{writer.write(node.children) or "&#x2060;"}</span>'
