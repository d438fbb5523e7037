"""Cuts a book's HTML into parts that each start a page, and so can be laid out alone."""

import re
from dataclasses import replace
from typing import NamedTuple

from sheetgen.model.html_document import PICTURE_URL, HtmlDocument

#: The comment that book.html puts before each part.
PART_MARK = "part"
_HEADING_ID = re.compile(r'<h[1-6] id="([^"]+)"')
_CLASS = re.compile(r' class="([^"]+)"')
_ID = re.compile(r' id="([^"]+)"')
_CITED = re.compile(r' data-page="([^"]+)"')


class BookPart(NamedTuple):
    """A chapter, the cover, the contents or the like."""

    #: Its heading's anchor, or else its class.
    name: str
    #: A document that holds this part alone.
    page: HtmlDocument
    #: How many footnotes stand at the feet of earlier pages.
    notes_before: int
    #: The anchors in other parts whose page numbers it prints.
    cited: frozenset[str]


def split_book(book: HtmlDocument) -> list[BookPart]:
    """Returns a part for each mark. A handout has none, and a game's own book.html may not."""
    mark = f"<!--{PART_MARK}-->"
    head, *pieces = book.html.split(mark)
    in_styles = PICTURE_URL.findall("".join(style.css for style in book.styles))
    # A part stays equal when another file is added, or gets a warning.
    shared = replace(book, sources=book.sources[-1:], problems=())
    parts, notes = list[BookPart](), 0
    for piece in pieces:
        urls = {*in_styles, *PICTURE_URL.findall(piece)}
        pictures = tuple(picture for picture in book.pictures if picture.url in urls)
        page = replace(shared, html=head + mark + piece, pictures=pictures)
        name = _HEADING_ID.search(piece) or _CLASS.search(piece)
        cited = frozenset(_CITED.findall(piece)).difference(_ID.findall(piece))
        parts.append(BookPart(name[1] if name else f"_part{len(parts)}", page, notes, cited))
        notes += piece.count('<span class="footnote">')
    return parts
