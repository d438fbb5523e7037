"""A document's pages as a browser is shown them. Each part of a book may have a PDF of its own."""

from collections.abc import Sequence
from typing import NamedTuple

from sheetgen.documents.book.jobs import BookJob, Placing
from sheetgen.documents.book.parts import BookPart, split_book
from sheetgen.pdf.pdfium import MeasuredPage, measure_pages
from sheetgen.pipeline.jobs import Job, JobResult
from sheetgen.pipeline.stamp import digest_of


class ShownPage(NamedTuple):
    """One page of a PDF."""

    pdf: bytes
    digest: str
    measured: MeasuredPage
    anchors: Sequence[str]


class ShownPart(NamedTuple):
    """A part of a book, with what it was laid out from. Any other document is one part."""

    pages: Sequence[ShownPage]
    source: BookPart | None = None
    placing: Placing | None = None

    @property
    def name(self) -> str:
        """What a browser calls it."""
        return self.source.name if self.source else ""


class MeasuredFile(NamedTuple):
    """A PDF, with what a browser needs to ask for its pages; or a web page, which has none."""

    data: bytes = b""
    digest: str = ""
    parts: Sequence[ShownPart] = ()

    @property
    def pages(self) -> list[ShownPage]:
        """The pages of all its parts."""
        return [page for part in self.parts for page in part.pages]

    def pages_as_json(self) -> list[dict[str, object]]:
        """Describe each page to templates/preview/viewer.js."""
        return [
            {
                "part": part.name,
                "offset": offset,
                "digest": f"{page.digest[:12]}-{page.measured.position}",
                "size": (round(page.measured.width, 1), round(page.measured.height, 1)),
                "bookmarks": [mark._asdict() for mark in page.measured.bookmarks],
            }
            for part in self.parts
            for offset, page in enumerate(part.pages)
        ]


def measure_file(job: Job, result: JobResult) -> MeasuredFile:
    """Find the pages of a job's result, and share a book's out among its parts."""
    whole = MeasuredFile(result.data, digest_of(result.data))
    if not result.data.startswith(b"%PDF"):
        return whole
    sources = split_book(job.page) if isinstance(job, BookJob) else []
    if not sources:
        return whole._replace(parts=[ShownPart(pages_of(result))])
    pages: list[list[ShownPage]] = [[] for _ in sources]
    for page, place in zip(pages_of(result), result.places, strict=True):
        # What a game's own book.html puts before the first mark goes with the first part.
        pages[max(place.part - 1, 0)].append(page)
    return whole._replace(parts=list(map(ShownPart, pages, sources, placings(sources, pages))))


def pages_of(result: JobResult) -> list[ShownPage]:
    """Return each page of a PDF."""
    digest, anchors = digest_of(result.data), [place.anchors for place in result.places]
    return [
        ShownPage(result.data, digest, page, anchors[page.position] if anchors else ())
        for page in measure_pages(result.data)
    ]


def placings(parts: Sequence[BookPart], pages: Sequence[Sequence[ShownPage]]) -> list[Placing]:
    """Return where each part stands in a book whose parts have these pages."""
    first_pages, numbers, count = [], dict[str, int](), 0
    for own in pages:
        first_pages.append(count + 1)
        for page in own:
            count += 1
            for anchor in page.anchors:
                numbers.setdefault(anchor, count)
    return [
        Placing(first_page, {anchor: numbers[anchor] for anchor in part.cited if anchor in numbers})
        for part, first_page in zip(parts, first_pages, strict=True)
    ]
