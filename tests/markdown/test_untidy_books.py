"""Spare stars, headings that have their own numbers, and tables typed for the web."""

import pytest

from sheetgen.model.widths import BOOK, column_widths
from tests.markdown.support import body, game, words
from tests.markdown.test_other_programs import text_of
from tests.markdown.test_pages import book
from tests.support import pages_of


@pytest.mark.parametrize(
    ("typed", "html"),
    [
        ("*Mind the **tide**.*", "<em>Mind the <strong>tide</strong>.</em>"),
        ("*Mind the **tide**,* he said", "<em>Mind the <strong>tide</strong>,</em> he said"),
        ("*Who rows? **Who steers?*", "<em>Who rows? Who steers?</em>"),
        ("Pay** silver** now", "Pay <strong>silver</strong> now"),
        ("**Oar****: wood", "<strong>Oar</strong>: wood"),
        ("**Oar**: add** **two**", "<strong>Oar</strong>: add <strong>two</strong>"),
        ("**Oar** and sail**\n\n** Sold apart.", "<strong>Oar</strong> and sail**"),
        (r"**Oar** and sail\*\*", "<strong>Oar</strong> and sail**"),
        ("**Odds** of 2**3", "<strong>Odds</strong> of 2**3"),
    ],
)
def test_stars_print_only_where_they_are_meant(typed, html):
    assert html in text_of(typed)


@pytest.mark.parametrize(
    ("titles", "numbers", "cited"),
    [
        (["# Sea", "## 1. Row", "## 20 Oars"], ["1", "", "1.2"], ["1", "1", "1.2"]),
        (["# Hello", "# Chapter 1: Sea", "## Oars"], ["", "", "1.1"], ["", "1", "1.1"]),
        (["# 4. Sea", "## 4.7 Oars"], ["", ""], ["4", "4.7"]),
        (["# Sea", "# Appendix C: Maps", "## Bay"], ["1", "", "C.1"], ["1", "C", "C.1"]),
        (["# Chapter House", "# 12 Ships"], ["1", "2"], ["1", "2"]),
    ],
)
def test_a_heading_gets_no_second_number(titles, numbers, cited):
    renderer = game("".join(f"{title}\n\nWords.\n\n" for title in titles))
    assert [heading.number for heading in renderer.outline.headings] == numbers
    assert [heading.section for heading in renderer.outline.headings] == cited
    assert all(title.lstrip("# ") in words(body(renderer)) for title in titles)


def test_a_price_stands_nearer_to_its_own_item_than_to_the_next():
    rows = [["Tarred rope", "4", "Brass lamp", "120"]]
    name, price, _, _ = column_widths([""] * 4, rows, 80, style=BOOK)
    assert price > 0.9 * name


def test_tables_of_one_row_do_not_hold_on_to_one_another():
    tables = "".join(f"#### Boat{n}\n\n| Oars | Sails |\n|-|-|\n| 2 | 1 |\n\n" for n in range(7))
    pages = pages_of(book("# Boats\n\n" + "A line.\n\n" * 12 + tables + "The end.\n\n" * 9))
    assert any("A line." in page and "Boat0" in page for page in pages)
