import re
import shutil
from pathlib import Path

import pytest

from sheetgen.model.html_document import PAPERS
from tests.card_support import LARGE, cut_up
from tests.support import ROOT, assert_tidy, ok, page_sizes, text_of, write


def words_of(path):
    body = Path(path).read_text("utf-8").partition("<body>")[2]
    return " ".join(re.sub(r"<[^>]*>", " ", body).split())


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(("game", "topics"), [("fugu", 11), ("cabal", 7)])
def test_each_topic_fits_one_card_and_the_reference_sheet_one_page(game, topics, paper):
    ok("cards", game, "--paper", paper, "--format", "pdf")
    cards = cut_up(f"output/{game}-cards.pdf")
    assert len(cards) == topics
    assert all(
        card.has(f"{number} of {topics}") and card.has("Rules §")
        for number, card in enumerate(cards, 1)
    )
    assert page_sizes(f"output/{game}-reference.pdf") == [PAPERS[paper]]
    assert_tidy(f"output/{game}-cards.pdf", margin=6.35)
    assert_tidy(f"output/{game}-reference.pdf")


def test_large_print_is_16_points_or_more():
    ok("cards", "fugu", "--large-print", "--format", "pdf")
    assert cut_up("output/fugu-cards-large-print.pdf", LARGE)[0].has("Skill checks")
    assert_tidy("output/fugu-cards-large-print.pdf", margin=6.35, smallest=16)
    assert_tidy("output/fugu-reference-large-print.pdf", smallest=16)
    assert "Machine gun" in text_of("output/fugu-reference-large-print.pdf")


def test_house_rules_carry_through():
    write(
        "house/ruleset.yaml",
        """
        extends: fugu
        rename: {Stamina: Breath, Gifts: Talents, XP: Marks}
        numbers: {Round seconds: 11}
        tracks: {HP: {boxes: 9 + Strength}}
        lists: {Weapons: remove}
        """,
    )
    ok("cards", "house", "--format", "html")
    text = words_of("output/house-cards.html")
    for new in (
        "9 + Strength",
        "11 seconds",
        "1 Breath = 1 die",
        "Talent",
        "Marks and advancement",
        "10 of 10",
    ):
        assert new in text, new
    assert not re.search(r"5 \+ Strength|Stamina|Gift|XP|Halberd", text)


@pytest.mark.parametrize("game", ["fugu", "cabal"])
def test_without_a_booklet_nothing_is_cited(game):
    shutil.copytree(ROOT / "content" / game, "copy", ignore=shutil.ignore_patterns("book"))
    ok("cards", "copy", "--format", "html")
    assert "§" not in words_of("output/copy-cards.html") + words_of("output/copy-reference.html")


def test_personal_cards_cite_the_booklet():
    ok("cards", ROOT / "content/cabal/characters/mina-farouk.yaml", "--format", "html")
    assert re.search(
        r"Skills §\d\.\d.*Wounds §\d\.\d.*Gifts §\d\.\d", words_of("output/mina-farouk-card.html")
    )
