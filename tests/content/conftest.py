from functools import cache

import pytest

from sheetgen.load.games import Games, bundled_games

_load = Games.load


@cache
def _bundled(folder):
    return _load(Games(), folder)


@pytest.fixture(autouse=True)
def bundled_games_load_once(monkeypatch):
    """No test changes their files, and loading one takes longer than most of these tests."""

    def load(games, folder):
        return _bundled(folder) if folder in bundled_games().values() else _load(games, folder)

    monkeypatch.setattr(Games, "load", load)
