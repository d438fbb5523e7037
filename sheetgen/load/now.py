"""Reads `now`, as far as its names. Each section reads its own value when the log is replayed."""

from sheetgen.model import limits
from sheetgen.model.nodes import Node, as_pairs, at_most
from sheetgen.model.problems import Problems, input_error
from sheetgen.model.text import Text, fold, quoted
from sheetgen.rules.game import Game
from sheetgen.rules.now import SomeOf


def read_now(game: Game, node: Node, problems: Problems) -> dict[Text, Node]:
    """The value for each section, by the ruleset's spelling of its name."""
    names = [name for name, section in game.sections.items() if section.now_form()]
    values: dict[Text, Node] = {}
    for key, value in as_pairs(node, "now", f"{next(iter(names), 'Track')}: 3").items():
        with problems:
            trait = game.traits.find(key)
            if trait and trait[0].name in names:
                earlier = as_pairs(values.get(trait[0].name, Text()), key, f"{key}: 3")
                values[trait[0].name] = SomeOf({**earlier, key: value})
                continue
            name = game.sections.spelling(key)
            if name is None or name not in names:
                raise input_error(key.place, _not_marked(game, key, names))
            at_most(limits.BOXES, value, name)
            # [] and {} wipe a track, but a key with nothing after it says nothing.
            if value != "":
                values[name] = value
    return values


def _not_marked(game: Game, key: Text, names: list[Text]) -> str:
    if fold(key) in map(fold, game.rules.currency):
        return f"{key} follows from the log; beside now, type “spent: 1” or “earned: 1”"
    return f"now takes what is marked in play, not {quoted(key)}; {game.advice(key, names)}"
