"""The party page and the NPCs, on paper and in Chromium."""

from pathlib import Path

import pytest

from sheetgen.documents.packs import plan_build
from sheetgen.pipeline.options import Options
from sheetgen.pipeline.run import run as carry_out
from tests.support import ROOT, assert_tidy, pages_of, text_of, write

SMALL_PHONE = {"viewport": {"width": 320, "height": 640}}
SMALLEST_TYPE = """Math.min(...[...document.querySelectorAll("main *")]
  .filter(each => [...each.childNodes].some(node => node.nodeType == 3 && node.data.trim()))
  .map(each => parseFloat(getComputedStyle(each).fontSize)))"""


def made(game, name, paper="a4"):
    """Makes only this file of the GM's pack, and returns its path."""
    plan = plan_build([game], Options(paper=paper, jobs=1))
    plan.documents = [each for each in plan.documents if each.output.endswith(name)]
    carry_out(plan)
    return Path("output", Path(game).name, "gm", name).absolute()


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("game", ["fugu", "cabal"])
def test_six_pcs_fit_one_page(game, paper):
    path = made(ROOT / "content" / game, "party-gm.pdf", paper)
    assert len(pages_of(path)) == 1
    assert_tidy(path)


def test_a_further_page_has_a_heading():
    write("g/ruleset.yaml", "extends: fugu")
    for number in range(6):
        write(f"g/characters/{number}.yaml", f"name: Hero {number}\nsecret: {'hush ' * 150}")
    pages = pages_of(made("g", "party-gm.pdf"))
    assert len(pages) > 1
    assert all(page.startswith("HOOKS AND SECRETS Hero") for page in pages[1:])


def test_the_party_page_stars_what_is_set_by_hand_and_says_what_to_allow():
    write("g/ruleset.yaml", "extends: fugu")
    write("g/characters/ada.yaml", "name: Ada\nhp: 3")
    text = text_of(made("g", "party-gm.pdf"))
    assert "HP 3*" in text and "* Set by hand" in text
    write("c/ruleset.yaml", "extends: cabal")
    profession = "Profession (Florist): {level: Good, covers: Guns}"
    write("c/characters/bo.yaml", f"name: Bo\nskills:\n  {profession}")
    text = text_of(made("c", "party-gm.pdf"))
    assert "The GM must allow: Profession (Florist) covers Guns" in text


@pytest.mark.parametrize(
    ("game", "printed", "absent"),
    [
        ("fugu", "2 HP 5 S H VH I D STAMINA 5", "COIN"),
        ("cabal", "Hurt −1", "Fudge Points"),
        ("fate-core", "2 PHYSICAL STRESS 1 2 MENTAL STRESS 1 2 CONSEQUENCES 2 Mild", "Refresh"),
    ],
)
def test_a_group_has_tracks_for_each_member_and_no_purse(game, printed, absent):
    write("g/ruleset.yaml", f"extends: {game}")
    write("g/characters/rats.yaml", "name: Rat\nnpc: yes\ncount: 2")
    path = made("g", "npcs-gm.pdf")
    assert printed in text_of(path) and absent not in text_of(path)
    assert_tidy(path)


@pytest.mark.parametrize("name", ["party", "npcs", "advancement"])
def test_a_page_suits_a_phone_and_leads_back_to_the_index(tab, name):
    page = tab(SMALL_PHONE)
    page.goto(made(ROOT / "content/salt-road", f"{name}-gm.html").as_uri())
    assert page.evaluate(SMALLEST_TYPE) >= 13
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert page.get_by_role("link", name="All documents").get_attribute("href") == "index.html"


def test_the_names_of_the_skills_stay_while_the_party_scrolls(tab):
    page = tab(SMALL_PHONE)
    page.goto(made(ROOT / "content/fugu", "party-gm.html").as_uri())
    skill, last = page.locator("th", has_text="Agility"), page.locator(".matrix thead th").last
    before = skill.bounding_box()
    assert last.bounding_box()["x"] > 320
    page.locator(".scrolls").evaluate("table => table.scrollBy(2000, 0)")
    assert skill.bounding_box() == before
    assert before["x"] + before["width"] < last.bounding_box()["x"] < 320
