"""Plain text, and breaks in it."""

from markdown_it.common.utils import escapeHtml

from sheetgen.markdown.resolver import Resolver
from sheetgen.markdown.tree import Node
from sheetgen.markdown.writer import Writer


def resolve(node: Node, resolver: Resolver) -> None:
    """Refuses a comment that hidden.py took for code, and the parser did not."""
    text = node.content
    if ("<!--" in text or "%%" in text) and not resolver.problems.has_errors:
        scope = resolver.scope(node, "<!--" if "<!--" in text else "%%")
        if not scope.gm:
            message = "this comment would print for all; close the ` or ``` before it"
            resolver.problems.error(scope.place, message)


def write(node: Node, writer: Writer) -> str:
    """As markdown-it would, but quicker: most nodes are text."""
    return escapeHtml(node.content)


def write_break(node: Node, writer: Writer) -> str:
    """The tag alone: markdown-it would add white space after it."""
    return "<br>"
