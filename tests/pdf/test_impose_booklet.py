import io
from pathlib import Path

import pdfplumber
import pytest
from pypdf import PdfReader

from sheetgen.model.html_document import PAPERS, HtmlDocument, Style
from sheetgen.pdf.engine import print_page
from sheetgen.pdf.impose_booklet import impose_booklet, sides
from tests.support import MM, page_sizes


def book(pages, rules="size: A5"):
    body = "".join(f"<p>{number}</p>" for number in range(1, pages + 1))
    css = (
        f"@page {{ margin: 20mm; {rules} }} body, p {{ margin: 0 }} p + p {{ break-before: page }}"
    )
    html = f'<html lang="pt"><title>Regras à mão</title>{body}'
    return print_page(HtmlDocument(html, (Style(css, "test.css"),), (), (), ("test",))).data


def as_read(data):
    """For each side, what stands on its left half and on its right, and whether it is upright."""
    with pdfplumber.open(io.BytesIO(data)) as pdf:
        return [
            (
                "".join(c["text"] for c in page.chars if c["x1"] < page.width / 2),
                "".join(c["text"] for c in page.chars if c["x0"] > page.width / 2),
                all(c["matrix"][0] > 0 for c in page.chars),
            )
            for page in pdf.pages
        ]


def test_seven_pages_get_a_blank_and_fold_into_order():
    read = as_read(impose_booklet(book(7), PAPERS["a4"], "short"))
    assert read == [("", "1", True), ("2", "7", True), ("6", "3", True), ("4", "5", True)]


def test_backs_are_turned_for_the_long_edge():
    read = as_read(impose_booklet(book(7), PAPERS["a4"], "long"))
    assert read == [("", "1", True), ("7", "2", False), ("6", "3", True), ("5", "4", False)]


@pytest.mark.parametrize("count", [1, 2, 4, 5, 30, 301])
def test_a_folded_stack_reads_in_order(count):
    order = list(sides(count))
    sheets = list(zip(order[::2], order[1::2], strict=True))
    inward = [number for front, back in sheets for number in (front[1], back[0])]
    outward = [number for front, back in reversed(sheets) for number in (back[1], front[0])]
    assert inward + outward == list(range(1, 4 * len(sheets) + 1))
    assert 0 <= 4 * len(sheets) - count < 4


@pytest.mark.parametrize(
    ("paper", "rules", "scale"),
    [
        ("a4", "size: A5", 1),
        ("letter", "size: 5.5in 8.5in", 1),
        ("a4", "size: A5; bleed: 3.175mm", 1),
        ("a4", "size: A4", 0.707),
    ],
)
def test_pages_meet_at_the_fold(paper, rules, scale):
    Path("out.pdf").write_bytes(impose_booklet(book(1, rules), PAPERS[paper], "short"))
    assert page_sizes("out.pdf") == [PAPERS[paper][::-1]] * 2
    with pdfplumber.open("out.pdf") as pdf:
        (letter,) = pdf.pages[0].chars
    assert letter["x0"] / MM == pytest.approx(PAPERS[paper][1] / 2 + 20 * scale, abs=0.05)
    assert letter["size"] == pytest.approx(12 * scale, abs=0.05)


def test_it_keeps_title_and_language_and_is_the_same_each_time():
    source = book(3)
    data = impose_booklet(source, PAPERS["a4"], "short")
    reader = PdfReader(io.BytesIO(data), strict=True)
    assert (reader.metadata.title, reader.root_object["/Lang"]) == ("Regras à mão", "pt")
    assert reader.root_object["/ViewerPreferences"] == {
        "/PrintScaling": "/None",
        "/Duplex": "/DuplexFlipShortEdge",
    }
    assert "/StructTreeRoot" not in reader.root_object
    assert data == impose_booklet(source, PAPERS["a4"], "short")
