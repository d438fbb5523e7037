"""The list of bundled games."""

from sheetgen.authoring.starters.catalogue import list_games, loaded_entry
from sheetgen.load.games import bundled_games


def test_the_list_says_of_each_game_what_loading_it_would():
    listed = {game.key: game for game in list_games()}
    assert listed == {key: loaded_entry(key) for key in bundled_games()}
