"""Finds the pictures that have too few pixels for the size at which they print."""

import math
from collections.abc import Iterable
from typing import Any

from weasyprint.formatting_structure.boxes import ReplacedBox
from weasyprint.images import RasterImage
from weasyprint.layout.replaced import replacedbox_layout

from sheetgen.model import limits
from sheetgen.model.html_document import Picture
from sheetgen.model.problems import Problems

_CSS_PIXELS_TO_AN_INCH = 96


def blurred_pictures(document: Any, pictures: Iterable[Picture]) -> Problems:
    """A warning for each. A drawing is never one, and nor is an icon of under an inch."""
    problems, by_url = Problems(), {picture.url: picture for picture in pictures}
    for page in document.pages if by_url else ():
        for box in page._page_box.descendants(placeholders=True):
            box = getattr(box, "_box", box)
            if not isinstance(box, ReplacedBox) or not isinstance(box.replacement, RasterImage):
                continue
            inches = replacedbox_layout(box)[0] / _CSS_PIXELS_TO_AN_INCH
            pixels, needed = box.replacement.width, math.floor(inches * limits.PIXELS_TO_AN_INCH)
            if (
                inches > 1
                and pixels < needed
                and (found := by_url.pop(box.element.get("src"), None))
            ):
                problems.warning(
                    found.place,
                    f"this picture is {pixels} pixels wide and prints {inches * 25.4:.0f} mm wide, "
                    f"so it will look blurred; use one of {needed} pixels or more, "
                    "or print it smaller",
                )
    return problems
