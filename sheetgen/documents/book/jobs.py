"""The work that lays a book out, and that arranges its pages for folding."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from sheetgen.documents.book.parts import PART_MARK
from sheetgen.model.html_document import PAPERS, HtmlDocument
from sheetgen.model.problems import Problems
from sheetgen.pipeline.jobs import FinishedFile, Job, JobResult, PageJob, PagePlace


class Placing(NamedTuple):
    """Where some pages stand in their book."""

    first_page: int
    #: The page of each anchor that they cite and do not hold.
    numbers: Mapping[str, int]


@dataclass
class BookJob(PageJob):
    """Makes a book's PDF, with its page numbers."""

    #: Millimetres between the ruled lines of the blank sheet at the back.
    pitch: float

    def run(self) -> JobResult:
        return self._print(self.page, Placing(1, {}), tagged=True)

    def _print(self, page: HtmlDocument, placing: Placing, *, tagged: bool) -> JobResult:
        from sheetgen.pdf.engine import print_page
        from sheetgen.pdf.page_numbers import drop_spare_leaf, marks_before_pages, number_pages
        from sheetgen.pdf.paginate import typesetting
        from sheetgen.pdf.resolution import blurred_pictures
        from sheetgen.pdf.writing_space import WritingSpace

        finisher = WritingSpace(self.pitch, fillable=False)
        problems, parts = Problems(), list[int]()

        def after_layout(document: Any) -> None:
            free_memory()
            drop_spare_leaf(document)
            number_pages(document, placing.first_page, placing.numbers)
            parts.extend(marks_before_pages(document, PART_MARK))
            problems.extend(blurred_pictures(document, page.pictures))

        with typesetting() as free_memory:
            printed = print_page(page, tagged=tagged, after_layout=after_layout, finisher=finisher)
        places = tuple(map(PagePlace, parts, map(tuple, printed.anchors)))
        return JobResult(printed.data, (*printed.problems, *problems), places)


@dataclass
class ExcerptJob(BookJob):
    """Lays out one part of a book, after an empty page that stands for all the earlier ones."""

    notes_before: int
    placing: Placing

    def run(self) -> JobResult:
        last = self.placing.first_page - 1
        earlier = f"""<style>
            html {{ break-before: {"right" if last % 2 else "left"} }}
            @page :first {{ counter-reset: page {last} }}
            </style>
            <div style="height: 1px; break-after: page; counter-set: footnote {self.notes_before}">
            </div>"""
        mark = f"<!--{PART_MARK}-->"
        page = replace(self.page, html=self.page.html.replace(mark, earlier + mark))
        return self._print(page, self.placing._replace(first_page=last), tagged=False)


@dataclass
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
