"""Plain text, and breaks in it."""

from markdown_it.common.utils import escapeHtml

from sheetgen.markdown.resolver import Resolver
from sheetgen.markdown.tree import Node
from sheetgen.markdown.writer import Writer
from sheetgen.model.patterns import late_pattern
from sheetgen.model.text import quoted

#: Liquid, attribute lists, CriticMarkup, LaTeX, callouts, a tag that was not read as one,
#: templates, variables, icons, and the rows of a table that was not read as one.
_MARKUP = late_pattern(
    r"\{[{%:]|\{[a-z-]+:[^\s}]|^\}\}|\{[.#][a-z]|\{(?:\+\+|--|–|~~|==)"
    r"|\$\$|\\(?<!\S\\)[a-z]{3,}|\$\\[a-z]+|\[![a-zA-Z]+\]"
    r"|<[a-z][\w-]* [\w-]+="
    r"|<%|\$\[|(?<![\w:]):(?:[a-z][a-z0-9_]+|[+-]1):(?![\w:])|^\|.*\||\|:?[-–—]+:?\|"
)
#: Each of those has one of these, which are much quicker to find.
_MARKUP_CUE = late_pattern(r"[{}$\\\[<|]|:\S")
#: Code that one of Obsidian's plugins would replace with its result.
_QUERY = late_pattern(r"\$= ?\w|= ?(this\.|\[\[|\w+\(this\.)|(VIEW|INPUT|BUTTON)\[")


def resolve(node: Node, resolver: Resolver) -> None:
    """Warns of markup that we do not know.

    Refuses a comment that hidden.py took for code, and the parser did not.
    """
    text = node.content
    node.left_out = not text
    if markup := _MARKUP_CUE.search(text) and _MARKUP.search(text):
        line = resolver.line_of(node, markup[0]).text
        # With a backslash before it, it is meant as text.
        if markup[0] in line and f"\\{markup[0]}" not in line:
            message = (
                f"{quoted(markup[0])} starts markup that sheetgen does not know, so it prints "
                "as typed; remove it, or put it in `backticks`"
            )
            resolver.report_once(node, "warning", message, markup[0])
    if "**" in text and "**" in (first := resolver.line_of(node, "**")).text:
        message = f"a ** on line {first.number} makes nothing bold, so it prints; check its spaces"
        resolver.report_once(node, "note", message, "**")
    if ("<!--" in text or "%%" in text) and not resolver.problems.has_errors:
        scope = resolver.scope(node, "<!--" if "<!--" in text else "%%")
        if not scope.gm:
            message = "this comment would print for all; close the ` or ``` before it"
            resolver.problems.error(scope.place, message)


def resolve_code(node: Node, resolver: Resolver) -> None:
    """Warns of a query."""
    if _QUERY.match(node.content):
        message = "sheetgen cannot run this query, so it prints as code; type its result instead"
        resolver.report_once(node, "warning", message, node.content)


def write(node: Node, writer: Writer) -> str:
    """As markdown-it would, but quicker: most nodes are text."""
    return escapeHtml(node.content)


def write_break(node: Node, writer: Writer) -> str:
    """The tag alone: markdown-it would add white space after it."""
    return "<br>"
