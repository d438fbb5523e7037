"""The work that lays a book out, and that arranges its pages for folding."""

from dataclasses import dataclass
from typing import Literal

from sheetgen.model.html_document import PAPERS
from sheetgen.pipeline.jobs import FinishedFile, Job, JobResult, PageJob


@dataclass(frozen=True)
class BookJob(PageJob):
    """Makes a book's PDF, with its page numbers."""

    #: Millimetres between the ruled lines of the blank sheet at the back.
    pitch: float

    def run(self) -> JobResult:
        from sheetgen.pdf.engine import print_page
        from sheetgen.pdf.page_numbers import number_pages
        from sheetgen.pdf.writing_space import WritingSpace

        finisher = WritingSpace(self.pitch, fillable=False)
        printed = print_page(self.page, after_layout=number_pages, finisher=finisher)
        return JobResult(printed.data, tuple(printed.problems))


@dataclass(frozen=True)
class BookletJob(Job):
    """Makes the sheets to fold and staple, from a half-size book."""

    book: FinishedFile
    paper: str
    flip: Literal["short", "long"]

    def run(self) -> JobResult:
        from sheetgen.pdf.impose_booklet import impose_booklet

        return JobResult(impose_booklet(self.book.path.read_bytes(), PAPERS[self.paper], self.flip))
