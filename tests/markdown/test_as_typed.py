"""Numbers and rows print as they were meant."""

import pdfplumber
import pytest

from tests.markdown.support import body, faults, game, printed, words
from tests.support import ok


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Loot is 1d6*10 or 2d6*10 gold.", "Loot is 1d6×10 or 2d6×10 gold."),
        ("4dF*2, d%*d6 or (1+2)*3*4", "4dF×2, d%×d6 or (1+2)×3×4"),
        ("2*level or level*3", "2×level or level×3"),
        ("*1d6*, **2** and *3*4*", "1d6, 2 and 3×4"),
        ("`1*2`", "1*2"),
    ],
)
def test_a_star_between_numbers_is_a_times_sign(typed, meant):
    assert printed(typed) == meant


def test_a_list_keeps_numbers_that_skip():
    game("# A\n\n1. rats\n2. bats\n4. wasp\n6. bear\n\nThen:\n\n1. run\n1. hide\n1. pray")
    ok("book", "game", "--format", "pdf")
    with pdfplumber.open("output/game-rules.pdf") as pdf:
        text = " ".join(" ".join(page.extract_text() for page in pdf.pages).split())
    assert "1. rats 2. bats 4. wasp 6. bear Then: 1. run 2. hide 3. pray" in text


@pytest.mark.parametrize(
    ("hidden", "for_the_gm"),
    [
        ("::: gm\n| 2 | duke |\n:::", "1 rats 2 duke (GM only) 3 bear"),
        ("\n::: gm\n| 2 | duke |\n:::\n", "1 rats 2 duke (GM only) 3 bear"),
        ("::: gm\nThe duke.\n:::", "1 rats 3 bear GM only The duke."),
        ("<!-- | 2 | duke | -->", "1 rats 3 bear"),
        ("%%\n| 2 | duke |\n%%", "1 rats 3 bear"),
    ],
)
def test_a_hidden_row_leaves_its_table_whole(hidden, for_the_gm):
    renderer = game(f"# A\n\n| d6 | Foe |\n|---|---|\n| 1 | rats |\n{hidden}\n| 3 | bear |\n\nEnd.")
    assert faults(renderer) == []
    assert "1 rats 3 bear End." in words(body(renderer))
    assert f"{for_the_gm} End." in words(body(renderer, gm=True))


def test_two_tables_stay_two():
    table = "| a | b |\n|---|---|\n| 1 | 2 |\n"
    renderer = game(f"# A\n\n{table}\n<!-- x -->\n{table}\n::: gm\n{table}:::")
    tables = [body(renderer, gm).count('<table class="table') for gm in (False, True)]
    assert tables == [2, 3]
