"""The work that makes one file. A job writes nothing, and its repr decides its result."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import ClassVar, NamedTuple

from sheetgen.load.images import prepared
from sheetgen.model.html_document import PICTURE_URL, HtmlDocument
from sheetgen.model.problems import Problem
from sheetgen.pipeline.label import DocumentLabel

#: In CSS pixels from the top of a page: a heading and a few lines.
_SPILL = 130


class PagePlace(NamedTuple):
    """What lies on one page of a book."""

    #: How many of the marks between the book's parts come before it.
    part: int
    anchors: tuple[str, ...]


class JobResult(NamedTuple):
    """A file's content, with the warnings from making it."""

    data: bytes
    problems: tuple[Problem, ...] = ()
    #: A book has one for each page.
    places: tuple[PagePlace, ...] = ()


class Job(ABC):
    """The work that makes one file. Each kind is a dataclass."""

    #: Whether it is worth sending to another process.
    slow: ClassVar[bool] = True

    @abstractmethod
    def run(self) -> JobResult:
        """Makes the file's content. Raises InputError if that cannot be done."""


@dataclass
class PageJob(Job):
    """A job that starts from rendered HTML."""

    page: HtmlDocument


@dataclass
class FinishedFile:
    """An output that another job builds on."""

    digest: str
    path: Path = field(repr=False)
    label: DocumentLabel = field(repr=False)


@dataclass
class CopyJob(Job):
    """Copies a file whose `name` differs whenever its content does."""

    slow: ClassVar = False
    name: str
    path: Path = field(repr=False)

    def run(self) -> JobResult:
        return JobResult(self.path.read_bytes())


@dataclass
class WebPageJob(PageJob):
    """Makes a web page, with its pictures inside it."""

    slow: ClassVar = False

    def run(self) -> JobResult:
        html = self.page.html
        if embedded := {picture.url: prepared(picture).url for picture in self.page.pictures}:
            html = PICTURE_URL.sub(lambda url: embedded.get(url[0], url[0]), html)
        return JobResult(html.encode(), self.page.problems)


@dataclass
class PdfJob(PageJob):
    """Makes a PDF whose spare room is ruled for writing."""

    #: Millimetres between the ruled lines that fill spare room.
    pitch: float = 6.5
    fillable: bool = False

    def run(self) -> JobResult:
        from sheetgen.pdf.engine import print_page
        from sheetgen.pdf.foot import lower_foot
        from sheetgen.pdf.writing_space import WritingSpace

        lay_out = partial(
            print_page,
            forms=self.fillable,
            one_of_many=True,
            after_layout=lower_foot,
            finisher=WritingSpace(self.pitch, self.fillable),
        )
        printed = lay_out(self.page)
        last = printed.anchors[-1]
        reach = max((bottom for name, (*_, bottom) in last.items() if name != "foot"), default=0)
        if len(printed.anchors) > 1 and "foot" in last and reach < _SPILL:
            # Closer spacing may spare a sheet its nearly empty last page.
            tight = lay_out(
                replace(self.page, html=self.page.html.replace("<html ", '<html class="tight" ', 1))
            )
            printed = min(printed, tight, key=lambda attempt: len(attempt.anchors))
        return JobResult(printed.data, tuple(printed.problems))


@dataclass
class MergeJob(Job):
    """Joins finished PDFs into one."""

    #: Each with its bookmark.
    parts: tuple[tuple[str, FinishedFile], ...]
    title: str
    language: str
    duplex: bool
    #: The paper to print half-size pages on, two to a side.
    leaf: tuple[float, float] | None = None

    def run(self) -> JobResult:
        from sheetgen.pdf.impose_booklet import impose_in_pairs
        from sheetgen.pdf.merge import merge

        parts = ((bookmark, part.path.read_bytes()) for bookmark, part in self.parts)
        joined = merge(parts, self.title, self.language, duplex=self.duplex)
        return JobResult(impose_in_pairs(joined, self.leaf) if self.leaf else joined)
