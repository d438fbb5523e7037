"""The page that a sheet is laid out on. Lengths are in millimetres."""

from dataclasses import dataclass

from sheetgen.model.html_document import PAPERS


@dataclass(frozen=True)
class SheetPage:
    width: float
    height: float
    side_margin: float = 12
    top_margin: float = 11
    bottom_margin: float = 16
    #: The most columns that a row has, the gap between two, and the left one's percentage.
    columns: int = 2
    gap: float = 6.5
    left_share: int = 44
    #: From one ruled line to the next.
    pitch: float = 6.5
    #: Of an average letter, with its share of the spaces.
    letter_width: float = 1.55
    #: More facts than this stand under the name, in three panels.
    facts_beside_name: int = 7

    def room(self, columns: int) -> int:
        """About how many letters fit across each column of a row that has this many."""
        text_width = self.width - 2 * self.side_margin - (columns - 1) * self.gap
        return round(text_width / columns / self.letter_width)


def sheet_page_for(paper: str, *, large: bool) -> SheetPage:
    """The page of a sheet on this paper, in usual or large print."""
    width, height = PAPERS[paper]
    if not large:
        return SheetPage(width, height)
    return SheetPage(
        width, height, bottom_margin=20, columns=1, pitch=11, letter_width=3.2, facts_beside_name=99
    )


def line_pitch(large: bool) -> float:
    """From one ruled line to the next."""
    return sheet_page_for("a4", large=large).pitch
