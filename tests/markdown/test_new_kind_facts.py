"""An example can quote a kind of section that Markdown knows nothing of."""

from dataclasses import replace

import pytest

from sheetgen.rules.sections import KINDS
from sheetgen.rules.sections.view import Item
from tests.markdown.support import body, game, words
from tests.rules.test_new_kind import Candles
from tests.support import write


def quoted(text):
    write("game/characters/ada.yaml", "name: Ada\ntapers: 3")
    return words(body(game(f"# One\n\n{text}", "name: Vigil\nlights: {Tapers: 7}")))


@pytest.fixture(autouse=True)
def candles():
    KINDS.append(Candles)
    yield
    KINDS.remove(Candles)


def test_a_section_of_one_item_prints_its_value():
    assert "She has 3 lit." in quoted("She has [[@ada: Tapers]].")


def test_a_section_of_several_items_lists_them_and_has_each_as_a_key(monkeypatch):
    view, items = Candles.view, [Item("Red", "2 lit"), Item("Blue", "1 lit")]
    monkeypatch.setattr(Candles, "view", lambda *given: replace(view(*given), items=items))
    assert "Red and Blue; 1 lit." in quoted("[[@ada: Tapers]]; [[@ada: Tapers: blue]].")
