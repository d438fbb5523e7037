"""The work that lays a book out."""

from dataclasses import dataclass
from typing import ClassVar

from sheetgen.build.jobs import Made
from sheetgen.model.page import Page


@dataclass(frozen=True)
class Book:
    slow: ClassVar = True
    page: Page
    #: Millimetres between the ruled lines of the blank sheet at the back.
    pitch: float

    def run(self) -> Made:
        from sheetgen.pdf.engine import print_page
        from sheetgen.pdf.page_numbers import number_pages
        from sheetgen.pdf.writing_space import WritingSpace

        printed = print_page(self.page, after_layout=number_pages, finisher=WritingSpace(self.pitch, False))
        return Made(printed.data, tuple(printed.problems))
