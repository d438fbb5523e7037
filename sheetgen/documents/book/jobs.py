"""The work that lays a book out, and that arranges its pages for folding."""

from dataclasses import dataclass
from typing import Any, Literal

from sheetgen.model.html_document import PAPERS
from sheetgen.model.problems import Problems
from sheetgen.pipeline.jobs import FinishedFile, Job, JobResult, PageJob


@dataclass(frozen=True)
class BookJob(PageJob):
    """Makes a book's PDF, with its page numbers."""

    #: Millimetres between the ruled lines of the blank sheet at the back.
    pitch: float

    def run(self) -> JobResult:
        from sheetgen.pdf.engine import print_page
        from sheetgen.pdf.page_numbers import drop_spare_leaf, number_pages
        from sheetgen.pdf.paginate import typesetting
        from sheetgen.pdf.resolution import blurred_pictures
        from sheetgen.pdf.writing_space import WritingSpace

        finisher = WritingSpace(self.pitch, fillable=False)
        problems = Problems()

        def after_layout(document: Any) -> None:
            free_memory()
            drop_spare_leaf(document)
            number_pages(document)
            problems.extend(blurred_pictures(document, self.page.pictures))

        with typesetting() as free_memory:
            printed = print_page(self.page, after_layout=after_layout, finisher=finisher)
        return JobResult(printed.data, (*printed.problems, *problems))


@dataclass(frozen=True)
class BookletJob(Job):
    """Makes the sheets to fold and staple, from a half-size book."""

    book: FinishedFile
    paper: str
    flip: Literal["short", "long"]
    has_back_cover: bool

    def run(self) -> JobResult:
        from sheetgen.pdf.impose_booklet import impose_booklet

        book, paper = self.book.path.read_bytes(), PAPERS[self.paper]
        return JobResult(impose_booklet(book, paper, self.flip, self.has_back_cover))
