"""markdown-it's tokens as a tree, which the rules in syntax/ change in place.

The library's own tree keeps both tokens of every pair, which doubles the memory of a long book.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Any

from markdown_it.token import Token

#: Shared, since nearly every node has none.
_NO_ATTRS: Mapping[str, Any] = MappingProxyType({})


@dataclass(eq=False, slots=True)
class Node:
    """A block or a piece of text. Most fields are those of its token."""

    type: str
    content: str = ""
    children: list["Node"] = field(default_factory=list)
    #: What its rule has worked out.
    meta: dict[str, Any] = field(default_factory=dict)
    attrs: Mapping[str, Any] = field(default_factory=lambda: _NO_ATTRS)
    tag: str = ""
    markup: str = ""
    info: str = ""
    map: list[int] | None = None
    block: bool = False
    hidden: bool = False
    #: Whether it was an opening and a closing token.
    paired: bool = False
    parent: "Node | None" = field(default=None, repr=False)
    #: Set on a node that does not print. Its parent drops it once its children are resolved.
    left_out: bool = False
    #: The blocks that then take its place, if it has been divided.
    parts: Sequence["Node"] = ()

    @property
    def plain(self) -> str:
        """The text that it prints, without its formatting."""
        if "plain" in self.meta:
            return str(self.meta["plain"])
        if not self.children:
            return " " if self.tag == "br" else self.content
        between = " " if self.block and self.paired else ""
        return between.join([child.plain for child in self.children])

    def upwards(self) -> Iterator["Node"]:
        """This node and those that hold it, innermost first, without the root."""
        if self.parent is not None:
            yield self
            yield from self.parent.upwards()

    def inside(self, kind: str) -> "Node | None":
        """The nearest node of this type that holds this one."""
        holders = self.parent.upwards() if self.parent else ()
        return next((holder for holder in holders if holder.type == kind), None)


def add_tokens(parent: Node, tokens: Iterable[Token]) -> None:
    """Gives `parent` a child for each token, or pair of tokens with what lies between them."""
    for token in tokens:
        if token.nesting < 0:
            parent = parent.parent or parent
            continue
        node = Node(
            token.type.removesuffix("_open"),
            token.content,
            meta=token.meta,
            attrs=token.attrs or _NO_ATTRS,
            tag=token.tag,
            markup=token.markup,
            info=token.info,
            map=token.map,
            block=token.block,
            hidden=token.hidden,
            paired=token.nesting > 0,
            parent=parent,
        )
        parent.children.append(node)
        if node.paired:
            parent = node
        elif token.children:
            add_tokens(node, token.children)


def walk(nodes: Iterable[Node]) -> Iterator[Node]:
    """These nodes and all that they hold, in reading order."""
    pending = list(nodes)[::-1]
    while pending:
        yield (node := pending.pop())
        if node.children:
            pending += node.children[::-1]


def find_all(nodes: Iterable[Node], kind: str) -> list[Node]:
    """Every node of this type in or among `nodes`."""
    return [node for node in walk(nodes) if node.type == kind]


def plain_text(blocks: Iterable[Node]) -> str:
    """The text of several blocks, with a space between them."""
    return " ".join(block.plain for block in blocks)
