"""FUGU's booklet and cards state the rules rightly, and mark what is a ruling of ours."""

import re
from pathlib import Path

import pytest

from tests.content.printed import campaign_on, printed, words_in
from tests.support import ok, problems, write

BOXED_RULINGS = [
    "Ties in a contest",
    "Rolling extra dice",
    "Three skills or more",
    "Stand-in skills",
    "Counting only at the start",
    "Several attackers",
    "The margin of a weak blow",
    "Armor can stop a blow",
    "Futuristic and magic gear",
    "Healing and full health",
    "Spending Coin",
    "Raising a skill",
    "What Scale multiplies",
]
APPENDIX_RULINGS = [
    "The most you may take",
    "Bare hands",
    "Weak blows hit on a tie",
    "No damage is a weak blow too",
    "When you are tired",
    "The least Wealth",
]


@pytest.fixture(scope="module")
def fugu(tmp_path_factory):
    return printed("fugu", tmp_path_factory.mktemp("fugu"))


@pytest.mark.parametrize(
    "rule",
    [
        "Your defence counts 1 lower for each attacker after the first",
        "after each hard effort: a fight,",
        "The GM decides what it is, to fit the blow",
        "It is usually one of these, but you may name another",
        "a free space for extras",
        "Catastrophic not worth trying",
        "Horrifying worse than no help at all",
        "Unarmed Fight Strength − 1 Close",
        "The margin of a weak blow Count your margin from the raised difficulty",
        "the damage is 1 + Strength 1 = 2",
        "a weapon of Close range attacks with Fight, and one of longer range with Shoot",
        "With neither Strength nor a range there is no telling",
        "HP 5 + Strength Stamina 5 + Will Coin 5 + Business Move 5 + Agility",
        "That leaves 2. Below 3 she is Tired",
        "has 14 HP, and its sword deals 8",
    ],
)
def test_the_booklet_states_a_rule(fugu, rule):
    assert rule in fugu.chapters


def test_these_are_all_the_rulings_and_each_has_a_reason(fugu):
    assert fugu.chapters.count("House ruling ") == len(BOXED_RULINGS)
    assert fugu.appendix.count("Reason") == len(BOXED_RULINGS + APPENDIX_RULINGS)
    for title in BOXED_RULINGS:
        assert f"House ruling {title}" in fugu.chapters and title in fugu.appendix


@pytest.mark.parametrize("title", APPENDIX_RULINGS)
def test_a_ruling_that_only_settles_the_source_is_in_the_appendix_alone(fugu, title):
    assert title in fugu.appendix and title not in fugu.chapters


def test_the_damage_of_daggers_and_bare_hands_is_no_ruling(fugu):
    assert "dagger deals" not in fugu.appendix
    assert "Only its place there is ours" in fugu.appendix


@pytest.mark.parametrize(
    "rule",
    [
        "when an NPC attacks without rolling, you roll yours.",
        "defence is 1 lower for each attacker after the first.†",
        "They cancel, die for die.†",
        "or you roll again.†",
        "a margin of +3 or more",
        "A fight or hard effort costs 1",
        "Tired starts below 3.†",
        "at this cost.†",
        "Full plate stops 3 damage",
        "Subtract it last, down to 0.†",
        "Coin 5 + Business",
        "Wealth is Business, rounded down to Poor, Fair, Great or Legendary.",
        "costs 1 Coin.†",
    ],
)
def test_the_cards_and_the_reference_sheet_state_a_rule_and_mark_a_ruling(fugu, rule):
    assert rule in fugu.cards and rule in fugu.reference


def test_a_campaign_has_its_new_track_and_no_trace_of_a_removed_one():
    house = campaign_on("fugu", "tracks: {Sanity: 3 + Will, Stamina: remove}")
    for text in (house.chapters, house.cards, house.reference):
        assert "Sanity 3 + Will" in text and "at least Hurt" in text
    assert re.findall(r"Stamina|Grit|Tired", " ".join(house)) == []


def test_without_hp_the_card_for_stamina_stays():
    house = campaign_on("fugu", "tracks: {HP: remove}")
    assert "collapse or burnout" in house.cards and "Health" not in house.cards


def test_another_role_breaks_no_rule():
    assert problems(write("ada.yaml", "game: fugu\nname: Ada\nrole: Pilot")) == []


def test_the_blank_sheet_has_room_for_extras():
    ok("sheet", "--blank", "fugu", "--format", "html")
    assert "extras and notes" in words_in("output/fugu-blank.html").lower()


def test_faults_and_weapons_have_a_spare_line():
    text = "game: fugu\nname: Ada\nveteran: yes\nfaults: [A, B, C]\nweapons: [Dagger, Sword, Bow]"
    ok("sheet", write("ada.yaml", text), "--format", "html")
    page = Path("output/ada.html").read_text(encoding="utf-8")
    for name in ("Faults", "Weapons"):
        section = page.partition(f'data-section="{name}"')[2].partition("</section>")[0]
        assert float(re.search(r"min-height: ([\d.]+)mm", section)[1]) >= 6
