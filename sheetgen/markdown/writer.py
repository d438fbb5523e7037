"""Resolved nodes in, HTML out. A node with no rule of ours is written by markdown-it's."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

from sheetgen.markdown.context import MarkdownContext
from sheetgen.markdown.tree import Node, walk

#: On paper, the space before one of these moves inside it. See `Writer.write`.
_TAKE_A_SPACE = ("strong", "em", "s", "link", "term")


@dataclass
class Writer:
    """Writes one page. `dataclasses.replace` gives a writer for another part of the same page."""

    context: MarkdownContext
    parser: MarkdownIt
    rules: Mapping[str, Callable[[Node, "Writer"], str]]
    #: About how many letters fit across a table, where it is writing now.
    room: int
    screen: bool = False
    #: Where footnotes go. On a card, they follow the text and nothing links to them.
    notes: Literal["foot", "end", "card", "brackets"] = "card"
    #: The title of each heading that prints, by its anchor.
    titles: Mapping[str, str] = field(default_factory=dict)
    #: What stands for a page number until it is known.
    zeros: str = ""
    #: The ids that are on the page already, and the empty one of a node that has none.
    ids: set[str] = field(default_factory=lambda: {""})
    #: A space on its way into the next element.
    space: str = ""

    def write(self, nodes: Iterable[Node]) -> Markup:
        """The nodes as HTML, one after another."""
        pieces, self.space = [self.space], ""
        for node in nodes:
            # WeasyPrint may break a line far too early if a run of text ends in a space.
            if node.type in _TAKE_A_SPACE and not self.screen and _ends_in_a_space(pieces):
                # Inside an anchor, it could stand on the page before the term.
                anchors = {inner.meta.get("anchor", "") for inner in walk([node])}
                is_anchored = not anchors <= self.ids
                pieces[-1] = pieces[-1][:-1] + ("<span> </span>" if is_anchored else "")
                self.space = "" if is_anchored else " "
            rule = self.rules.get(node.type)
            if html := rule(node, self) if rule else self.standard(node):
                pieces.append(html)
        return Markup("".join(pieces))

    def standard(self, node: Node) -> str:
        """The node as markdown-it writes it, round its children."""
        if node.hidden:
            return self.write(node.children)
        if node.paired and not node.attrs:
            end = "\n" if node.block else ""
            return f"<{node.tag}>{self.write(node.children)}</{node.tag}>{end}"
        token = Token(node.type, node.tag, 0, {**node.attrs}, content=node.content, info=node.info)
        html = self.parser.renderer.render([token], self.parser.options, {})
        if node.paired:
            html += f"{self.write(node.children)}</{node.tag}>"
        return f"{html}\n" if node.block and not html.endswith("\n") else str(html)

    def first_use(self, anchor: str) -> str:
        """The anchor the first time that it is asked for, and then nothing: an id is unique."""
        is_new = anchor not in self.ids
        self.ids.add(anchor)
        return anchor if is_new else ""


def _ends_in_a_space(pieces: list[str]) -> bool:
    """Whether the last piece ends in a space that follows text, or that was just moved in."""
    tail = "".join(pieces[-2:])[-2:]
    return tail.endswith((" ", "\n")) and tail not in ("> ", ">\n")
