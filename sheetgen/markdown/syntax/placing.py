"""Where a block stands on its page: beside the text, across both columns, or on a page of its own.

Such a block is put into a node of the type `placed`, whose `info` is one of PLACES.
"""

from collections.abc import Iterator
from dataclasses import replace

from sheetgen.markdown.context import MarkdownContext
from sheetgen.markdown.syntax.figures import is_cramped
from sheetgen.markdown.syntax.paragraphs import is_lead_in, is_text
from sheetgen.markdown.tables.drawn import StatBlocks
from sheetgen.markdown.tree import Node, walk
from sheetgen.markdown.writer import Writer
from sheetgen.model.patterns import late_pattern

SIDES = ("left", "right")
#: The classes that place a picture. A box takes the sides and `wide`.
PLACES = ("full-page", "opener", "wide", *SIDES)
#: Other programs say `align-right`, `float-right` or `wrapRight`.
_OTHER_NAMES = late_pattern(r"\b(align-?|float-|pull-|wrap)(?=[lL]eft|[rR]ight)")
#: The share of the text's width that a sidebar has for its own text.
_SIDEBAR = 0.4
#: Fewer letters across a page leave too few for a sidebar and the text beside it.
_ROOM_FOR_A_SIDEBAR = 60
#: A longer caption could make a picture beside the text taller than its page.
_LONGEST_CAPTION = 160


def place_of(node: Node) -> str:
    """Where the attributes of an image or a box ask for it to stand, or ""."""
    classes = _OTHER_NAMES.sub("", node.attrs.get("class", "")).lower()
    asked = [*classes.split(), node.attrs.get("align")]
    return next((place for place in PLACES if place in asked), "")


def is_opener(block: Node) -> bool:
    """Whether this block is a picture that is to open a chapter."""
    picture = _picture_of(block)
    return bool(picture and place_of(picture) == "opener")


def arranged(blocks: list[Node], context: MarkdownContext) -> list[Node]:
    """The blocks of a chapter or a handout, each in its place."""
    result: list[Node] = []
    for block in _with_pictures_placed(blocks):
        if result and _stats_of(block) and _stats_of(result[-1]):
            _stats_of(result[-1]).extend(_stats_of(block))
        elif block.type != "placed" and (place := _place_of_block(block, context)):
            result.append(_placed(block, place))
        else:
            result.append(block)
    # What introduces a wide block would be stranded at the foot of a column.
    for index in range(len(result) - 1, 0, -1):
        before = result[index - 1]
        if result[index].info == "wide" and (before.type == "heading" or is_lead_in(before)):
            result[index - 1] = _placed(before, "wide")
    return result


def _stats_of(block: Node) -> StatBlocks:
    figure = block.meta.get("figure")
    return figure if isinstance(figure, StatBlocks) else StatBlocks()


def _placed(block: Node, place: str) -> Node:
    return Node("placed", children=[block], info=place, block=True)


def _picture_of(block: Node) -> Node | None:
    is_figure = block.type == "paragraph" and not is_text(block)
    return block.children[0].children[0] if is_figure else None


def _with_pictures_placed(blocks: list[Node]) -> Iterator[Node]:
    for block in blocks:
        if block.type in ("gm", "div") and not place_of(block):
            body = block.meta["parts"].body
            body[:] = list(_with_pictures_placed(body))
        for part in _apart(block) if is_text(block) else [block]:
            picture = _picture_of(part)
            place = _place_of_picture(picture) if picture else ""
            yield _placed(part, place) if place else part


def _apart(paragraph: Node) -> Iterator[Node]:
    """Each picture that has a place of its own, and then the rest of its paragraph."""
    inline = paragraph.children[0]
    for image in [node for node in inline.children if node.type == "image" and place_of(node)]:
        inline.children.remove(image)
        figure = Node("paragraph", block=True, parent=paragraph.parent)
        image.parent = Node("inline", children=[image], parent=figure)
        figure.children = [image.parent]
        yield figure
    if inline.meta or any(
        node.plain.strip() or not node.type.endswith(("text", "break")) for node in inline.children
    ):
        yield paragraph


def _place_of_picture(picture: Node) -> str:
    place = place_of(picture)
    if place != "wide" and len(picture.attrs.get("title", "")) > _LONGEST_CAPTION:
        return "" if place in SIDES else "wide"
    # The chapter has taken the opener that stood next to its heading.
    return "wide" if place == "opener" else place


def _place_of_block(block: Node, context: MarkdownContext) -> str:
    place, inside = place_of(block), list(walk([block]))
    if place in SIDES and not _has_cramped_table(inside, int(context.room * _SIDEBAR)):
        return place
    if not context.wide_room:
        return ""
    is_asked = any(place_of(node) == "wide" for node in inside)
    return "wide" if is_asked or _has_cramped_table(inside, context.room) else ""


def _has_cramped_table(nodes: list[Node], room: int) -> bool:
    return any(is_cramped(node.meta["figure"], room) for node in nodes if "figure" in node.meta)


def write(node: Node, writer: Writer) -> str:
    """In a narrow column, a sidebar takes the whole width."""
    context, (block,) = writer.context, node.children
    picture = _picture_of(block)
    has_room = not context.wide_room and context.room >= _ROOM_FOR_A_SIDEBAR
    is_beside = node.info in SIDES and bool(picture or has_room or writer.screen)
    if node.info == "wide":
        writer = replace(writer, room=context.wide_room or context.room)
    elif is_beside:
        writer = replace(writer, room=int(context.room * _SIDEBAR))
    return context.renderer.fragment(
        "markdown/placed.html",
        place=node.info,
        kind="picture" if picture else "block",
        is_beside=is_beside,
        width=(picture or block).attrs.get("width", ""),
        html=writer.write([block]),
    )
