"""Card-sized pages in; sheets to cut, or single cards with bleed, out."""

from collections.abc import Collection, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from sheetgen.model.cards import BLEED, UNPRINTABLE, CardGrid
from sheetgen.pdf.impose import MM, Imposer, PlacedPage

_MARK_LENGTH = 4.0
_MARK_GAP = 0.8
_Line = tuple[float, float, float, float]


class CardLeaf(NamedTuple):
    """One piece of card, as the indexes of its pages."""

    front: int
    back: int | None


def leaves_of(anchors: Sequence[Collection[str]]) -> list[CardLeaf]:
    """Pairs pages into cards, by the ids on them.

    `front:N` starts a card, `back:N` its own back, and `plain:N` its default one.
    """
    cards: list[dict[str, list[int]]] = []
    current = ""
    for page, names in enumerate(anchors):
        mark = next(
            (name for name in names if name.startswith(("front:", "back:", "plain:"))), current
        )
        if not cards or (mark != current and mark.startswith("front:")):
            cards.append({"front": [], "back": [], "plain": []})
        current = mark
        cards[-1][mark.partition(":")[0] or "front"].append(page)
    return [leaf for card in cards for leaf in _leaves(**card)]


def _leaves(front: list[int], back: list[int], plain: list[int]) -> Iterator[CardLeaf]:
    """A back that is longer than its front goes on over both sides of further cards."""
    filler, rest = plain[0] if plain else None, back[len(front) :]
    for first, second in zip_longest(front + rest[::2], back[: len(front)] + rest[1::2]):
        yield CardLeaf(first, filler if second is None else second)


def impose_singly(cards: bytes, leaves: Sequence[CardLeaf]) -> bytes:
    """Returns one side of a card to a page, with bleed."""
    bleed = BLEED * MM
    imposer = Imposer(cards, bleed=bleed)
    for page in (page for leaf in leaves for page in leaf if page is not None):
        width, height = imposer.size_of(page)
        imposer.add_side((width + 2 * bleed, height + 2 * bleed), [PlacedPage(page, bleed, bleed)])
    return imposer.finish()


def impose_on_grid(cards: bytes, leaves: Sequence[CardLeaf], grid: CardGrid) -> bytes:
    """Returns sheets to cut. Backs go on every second side, with their columns mirrored."""
    imposer = Imposer(cards)
    size = grid.paper[0] * MM, grid.paper[1] * MM
    duplex = any(leaf.back is not None for leaf in leaves)

    def placed(page: int, row: int, column: int) -> PlacedPage:
        return PlacedPage(page, grid.x(column) * MM, grid.y(row + 1) * MM)

    for start in range(0, len(leaves), grid.slots):
        slots = {
            divmod(slot, grid.columns): leaf
            for slot, leaf in enumerate(leaves[start : start + grid.slots])
        }
        fronts = [placed(leaf.front, row, column) for (row, column), leaf in slots.items()]
        imposer.add_side(size, fronts, drawing=_cut_marks(grid, slots))
        if duplex:
            backs = [
                placed(leaf.back, row, grid.columns - 1 - column)
                for (row, column), leaf in slots.items()
                if leaf.back is not None
            ]
            imposer.add_side(size, backs)
    return imposer.finish(grid.flip if duplex else None)


def _cut_marks(grid: CardGrid, slots: Collection[tuple[int, int]]) -> str:
    """A dotted line round each card for scissors, and marks at each cut's ends for a ruler."""
    edges: set[_Line] = set()
    for row, column in slots:
        left, right, top, bottom = grid.x(column), grid.x(column + 1), grid.y(row), grid.y(row + 1)
        edges |= {(left, y, right, y) for y in (top, bottom)} | {
            (x, bottom, x, top) for x in (left, right)
        }
    rows, columns = (max(numbers) + 1 for numbers in zip(*slots, strict=True))
    width, height = grid.paper
    across = _ends(grid.x(0), grid.x(columns), width)
    down = _ends(grid.y(rows), grid.y(0), height)
    marks = [
        (start, grid.y(row), end, grid.y(row)) for row in range(rows + 1) for start, end in across
    ]
    marks += [
        (grid.x(column), start, grid.x(column), end)
        for column in range(columns + 1)
        for start, end in down
    ]
    return f"q 0.25 w 0.6 G [0.6 1.8] 0 d {_strokes(sorted(edges))} 0 G [] 0 d {_strokes(marks)} Q"


def _ends(low: float, high: float, length: float) -> list[tuple[float, float]]:
    """Where a cut's marks go: beyond it, or along it where a printer cannot reach."""

    def reach(margin: float) -> tuple[float, float]:
        room = margin - UNPRINTABLE
        return (
            (_MARK_GAP, min(room, _MARK_GAP + _MARK_LENGTH))
            if room > 2 * _MARK_GAP
            else (0, -_MARK_LENGTH)
        )

    (low_near, low_far), (high_near, high_far) = reach(low), reach(length - high)
    return [(low - low_near, low - low_far), (high + high_near, high + high_far)]


def _strokes(lines: Sequence[_Line]) -> str:
    return " ".join(
        "{:.3f} {:.3f} m {:.3f} {:.3f} l S".format(*(mm * MM for mm in line)) for line in lines
    )
