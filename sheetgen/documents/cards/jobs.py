"""The work that lays cards out, and arranges them on paper."""

from dataclasses import dataclass
from functools import partial

from sheetgen.model.cards import CardGrid
from sheetgen.pipeline.jobs import JobResult, PageJob


@dataclass
class CardsJob(PageJob):
    """Makes a deck's PDF, from HTML with one side of a card to a page."""

    #: None is one card to a page, with bleed.
    grid: CardGrid | None

    def run(self) -> JobResult:
        from sheetgen.pdf.engine import print_page
        from sheetgen.pdf.impose_cards import impose_on_grid, impose_singly, leaves_of

        printed = print_page(self.page, tagged=False)
        leaves = leaves_of(printed.anchors)
        impose = partial(impose_on_grid, grid=self.grid) if self.grid else impose_singly
        return JobResult(impose(printed.data, leaves), tuple(printed.problems))
