"""The work that lays a book out."""

from dataclasses import dataclass
from typing import ClassVar

from sheetgen.model.html_document import HtmlDocument
from sheetgen.pipeline.jobs import JobResult


@dataclass(frozen=True)
class Book:
    slow: ClassVar = True
    page: HtmlDocument
    #: Millimetres between the ruled lines of the blank sheet at the back.
    pitch: float

    def run(self) -> JobResult:
        from sheetgen.pdf.engine import print_page
        from sheetgen.pdf.page_numbers import number_pages
        from sheetgen.pdf.writing_space import WritingSpace

        printed = print_page(
            self.page, after_layout=number_pages, finisher=WritingSpace(self.pitch, False)
        )
        return JobResult(printed.data, tuple(printed.problems))
