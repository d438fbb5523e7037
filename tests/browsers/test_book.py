"""The HTML booklet, opened from a disk."""

from tests.browsers.window import PHONE
from tests.screen.play_support import address
from tests.support import ok


def test_a_search_leads_to_the_row_of_a_table(window):
    ok("book", "cairn", "--format", "html")
    window.open(address("output/cairn-rules.html"))
    window.assert_fits("book")
    window.type("/")
    window.type("armor")
    window.sees("Wounds", ".search li")
    window.assert_fits("search")
    window.resize(PHONE)
    window.fill("Search", "drowned bell\n")
    window.sees("Drowned bell", ".found")
    in_view = """const {top, bottom} = document.querySelector(".found").getBoundingClientRect();
                 return top >= 0 && bottom <= innerHeight"""
    window.until(lambda: window.run(in_view))
