"""Lists and quotes."""

from sheetgen.markdown.resolver import Resolver
from sheetgen.markdown.tree import Node

KINDS = ("bullet_list", "ordered_list", "blockquote")


def resolve(node: Node, resolver: Resolver) -> None:
    """Leaves out one whose every item has gone, and starts a list at its typed number."""
    resolver.resolve_children(node)
    node.left_out = not node.children
    if "start" in node.attrs:
        # WeasyPrint takes no notice of `start`.
        node.attrs["style"] = f"counter-reset: list-item {int(node.attrs['start']) - 1}"
