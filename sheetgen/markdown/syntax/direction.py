"""Hebrew, Arabic and other text that runs from right to left.

WeasyPrint puts each piece of text in order, but not the pieces: two such words change places if one
is bold. So every run of pieces in one direction gets an element that says which it is.
"""

import re
from dataclasses import replace

from sheetgen.markdown.resolver import Resolver
from sheetgen.markdown.tree import Node
from sheetgen.markdown.writer import Writer

_SCRIPTS = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_RIGHT_TO_LEFT = re.compile(f"[{_SCRIPTS}]")
_LETTER = re.compile(r"[^\W\d_]")
_WORD = re.compile(rf"([{_SCRIPTS}]+|[^\W{_SCRIPTS}]+)")


def is_right_to_left(block: Node) -> bool:
    """Whether the block's first run of text is, once that is resolved."""
    if block.type == "direction" or not block.children:
        return block.meta.get("direction") == "rtl"
    return is_right_to_left(block.children[0])


def _direction_of(node: Node) -> str:
    """`rtl` or `ltr`, by its first letter; empty if it has none."""
    if not (letter := _LETTER.search(node.plain)):
        return ""
    return "rtl" if _RIGHT_TO_LEFT.match(letter[0]) else "ltr"


def mark_runs(inline: Node, resolver: Resolver) -> None:
    """Gathers the children of a run of text into `direction` nodes, if any is right-to-left."""
    # Only a reference or an entity prints letters that were not typed.
    is_as_typed = "[[" not in inline.content and "&" not in inline.content
    if not _RIGHT_TO_LEFT.search(inline.content if is_as_typed else inline.plain):
        return
    base = _direction_of(inline) or "ltr"
    other = "rtl" if base == "ltr" else "ltr"
    words = [word for child in inline.children for word in _words(child)]
    # One letter for each word. A run takes in the spaces and signs between its words.
    initials = "".join(_direction_of(word)[:1] or " " for word in words)
    runs = list(re.finditer(f"{other[0]}( *{other[0]})*", initials))
    for run in reversed(runs):
        span = slice(*run.span())
        words[span] = [Node("direction", children=words[span], meta={"direction": other})]
    inline.children = [Node("direction", children=words, meta={"direction": base})]


def _words(node: Node) -> list[Node]:
    """The node cut into words and what stands between them, each with its own emphasis."""
    if node.type == "text":
        return [Node("text", part) for part in _WORD.split(node.content) if part]
    if node.type not in ("strong", "em", "s"):
        return [node]
    return [replace(node, children=[word]) for child in node.children for word in _words(child)]


def write(node: Node, writer: Writer) -> str:
    """A run of text in one direction."""
    return f'<span dir="{node.meta["direction"]}">{writer.write(node.children)}</span>'
