"""Notes what a ruleset may say without meaning it. The game loads all the same."""

from sheetgen.load.secret_columns import note_doubtful_columns
from sheetgen.model.patterns import late_pattern
from sheetgen.model.problems import Problems
from sheetgen.rules.game import Game
from sheetgen.rules.sections import EntryList

_FRACTION = late_pattern("[0-9]+/[0-9]+")


def note_doubts(game: Game, problems: Problems) -> None:
    """For the commands that look at a whole game."""
    note_doubtful_columns(game, problems)
    for outcomes in game.rules.dice.readings.values():
        outcomes.note_overruled(problems)
    for each in (game, *game.kinds.values()):
        for section in each.rules.lists.values():
            _note_fractions(section, problems)


def _note_fractions(section: EntryList, problems: Problems) -> None:
    for option in section.options.values():
        for name, text in option.columns.items():
            if _FRACTION.fullmatch(text) and section.columns[name].type == "number":
                fix = "to keep a fraction, type it like 0.5"
                problems.note(text.place, f"{text} is a formula, and is rounded down; {fix}")
