"""Each recipe of the manual loads, and its character is legal and has the right numbers."""

import pytest

from tests.rulesets import fences
from tests.support import problems, shown, write

BLOCKS = fences("recipes.md", "yaml")
EXPECTED = {
    "Wren": ("tracks", {"HP": 5}),
    "Odo": ("values", {"Load": 29, "Pace": 3}),
    "Isa": ("rolls", {"Body": 0, "Mind": 2, "Ride": 0, "Surgery": 2}),
    "The Eels": ("counters", {"Coin": 2}),
    "Wolf": ("tracks", {"HP": 6}),
}


@pytest.mark.parametrize("index", range(0, len(BLOCKS), 2))
def test_a_recipe(index):
    write("game/ruleset.yaml", BLOCKS[index])
    file = write("game/characters/one.yaml", BLOCKS[index + 1])
    assert problems("game", notes=True) == []
    (character,) = shown(file)
    key, numbers = EXPECTED[character["name"]]
    assert character[key] == numbers
