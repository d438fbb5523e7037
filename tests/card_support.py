"""Cuts a printed deck up again, by geometry alone."""

from typing import NamedTuple

from tests.support import MM, pdf_pages, squeezed

POKER, INDEX, LARGE = (63.5, 88.9), (76.2, 127), (127, 177.8)
SAFE = 3.2


class Cut(NamedTuple):
    """One side of a card. Its place is in millimetres from the top left of its page."""

    page: int
    left: float
    top: float
    letters: list

    @property
    def text(self):
        return squeezed("".join(letter["text"] for letter in self.letters))

    def has(self, text):
        return squeezed(text).lower() in self.text.lower()


def cut_up(path, size=POKER):
    """Each slot with text, in reading order. No letter may lie outside the safe area of a slot."""
    cuts = {}
    for page in pdf_pages(path):
        margins = [
            (paper - (paper - 12.69) // card * card) / 2
            for paper, card in zip((page.width / MM, page.height / MM), size, strict=True)
        ]
        for letter in (letter for letter in page.chars if letter["text"].strip()):
            corner = []
            for margin, card, *ends in zip(
                margins, size, ("x0", "top"), ("x1", "bottom"), strict=True
            ):
                start, end = (letter[key] / MM for key in ends)
                edge = margin + (start - margin) // card * card
                where = f"{letter['text']!r} on page {page.page_number}"
                assert edge >= margin and edge + SAFE <= start and end <= edge + card - SAFE, where
                corner.append(round(edge, 2))
            cuts.setdefault((page.page_number, corner[1], corner[0]), []).append(letter)
    return [Cut(page, left, top, letters) for (page, top, left), letters in sorted(cuts.items())]


def fronts_and_backs(path, paper_width, size=POKER):
    """Each front with what lies behind it when the sheet is turned like the page of a book."""
    cuts = cut_up(path, size)
    backs = {
        (cut.page - 1, round(paper_width - cut.left - size[0], 2), cut.top): cut for cut in cuts
    }
    pairs = [(cut, backs[cut.page, cut.left, cut.top]) for cut in cuts if cut.page % 2]
    assert 2 * len(pairs) == len(cuts)
    return pairs
