"""Right-to-left text. model/direction.py says why it needs elements of its own."""

from dataclasses import replace

from sheetgen.markdown.resolver import Resolver
from sheetgen.markdown.tree import Node
from sheetgen.markdown.writer import Writer
from sheetgen.model.direction import RIGHT_TO_LEFT, in_runs, split_words


def is_right_to_left(block: Node) -> bool:
    """Whether the block's first run of text is, once that is resolved."""
    if block.type == "direction" or not block.children:
        return block.meta.get("direction") == "rtl"
    return is_right_to_left(block.children[0])


def mark_runs(inline: Node, resolver: Resolver) -> None:
    """Gathers the children of a run of text into `direction` nodes, if any is right-to-left."""
    # Only a reference or an entity prints letters that were not typed.
    is_as_typed = "[[" not in inline.content and "&" not in inline.content
    if not RIGHT_TO_LEFT.search(inline.content if is_as_typed else inline.plain):
        return
    words = [word for child in inline.children for word in _words(child)]
    inline.children = [in_runs(words, [word.plain for word in words], _run)]


def _run(words: list[Node], direction: str) -> Node:
    return Node("direction", children=words, meta={"direction": direction})


def _words(node: Node) -> list[Node]:
    """The node cut into words and what stands between them, each with its own emphasis."""
    if node.type == "text":
        return [Node("text", part) for part in split_words(node.content)]
    if node.type not in ("strong", "em", "s"):
        return [node]
    return [replace(node, children=[word]) for child in node.children for word in _words(child)]


def write(node: Node, writer: Writer) -> str:
    """A run of text in one direction."""
    return f'<span dir="{node.meta["direction"]}">{writer.write(node.children)}</span>'
