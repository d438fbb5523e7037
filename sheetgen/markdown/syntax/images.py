"""Images from the game's folder, and those that the text itself holds."""

import os
import re
from pathlib import PurePosixPath
from urllib.parse import unquote

from markupsafe import Markup

from sheetgen.authoring.placing import path_from
from sheetgen.load.marks import may_show_picture
from sheetgen.markdown.attributes import Attributes, understood
from sheetgen.markdown.lines import BAR
from sheetgen.markdown.resolver import Resolver
from sheetgen.markdown.syntax.paragraphs import is_text
from sheetgen.markdown.syntax.placing import PLACES, place_of
from sheetgen.markdown.tree import Node
from sheetgen.markdown.writer import Writer
from sheetgen.model.patterns import late_pattern
from sheetgen.model.text import Text, closest, fold, quoted

IMAGE_PIXELS = 2000
#: For a picture that prints much larger or smaller than most.
_PIXELS = {"full-page": 3600, "opener": 1800, "left": 1000, "right": 1000}
_ACROSS_A_SHEET = 2500
_ON_THE_WEB = late_pattern(r"(https?:)?//", re.IGNORECASE)
_NOTION_ICON = late_pattern(r"https://(www|app)\.notion\.(so|com)/icons/")
#: Where web sites keep their pictures. One that was not copied with the text is no slip.
_OF_A_SITE = late_pattern(r"/(assets|images|img|static|uploads|media)/")


def resolve(node: Node, resolver: Resolver) -> None:
    """Finds the file, and takes the text in the brackets as its description.

    `attrs` also keeps what attributes.py makes of the image's size, side and classes.
    """
    scope, address = resolver.scope(node, "!["), str(node.attrs["src"])
    description, sized = _split_size(node.plain)
    node.children, node.meta["plain"] = [], ""
    name = Text(_file_name(node, resolver, address), scope.place)
    # A file's name may give a secret away, and some programs make it the description.
    is_described = description not in ("", unquote(address), PurePosixPath(name[:999]).name)
    if _NOTION_ICON.match(name):
        node.left_out = True
        return
    if _ON_THE_WEB.match(name) or (address and not name):
        _do_without(node, resolver, description if is_described else "")
        return
    is_file = not name.startswith("data:")
    if is_file and not (
        scope.gm or may_show_picture(name, "put it in a ::: gm", resolver.problems)
    ):
        node.left_out = True
        return
    if not name:
        message = "this image names no file; type it like ![A map](map.png)"
        resolver.problems.error(name.place, message)
    alt = description if is_described else resolver.context.game.word("picture")
    node.attrs = {**sized, **node.attrs, "alt": alt}
    _check_classes(node, resolver)
    with resolver.problems:
        pixels = _PIXELS.get(place_of(node), IMAGE_PIXELS)
        if resolver.context.wide_room and place_of(node) in ("opener", "wide"):
            pixels = _ACROSS_A_SHEET
        url = resolver.context.renderer.game_picture(name, pixels, anywhere=True)
        node.attrs = {**node.attrs, "src": url}


def _check_classes(node: Node, resolver: Resolver) -> None:
    for name in node.attrs.get("class", "").split():
        if not place_of(node) and (meant := closest(name, PLACES, 0.75)):
            message = f"a picture has no place {quoted(name)}; did you mean .{meant}?"
            resolver.report_once(node, "warning", message, name)


def _split_size(text: str) -> tuple[str, Attributes]:
    """Obsidian gives a width in pixels after the description, or a side: `A map|left|300`."""
    words, found = [], Attributes()
    for part in re.split(f"[|{BAR}]", text):
        size = re.fullmatch(r"([0-9]+)(?:x[0-9]+)?", part.strip())
        given = understood({"width": size[1]} if size else {"align": part.strip()})
        found |= given
        words += [] if given else [part]
    return "|".join(words), found


def _file_name(node: Node, resolver: Resolver, address: str) -> str:
    """An embed names a file in any folder, and a site's address starts at its top."""
    if address.startswith("data:"):
        return resolver.source.pictures.get(address, address)
    name, beside = unquote(address), resolver.source.path.parent
    is_embed = node.info == "embed"
    if not is_embed and not re.match("/[^/]", name):
        return name
    if is_embed and os.path.isfile(beside / name):  # noqa: PTH113
        return name
    path = resolver.context.pictures.get(fold(PurePosixPath(name).name))
    if path and (is_embed or fold(path.absolute().as_posix()).endswith(fold(name))):
        return path_from(beside, path).removeprefix("./")
    return "" if is_embed or _OF_A_SITE.match(name) else name


def _do_without(node: Node, resolver: Resolver, description: str) -> None:
    address = quoted(unquote(node.attrs["src"]))
    cause = f"there is no picture {address}"
    if _ON_THE_WEB.match(node.attrs["src"]):
        cause = f"{address} is an address, and a build never uses the network"
    message = f"{cause}, so it is left out; save it in the game folder"
    resolver.report_once(node, "warning", message, node.markup or node.attrs["src"])
    node.type, node.content, node.left_out = "text", description, not description
    del node.meta["plain"]


def write(node: Node, writer: Writer) -> str:
    """The image with its caption: under it in a figure, and else beside it."""
    # Its other side follows from its shape.
    side = next((side for side in ("width", "height") if side in node.attrs), None)
    size = Markup(' style="{}: {}"').format(side, node.attrs[side]) if side else ""
    image = Markup('<img src="{src}" alt="{alt}"{size}>').format_map({**node.attrs, "size": size})
    is_figure = (paragraph := node.inside("paragraph")) and not is_text(paragraph)
    caption = Markup("<figcaption>{}</figcaption>" if is_figure else " <small>{}</small>")
    return image + caption.format(node.attrs["title"]) if "title" in node.attrs else image
