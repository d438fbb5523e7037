"""What is bundled."""

import re
from pathlib import Path
from typing import Any, NamedTuple

from sheetgen.load.files import BUNDLED
from sheetgen.load.games import Games, bundled_games
from sheetgen.load.yaml_tree import parse_yaml
from sheetgen.model.nodes import as_data
from sheetgen.model.text import Text
from sheetgen.rules.dice import WAYS, Rolling
from sheetgen.rules.dice.notation import Dice

#: The keys of a ruleset that say what game it is, each with the lines that stand under it.
_ABOUT = re.compile(r"\n(?:name|extends|book|dice):.*(?:\n+[ #].*)*")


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
    ours = (BUNDLED / "content" / "order.txt").read_text("utf-8").split()
    others = [key for key in bundled_games() if key not in ours]
    return [*map(_skimmed, ours), *map(loaded_entry, others)]


def loaded_entry(key: str) -> BundledGame:
    """Describes a game by loading it, which holds for any ruleset."""
    game = Games().load(bundled_games()[key])
    parent = game.real_folders[-2].name if len(game.layers) > 1 else ""
    summary, dice = game.fill(game.rules.book.subtitle), game.rules.dice.way.dice_name()
    return BundledGame(key, game.name, summary, dice, parent, game.folder)


def _skimmed(key: str) -> BundledGame:
    """The same from a few lines of one of our own rulesets. A test compares the two."""
    about = _about(key)
    rolling = Rolling(roll=Dice.parse(Text(about["roll"])))
    way = WAYS[about.get("test", rolling.test)](rolling, str)
    name, parent = about["name"], about.get("extends", "")
    summary = about.get("subtitle", "")
    return BundledGame(key, name, summary, way.dice_name(), parent, bundled_games()[key])


def _about(key: str) -> dict[str, Any]:
    """Its name and parent, and the keys under `book` and `dice`, with those that it inherits."""
    text = (bundled_games()[key] / "ruleset.yaml").read_text("utf-8")
    (document,) = parse_yaml("".join(_ABOUT.findall(f"\n{text}")), key)
    keys = as_data(document.root or Text())
    dice = keys.get("dice", {})
    if isinstance(dice, str):
        dice = {"roll": dice}
    inherited = _about(keys["extends"]) if "extends" in keys else {}
    return {**inherited, **keys, **keys.get("book", {}), **dice}
