"""Tells which parts of an SVG lie wholly off its page. Where that is not sure, they are on it."""

import math
import re
from typing import NamedTuple
from xml.etree.ElementTree import Element

from fontTools.misc.arrayTools import calcBounds, insetRect, sectRect
from fontTools.misc.transform import Identity, Transform
from fontTools.pens.boundsPen import ControlBoundsPen
from fontTools.svgLib.path import parse_path

from sheetgen.load.svg.names import SHAPES, tag_of
from sheetgen.load.svg.styles import Properties

#: Left, top, right and bottom.
Box = tuple[float, float, float, float]

_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
_MEASURED = SHAPES | {"image", "text"}
#: Attributes and properties that move letters in ways that are not worked out here.
_MOVES_LETTERS = {"dx", "dy", "textLength", "font", "inline-size", "shape-inside", "baseline-shift"}


class Frame(NamedTuple):
    """The page, and how the coordinates of an element map on to it."""

    page: Box
    matrix: Transform
    #: Whether the outermost <svg> has been entered.
    entered: bool = False

    def within(self, element: Element, own: Properties) -> "Frame | None":
        """The frame for an element and its parts, if it is known."""
        tag, typed = tag_of(element), element.get("transform", "")
        has_viewport = self.entered and tag in ("svg", "symbol", "foreignObject")
        moved_by_css = own.get("transform", "") != typed or "transform-origin" in own
        if has_viewport or moved_by_css or (typed and tag == "svg"):
            return None
        try:
            matrix = self.matrix
            for name, arguments in re.findall(r"(\w+)\s*\(([^)]*)\)", typed):
                matrix = _transformed(matrix, name, _numbers(arguments))
            if tag == "use":
                matrix = matrix.translate(_length(own, "x"), _length(own, "y"))
        except (ValueError, TypeError, IndexError):
            return None
        return Frame(self.page, matrix, entered=True)

    def misses(self, element: Element, styles: dict[Element, Properties], look: Properties) -> bool:
        """Whether a shape, a picture or a text is off the page. `look` is what it inherits."""
        if tag_of(element) not in _MEASURED:
            return False
        try:
            if tag_of(element) == "text":
                box = _text_box(element, styles, look)
            else:
                box = _shape_box(tag_of(element), {**element.attrib, **styles[element]})
            # The point of a corner reaches further than the line is wide.
            stroke = _length(look, "stroke-width", 1) * _length(look, "stroke-miterlimit", 4) / 2
            left, top, right, bottom = insetRect(box, -stroke - 1, -stroke - 1)
        except (ValueError, TypeError, LookupError, ArithmeticError):
            return False
        corners = [(left, top), (right, top), (left, bottom), (right, bottom)]
        overlaps, _ = sectRect(self.page, calcBounds(self.matrix.transformPoints(corners)))
        return not overlaps


def frame_of(root: Element) -> Frame | None:
    """The frame of a whole drawing, if it says how large it is."""
    try:
        if "viewBox" not in root.attrib:
            return Frame(
                (0, 0, _pixels(root.attrib["width"]), _pixels(root.attrib["height"])), Identity
            )
        left, top, width, height = _numbers(root.attrib["viewBox"])
        # A picture of another shape than its viewBox shows what lies beside that.
        shape = _shape(root) or width / height
        page = (left, top, left + width, top + height)
        wider, taller = max(0, height * shape - width), max(0, width / shape - height)
        return Frame(insetRect(page, -wider, -taller), Identity)
    except (ValueError, LookupError, ArithmeticError):
        return None


def _shape(root: Element) -> float | None:
    """Width divided by height, if both are given in one unit."""
    size = f"{root.get('width')} {root.get('height')}"
    match = re.fullmatch(rf"({_NUMBER})([a-z]*) ({_NUMBER})\2", size)
    return float(match[1]) / float(match[3]) if match else None


def _numbers(text: str) -> list[float]:
    return [float(number) for number in re.findall(_NUMBER, text)]


def _pixels(length: str) -> float:
    """Raises ValueError for any other unit."""
    return float(length.removesuffix("px"))


def _length(properties: Properties, name: str, default: float = 0) -> float:
    return _pixels(properties[name]) if name in properties else default


def _transformed(matrix: Transform, name: str, numbers: list[float]) -> Transform:
    if name == "matrix":
        return matrix.transform(numbers)
    if name == "translate":
        return matrix.translate(*numbers)
    if name == "scale":
        return matrix.scale(*numbers)
    if name != "rotate":
        raise ValueError(name)
    x, y = numbers[1:] or (0, 0)
    return matrix.translate(x, y).rotate(math.radians(numbers[0])).translate(-x, -y)


def _shape_box(tag: str, own: Properties) -> Box:
    if tag == "path":
        pen = ControlBoundsPen(None)
        parse_path(own["d"], pen)
        box: Box = pen.bounds
    elif tag in ("rect", "image"):
        x, y = _length(own, "x"), _length(own, "y")
        box = (x, y, x + _pixels(own["width"]), y + _pixels(own["height"]))
    elif tag in ("circle", "ellipse"):
        x, y = _length(own, "cx"), _length(own, "cy")
        radius = max(_length(own, name) for name in ("r", "rx", "ry"))
        box = (x - radius, y - radius, x + radius, y + radius)
    elif tag == "line":
        box = calcBounds([(_length(own, f"x{end}"), _length(own, f"y{end}")) for end in "12"])
    else:
        numbers = _numbers(own["points"])
        box = calcBounds(list(zip(numbers[::2], numbers[1::2], strict=True)))
    return box


def _text_box(text: Element, styles: dict[Element, Properties], look: Properties) -> Box:
    """More than the text can cover, in any font."""
    points, size, reads_on = [], 0.0, True
    x = y = 0.0
    for part in text.iter():
        own = {**look, **part.attrib, **styles[part]}
        upright = own.get("writing-mode", "lr").startswith(("lr", "horizontal"))
        if _MOVES_LETTERS & own.keys() or tag_of(part) == "textPath" or not upright:
            raise ValueError("the letters are placed one by one")
        x, y = _length(own, "x", x), _length(own, "y", y)
        points.append((x, y))
        spacing = own.get("letter-spacing", "0").replace("normal", "0")
        size = max(size, _length(own, "font-size", 16) + abs(_pixels(spacing)))
        reads_on &= own.get("text-anchor", "start") == "start" and own.get("direction") != "rtl"
    left, top, right, bottom = calcBounds(points)
    width = 1.2 * size * len("".join(text.itertext()))
    before = size if reads_on else width
    return (left - before, top - 1.5 * size, right + width, bottom + 1.5 * size)
