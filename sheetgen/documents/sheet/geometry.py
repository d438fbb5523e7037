"""The page that a sheet is laid out on. Lengths are in millimetres."""

from collections.abc import Sequence
from typing import NamedTuple

from sheetgen.model.html_document import PAPERS


class SheetPage(NamedTuple):
    width: float
    height: float
    side_margin: float = 12
    top_margin: float = 11
    bottom_margin: float = 16
    #: With 1, a row's columns follow one another. Then their gap, and the usual left one's share.
    columns: int = 2
    gap: float = 6.5
    left_share: int = 44
    #: From one ruled line to the next.
    pitch: float = 6.5
    #: Of an average letter, with its share of the spaces.
    letter_width: float = 1.55
    #: More facts than this stand under the name, in three panels.
    facts_beside_name: int = 7
    panels_beside_name: int = 1
    panel_width: float = 53

    @property
    def text_width(self) -> float:
        return self.width - 2 * self.side_margin

    def letters(self, width: float) -> int:
        """About how many letters fit in this width."""
        return round(width / self.letter_width)

    def share(self, width: float, shares: Sequence[int]) -> list[float]:
        """The widths of columns that take these shares of a width, less the gaps between them."""
        room = width - (len(shares) - 1) * self.gap
        return [room * share / sum(shares) for share in shares]


def sheet_page_for(paper: str, *, large: bool, page: str = "full") -> SheetPage:
    """The page of a sheet on this paper. Large print needs all of it, upright."""
    width, height = PAPERS[paper]
    if large:
        return SheetPage(
            width,
            height,
            bottom_margin=20,
            columns=1,
            pitch=11,
            letter_width=3.2,
            facts_beside_name=99,
        )
    if page == "landscape":
        return SheetPage(height, width, bottom_margin=15, facts_beside_name=8, panels_beside_name=2)
    if page == "half":
        return SheetPage(height / 2, width, 10, 10, 15, gap=5, facts_beside_name=6, panel_width=42)
    return SheetPage(width, height)


def line_pitch(large: bool) -> float:
    """From one ruled line to the next."""
    return sheet_page_for("a4", large=large).pitch
