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
        from sheetgen.pdf.page_numbers import print_book
        from sheetgen.pdf.writing_space import WritingSpace

        printed = print_book(self.page, WritingSpace(self.pitch, False))
        return Made(printed.data, tuple(printed.problems))
