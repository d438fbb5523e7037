"""What PDFium does with a finished PDF: measures its pages, draws them, and copies them."""

import io
import threading
from pathlib import Path

import pypdfium2

#: PDFium may be used by one thread at a time.
_PDFIUM = threading.Lock()


def page_sizes(pdf: bytes) -> list[tuple[float, float]]:
    """Returns each page's width and height, in points."""
    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        return [document.get_page_size(index) for index in range(len(document))]


def bookmarks(pdf: bytes) -> list[tuple[str, int]]:
    """Returns each chapter's and section's title, with the index of its page."""
    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        marks = [(mark.get_title(), mark.get_dest()) for mark in document.get_toc(max_depth=2)]
        return [(title, place.get_index()) for title, place in marks if place]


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
