"""The sizes of cards, and how many fit on a sheet of paper. Lengths are in millimetres."""

from typing import Literal, NamedTuple

from sheetgen.model.html_document import PAPERS

#: Width and height. Large print has a poker card's shape at twice its size.
CARD_SIZES = {"poker": (63.5, 88.9), "index": (76.2, 127.0), "large": (127.0, 177.8)}
BLEED = 3.175
#: The edge of the paper that a home printer cannot reach.
UNPRINTABLE = 6.35


class CardGrid(NamedTuple):
    """Cards edge to edge in the middle of a sheet, so that backs lie behind their fronts."""

    paper: tuple[float, float]
    card: tuple[float, float]
    columns: int
    rows: int

    @property
    def slots(self) -> int:
        """How many cards a sheet holds."""
        return self.columns * self.rows

    @property
    def flip(self) -> Literal["short", "long"]:
        """The edge that is upright, about which the sheet turns like the page of a book."""
        return "long" if self.paper[0] < self.paper[1] else "short"

    def x(self, column: int) -> float:
        """The left edge of this column."""
        return self.paper[0] / 2 + (column - self.columns / 2) * self.card[0]

    def y(self, row: int) -> float:
        """The top edge of this row, from the bottom of the sheet."""
        return self.paper[1] / 2 - (row - self.rows / 2) * self.card[1]


def grid_of(size: str, paper: str) -> CardGrid:
    """Returns the grid for a size of card. The paper is upright, unless more fit on its side."""
    card, (short, long) = CARD_SIZES[size], PAPERS[paper]

    def fitting(room: float, each: float) -> int:
        # Three poker cards fill Letter exactly, which floats must not round away.
        return int((room - 2 * UNPRINTABLE + 0.01) // each)

    grids = [
        CardGrid((w, h), card, fitting(w, card[0]), fitting(h, card[1]))
        for w, h in ((short, long), (long, short))
    ]
    return max(grids, key=lambda grid: grid.slots)
