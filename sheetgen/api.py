"""What the commands do, for Python programs. Nothing here prints or exits. See docs/api.md."""

from pathlib import Path

from sheetgen.authoring.importing.files import import_characters
from sheetgen.authoring.pregen.files import pregenerate as pregen
from sheetgen.authoring.starters.catalogue import list_games as games
from sheetgen.authoring.starters.new import new_campaign, new_character, new_game
from sheetgen.authoring.starters.schemas import write_schemas as new_schema
from sheetgen.documents import checking, showing
from sheetgen.documents.book.plan import plan_book
from sheetgen.documents.cards.plan import plan_cards
from sheetgen.documents.checking import Checked
from sheetgen.documents.packs import plan_build
from sheetgen.documents.sheet.plan import plan_sheets
from sheetgen.model.problems import InputError, Problem, Problems
from sheetgen.pipeline.lock import locked
from sheetgen.pipeline.options import Options
from sheetgen.pipeline.report import Report
from sheetgen.pipeline.run import run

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
    "import_characters",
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
    """Prints a sheet for each character in these files or folders."""
    with locked(options.output):
        return run(plan_sheets([path, *more], options))


def blank_sheet(game: str | Path, *, options: Options = _DEFAULTS) -> Report:
    """Prints a game's sheet to fill in by pencil."""
    with locked(options.output):
        return run(plan_sheets([], options, [game]))


def cards(game_or_path: str | Path, *more: str | Path, options: Options = _DEFAULTS) -> Report:
    """Prints a game's topic cards, or a personal card for each character."""
    with locked(options.output):
        return run(plan_cards([game_or_path, *more], options))


def book(game: str | Path, *, options: Options = _DEFAULTS) -> Report:
    """Prints a game's rules booklet, or one Markdown file as a handout."""
    with locked(options.output):
        return run(plan_book(game, options))


def build(path: str | Path = ".", *more: str | Path, options: Options = _DEFAULTS) -> Report:
    """Makes the players' pack and the GM's for each game at or under these paths."""
    with locked(options.output):
        return run(plan_build([path, *more], options))


def check(path: str | Path = ".", *more: str | Path) -> Checked:
    """Finds every problem in characters, rulesets and Markdown."""
    return checking.check([path, *more])


def show(
    path: str | Path, *more: str | Path, session: int | None = None
) -> list[dict[str, object]]:
    """What `show --json` prints. Raises InputError if a character has an error."""
    problems, session = Problems(), Options(session=session).session
    shown = showing.show_each([path, *more], session, showing.as_json, problems)
    problems.raise_errors()
    return shown
