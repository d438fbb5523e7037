"""A booklet draws on the sections of another kind of sheet."""

import pytest

from tests.markdown.support import body, faults, game, words
from tests.support import write

RULES = """
name: Test
tracks: {Purse: 4}
kinds:
  Ship:
    fields:
      Rig:
        choices:
          Sloop: {allows: {Fittings: [Oars]}, gives: {Sailing: {Speed: 2}}}
    traits:
      Sailing: {at start: {points: 3}, options: [Speed]}
    lists:
      Fittings: {options: {Oars: Moves in a calm., Ram: Sinks others.}}
    tracks: {Hull: 10 + Speed, Purse: 20}
"""


def booklet(text, rules=RULES):
    write("game/characters/gull.yaml", "kind: Ship\nname: Gull\nsailing: {Speed: 3}")
    return game(f"# Ships\n\n{text}\n", rules)


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("[[Hull: formula]]", "10 + Speed"),
        ("[[Purse: formula]], [[Ship: Purse: formula]]", "4, 20"),
        ("[[Sloop: gives: Sailing]]", "Speed 2"),
        ("[[@gull: Hull]], [[@gull: = Speed * 2]], [[with Speed 1: Hull]]", "13, 6, 11"),
        ("```table Fittings\n```", "Oars Moves in a calm. Ram Sinks others."),
        ("```table Fittings\nfor: Sloop\n```\nEnd", "Oars Moves in a calm. End"),
        ("```table Fittings\nexcept: Oars\n```", "Effect Ram"),
        ("```table tracks\nkind: Ship\n```", "Hull 10 + Speed Purse 20"),
        ("```table @gull: Sailing\n```", "3 of 3"),
        ("```table @gull\nonly: Sailing\n```", "Speed"),
    ],
)
def test_a_reference_or_a_table_finds_the_kind(text, result):
    renderer = booklet(text)
    assert not faults(renderer)
    assert result in words(body(renderer))


def test_a_kinds_section_is_cited():
    assert booklet("## Damage {explains: Hull}").citations["Hull"] == "1.1"


def test_inherited_text_follows_a_rename_in_a_kind():
    booklet("[[Hull]] is [[Hull: formula]].")
    rules = "extends: ../game\nrename: {Hull: Planks, Speed: Pace}"
    assert "Planks is 10 + Pace." in words(body(game(None, rules, "heir")))


@pytest.mark.parametrize(
    ("text", "fix"),
    [("```table tracks\nkind: Shop\n```", "Ship"), ("```table Fittings\nfor: Slop\n```", "Sloop")],
)
def test_a_slip_is_an_error_with_the_fix(text, fix):
    (fault,) = faults(booklet(text))
    assert fault.startswith("4: error") and fix in fault
