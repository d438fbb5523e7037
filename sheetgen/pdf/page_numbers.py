"""Writes page numbers into a book that is laid out.

CSS's target-counter lays most pages out two or three times. Here an element with
`data-page="anchor"` holds zeros of equal width while the book is laid out, and then gets the number
of that anchor's page. What follows it on its line closes up; with the class `flush` it keeps its
right edge instead.
"""

from collections.abc import Mapping
from typing import Any
from xml.etree.ElementTree import Comment

from weasyprint.formatting_structure.boxes import InlineBox, LineBox, TextBox


def drop_spare_leaf(document: Any) -> None:
    """The element `_even` asks for a left page. If the book had ended on one, it adds two."""
    pages = document.pages
    if "_even" in pages[-1].anchors and pages[-2]._page_box.page_type.blank:
        del pages[-2:]


def number_pages(document: Any, first: int, elsewhere: Mapping[str, int]) -> None:
    """Fills in the numbers. Call it between layout and writing.

    The first page has the number `first`. An excerpt cites pages that are `elsewhere`.
    """
    numbered = list(enumerate(document.pages, first))
    here = {anchor: number for number, page in reversed(numbered) for anchor in page.anchors}
    numbers = {anchor: str(number) for anchor, number in {**elsewhere, **here}.items()}
    for index, page in enumerate(document.pages):
        _fill(page._page_box, numbers)
        # A page notes where its links lie when it is made.
        document.pages[index] = type(page)(page._page_box)


def marks_before_pages(document: Any, mark: str) -> list[int]:
    """Counts, for each page, the HTML comments with this text that come before its content."""
    body = document._html.etree_element.find("body")
    before, count = {}, 0
    for element in body.iter():
        if element.tag is Comment and element.text == mark:
            count += 1
        elif element is not body:
            before[element] = count
    counts = []
    for page in reversed(document.pages):
        elements = (box.element for box in page._page_box.children[0].descendants())
        # A blank page goes with the page after it, which has asked for it.
        count = next((before[element] for element in elements if element in before), count)
        counts.append(count)
    return counts[::-1]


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
