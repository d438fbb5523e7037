"""Forged in the Dark: its numbers, its rules for starting and advancing, and its pages."""

import re
from itertools import product
from pathlib import Path

import pytest

from tests.markdown.support import printed
from tests.support import ROOT, ok, page_sizes, problems, shown, text_of, write

GAME = ROOT / "content" / "forged"
ODALYS = """
game: forged
name: Odalys Venn
playbook: Bulwark
actions: {Skirmish: 2, Command: 1, Prowl: 2, Hunt: 2}
"""
CREW = """
game: forged
kind: Crew
name: The Eels
crew type: Fixers
crew abilities: [Both sides]
"""
UPGRADES = "upgrades: [Vault, Quarters]\n"


def faults(text):
    return " | ".join(problems(write("one.yaml", text)))


def after(text, *sessions):
    return text + "sessions:\n" + "".join(f"  - {session}\n" for session in sessions)


def test_an_attribute_counts_the_actions_that_have_a_dot():
    (found,) = shown(write("one.yaml", ODALYS + "now: {Stress: 4}"))
    assert found["values"] == {"Insight": 1, "Prowess": 2, "Resolve": 1}
    assert found["now"] == {"Stress": 4}
    assert not problems("one.yaml")


@pytest.mark.parametrize("dots", range(5))
def test_the_odds_are_those_of_counting_every_throw(dots):
    throws = list(product(range(1, 7), repeat=dots or 2))
    kept = [max(throw) if dots else min(throw) for throw in throws]
    criticals = sum(throw.count(6) > 1 for throw in throws) if dots else 0
    counts = [sum(die >= 4 for die in kept), criticals, kept.count(4)]
    asked = ["Partial", "Critical", "Resistance: exactly Take 2 stress"]
    text = printed(" ".join(f"[[chance: {name} at {dots}]]" for name in asked), "forged")
    percents = [float(number) for number in re.findall(r"[\d.]+", text)]
    assert percents == pytest.approx([100 * count / len(throws) for count in counts], abs=0.51)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (ODALYS.replace("Hunt: 2", "Hunt: 2, Sway: 1"), "5 of 4"),
        (ODALYS.replace("Prowl: 2, Hunt: 2", "Prowl: 3, Hunt: 1"), "Prowl"),
        (ODALYS.replace("Skirmish: 2", "Skirmish: 1"), "Skirmish"),
        (ODALYS + "special abilities: [Hold the door, Old wounds]", "drop 1"),
        (ODALYS + "special abilities: [Night oil]", "Night oil"),
        (CREW + "upgrades: [Vault, Quarters, Workshop]", "drop 1"),
        (CREW + "upgrades: [Cohort (Thugs), Vault]", "drop 1"),
        (CREW + UPGRADES + "standing: {Tier: 1}", "Tier"),
        (after(ODALYS, "{earned: {Insight XP: 6}, raise: [Prowl]}"), "6 of 0 Prowess XP"),
        (after(ODALYS, "{earned: 12, raise: [Prowl, Prowl]}"), "Mastery"),
        (after(CREW + UPGRADES, "{earned: 10, buy: {upgrades: [Workshop]}}"), "spend 5 more"),
        (after(CREW + UPGRADES, "{earned: {Rep: 11, Crew XP: 9}, raise: [Tier]}"), "12 of 11 Rep"),
    ],
)
def test_a_broken_rule_is_reported(text, fault):
    assert fault in faults(text)


def test_a_full_track_buys_a_dot_and_mastery_allows_a_fourth():
    first = "{earned: {Prowess XP: 7}, raise: [Prowl]}"
    second = "{earned: 5, raise: [Prowl], gain: {special abilities: [Master class]}}"
    assert not faults(after(ODALYS, first, second))
    (found,) = shown("one.yaml")
    assert (found["rolls"]["Prowl"], found["now"], found["unspent"]) == (4, {"Prowess XP": 0}, 0)


def test_turf_shortens_the_way_to_the_next_tier():
    turf = "{gain: {claims: [Turf, Turf]}}"
    assert not faults(after(CREW + UPGRADES, turf, "{earned: {Rep: 11}, raise: [Tier]}"))
    (found,) = shown("one.yaml")
    assert (found["tracks"]["Rep"], found["tracks"]["Coin"]) == (10, 8)
    assert (found["rolls"]["Tier"], found["now"]) == (1, {"Rep": 0})


@pytest.mark.parametrize("text", [ODALYS, CREW + UPGRADES], ids=["character", "crew"])
def test_a_new_sheet_is_one_landscape_page_with_the_credit(text):
    ok("sheet", write("one.yaml", text), "--format", "pdf")
    assert page_sizes("output/one.pdf") == [(297.0, 210.0)]
    found = text_of("output/one.pdf")
    assert not re.search("HEAT 9|STRESS 9", found, re.IGNORECASE)
    assert "One Seven Design" in found


def test_the_examples_have_no_note():
    assert not problems(GAME, notes=True)


def test_the_booklets_own_playbook_works_as_printed():
    chapter = (GAME / "book" / "08-your-own-game.md").read_text(encoding="utf-8")
    log, rules = re.findall(r"```yaml\n(.*?)```", chapter, re.DOTALL)
    assert not faults(ODALYS + log)
    write("winter/ruleset.yaml", rules)
    drover = """
        name: Ansa
        playbook: Drover
        actions: {Survey: 2, Hunt: 1, Dream: 2, Wreck: 2}
        special abilities: [Good dog]
        """
    assert shown(write("winter/characters/ansa.yaml", drover))[0]["values"]["Resolve"] == 1
    assert not problems("winter", notes=True)
    ok("build", "winter", "--format", "html", "-o", "out")
    players = Path("out/winter/players")
    assert "Weather eye" in (players / "winter-drover-blank.html").read_text(encoding="utf-8")
    assert not list(players.glob("*mummer*"))
    changes = (players / "house-rules.html").read_text(encoding="utf-8")
    assert "Drover" in changes
    assert "Salvagers" not in changes
    booklet = (players / "winter-rules.html").read_text(encoding="utf-8")
    assert "Dream" in booklet
    assert not re.search("Attune|Mummer", booklet)
