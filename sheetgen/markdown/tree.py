"""markdown-it's tree of tokens, with what the rules in syntax/ need of it."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode


class Node(SyntaxTreeNode):
    """A block or a piece of text. Its rule keeps what it has worked out in `meta`."""

    #: Set on a node that does not print. Its parent drops it once its children are resolved.
    left_out = False

    @property
    def plain(self) -> str:
        """The text that it prints, without its formatting."""
        token = self.token or self.nester_tokens.opening  # type: ignore[union-attr]
        if self.children and "plain" not in token.meta:
            between = " " if token.block and token.nesting else ""
            return between.join([child.plain for child in self.children])
        return str(token.meta.get("plain", " " if token.tag == "br" else token.content))

    def retype(self, kind: str, content: str = "") -> None:
        """Gives a node that has no closing token another type and content."""
        self.token = self.token and self.token.copy(type=kind, content=content)

    @cached_property
    def annotated(self) -> list["Node"]:
        """The nodes in this one that have `meta`, in reading order. Ask once it is resolved."""
        return [node for node in self.walk() if node.meta]

    def upwards(self) -> Iterator["Node"]:
        """This node and those that hold it, innermost first, without the root."""
        if self.parent is not None:
            yield self
            yield from self.parent.upwards()


def new_node(kind: str, content: str = "", children: Iterable[Node] = (), **meta: object) -> Node:
    """A node that nobody typed, such as the text that a reference stands for."""
    node = Node([Token(kind, "", 0, content=content, meta=meta)], create_root=False)
    node.children = list(children)
    return node


def find_all(nodes: Iterable[Node], kind: str) -> list[Node]:
    """Every annotated node of this type in or among `nodes`, which are resolved."""
    return [inner for node in nodes for inner in node.annotated if inner.type == kind]


def plain_text(blocks: Iterable[Node]) -> str:
    """The text of several blocks, with a space between them."""
    return " ".join(block.plain for block in blocks)
