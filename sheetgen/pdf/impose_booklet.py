"""A book in, sheets to fold and staple out: two pages to a side."""

import math
from collections.abc import Iterator

from sheetgen.pdf.impose import MM, Flip, Imposer, PlacedPage


def sides(page_count: int) -> Iterator[tuple[int, int]]:
    """Yields the left and right page numbers of each side. Those past the end are blank."""
    padded = math.ceil(page_count / 4) * 4
    for done in range(0, padded // 2, 2):
        yield padded - done, done + 1
        yield done + 2, padded - done - 1


def impose_in_pairs(pages: bytes, paper: tuple[float, float]) -> bytes:
    """Returns half-size pages in their order, two to a side, to be cut apart."""
    imposer = Imposer(pages)
    width, height = paper[1] * MM, paper[0] * MM
    for first in range(0, imposer.page_count, 2):
        pair = range(first, min(first + 2, imposer.page_count))
        placed = [PlacedPage(page, (page - first) * width / 2, 0) for page in pair]
        imposer.add_side((width, height), placed)
    return imposer.finish()


def impose_booklet(
    book: bytes, paper: tuple[float, float], flip: Flip, has_back_cover: bool = False
) -> bytes:
    """Returns the sheets for a book. `paper` is in millimetres, upright.

    Pages meet at the fold, and one that is larger than half a sheet is reduced. Blank
    pages come at the end, or before a back cover.
    """
    imposer = Imposer(book)
    width, height = paper[1] * MM, paper[0] * MM

    #: The book's page for each place in the folded copy.
    numbers = {number: number for number in range(1, imposer.page_count + 1)}
    if has_back_cover:
        last, _ = next(sides(imposer.page_count))
        numbers[last] = numbers.pop(imposer.page_count)

    def placed(number: int, *, left: bool) -> PlacedPage:
        page_width, page_height = imposer.size_of(number - 1)
        scale = min(1, width / 2 / page_width, height / page_height)
        x = width / 2 - page_width * scale if left else width / 2
        return PlacedPage(number - 1, x, (height - page_height * scale) / 2, scale)

    for index, pair in enumerate(sides(imposer.page_count)):
        pages = [
            placed(numbers[place], left=place == pair[0]) for place in pair if place in numbers
        ]
        imposer.add_side((width, height), pages, turned=flip == "long" and index % 2 == 1)
    return imposer.finish(flip)
