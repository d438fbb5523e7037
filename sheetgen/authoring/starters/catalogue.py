"""What is bundled."""

from pathlib import Path
from typing import NamedTuple

from sheetgen.load.files import BUNDLED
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
    """The games that come with sheetgen: those that content/order.txt names, then any others."""
    games, found = Games(), []
    order = (BUNDLED / "content" / "order.txt").read_text("utf-8").split()
    for key in dict.fromkeys([*order, *bundled_games()]):
        folder = bundled_games()[key]
        game = games.load(folder)
        parent = game.real_folders[-2].name if len(game.layers) > 1 else ""
        summary, dice = game.fill(game.rules.book.subtitle), game.rules.dice.way.dice_name()
        found.append(BundledGame(key, game.name, summary, dice, parent, folder))
    return found
