from pathlib import Path

import pytest

from sheetgen import api
from sheetgen.pipeline.options import Options
from sheetgen.serve.plans import plan_preview, subject_of
from tests.support import assert_tidy, ok, page_sizes, pages_of, problems, run, write

LETTER = """
    # To the miller

    Come at dusk.[^1] See [the price](#price).

    ::: gm
    It is forged.
    :::

    ## Price

    Nine sacks.

    [^1]: Alone.
    """


def test_a_lone_file_is_one_page_with_no_cover_or_numbers():
    ok("book", write("letter.md", LETTER), "--paper", "letter")
    (page,) = pages_of("output/letter.pdf")
    assert page.startswith("To the miller Come at dusk.")
    assert "Price Nine sacks." in page and "Alone." in page
    assert "forged" not in page + Path("output/letter.html").read_text("utf-8")
    assert page_sizes("output/letter.pdf") == [(215.9, 279.4)]
    assert_tidy("output/letter.pdf")


def test_the_gm_gets_the_whole_of_it():
    assert api.book(write("letter.md", LETTER), options=Options(gm=True, format="html")).ok
    assert "forged" in Path("output/letter-gm.html").read_text("utf-8")


@pytest.mark.parametrize("name", ["plot.gm.md", "game/gm/plot.md"])
def test_a_file_for_the_gm_needs_the_flag(name):
    write("game/ruleset.yaml", "name: Mill")
    assert "add --gm" in run("book", write(name, "A secret.")).stderr
    assert problems(name) == []


def test_folders_beside_a_lone_file_are_no_game():
    write("templates/base.html", "{{ broken")
    ok("book", write("letter.md", LETTER), "--format", "html")


def test_check_and_the_preview_take_it():
    assert problems(write("bad.md", "Fine.\n\n::: gm\n"))[0].startswith("3: error")
    plan = plan_preview(subject_of(str(write("letter.md", LETTER))), Options()).plan
    assert [document.output for document in plan.documents] == ["letter.pdf", "letter-gm.pdf"]


def test_a_campaigns_handouts_stay_in_the_gms_pack():
    write("mill/ruleset.yaml", "name: Mill\nnumbers: {Toll: 7}\ntheme: {accent: '#113355'}")
    write("mill/book/rules.md", "# Rules\n\n## Tolls\n\nPay.")
    write("mill/handouts/trap.md", "Pay [[Toll]] ([[see: Tolls]]).\n\n::: gm\nForged.\n:::")
    ok("build", "mill", "--format", "html")
    given = Path("output/mill/gm/handout-trap.html").read_text("utf-8")
    assert "Pay 7 (§1.1)." in given and "#113355" in given
    assert "Forged" not in given and "trap" not in given
    assert "Forged" in Path("output/mill/gm/handout-trap-gm.html").read_text("utf-8")
    for page in Path("output/mill/players").glob("*.html"):
        assert "trap" not in page.name + page.read_text("utf-8")
