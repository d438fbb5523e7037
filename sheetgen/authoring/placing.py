"""Where a new file goes, how it names its game from there, and writing without overwriting."""

import os
import re
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from sheetgen.authoring.yaml_text import as_yaml
from sheetgen.load.characters import read_document
from sheetgen.load.files import BUNDLED, child
from sheetgen.load.games import Games, bundled_games
from sheetgen.load.marks import mark_in_name
from sheetgen.load.yaml_tree import parse_yaml, read_yaml
from sheetgen.model.nodes import Data
from sheetgen.model.problems import NOWHERE, InputError, Place, input_error
from sheetgen.model.text import Text, quoted, slug
from sheetgen.rules.game import Game

Location = str | os.PathLike[str]
STARTERS = BUNDLED / "templates" / "starters"
#: A game's own file, and the names that Windows keeps for devices.
_NO_FILE_NAME = re.compile(r"ruleset|con|prn|aux|nul|(com|lpt)[0-9]")


class GameHere(NamedTuple):
    #: The rules that a character in the folder plays by: a campaign's, if the folder is in one.
    game: Game
    #: What its `game:` says.
    reference: str


@cache
def starter_data(file: str) -> Any:
    """What one of the YAML files in templates/starters/ holds."""
    return read_yaml(STARTERS / file)[0].root


def is_bundled(folder: Path) -> bool:
    """Whether this is the folder of a game that comes with sheetgen."""
    return any(folder.resolve() == other.resolve() for other in bundled_games().values())


def path_from(folder: Path, target: Path) -> str:
    """The way from the folder to the target, as a file gives it."""
    try:
        path = Path(os.path.relpath(target, folder)).as_posix()
    except ValueError:  # On Windows, it is on another drive.
        return target.resolve().as_posix()
    return path if path.split("/")[0] in (".", "..") else f"./{path}"


def references(game: Game, folder: Path) -> list[str]:
    """Ways to name the game from that folder, the most portable first."""
    paths = [path_from(folder, game.folder), game.real_folders[-1].as_posix()]
    return [game.key, *paths] if is_bundled(game.folder) else paths


def game_seen_from(folder: Path, game: Game, games: Games) -> GameHere:
    """Asks the reader of characters, since a campaign nearby can change what a name means."""
    file = folder / "character.yaml"
    for reference in references(game, folder):
        (document,) = parse_yaml(as_yaml({"game": reference, "name": "x"}), str(file))
        reading = read_document(file, document, games)
        if reading.character and game.real_folders[-1] in reading.character.game.real_folders:
            return GameHere(reading.character.game, reference)
    raise InputError(*reading.problems)


def folder_missed(game: Location, output: Location) -> Path | None:
    """The characters folder of a game of the user's, if `output` is in no game's folder."""
    games = Games()
    home = games.locate(Text(str(game)), Path())
    if is_bundled(home) or games.enclosing(Path(output)):
        return None
    return child(home, "characters") or home / "characters"


def kind_named(game: Game, name: str) -> Game:
    """The rules of that kind of sheet, or of a character for no name. Raises InputError."""
    if found := game.kinds.find(name) if name else game:
        return found
    fix = game.advice(name, game.kinds) if game.kinds else "leave --kind out"
    raise input_error(NOWHERE, f"{game.name} has no kind of sheet called {quoted(name)}; {fix}")


def first_lines(game: Game, reference: str, name: str) -> dict[str, Data]:
    """The keys that begin a character's file. `reference` is what its `game:` says."""
    kind = {"kind": game.kind.name} if game.kind else {}
    lines: dict[str, Data] = {"game": reference, **kind, "name": name}
    # A name like Secret Sam would have the reader ask.
    if mark_in_name(file_stem(name)).secrecy and not (game.kind and game.kind.npc):
        lines["npc"] = "no"
    return lines


def file_stem(name: str) -> str:
    """The name of a character's file, without its ending."""
    stem = slug(name) or "character"
    return f"{stem}-character" if _NO_FILE_NAME.fullmatch(stem) else stem


def make_folder(folder: Path) -> None:
    """Makes the folder and its parents, unless they are there."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        message = f"this folder cannot be made: {error.strerror}"
        if isinstance(error, FileExistsError | NotADirectoryError):
            message = "a file is in the way of this folder; name another folder"
        raise input_error(Place(str(folder)), message) from None


def create(path: Path, text: str, *, replace: bool = False) -> bool:
    """Writes a new file, whole or not at all. Returns False if the name is taken."""
    if os.path.lexists(path) and not replace:
        return False
    unfinished = unfinished_beside(path)
    try:
        with unfinished.open("xb") as file:
            file.write(text.encode())
        if replace:
            unfinished.replace(path)
        else:
            _claim(path, unfinished)
    except FileExistsError:
        return False
    except OSError as error:
        message = f"this file cannot be written: {error.strerror}"
        raise input_error(Place(str(path)), message) from None
    finally:
        with suppress(OSError):
            unfinished.unlink()
    return True


def unfinished_beside(path: Path) -> Path:
    """A hidden name under which to write a file until it is whole. Nothing reads it."""
    return path.with_name(f".sheetgen-{os.urandom(4).hex()}.tmp")


def _claim(path: Path, content: Path) -> None:
    """Gives the content a new name, or raises FileExistsError. Renaming alone would overwrite."""
    try:
        os.link(content, path)
    except OSError:
        # A memory stick has no links, so the name stands empty for an instant.
        path.touch(exist_ok=False)
        content.replace(path)
