"""FUDGE Cabal's booklet and cards keep the source's rules apart from our rulings."""

import pytest

from tests.content.printed import campaign_on, printed, words_in
from tests.support import ok

RULINGS = [
    "Who wins a tie The side that is acting wins",
    "The highest starting attribute No attribute starts above Superb",
    "No free step in a trained skill A skill that defaults to Terrible cannot start at Poor",
    "Pairing subjects Sort your Info skills by cost",
    "Covered skills Apart from Doctor and Detective, a job covers a skill only with the GM’s",
    "One element, one roll Each character rolls once for the whole element. Against an active",
    "Marking wounds The sheet has one box of each kind",
    "Untreated levels Each of them still takes 7 days",
    "Counting the days Healthy shortens the total",
    "Starting with nothing A new character has no Fudge Points",
]


@pytest.fixture(scope="module")
def cabal(tmp_path_factory):
    return printed("cabal", tmp_path_factory.mktemp("cabal"))


def test_these_are_all_the_rulings_and_each_has_a_reason(cabal):
    assert [ruling for ruling in RULINGS if f"House ruling {ruling}" not in cabal.chapters] == []
    assert cabal.chapters.count("House ruling ") == cabal.appendix.count("Reason") == len(RULINGS)


@pytest.mark.parametrize(
    "rule",
    [
        "In some cases a job amounts to one of the listed skills",
        "to treat all of a patient’s wounds",
        "The GM calls for rolls. A good plan",
    ],
)
def test_the_booklet_states_a_rule(cabal, rule):
    assert rule in cabal.chapters


def test_the_reason_for_ties_is_the_example_in_the_source(cabal):
    assert "a resistance that is raised to equal a seduction still fails" in cabal.appendix


@pytest.mark.parametrize(
    "rule",
    [
        "A tie goes to the side that acts.†",
        "Roll once, opposed if the enemy is active.†",
        "Only the worst penalty counts.†",
        "Medicine treats all wounds",
        "Other levels still take 7 days.†",
        "or 2 with treatment.†",
    ],
)
def test_the_cards_and_the_reference_sheet_state_a_rule_and_mark_a_ruling(cabal, rule):
    assert rule in cabal.cards and rule in cabal.reference


def test_a_campaign_has_its_new_track_and_hands_out_none_of_our_characters(cabal):
    house = campaign_on("cabal", "tracks: {Sanity: 5 + Will}")
    for text in (house.chapters, house.cards, house.reference):
        assert "Sanity 5 + Will" in text
    assert "ready-made" in cabal.chapters and "ready-made" not in house.chapters
    assert "Also on your sheet" not in " ".join(cabal)


def test_the_blank_sheet_says_whom_the_luck_box_is_for():
    ok("sheet", "--blank", "cabal", "--format", "html")
    assert "for the Lucky Gift" in words_in("output/cabal-blank.html")
