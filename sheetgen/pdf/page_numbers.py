"""Prints a book in one pass, and writes its page numbers in afterwards.

CSS's target-counter lays most pages out two or three times. Here an element with `data-page="anchor"` holds zeros of
equal width while the book is laid out, and then gets the number of that anchor's page. What follows it on its line
closes up; with the class `flush` it keeps its right edge instead.
"""

from collections.abc import Mapping
from functools import partial
from typing import Any

from sheetgen.load.images import prepared
from sheetgen.model.page import Page
from sheetgen.pdf import complaints
from sheetgen.pdf.engine import Finisher, Printed, _Fetcher, _font_configuration, _stylesheet

# isort: split
# After the engine, which says what to install if WeasyPrint cannot load.
import weasyprint
from weasyprint.formatting_structure.boxes import InlineBox, LineBox, TextBox


def print_book(page: Page, finisher: Finisher) -> Printed:
    pictures = {picture.url: prepared(picture) for picture in page.pictures}
    html = partial(weasyprint.HTML, url_fetcher=_Fetcher({url: partial(pictures.__getitem__, url) for url in pictures}))
    styles, options = [_stylesheet(style) for style in page.styles], {"pdf_tags": True, "pdf_variant": "pdf/ua-1"}
    with complaints.listening() as messages:
        sheets = [css for css, _ in styles]
        document = html(string=page.html).render(_font_configuration(page.fonts), stylesheets=sheets, **options)
        number_pages(document)
        data = document.write_pdf(finisher=finisher, **options)
    found = [*page.problems, *(problem for _, own in styles for problem in own), *complaints.about_page(messages, page)]
    return Printed(data, found, [laid_out.anchors for laid_out in document.pages])


def number_pages(document: Any) -> None:
    """Call between layout and writing."""
    numbered = list(enumerate(document.pages, 1))
    numbers = {anchor: str(number) for number, page in reversed(numbered) for anchor in page.anchors}
    for number, page in numbered:
        _fill(page._page_box, numbers)
        # A page notes where its links lie when it is made.
        document.pages[number - 1] = type(page)(page._page_box)


def _fill(box: Any, numbers: Mapping[str, str]) -> float:
    """Returns how much wider the box has become, for the rest of its line to move by."""
    children = getattr(box, "children", [])
    if isinstance(box, InlineBox) and len(children) == 1 and isinstance(text := children[0], TextBox):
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
