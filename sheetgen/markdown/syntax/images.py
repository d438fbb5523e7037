"""Images from the game's folder."""

from pathlib import PurePosixPath
from urllib.parse import unquote

from markupsafe import Markup

from sheetgen.markdown.resolver import Resolver
from sheetgen.markdown.tree import Node
from sheetgen.markdown.writer import Writer
from sheetgen.model.text import Text

IMAGE_PIXELS = 2000


def resolve(node: Node, resolver: Resolver) -> None:
    """Finds the file, and takes the text in the brackets as its description."""
    name, place = unquote(str(node.attrs["src"])), resolver.scope(node, "![").place
    node.attrs["alt"] = node.plain or PurePosixPath(name).stem
    node.children, node.meta["plain"] = [], ""
    if not name:
        resolver.problems.error(place, "this image names no file; type it like ![A map](map.png)")
    with resolver.problems:
        renderer = resolver.context.renderer
        node.attrs["src"] = renderer.game_picture(Text(name, place), IMAGE_PIXELS, anywhere=True)


def write(node: Node, writer: Writer) -> str:
    """The image alone. paragraphs.py gives it its caption."""
    return Markup('<img src="{src}" alt="{alt}">').format_map(node.attrs)
