"""The foot of a sheet stands at the bottom of its last page."""

import pdfplumber
import pytest
from pypdf import PdfReader

from tests.support import MM, assert_tidy, ok, write

RULES = """
name: Footed
dice: 4dF
notice: Printed by leave of the guild.
lists:
  Gear:
"""
AFTERWORD = """
{% extends "default/sheet.html" %}
{% block body %}{{ super() }}<p>Thursday club</p>{% endblock %}
"""


def gear(count):
    return "gear:\n" + "".join(f"  - Thing {number}\n" for number in range(count))


@pytest.mark.parametrize("afterword", [False, True])
def test_the_notice_is_at_the_bottom_and_under_all_else(afterword):
    write("game/ruleset.yaml", RULES)
    write("game/characters/ada.yaml", f"name: Ada\n{gear(2)}")
    if afterword:
        write("game/templates/sheet.html", AFTERWORD)
    ok("sheet", "game/characters/ada.yaml", "--format", "pdf", "--paper", "a4")
    with pdfplumber.open("output/ada.pdf") as pdf:
        (page,) = pdf.pages
        (notice,) = page.search("Printed by leave")
        assert page.height - notice["bottom"] == pytest.approx(16 * MM, abs=1 * MM)
        assert notice["top"] - 10 * MM < max(line["top"] for line in page.lines) < notice["top"]
        assert bool(page.search("Thursday club")) == afterword
    assert_tidy("output/ada.pdf")


def test_in_large_print_the_notice_never_has_a_page_to_itself():
    write("game/ruleset.yaml", RULES)
    for count in range(14, 24):
        write(f"game/characters/ada{count}.yaml", f"name: Ada\n{gear(count)}")
    ok("sheet", "game/characters", "--format", "pdf", "--large-print", "--paper", "a4")
    lengths = set()
    for count in range(14, 24):
        pages = PdfReader(f"output/ada{count}-large-print.pdf").pages
        lengths.add(len(pages))
        assert "notes" in pages[-1].extract_text().lower()
    assert lengths == {1, 2}
