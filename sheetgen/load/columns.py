"""Reads what a list entry holds in its columns, for a ruleset's options and a character's entries alike."""

from collections.abc import Mapping

from sheetgen.model.formula import Formula
from sheetgen.model.problems import input_error
from sheetgen.model.text import Text, advice, fold, quoted
from sheetgen.rules.game import Game
from sheetgen.rules.sections import Column, Given


def read_cell(game: Game, column: Column, text: Text) -> Given:
    if column.type == "number":
        return Formula(text, text.place).bind(game.vocabulary)
    if column.type == "level":
        return column.ladder.level(text)
    return trait_named(game, text) if column.type == "trait" else text


def trait_named(game: Game, text: Text) -> Text:
    if spelling := game.traits.spelling(text):
        return spelling
    raise input_error(
        text.place,
        f"there is no trait called {quoted(text)}; {unknown_name(game, text, game.traits)}",
    )


def read_adds(game: Game, adds: Mapping[Text, int]) -> dict[Text, int]:
    rules = game.rules
    targets = [
        *rules.values,
        *(name for name, track in rules.tracks.items() if track.boxes),
        *game.traits,
    ]
    spellings = {fold(name): name for name in targets}
    for name in adds:
        if fold(name) not in spellings and fold(name) not in game.removed:
            message = f"adds takes a value, a track or a trait, not {quoted(name)}"
            raise input_error(
                name.place, f"{message}; {unknown_name(game, name, dict.fromkeys(targets))}"
            )
    return {
        spellings[fold(name)]: amount for name, amount in adds.items() if fold(name) in spellings
    }


def unknown_name(game: Game, name: str, known: Mapping[Text, object]) -> str:
    """The end of a message about an unknown name, which tells of a rename."""
    current = game.current_name(name)
    return f"in {game.name} it is called {current}" if current != name else advice(name, known)
