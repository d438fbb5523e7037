"""Where a new character file goes, how it names its game from there, and writing without overwriting."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from sheetgen.authoring.pregen.yaml_text import pair
from sheetgen.load.characters import read_document
from sheetgen.load.games import Games, bundled_games
from sheetgen.load.yaml_tree import parse_yaml
from sheetgen.model.problems import InputError, Place, input_error
from sheetgen.model.text import slug
from sheetgen.rules.game import Game

#: A game's own file, and the names that Windows keeps for devices.
_NO_FILE_NAME = re.compile(r"ruleset|con|prn|aux|nul|(com|lpt)[0-9]")


class Home(NamedTuple):
    #: The rules that a character in the folder plays by: a campaign's, if the folder is in one.
    game: Game
    #: What its `game:` says.
    reference: str


def is_bundled(game: Game) -> bool:
    return any(folder.resolve() == game.real_folders[-1] for folder in bundled_games().values())


def path_from(folder: Path, target: Path) -> str:
    try:
        path = Path(os.path.relpath(target, folder)).as_posix()
    except ValueError:  # On Windows, it is on another drive.
        return target.resolve().as_posix()
    return path if path.split("/")[0] in (".", "..") else f"./{path}"


def references(game: Game, folder: Path) -> list[str]:
    """Ways to name the game from that folder, the most portable first."""
    return [
        *[game.key] * is_bundled(game),
        path_from(folder, game.folder),
        game.real_folders[-1].as_posix(),
    ]


def home_in(folder: Path, game: Game, games: Games) -> Home:
    """Asks the reader of characters, since a folder or a campaign nearby can change what a name means."""
    file = folder / "character.yaml"
    for reference in references(game, folder):
        (document,) = parse_yaml(f"{pair('game', reference)}\nname: x", str(file))
        reading = read_document(file, document, games)
        if reading.character and game.real_folders[-1] in reading.character.game.real_folders:
            return Home(reading.character.game, reference)
    raise InputError(*reading.problems)


def file_stem(name: str) -> str:
    stem = slug(name) or "character"
    return f"{stem}-character" if _NO_FILE_NAME.fullmatch(stem) else stem


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except (FileExistsError, NotADirectoryError):
        raise input_error(
            Place(str(folder)), "a file is in the way of this folder; name another folder"
        ) from None
    except OSError as error:
        raise input_error(
            Place(str(folder)), f"this folder cannot be made: {error.strerror}"
        ) from None


def create(path: Path, text: str) -> bool:
    """Returns False, and writes nothing, if the name is taken."""
    try:
        with path.open("xb") as file:
            file.write(text.encode())
    except FileExistsError:
        return False
    except OSError as error:
        raise input_error(
            Place(str(path)), f"this file cannot be written: {error.strerror}"
        ) from None
    return True
