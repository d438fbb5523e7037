"""A book in, sheets to fold and staple out: two pages to a side."""

from collections.abc import Iterator

from sheetgen.pdf.impose import MM, Flip, Imposer, PlacedPage


def sides(page_count: int) -> Iterator[tuple[int, int]]:
    """The page numbers at the left and right of each side, front then back. Those past the end are blank."""
    padded = -(-page_count // 4) * 4
    for done in range(0, padded // 2, 2):
        yield padded - done, done + 1
        yield done + 2, padded - done - 1


def impose_booklet(book: bytes, paper: tuple[float, float], flip: Flip) -> bytes:
    """`paper` is in millimetres, upright. Pages meet at the fold; one larger than half a sheet is reduced."""
    imposer = Imposer(book)
    width, height = paper[1] * MM, paper[0] * MM

    def placed(number: int, *, left: bool) -> PlacedPage:
        page_width, page_height = imposer.size_of(number - 1)
        scale = min(1, width / 2 / page_width, height / page_height)
        return PlacedPage(
            number - 1,
            width / 2 - left * page_width * scale,
            (height - page_height * scale) / 2,
            scale,
        )

    for index, pair in enumerate(sides(imposer.page_count)):
        pages = [
            placed(number, left=number == pair[0])
            for number in pair
            if number <= imposer.page_count
        ]
        imposer.add_side((width, height), pages, turned=flip == "long" and index % 2 == 1)
    return imposer.finish(flip)
