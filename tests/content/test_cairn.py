"""Cairn, against numbers worked out by hand from its rules."""

from pathlib import Path

import pytest

from sheetgen import api
from tests.content.printed import printed
from tests.support import ROOT, assert_tidy, ok, page_sizes, text_of, write

CHARACTERS = ROOT / "content" / "cairn" / "characters"


def character(inventory, more=""):
    scores = "abilities: {STR: 14, DEX: 8, WIL: 11}\nhp: 4"
    return write("b.yaml", f"game: cairn\nname: B\n{scores}\ninventory: [{inventory}]\n{more}")


def warnings(path):
    return [each.message for each in api.check(path).problems if each.severity != "note"]


@pytest.mark.parametrize(
    ("inventory", "armor", "slots"),
    [
        ("Halberd, Helmet, Rations, Anvil: {slots: 2}", 1, 6),
        ("Brigandine, Shield, Sling", 2, 4),
        ("Brigandine, Chainmail", 2, 4),
        ("Plate, Helmet, Shield", 3, 4),
        ("Plate, Charm: {adds: {Armor: 1}}", 3, 3),
        ("Bark coat: {armor: 1}, Gambeson, Scroll (Hush), Fatigue, Fatigue", 2, 4),
    ],
)
def test_armor_and_slots(inventory, armor, slots):
    path = character(inventory)
    (sheet,) = api.show(path)
    assert (sheet["values"]["Armor"], sheet["values"]["Slots used"]) == (armor, slots)
    assert not api.check(path).problems


def test_a_full_pack_leaves_no_hp_and_more_breaks_a_rule():
    nine = "Plate, Halberd, Bow, Tent, Rope"
    assert "HP" not in api.show(character(nine))[0].get("now", {})
    path = character(f"{nine}, Fatigue", "now: {HP: 3}")
    (sheet,) = api.show(path)
    assert (sheet["tracks"]["HP"], sheet["now"]["HP"]) == (4, 0)
    assert warnings(path) == []
    (broken,) = warnings(character(f"{nine}, Anvil: {{slots: 2}}"))
    assert "11" in broken
    assert warnings(character(f"{nine}, Anvil: {{slots: 2}}, Mule")) == []


def test_rolled_hp_has_no_star_and_a_scar_adds_to_it():
    path = character("Sword", "scars: [Floored: {adds: {HP: 2}}]")
    ok("sheet", path, "--format", "pdf")
    text = text_of("output/b.pdf")
    assert "HP 6 MAX" in text
    assert "*" not in text
    assert "Price" not in text


@pytest.mark.parametrize(("paper", "size"), [("a4", (148, 210)), ("letter", (139.7, 215.9))])
def test_examples_and_pregens_fill_one_half_page(paper, size):
    ok("pregen", "cairn", "-n", "2", "--seed", "1", "-o", "made")
    for path in [CHARACTERS / "cadoc-dray.yaml", *Path("made").glob("*.yaml")]:
        ok("sheet", path, "--format", "pdf", "--paper", paper)
        pdf = Path("output", f"{path.stem}.pdf")
        assert page_sizes(pdf) == [pytest.approx(size, abs=0.6)]
        assert_tidy(pdf, margin=9)


def test_pregens_are_rolled_by_the_rules():
    ok("pregen", "cairn", "-n", "40", "--seed", "2", "-o", "made")
    assert not api.check("made").problems
    sheets = api.show("made")
    assert {sheet["tracks"]["HP"] for sheet in sheets} == {1, 2, 3, 4, 5, 6}
    for sheet in sheets:
        assert 3 <= sheet["counters"]["Gold"] <= 18
        assert 12 <= int(sheet["fields"]["Age"]) <= 50
        assert 6 <= sheet["values"]["Slots used"] <= 9
        assert "[[" not in sheet["fields"]["Description"]


def test_the_booklet_has_odds_prices_spells_and_monsters():
    chapters = printed("cairn").chapters
    for words in (
        "Passes 15% 30% 40% 50% 60% 70% 90%",
        "Halberd d10 bulky 20",
        "Spyglass 40",
        "66 Book of Yesterday",
        "Hollow knight",
    ):
        assert words in chapters
