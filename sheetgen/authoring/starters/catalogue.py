"""What is bundled."""

from pathlib import Path
from typing import NamedTuple

from sheetgen.load.games import Games, bundled_games


class BundledGame(NamedTuple):
    #: What commands and a character's `game` call it.
    key: str
    name: str
    summary: str
    dice: str
    #: The key of the game that it extends, if it is a campaign.
    extends: str
    folder: Path


def list_games() -> list[BundledGame]:
    """The games that come with sheetgen."""
    games, found = Games(), []
    for key, folder in bundled_games().items():
        game = games.load(folder)
        parent = game.real_folders[-2].name if len(game.layers) > 1 else ""
        summary, dice = game.fill(game.rules.book.subtitle), game.rules.dice.way.dice_name()
        found.append(BundledGame(key, game.name, summary, dice, parent, folder))
    return found
