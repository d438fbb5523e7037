"""The work that arranges pages on paper: booklets to fold, and cards to cut."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal

from sheetgen.model.cards import Grid
from sheetgen.model.html_document import PAPERS, HtmlDocument
from sheetgen.pipeline.jobs import Input, JobResult
from sheetgen.pipeline.plan import Document, Plan
from sheetgen.render.renderer import Renderer


@dataclass(frozen=True)
class Booklet:
    slow: ClassVar = True
    book: Input
    paper: str
    flip: Literal["short", "long"]

    def run(self) -> JobResult:
        from sheetgen.pdf.impose_booklet import impose_booklet

        return JobResult(impose_booklet(self.book.path.read_bytes(), PAPERS[self.paper], self.flip))


@dataclass(frozen=True)
class Cards:
    slow: ClassVar = True
    #: One side of a card to a page.
    page: HtmlDocument
    #: None is one card to a page, with bleed.
    grid: Grid | None

    def run(self) -> JobResult:
        from sheetgen.pdf.engine import print_page
        from sheetgen.pdf.impose_cards import impose_on_grid, impose_singly, leaves_of

        printed = print_page(self.page, tagged=False)
        leaves = leaves_of(printed.anchors)
        data = (
            impose_on_grid(printed.data, leaves, self.grid)
            if self.grid
            else impose_singly(printed.data, leaves)
        )
        return JobResult(data, tuple(printed.problems))


def add_booklet(plan: Plan, stem: str, renderer: Renderer, pdf_output: str) -> list[str]:
    """Adds `<stem>.pdf`, imposed from the half-size book `pdf_output`. The caller has claimed `stem`."""
    flip = plan.options.flip
    other = "long" if flip == "short" else "short"

    def job(made: Sequence[Input]) -> Booklet:
        return Booklet(made[0], renderer.paper, flip)

    plan.advice[f"{stem}.pdf"] = (
        f"Print the booklet at actual size on both sides, flipping on the {flip} edge; fold the stack in half and "
        f"staple the fold. If the backs come out upside down, use --flip {other}."
    )
    return [plan.add(Document(f"{stem}.pdf", job, (pdf_output,)))]
