"""Tracks that pay for advancement."""

import pytest

from tests.support import problems, run, shown, write

RULES = """
name: Test
traits:
  Actions: {raise cost: 3, options: {Climb: {group: Body}, Study: {group: Mind}}}
lists:
  Moves: {cost: 4}
tracks:
  Body XP: {boxes: 3, fills: yes}
  Move XP: {boxes: 4, fills: yes}
  HP: 5
advancement:
  currency: XP
  tracks: {Body XP: [Body], Move XP: [Moves]}
"""


def character(text, rules=RULES):
    write("game/ruleset.yaml", rules)
    return write("game/characters/ada.yaml", f"name: Ada\n{text}")


@pytest.mark.parametrize(
    ("text", "now", "unspent"),
    [
        ("sessions: [{earned: {body xp: 4}, raise: [Climb]}]", {"Body XP": 1}, 0),
        ("sessions: [{earned: {Body XP: 2, XP: 3}, raise: [Climb]}]", {"Body XP": 0}, 2),
        ("sessions: [{now: {Move XP: 4}}, {buy: {moves: [Leap]}}]", {"Move XP": 0}, 0),
        ("sessions: [{earned: {Body XP: 3, XP: 3}, raise: [Study]}]", {"Body XP": 3}, 0),
        ("sessions: [{earned: {Move XP: 1}}]\nearned: {Move XP: 2}", {"Move XP": 3}, 0),
    ],
)
def test_a_price_clears_its_track_and_the_currency_pays_the_rest(text, now, unspent):
    (found,) = shown(file := character(text))
    assert (found["now"], found["unspent"]) == (now, unspent)
    assert not problems(file)


def test_only_what_a_track_can_pay_for_is_offered():
    offers = run("show", character("sessions: [{earned: {Body XP: 3, Move XP: 3}}]")).stdout
    assert offers.partition("For 3")[2].split() == ["Climb", "to", "1"]


def test_a_rename_reaches_the_tracks():
    character("")
    write("heir/ruleset.yaml", "extends: ../game\nrename: {Body XP: Sweat, Moves: Tricks}")
    log = "[{earned: {Sweat: 3, Move XP: 4}, raise: [Climb], buy: {tricks: [Leap]}}]"
    assert not problems(write("heir/characters/bo.yaml", f"name: Bo\nsessions: {log}"))


@pytest.mark.parametrize(
    ("text", "rules", "fix"),
    [
        ("sessions: [{earned: {Bdy XP: 1}}]", RULES, "Body XP"),
        ("", RULES.replace("{Body XP: [", "{HP: ["), "fills: yes"),
        ("", RULES.replace("{Body XP: [", "{Bdy XP: ["), "Body XP"),
        ("", RULES.replace("[Moves]", "[Moovs]"), "Moves"),
    ],
)
def test_a_mistake_is_an_error_with_the_fix(text, rules, fix):
    (fault,) = problems(character(text, rules))
    assert "error" in fault and fix in fault.partition(";")[2]


@pytest.mark.parametrize(("before", "left"), [(0, 0), (2, 0), (3, 0), (5, 2)])
def test_a_track_that_is_handed_back_full_pays_once(before, left):
    log = f"- earned: {{Body XP: {before}}}\n- {{raise: Climb, now: {{Body XP: 3, HP: 1}}}}\n"
    (found,) = shown(file := character(f"sessions:\n{log}"))
    assert found["now"] == {"Body XP": left, "HP": 1}
    assert problems(file) == []
