"""Images from the game's folder."""

from pathlib import PurePosixPath
from urllib.parse import unquote

from markupsafe import Markup

from sheetgen.load.marks import may_show_picture
from sheetgen.markdown.resolver import Resolver
from sheetgen.markdown.syntax.paragraphs import is_text
from sheetgen.markdown.tree import Node
from sheetgen.markdown.writer import Writer
from sheetgen.model.text import Text

IMAGE_PIXELS = 2000


def resolve(node: Node, resolver: Resolver) -> None:
    """Finds the file, and takes the text in the brackets as its description."""
    scope = resolver.scope(node, "![")
    name = Text(unquote(node.attrs["src"]), scope.place)
    if not scope.gm and not may_show_picture(name, "put it in a ::: gm", resolver.problems):
        node.left_out = True
        return
    # A file's name may give a secret away, and some programs make it the description.
    is_described = node.plain not in ("", name, PurePosixPath(name).name)
    alt = node.plain if is_described else resolver.context.game.word("picture")
    node.children, node.meta["plain"] = [], ""
    if not name:
        message = "this image names no file; type it like ![A map](map.png)"
        resolver.problems.error(name.place, message)
    with resolver.problems:
        renderer = resolver.context.renderer
        url = renderer.game_picture(name, IMAGE_PIXELS, anywhere=True)
        node.attrs = {**node.attrs, "src": url, "alt": alt}


def write(node: Node, writer: Writer) -> str:
    """The image with its caption: under it in a figure, and else beside it."""
    image = Markup('<img src="{src}" alt="{alt}">').format_map(node.attrs)
    is_figure = (paragraph := node.inside("paragraph")) and not is_text(paragraph)
    caption = Markup("<figcaption>{}</figcaption>" if is_figure else " <small>{}</small>")
    return image + caption.format(node.attrs["title"]) if "title" in node.attrs else image
