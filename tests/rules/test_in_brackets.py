"""A number with a sign in an entry's brackets counts, where a column asks for it."""

import pytest

from tests.support import shown, write


def fighter(lines):
    text = f"game: 5e\nname: Tor\nclass: Fighter\nrace: Elf\nabilities: {{Strength: 14}}\n{lines}"
    return shown(write("tor.yaml", text))[0]


@pytest.mark.parametrize(
    ("typed", "to_hit"),
    [
        ("Longsword (+1)", 5),
        ("Longsword (−1)", 3),
        ("Longsword (flaming, +2)", 6),
        ("Longsword (+1): {bonus: 3}", 7),
        ("Longsword (+1 against trolls)", 4),
        ("Sword cane (+1): {damage: 1d6}", 5),
    ],
)
def test_a_weapon_has_the_bonus_in_its_name(typed, to_hit):
    (weapon,) = fighter(f"weapons:\n  - {typed}")["lists"]["Weapons"]
    assert weapon["To hit"] == to_hit


def test_armor_that_is_gained_in_play_has_it_too():
    gained = fighter("armor: [Chain mail]\nsessions: [{gain: {armor: [Shield (+1)]}}]")
    assert gained["values"]["Armor class"] == 19
