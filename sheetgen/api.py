"""What the commands do, for Python programs. docs/api.md describes it; nothing here prints or exits."""

from pathlib import Path

from sheetgen.build import checking, showing
from sheetgen.build.book import plan_book
from sheetgen.build.cards import plan_cards
from sheetgen.build.checking import Checked
from sheetgen.build.options import Options
from sheetgen.build.packs import plan_build
from sheetgen.build.run import Report, run
from sheetgen.build.sheets import plan_sheets
from sheetgen.model.problems import InputError, Problem
from sheetgen.pregen.files import pregenerate as pregen
from sheetgen.starters.catalogue import list_games as games
from sheetgen.starters.new import new_campaign, new_character, new_game
from sheetgen.starters.schemas import write_schemas as new_schema

__all__ = [
    "Checked",
    "InputError",
    "Options",
    "Problem",
    "Report",
    "blank_sheet",
    "book",
    "build",
    "cards",
    "check",
    "games",
    "new_campaign",
    "new_character",
    "new_game",
    "new_schema",
    "pregen",
    "sheets",
    "show",
]

_DEFAULTS = Options()


def sheets(path: str | Path, *more: str | Path, options: Options = _DEFAULTS) -> Report:
    return run(plan_sheets([path, *more], options))


def blank_sheet(game: str | Path, *, options: Options = _DEFAULTS) -> Report:
    return run(plan_sheets([], options, [game]))


def cards(game_or_path: str | Path, *more: str | Path, options: Options = _DEFAULTS) -> Report:
    return run(plan_cards([game_or_path, *more], options))


def book(game: str | Path, *, options: Options = _DEFAULTS) -> Report:
    return run(plan_book(game, options))


def build(path: str | Path = ".", *more: str | Path, options: Options = _DEFAULTS) -> Report:
    return run(plan_build([path, *more], options))


def check(path: str | Path = ".", *more: str | Path) -> Checked:
    return checking.check([path, *more])


def show(path: str | Path, *more: str | Path, session: int | None = None) -> list[dict[str, object]]:
    """What `show --json` prints. Raises InputError if a character has an error."""
    members, problems = showing.read_numbers([path, *more], Options(session=session).session)
    if any(problem.severity == "error" for problem in problems):
        raise InputError(*problems)
    return [showing.as_json(member) for member in members]
