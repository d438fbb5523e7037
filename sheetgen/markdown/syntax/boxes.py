"""`::: example` and the other boxes. A box's node has the box's kind as its type.

Its `attrs` are those of attributes.py. A `div` is a box from another program that draws no frame.
"""

from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markupsafe import Markup

from sheetgen.markdown.lines import Line
from sheetgen.markdown.resolver import Resolver
from sheetgen.markdown.syntax.paragraphs import is_text
from sheetgen.markdown.tree import Node, find_all, plain_text
from sheetgen.markdown.writer import Writer
from sheetgen.model.text import fold

_LABELLED = ("example", "ruling", "gm")
#: A box of fewer letters is not split over pages.
_SHORT = 420


class BoxParts(NamedTuple):
    """What a box's node keeps in `meta["parts"]`."""

    title: list[Node]
    body: list[Node]
    #: A ruling's, without the word “Reason”. It prints in a book's appendix alone.
    reason: list[Node]


def plugin(parser: MarkdownIt) -> None:
    """Makes tokens of the boxes that reader.py has found."""
    ends = ["paragraph", "reference", "blockquote", "list"]
    parser.block.ruler.before("table", "box", _parse, {"alt": ends})


def _parse(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    lines: list[Line] = state.env["lines"]
    box = lines[start].opens
    if box is None or silent:
        return box is not None
    last = next((index for index in range(start, end) if lines[index].closes is box), end)
    opening = state.push(f"{box.kind}_open", box.element, 1)
    opening.map, opening.attrs = [start, last], {**box.attributes}
    state.push("box_title_open", "", 1).hidden = True
    state.push("inline", "", 0).content = box.title
    state.push("box_title_close", "", -1).hidden = True
    # Without this, a paragraph would run on into the closing line.
    outer_end, state.lineMax = state.lineMax, last
    state.md.block.tokenize(state, start + 1, last)
    state.lineMax, state.line = outer_end, last + 1
    state.push(f"{box.kind}_close", "", -1)
    return True


def resolve(node: Node, resolver: Resolver) -> None:
    """Divides a box into its parts. Its children are then what prints where it stands."""
    title = [child for child in node.children if child.type == "box_title"]
    parts = node.meta["parts"] = BoxParts(title, node.children[len(title) :], [])
    if node.type == "back" and resolver.context.is_book:
        message = "only a card has a back; use ::: note for a sidebar"
        resolver.problems.error(resolver.scope(node).place, message)
    if node.type == "ruling" and resolver.context.is_book:
        _move_reason(parts, resolver.context.game.word("reason"))
        box = resolver.line_of(node).opens
        node.children = [] if box and "appendix" in box.settings else [*title, *parts.body]


def _move_reason(parts: BoxParts, word: str) -> None:
    for index, block in enumerate(parts.body):
        if fold(block.plain).startswith(("reason:", f"{fold(word)}:")):
            parts.reason[:], parts.body[index:] = parts.body[index:], []
            break
    # The word and its colon may lie in several tokens, as in `**Reason**: …`.
    for text in find_all(parts.reason, "text"):
        _, colon, rest = text.content.partition(":")
        text.content = rest.lstrip()
        if colon:
            break


def write_div(node: Node, writer: Writer) -> str:
    """Its classes are kept apart from ours, in `data-class`."""
    styles = [f"text-align: {node.attrs['align']}"] if node.attrs.get("align") == "center" else []
    if "start" in node.attrs:
        styles.append(f"counter-reset: list-item {int(node.attrs['start']) - 1}")
    attributes = {"data-class": node.attrs.get("class"), "style": "; ".join(styles)}
    attributes["start"] = node.attrs.get("start")
    typed = (Markup(' {}="{}"').format(*pair) for pair in attributes.items() if pair[1])
    title, body, _ = node.meta["parts"]
    heading = f'<p class="lead-in"><b>{writer.write(title)}</b></p>' if plain_text(title) else ""
    return f"<{node.tag}{''.join(typed)}>{heading}{writer.write(body)}</{node.tag}>\n"


def write(node: Node, writer: Writer) -> str:
    """The label and the title run into the first paragraph, where there is one."""
    if not node.children:
        return ""
    title, body, _ = node.meta["parts"]
    title_html, opening, rest = writer.write(title), Markup(), writer.write(body)
    if body and is_text(body[0]):
        end = rest.index(">") + 1
        opening, rest = rest[:end], rest[end:]
    box = writer.context.renderer.fragment(
        "markdown/box.html",
        kind=node.type,
        label=writer.context.game.word(node.type) if node.type in _LABELLED else "",
        title=title_html,
        opening=opening,
        rest=rest,
        short=len(plain_text(body)) < _SHORT,
    )
    # Outside the template, so that the appendix finds a ruling whatever a game has made of that.
    anchor = writer.first_use(node.meta.get("anchor", ""))
    return f'<div id="{anchor}">{box}</div>' if anchor else box
