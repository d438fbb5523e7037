"""Draws an SVG to pixels, so that nothing hidden, covered, clipped or off the page is left in it.

Each function raises ValueError, whose text follows the file's name in a message.
"""

import base64
import contextlib
import io
import re
import struct
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import unquote_to_bytes
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from sheetgen.load import fonts
from sheetgen.load.transparency import whiten_erased
from sheetgen.model import limits
from sheetgen.model.html_document import Embedded
from sheetgen.model.patterns import late_pattern

_SVG = "http://www.w3.org/2000/svg"
_FOLLOWS_LINKS = late_pattern(r"image|feImage|use|textPath|tref|pattern|filter|\w+Gradient")
_OUTSIDE_CSS = late_pattern(r"""@import|url\((?![\s"']*(#|data:))""", re.IGNORECASE)
_FOR_ANY_SCREEN = late_pattern(r"@media\s+(only\s+)?(all|screen)\s*\{", re.IGNORECASE)
_FONT_FACE = late_pattern(r"@font-face\s*\{([^}]*)\}")
_COMMENT = late_pattern(r"/\*.*?(\*/|$)", re.DOTALL)
_VARIABLE = late_pattern(r"(--[\w-]+)\s*:([^;}]{0,200})")
_VARIABLE_USE = late_pattern(r"var\(\s*(--[\w-]+)\s*,?((?:[^()]|\([^()]*\))*)\)")
_LIGHT_OR_DARK = late_pattern(r"light-dark\(([^(),]*(?:\([^()]*\))?),(?:[^()]|\([^()]*\))*\)")
#: What a drawing may hold if it is to stay as shapes: nothing that links, runs or needs a font.
_PLAIN_SHAPE = late_pattern(r"svg|g|path|rect|circle|ellipse|line|polyline|polygon")
_PLAIN_ATTRIBUTE = late_pattern(
    r"viewBox|width|height|d|points|c?[xy][12]?|r[xy]?|transform|opacity|(fill|stroke)[a-z-]*"
)
#: Links, variables and escapes; and arcs with no radius, which WeasyPrint draws wrongly.
_NOT_PLAIN = late_pattern(r"url|var|light-dark|\\|a\s*([\d.]+[ ,]+)?0[ ,]", re.IGNORECASE)
#: Put in the place of a linked picture, to find out whether that would show.
_STAND_IN = Embedded(
    "image/svg+xml",
    f'<svg xmlns="{_SVG}" viewBox="0 0 9 9"><path d="M0 0h9v9z" fill="#f0e"/></svg>'.encode(),
)

_LINKS_OUT = "links to another file, which a build never reads; embed it in the SVG"
_TOO_INTRICATE = (
    f"is past the limit of {limits.SVG_ELEMENTS:,} shapes in {limits.SVG_NESTING} levels; "
    "export it as PNG"
)


def flatten(data: bytes, pixels: int, prepare: Callable[[bytes], Embedded]) -> Embedded:
    """An SVG of the same size that holds only pixels, unless it asks to keep its plain shapes.

    `prepare` takes each picture inside it.
    """
    root, png = drawn(data, pixels, prepare)
    return _framed(_without_fringe(png), root) if png else _as_shapes(root)


def drawn(data: bytes, pixels: int, prepare: Callable[[bytes], Embedded]) -> tuple[Element, bytes]:
    """All of `flatten` that can fail. Returns the tree, and a PNG unless it keeps its shapes."""
    root = _parse(data)
    _check_size(root)
    if root.attrib.pop("data-keep", "") == "shapes" and all(map(_is_plain, root.iter())):
        return root, b""
    sheets = "".join(style.text or "" for style in root.iterfind(".//{*}style"))
    sheets = _COMMENT.sub("", sheets)
    if _OUTSIDE_CSS.search(sheets):
        raise ValueError(_LINKS_OUT)
    if sheets:
        _apply_styles(root, sheets)
    _fill_in_variables(root, {})
    _check_labels(root)
    linked = [element for element in root.iter() if _settle_links(element, prepare)]
    png = _draw(root, pixels, sheets)
    # A sketch that was traced and then hidden may still be linked, which does no harm.
    for image in linked:
        image.set("href", _STAND_IN.url)
    if linked and _draw(root, pixels, sheets) != png:
        raise ValueError(_LINKS_OUT)
    return root, png


def _parse(data: bytes) -> Element:
    # Before the tree is built, which would take many times the file's size.
    if data.count(b"<") - data.count(b"</") > 2 * limits.SVG_ELEMENTS:
        raise ValueError(_TOO_INTRICATE)
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise ValueError(f"is not a readable SVG ({error}); save it again") from None
    if root.tag != f"{{{_SVG}}}svg":
        raise ValueError(f'is not an SVG: its <svg> needs xmlns="{_SVG}"')
    return root


def _check_size(root: Element) -> None:
    """Counts a shape each time that <use> repeats it, since a few lines can stand for millions."""
    # Of two elements with one id, the first counts.
    by_id = {f"#{part.get('id')}": part for part in reversed(list(root.iter()))}
    pending, count = [(root, 0)], 0
    while pending:
        element, depth = pending.pop()
        parts = list(element)
        if element.tag == f"{{{_SVG}}}use" and _link_of(element) in by_id:
            parts.append(by_id[_link_of(element)])
        pending += [(part, depth + 1) for part in parts]
        count += len(parts)
        if depth > limits.SVG_NESTING or count > limits.SVG_ELEMENTS:
            raise ValueError(_TOO_INTRICATE)


def _is_plain(element: Element) -> bool:
    return (
        bool(_PLAIN_SHAPE.fullmatch(element.tag.removeprefix(f"{{{_SVG}}}")))
        and all(map(_PLAIN_ATTRIBUTE.fullmatch, element.keys()))
        and not _NOT_PLAIN.search(" ".join(element.attrib.values()))
    )


def _as_shapes(root: Element) -> Embedded:
    """Without comments or stray text."""
    for element in root.iter():
        element.tag = element.tag.removeprefix(f"{{{_SVG}}}")
        element.text = element.tail = None
    root.set("xmlns", _SVG)
    return Embedded("image/svg+xml", ElementTree.tostring(root))


def _apply_styles(root: Element, sheets: str) -> None:
    """Copies each rule to its elements. resvg knows few selectors, and a rule may hide a secret."""
    import cssselect2
    import tinycss2

    matcher = cssselect2.Matcher()
    rules = tinycss2.parse_stylesheet(sheets)
    for rule in rules:
        if rule.type == "qualified-rule":
            with contextlib.suppress(cssselect2.SelectorError):
                for selector in cssselect2.compile_selector_list(rule.prelude):
                    matcher.add_selector(selector, tinycss2.serialize(rule.content).strip("; \t\n"))
        elif rule.type == "at-rule" and _FOR_ANY_SCREEN.match(rule.serialize()):
            rules += tinycss2.parse_rule_list(rule.content)
    for wrapper in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree():
        matched = [css for *_, pseudo_element, css in matcher.match(wrapper) if not pseudo_element]
        element = wrapper.etree_element
        element.set("style", ";".join(filter(None, [*matched, element.get("style")])))


def _fill_in_variables(element: Element, inherited: dict[str, str]) -> None:
    """resvg would take var() and light-dark() for black."""
    variables = inherited | dict(_VARIABLE.findall(element.get("style", "")))
    for key in {"style", "fill", "stroke"} & element.attrib.keys():
        css = _VARIABLE_USE.sub(lambda use: variables.get(use[1], use[2]), element.attrib[key])
        element.set(key, _LIGHT_OR_DARK.sub(r"\1", css))
    for part in element:
        _fill_in_variables(part, variables)


def _check_labels(root: Element) -> None:
    """HTML cannot be drawn. In a <switch>, it comes with plain text to draw in its place."""
    replaceable = set(root.iterfind(".//{*}switch/{*}foreignObject"))
    for label in set(root.iterfind(".//{*}foreignObject")) - replaceable:
        if "".join(label.itertext()).strip():
            raise ValueError("has text in HTML, which would be lost; export it as PNG")


def _settle_links(element: Element, prepare: Callable[[bytes], Embedded]) -> bool:
    """Leaves no link that resvg could follow to a file. Says whether an <image> had one."""
    if _OUTSIDE_CSS.search(" ".join(element.attrib.values())):
        raise ValueError(_LINKS_OUT)
    name, link = element.tag.removeprefix(f"{{{_SVG}}}"), _link_of(element)
    element.attrib = {key: value for key, value in element.items() if not key.endswith("href")}
    if not link or not _FOLLOWS_LINKS.fullmatch(name):
        return False
    if link.startswith("data:"):
        try:
            link = prepare(_content_of(link)).url
        except ValueError as error:
            raise ValueError(f"holds a picture that {error}") from None
    elif name == "image":
        return True
    elif not re.fullmatch(r"#[^/\\]*", link):
        raise ValueError(_LINKS_OUT)
    element.set("href", link)
    return False


def _link_of(element: Element) -> str:
    link = element.get("href") or element.get("{http://www.w3.org/1999/xlink}href", "")
    return link.strip().replace("%20", " ")


def _content_of(url: str) -> bytes:
    header, _, content = url.partition(",")
    data = unquote_to_bytes(content)
    return base64.b64decode(data) if "base64" in header else data


def _draw(root: Element, pixels: int, sheets: str) -> bytes:
    """A PNG. Text is set in the drawing's own fonts, or else in installed ones, or else in ours."""
    import resvg_py

    has_text = root.find(".//{*}text") is not None
    ours = fonts.bundled(fonts.SANS) + fonts.bundled(fonts.SERIF) if has_text else ()
    with TemporaryDirectory() as folder:
        for number, face in enumerate(_FONT_FACE.findall(sheets)):
            _unpack_font(face, Path(folder, f"{number}.ttf"))
        try:
            return resvg_py.svg_to_bytes(
                ElementTree.tostring(root, "unicode"),
                width=pixels,
                height=pixels,
                dpi=96,
                resources_dir=folder,
                skip_system_fonts=not has_text,
                font_dirs=[folder],
                font_files=[font.path for font in ours],
                font_family=fonts.SERIF,
                serif_family=fonts.SERIF,
                sans_serif_family=fonts.SANS,
            )
        except ValueError as error:
            raise ValueError(f"cannot be drawn ({error}); export it as PNG") from None


def _unpack_font(face: str, path: Path) -> None:
    """Saves the font of a @font-face rule, under the name that the rule gives it."""
    from fontTools.ttLib import TTFont

    family = re.search(r"""font-family\s*:\s*["']?([^"';]+)""", face)
    source = re.search(r"""data:[^"')]+""", face)
    if family and source:
        # A browser, too, passes over a damaged font, on which fontTools raises all kinds.
        with contextlib.suppress(Exception):
            font = TTFont(io.BytesIO(_content_of(source[0])))
            font.flavor, font["name"].names = None, []
            for name_id in (1, 6):  # The family's name and the face's.
                font["name"].setName(family[1].strip(), name_id, 3, 1, 0x409)
            font.save(path)


def _without_fringe(png: bytes) -> bytes:
    from PIL import Image

    image, output = Image.open(io.BytesIO(png)), io.BytesIO()
    if image.getchannel("A").getextrema()[0]:
        return png
    whiten_erased(image)
    image.save(output, "png")
    return output.getvalue()


def _framed(png: bytes, root: Element) -> Embedded:
    """A bare PNG would be as large on the page as it has pixels, even that of a small icon."""
    width, height = map(str, struct.unpack(">II", png[16:24]))  # From the PNG's header.
    size = {key: value for key, value in root.items() if key in ("width", "height")}
    frame = Element("svg", size, xmlns=_SVG, viewBox=f"0 0 {width} {height}")
    frame.append(Element("image", width=width, height=height, href=Embedded("image/png", png).url))
    return Embedded("image/svg+xml", ElementTree.tostring(frame))
