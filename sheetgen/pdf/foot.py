"""Moves the foot that ends a sheet down to the bottom of its page, after layout.

A footnote would go there by itself, but WeasyPrint lays each out twice, and cannot keep one with
the text before it.
"""

from typing import Any

from weasyprint.matrix import Matrix


def lower_foot(document: Any) -> None:
    """Lowers the element `foot`, if the document ends with it. Its CSS needs a `transform`."""
    page = document.pages[-1]
    paper = page._page_box
    if not (foot := _foot_ending(paper.children[0])):
        return
    left, top, right, bottom = page.anchors["foot"]
    drop = paper.content_box_y() + paper.height - bottom
    foot.transformation_matrix = Matrix(f=drop)
    page.anchors["foot"] = (left, top + drop, right, bottom + drop)
    page.bookmarks = [
        (level, label, (x, y + drop if y >= top else y), state)
        for level, label, (x, y), state in page.bookmarks
    ]


def _foot_ending(box: Any) -> Any:
    if box.style["anchor"] == "foot":
        return box
    return _foot_ending(box.children[-1]) if box.children else None
