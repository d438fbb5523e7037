"""`<br>`, the only way to break a line in a table's cell."""

from markdown_it import MarkdownIt

from sheetgen.markdown.syntax.matching import inline_rule
from sheetgen.markdown.tree import Node
from sheetgen.markdown.writer import Writer


def plugin(parser: MarkdownIt) -> None:
    """Reads `<br>` as Markdown's own hard break."""
    rule = inline_rule("hardbreak", r"(?i)<(br)\s*/?>\n?", tag="br")
    parser.inline.ruler.before("autolink", "line_break", rule)


def write(node: Node, writer: Writer) -> str:
    """The tag alone: markdown-it would add white space after it."""
    return "<br>"
