"""The sheet of a ruleset that has no layout."""

import pytest

from tests.rulesets import game_of
from tests.support import assert_tidy, ok, pages_of, write

NUMBERS = """
    name: Lantern
    dice: d20
    fields: {Calling: , Look: paragraph}
    traits:
      Abilities: {default: 10, modifier: (level - 10) / 2, options: [Might, Grace, Wits]}
      Skills: {options: [Climb, Sneak]}
    lists: {Weapons: {columns: {Ability: trait, Damage: text}}, Talents: , Gear: }
    values: {Defence: Grace + 1}
    tracks: {Health: Might}
"""
LADDER = """
    name: Errant
    dice: 3dF
    scales: {Ranks: {Feeble: -1, Plain: 0, Handy: 1}}
    traits: {Skills: {scale: Ranks, open: yes}}
    tracks: {Wounds: {stages: [Grazed, Down]}}
    advancement: {currency: Glory}
"""


def rows_of(game):
    return [row.across or (row.left, row.right) for row in game.rules.sheet.rows]


def test_tiles_lead_then_two_even_columns_then_room_to_write():
    game = game_of(NUMBERS)
    assert (game.rules.sheet.intro, game.rules.sheet.facts) == (("Look",), ("Calling", "Defence"))
    assert [section.style for section in game.rules.traits.values()] == ["tiles", "list"]
    assert rows_of(game) == [
        ("Abilities",),
        (("Skills", "Talents"), ("Health", "Weapons")),
        (("Gear",), ("Notes",)),
    ]


def test_a_style_that_is_given_stands():
    game = game_of(NUMBERS.replace("default: 10", "style: list"))
    assert rows_of(game)[0][0][:2] == ("Abilities", "Skills")


def test_the_ladder_comes_last():
    assert rows_of(game_of(LADDER)) == [(("Skills",), ("Wounds",)), ("Notes",), ("Ranks",)]


@pytest.mark.parametrize(
    ("ruleset", "character", "paper", "expected"),
    [
        (
            NUMBERS,
            "abilities: {Might: 14, Wits: 7}",
            "a4",
            ["14 +2", "7 −2", "HEALTH 14", "d20", "DEFENCE 11"],
        ),
        (NUMBERS.replace("d20", "3d6"), "skills: {Climb: 2}", "letter", ["Climb 2", "3d6"]),
        (
            LADDER,
            "skills: {Riding: Handy}",
            "letter",
            ["Riding Handy +1", "Grazed", "3dF", "Handy 37%"],
        ),
        ("name: Bare", "notes: Only this.", "a4", ["Only this."]),
    ],
    ids=["d20", "3d6", "ladder", "bare"],
)
def test_it_prints_on_one_tidy_page(ruleset, character, paper, expected):
    game_of(ruleset)
    ok(
        "sheet",
        write("game/ada.yaml", f"name: Ada\n{character}"),
        "--blank",
        "game",
        "--paper",
        paper,
        "--format",
        "pdf",
    )
    (page,) = pages_of("output/ada.pdf")
    assert [text for text in expected if text not in page] == []
    assert len(pages_of("output/game-blank.pdf")) == 1
    assert_tidy("output/ada.pdf")
    assert_tidy("output/game-blank.pdf")
