"""A score that has fallen is rolled as it is now, and two weapons keep the higher die."""

from tests.screen.play_support import built, opened, roll

HURT = """game: cairn
name: Ada
abilities: {STR: 14}
attacks: [Two weapons: {damage: d8 or d4}]
now: {STR: 9}
"""


def total(page, what, faces):
    return roll(page, what, faces, low=1, sides=20)


def test_a_save_is_against_the_score_as_it_is_now(tab):
    page = opened(tab(), built(HURT))
    assert total(page, "STR", [12]) == "12 Failure"
    page.locator('[data-now="STR"] textarea').fill("")
    assert total(page, "STR", [12]) == "12 Success"


def test_unlike_dice_keep_the_highest(tab):
    page = opened(tab(), built(HURT))
    # As faces of a d20, these are a 3 on the d8 and a 4 on the d4.
    assert total(page, "Two weapons", [7, 20]) == "4"
    assert total(page, "Two weapons", [20, 20]) == "8"
