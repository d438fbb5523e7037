"""What PDFium does with a finished PDF: measures its pages, draws them, and copies them."""

import io
import threading
from pathlib import Path
from typing import NamedTuple

import pypdfium2

#: PDFium may be used by one thread at a time.
_PDFIUM = threading.Lock()


class Bookmark(NamedTuple):
    """A chapter, at level 0, or a section, at level 1."""

    title: str
    level: int
    #: How far down its page it is, from 0 to 1.
    share: float


class MeasuredPage(NamedTuple):
    """A page of a PDF, with its size in points."""

    #: From 0.
    position: int
    width: float
    height: float
    bookmarks: list[Bookmark]


def measure_pages(pdf: bytes) -> list[MeasuredPage]:
    """Returns each page's size, and the chapters and sections that start on it."""
    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        sizes = map(document.get_page_size, range(len(document)))
        pages = [MeasuredPage(at, width, height, []) for at, (width, height) in enumerate(sizes)]
        for mark in document.get_toc():
            if mark.level < 2 and (place := mark.get_dest()):
                page, (_, numbers) = pages[place.get_index()], place.get_view()
                # One that leads to a whole page has no height.
                share = 1 - numbers[1] / page.height if len(numbers) > 1 else 0
                page.bookmarks.append(Bookmark(mark.get_title(), mark.level, round(share, 3)))
        return pages


def page_jpeg(pdf: bytes, index: int, width: int) -> bytes:
    """Draws one page, `width` pixels wide."""
    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        page = document[index]
        bitmap = page.render(scale=width / page.get_width(), rev_byteorder=True)
        image = bitmap.to_pil()
        picture = io.BytesIO()
        # At this quality it looks like a PNG, and reaches the screen several times sooner.
        image.save(picture, "JPEG", quality=96, subsampling=0)
        bitmap.close()
    return picture.getvalue()


def pages_alone(pdf: bytes) -> bytes:
    """Returns a copy without tags, bookmarks or metadata."""
    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document, pypdfium2.PdfDocument.new() as copy:
        copy.import_pages(document)
        output = io.BytesIO()
        copy.save(output)
    return output.getvalue()


def creator_of(path: Path) -> str:
    """Returns the program that a PDF says it was made with, or nothing if it cannot be read."""
    try:
        with _PDFIUM, pypdfium2.PdfDocument(path) as document:
            return str(document.get_metadata_value("Creator"))
    except pypdfium2.PdfiumError:
        return ""
