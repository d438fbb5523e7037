"""Tables that are drawn from the ruleset."""

import pytest

from tests.markdown.support import body, faults, game, words
from tests.support import write

NUMBERS = """name: Test
fields: {Rank: {type: number, default: 1}, Size: {type: number, default: 1, optional: yes}}
traits: {Stats: {options: [Might]}}
values: {Pace: {formula: 4 + Might, times: Rank, hint: "how far [[Might]] takes you"}}
tracks:
  Health: {boxes: 5 + Might, times: Size}
  Wounds: {stages: [Grazed, Down]}
"""
PACE = "Pace (4 + Might) × Rank how far Might takes you"
TRACKS = "Health 5 + Might Wounds Grazed, Down"


def fenced(first_line, *settings):
    return "\n".join(["# Numbers", f"```table {first_line}", *settings, "```", "End."])


@pytest.mark.parametrize(
    ("subject", "shown"),
    [
        ("values", f"Name Is Meaning {PACE}"),
        ("tracks", f"Name Is {TRACKS}"),
        ("tracks, values", f"Name Is Meaning {TRACKS} {PACE}"),
    ],
)
def test_tracks_and_values_are_listed_with_formula_and_hint(subject, shown):
    assert f"{shown} End." in words(body(game(fenced(subject), NUMBERS)))


def test_a_campaign_changes_which_tracks_are_listed():
    game(fenced("tracks, values"), NUMBERS, "parent")
    rules = "extends: ../parent\nname: Mine\ntracks: {Wounds: remove, Luck: 3}"
    assert f"Health 5 + Might Luck 3 {PACE}" in words(body(game(rules=rules)))


def test_a_section_called_values_keeps_its_own_table():
    rules = NUMBERS + "lists: {Values: {options: {Honour: keep your word}}}"
    assert "Honour keep your word" in words(body(game(fenced("Values"), rules)))


def test_own_characters_holds_only_in_the_game_that_has_the_chapter():
    chapter = "# A\nOurs. {needs: own characters}\n\nYours. {needs: not own characters}"
    parent = words(body(game(chapter, folder="parent")))
    campaign = game(rules="extends: ../parent\nname: Mine")
    assert "Ours." in parent and "Yours." not in parent
    assert "Yours." in words(body(campaign)) and "Ours." not in words(body(campaign))
    assert faults(campaign, notes=True) == []


def test_a_state_that_never_holds_gets_no_backwards_span():
    rules = "name: Test\ntracks: {HP: {boxes: 5, states: {Well: 3, Fine: 3, Down: 0}}}"
    assert "State 3 or more Well 0 to 2 Down End." in words(body(game(fenced("HP"), rules)))


def test_the_most_dice_have_odds_for_every_advantage():
    rules = "name: Test\ndice: {roll: 30d20, advantage: keep best}"
    text = words(body(game(fenced("odds", "advantage: -30 to 30", "rows: 316"), rules)))
    assert "316 <1%" in text and " 49% " in text and ">99% End." in text


def test_except_leaves_rows_out_and_the_table_with_the_last_of_them():
    some = words(body(game(fenced("tracks", "except: Wounds"), NUMBERS)))
    assert "Name Is Health 5 + Might End." in some
    none = fenced("tracks", "title: Others", "except: Health, Wounds")
    assert "Numbers End." in words(body(game(none, NUMBERS)))


PLAIN = """name: Test
traits: {Abilities: {default: 10, options: [STR, DEX, WIL]}}
lists:
  Weapons:
    columns: {Damage: text, Bonus: {type: number, format: "+{}"}}
    options: {Club: {Damage: d6, Bonus: -1}, Sword: {Damage: d8, Bonus: 1}}
values: {Pace: DEX / 2}
tracks: {HP: STR}
"""
GOBLIN = "name: Goblin\nabilities: {DEX: 14, STR: 8}\nweapons: [Club]\n"


def test_a_character_with_plain_numbers_prints_them_in_order_with_its_columns():
    write("game/characters/goblin.yaml", GOBLIN)
    text = words(body(game(fenced("@goblin"), PLAIN)))
    assert "Abilities STR 8, DEX 14, WIL 10 Weapons Club (Damage d6, −1)" in text
    assert "Numbers HP 8 · Pace 7 End." in text


def test_numbers_set_by_hand_are_starred_and_the_star_is_explained():
    write("game/characters/goblin.yaml", GOBLIN + "hp: 0\npace: 2")
    text = words(body(game(fenced("@goblin"), PLAIN)))
    assert "HP 0* · Pace 2* * Set by hand, not by the formula. End." in text


def test_a_format_with_a_sign_gives_a_negative_number_one_sign():
    assert "Club d6 −1 Sword d8 +1 End." in words(body(game(fenced("Weapons"), PLAIN)))
