"""Reads an SVG within the limits, and writes out again only what draws the picture."""

import base64
from collections.abc import Callable
from urllib.parse import unquote, unquote_to_bytes
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from sheetgen.load.svg.names import ATTRIBUTES, LINKS, SVG, URL, XLINK, address_in, tag_of
from sheetgen.load.svg.styles import Properties, font_faces, resolve_styles
from sheetgen.load.svg.visible import remove_unseen
from sheetgen.model import limits

#: Takes the bytes of an embedded picture, and gives its media type and its clean bytes.
Cleaner = Callable[[bytes], tuple[str, bytes]]

_LINKS_OUT = "links to another file, which a build never reads; embed it in the SVG"
_TOO_INTRICATE = (
    f"is past the limit of {limits.SVG_ELEMENTS:,} shapes in {limits.SVG_NESTING} levels; "
    "export it as PNG"
)


def clean_svg(data: bytes, clean_embedded: Cleaner) -> bytes:
    """The drawing alone. Raises ValueError, whose text follows the file's name in a message."""
    root = _parse(data)
    by_id = {element.attrib["id"]: element for element in _last_first(root) if element.get("id")}
    _check_size(root, by_id)
    fonts = font_faces(root)
    addresses = map(address_in, URL.finditer(fonts))
    if "@import" in fonts.lower() or not all(link.startswith("data:") for link in addresses):
        raise ValueError(_LINKS_OUT)
    styles = resolve_styles(root)
    linked = remove_unseen(root, styles, by_id)
    links = _Links(linked, by_id, clean_embedded)
    for element in root.iter():
        element.attrib = _attributes(element, styles[element], links)
    if fonts:
        ElementTree.SubElement(root, f"{{{SVG}}}style").text = fonts
    ElementTree.register_namespace("", SVG)
    ElementTree.register_namespace("xlink", XLINK)
    drawing: bytes = ElementTree.tostring(root, "utf-8")
    return drawing


def _parse(data: bytes) -> Element:
    # Before the tree is built, which would take many times the file's size.
    if data.count(b"<") - data.count(b"</") > 2 * limits.SVG_ELEMENTS:
        raise ValueError(_TOO_INTRICATE)
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise ValueError(f"is not a readable SVG ({error}); save it again") from None
    if root.tag != f"{{{SVG}}}svg":
        raise ValueError(f'is not an SVG: its <svg> needs xmlns="{SVG}"')
    return root


def _last_first(root: Element) -> list[Element]:
    """Of two elements with one id, the first counts."""
    return list(root.iter())[::-1]


def _check_size(root: Element, by_id: dict[str, Element]) -> None:
    """Counts a shape each time that <use> repeats it, since a few lines can stand for millions."""
    pending, count = [(root, 0)], 0
    while pending:
        element, depth = pending.pop()
        parts = list(element)
        if tag_of(element) == "use":
            names = (unquote(element.get(key, "")[1:]) for key in LINKS)
            parts += {by_id[name] for name in names if name in by_id}
        pending += [(part, depth + 1) for part in parts]
        count += len(parts)
        if depth > limits.SVG_NESTING or count > limits.SVG_ELEMENTS:
            raise ValueError(_TOO_INTRICATE)


class _Links:
    """Numbers the elements that are linked to, since an id like `ambush` tells a story."""

    def __init__(self, linked: list[Element], by_id: dict[str, Element], clean: Cleaner) -> None:
        self.ids = {element: f"i{number}" for number, element in enumerate(linked)}
        self.by_id = by_id
        self.clean = clean

    def target(self, link: str) -> str:
        """What a link becomes."""
        if not link or link.startswith("#"):
            element = self.by_id.get(unquote(link[1:]))
            return "#none" if element is None else f"#{self.ids.get(element, 'none')}"
        if not link.startswith("data:"):
            raise ValueError(_LINKS_OUT)
        header, _, content = link.partition(",")
        data = unquote_to_bytes(content)
        try:
            media_type, data = self.clean(base64.b64decode(data) if "base64" in header else data)
        except ValueError as error:
            raise ValueError(f"holds a picture that {error}") from None
        return f"data:{media_type};base64,{base64.b64encode(data).decode()}"

    def in_css(self, css: str) -> str:
        """The same for each url() in a value."""
        return URL.sub(lambda url: f"url({self.target(address_in(url))})", css)


def _attributes(element: Element, style: Properties, links: _Links) -> dict[str, str]:
    kept = {key: links.in_css(value) for key, value in element.items() if key in ATTRIBUTES}
    if style:
        kept["style"] = links.in_css(";".join(f"{name}:{value}" for name, value in style.items()))
    if element in links.ids:
        kept["id"] = links.ids[element]
    for key in LINKS:
        if key in element.attrib and tag_of(element) != "a":
            kept[key] = links.target(element.attrib[key].strip())
    return kept
