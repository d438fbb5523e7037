"""Places finished pages on new sheets of paper, with no new layout. Lengths are in points."""

import io
from collections.abc import Iterable
from typing import Literal, NamedTuple

from pypdf import PdfReader, PdfWriter
from pypdf.generic import (
    DecodedStreamObject,
    DictionaryObject,
    IndirectObject,
    NameObject,
    RectangleObject,
    TextStringObject,
)

MM = 72 / 25.4
Flip = Literal["short", "long"]
Size = tuple[float, float]


class PlacedPage(NamedTuple):
    """A page of the source, by its index, with the place of its trimmed lower left corner."""

    page: int
    x: float
    y: float
    scale: float = 1


class Imposer:
    """Makes an untagged print copy. Each page is embedded once, however often it is placed."""

    def __init__(self, source: bytes, *, bleed: float = 0) -> None:
        """Pages are cut off `bleed` beyond their trim, and sheets say that they have as much."""
        self._reader, self._writer = PdfReader(io.BytesIO(source)), PdfWriter()
        self._bleed = bleed
        self._forms: dict[int, IndirectObject] = {}
        self.page_count = len(self._reader.pages)

    def size_of(self, page: int) -> Size:
        """Returns a page's trimmed width and height."""
        trim = self._reader.pages[page].trimbox
        return trim.width, trim.height

    def add_side(
        self, size: Size, pages: Iterable[PlacedPage], *, drawing: str = "", turned: bool = False
    ) -> None:
        """Adds one side of a sheet, upside down if `turned`. `drawing` is PDF operators on top."""
        width, height = size
        side, forms = self._writer.add_blank_page(width, height), DictionaryObject()
        steps = [f"-1 0 0 -1 {width:.3f} {height:.3f} cm"] if turned else []
        for page, x, y, scale in pages:
            forms[NameObject(f"/Page{page}")] = self._form(page)
            steps.append(f"q {scale:.5f} 0 0 {scale:.5f} {x:.3f} {y:.3f} cm /Page{page} Do Q")
        side[NameObject("/Resources")] = DictionaryObject({NameObject("/XObject"): forms})
        side[NameObject("/Contents")] = self._stream("\n".join([*steps, drawing]).encode(), {})
        if bleed := self._bleed:
            side.bleedbox = side.mediabox
            side.trimbox = RectangleObject((bleed, bleed, width - bleed, height - bleed))

    def finish(self, duplex: Flip | None = None) -> bytes:
        """Returns the file. It asks the print dialog for actual size, and for `duplex`."""
        writer, about = self._writer, self._reader.metadata
        title, author = (about.title, about.author) if about else (None, None)
        entries = {"/Title": title, "/Author": author, "/Creator": "sheetgen"}
        writer.add_metadata({key: text for key, text in entries.items() if text})
        if language := self._reader.root_object.get("/Lang"):
            writer.root_object[NameObject("/Lang")] = TextStringObject(language)
        wishes = writer.create_viewer_preferences()
        wishes[NameObject("/PrintScaling")] = NameObject("/None")
        if duplex:
            wishes[NameObject("/Duplex")] = NameObject(f"/DuplexFlip{duplex.title()}Edge")
        writer.pdf_header = self._reader.pdf_header
        output = io.BytesIO()
        writer.write(output)
        return output.getvalue()

    def _form(self, index: int) -> IndirectObject:
        if index not in self._forms:
            page, bleed = self._reader.pages[index], self._bleed
            trim, contents = page.trimbox, page.get_contents()
            entries = {
                "/Type": NameObject("/XObject"),
                "/Subtype": NameObject("/Form"),
                "/BBox": RectangleObject((-bleed, -bleed, trim.width + bleed, trim.height + bleed)),
                "/Resources": page.raw_get("/Resources").clone(self._writer),
            }
            origin = f"1 0 0 1 {-trim.left:.3f} {-trim.bottom:.3f} cm\n".encode()
            self._forms[index] = self._stream(
                origin + (b"" if contents is None else contents.get_data()), entries
            )
        return self._forms[index]

    def _stream(self, data: bytes, entries: dict[str, object]) -> IndirectObject:
        stream = DecodedStreamObject()
        stream.set_data(data)
        stream.update({NameObject(key): value for key, value in entries.items()})
        # pypdf has no public way to add a stream, and a stream must be an object of its own.
        return self._writer._add_object(stream.flate_encode())
