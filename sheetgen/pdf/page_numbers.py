"""Writes page numbers into a book that is laid out.

CSS's target-counter lays most pages out two or three times. Here an element with
`data-page="anchor"` holds zeros of equal width while the book is laid out, and then gets the number
of that anchor's page. What follows it on its line closes up; with the class `flush` it keeps its
right edge instead.
"""

from collections.abc import Mapping
from typing import Any

from weasyprint.formatting_structure.boxes import InlineBox, LineBox, TextBox


def drop_spare_leaf(document: Any) -> None:
    """The element `_even` asks for a left page. If the book had ended on one, it adds two."""
    pages = document.pages
    if "_even" in pages[-1].anchors and pages[-2]._page_box.page_type.blank:
        del pages[-2:]


def number_pages(document: Any) -> None:
    """Fills in the numbers. Call it between layout and writing."""
    numbered = list(enumerate(document.pages, 1))
    numbers = {
        anchor: str(number) for number, page in reversed(numbered) for anchor in page.anchors
    }
    for number, page in numbered:
        _fill(page._page_box, numbers)
        # A page notes where its links lie when it is made.
        document.pages[number - 1] = type(page)(page._page_box)


def _fill(box: Any, numbers: Mapping[str, str]) -> float:
    """Returns how much wider the box has become, for the rest of its line to move by."""
    children = getattr(box, "children", [])
    if (
        isinstance(box, InlineBox)
        and len(children) == 1
        and isinstance(text := children[0], TextBox)
    ):
        if text.text.strip("0") or (number := numbers.get(box.element.get("data-page"))) is None:
            return 0
        growth: float = text.width * (len(number) / len(text.text) - 1)
        text.text = text.pango_layout.text = number
        text.width += growth
        box.width += growth
        if "flush" not in box.element.get("class", "").split():
            return growth
        box.translate(dx=-growth)
        return 0
    moved = 0.0
    for child in children:
        if moved and child.is_in_normal_flow():
            child.translate(dx=moved)
        moved += _fill(child, numbers)
    if moved and isinstance(box, InlineBox | LineBox):
        box.width += moved
    return moved if isinstance(box, InlineBox) else 0
