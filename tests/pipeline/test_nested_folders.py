"""Cards and games that lie in folders further down."""

from pathlib import Path

import pytest

from tests.support import ok, write


@pytest.mark.parametrize("path", ["g/cards/a/1.md", "g/cards/a", "g/cards"])
def test_a_nested_card_stands_for_its_game(path):
    write("g/ruleset.yaml", "name: G")
    write("g/cards/a/1.md", "# Falling\n\nIt hurts.")
    ok("cards", path, "--format", "html")
    assert "It hurts" in Path("output/g-cards.html").read_text("utf-8")


def test_a_game_among_anothers_characters_keeps_its_own():
    write("g/ruleset.yaml", "name: G")
    write("g/characters/ada.yaml", "name: Ada")
    write("g/characters/h/ruleset.yaml", "name: H")
    write("g/characters/h/characters/bo.yaml", "name: Bo")
    ok("build", "g", "--format", "html")
    assert Path("output/g/players/ada.html").exists()
    assert list(Path("output").rglob("bo.html")) == [Path("output/h/players/bo.html")]
