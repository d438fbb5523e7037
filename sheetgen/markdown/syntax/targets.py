"""Places in the text that have an id, like `<a id="x">`, and so can be linked to."""

from sheetgen.markdown.resolver import Resolver
from sheetgen.markdown.tree import Node
from sheetgen.markdown.writer import Writer


def resolve(inline: Node, resolver: Resolver) -> None:
    """Keeps the targets that stand on the lines of a run of text, in `meta["targets"]`."""
    lines = resolver.lines[slice(*inline.map)] if inline.map else []
    if targets := [line.target for line in lines if line.target]:
        inline.meta["targets"] = targets


def target_titles(node: Node) -> dict[str, str]:
    """What the node's targets are called, by their anchors."""
    return {target.anchor: target.words for target in node.meta.get("targets", ())}


def write(inline: Node, writer: Writer) -> str:
    """A run of text, inside an element for each of its targets."""
    html: str = writer.write(inline.children)
    for anchor in target_titles(inline) if inline.meta else ():
        if anchor in writer.titles and writer.first_use(anchor):
            html = f'<span id="{anchor}">{html or "&#x2060;"}</span>'
    return html
