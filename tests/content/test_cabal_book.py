"""The FUDGE Cabal booklet teaches the game's numbers, and follows a ruleset that changes them."""

import re
from pathlib import Path

import pytest

from tests.content.printed import words_in
from tests.support import ROOT, assert_tidy, ok, pdf_pages, problems, text_of, write


def booklet(game, folder="output"):
    """The web edition's text, with a space between table cells."""
    ok("book", game, "--format", "html", "-o", folder)
    return words_in(Path(folder, f"{Path(game).name}-rules.html"))


def house_ruled(changes):
    write("house/ruleset.yaml", f"extends: cabal\nname: House\n{changes}\n")
    return booklet("house")


@pytest.fixture(scope="module")
def text(tmp_path_factory):
    return booklet("cabal", tmp_path_factory.mktemp("cabal"))


def test_the_game_has_no_problem_but_two_professions_that_need_consent():
    found = problems(ROOT / "content" / "cabal", notes=True)
    assert len(found) == 2
    assert all(": note: " in each and "only if the GM allows it" in each for each in found)


@pytest.mark.parametrize(
    "rule",
    [
        "your level + 4dF",
        "rolls only 2dF",
        "wins outright 38% of the time, and picks up another 23% on ties",
        "begin at Fair, and you have 2 free steps",
        "Nothing may sink below Poor",
        "You have 15 points",
        "No more than 1 of your skills may be Superb",
        "2 subjects for the price of one",
        "Profession (Doctor) covers Medicine",
        "Choose 2 from the list",
        "one level every 7 days",
        "Each treated level heals in 3 days",
        "Hurt 7 3 4 2 Very Hurt 14 6 7 2 Incapacitated 21 9 14 2",
        "1 to 3 Fudge Points",
        "16 points in all to bring a skill from Poor to Superb, and 6 to lift an attribute",
        "6 points or more",
    ],
)
def test_a_rule_is_stated_with_its_numbers(text, rule):
    assert rule in text


@pytest.mark.parametrize(
    "result",
    [
        "Total 15 of 15",
        "her chance is 38%",
        "rolls it at Great (+2)",
        "back at work in 13",
        "has 3 in hand",
    ],
)
def test_the_examples_work_out(text, result):
    assert result in text


def test_a_ruling_is_in_its_chapter_and_in_the_appendix_with_its_reason(text):
    assert text.count("The side that is acting wins") == 2
    assert text.count("a seduction still fails") == 1


def test_more_points_change_the_rule_and_drop_the_sum_that_no_longer_adds_up():
    text = house_ruled("traits: {Skills: {at start: {points: 20}}}")
    assert "You have 20 points" in text
    assert "Spend 20 points" in text
    assert "15 points" not in text
    assert "the points have run out" not in text


def test_other_days_change_the_rule_the_table_and_the_example():
    text = house_ruled("numbers: {Days of rest: 10, Days with treatment: 5}")
    assert "one level every 10 days" in text
    assert "Hurt 10 5 4 2 Very Hurt 20 10 13 3 Incapacitated 30 15 23 8" in text
    assert "back at work in 20" in text
    assert "every 7 days" not in text


def test_renames_reach_every_chapter():
    text = house_ruled(
        "rename: {Will: Nerve, Medicine: Physic, Fudge Points: Omens, Superb: Peerless, "
        "Info: Trivia}"
    )
    assert "Think twice before you lower Nerve" in text
    assert "Profession (Doctor) covers Physic" in text
    assert "1 to 3 Omens" in text
    assert re.findall(r"\b(?:Will|Medicine|Fudge Points|Superb|Info)\b", text) == []


def test_a_removed_gift_takes_its_section_along():
    text = house_ruled("lists: {Gifts: {options: {Code of Honor: remove}}}")
    assert "Choose 2 from the list" in text
    assert "Code of Honor" not in text


def test_a_sheet_cites_the_sections_that_explain_it(text):
    ok("sheet", ROOT / "content" / "cabal" / "characters" / "mina-farouk.yaml", "--format", "pdf")
    cited = re.findall(r"§\s?(\d+\.\d+)", text_of("output/mina-farouk.pdf"))
    for heading in ("Attributes", "Skills", "Gifts", "Wounds", "Earning and spending"):
        assert re.search(rf"(\d+\.\d+) ?{heading}", text)[1] in cited


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_it_prints_tidily_with_no_half_empty_page_inside_a_chapter(paper):
    ok("book", "cabal", "--format", "pdf", "--paper", paper)
    assert_tidy("output/cabal-rules.pdf", margin=6.35)
    pages = pdf_pages("output/cabal-rules.pdf")
    opens = [max(letter["size"] for letter in page.chars) > 20 for page in pages]
    before_the_back_cover = zip(pages[3:], opens[4:-1], strict=False)
    continued = [page for page, ends in before_the_back_cover if not ends]
    assert len(continued) > 8
    for page in continued:
        above_folio = [
            letter["bottom"] for letter in page.chars if letter["bottom"] < 0.93 * page.height
        ]
        assert max(above_folio) > 0.7 * page.height, f"page {page.page_number}"


def test_wounds_as_plain_boxes_take_the_rules_of_stages_away():
    text = house_ruled("tracks: {Wounds: {boxes: 6 + Strength}}")
    assert (
        re.findall(r"Just a Scratch|Very Hurt|Subdual", text) == [] and "Ease your wounds" in text
    )
