"""Writes a party of pregenerated characters, one file each."""

import os
import secrets
from itertools import count
from pathlib import Path
from typing import NamedTuple

from sheetgen.authoring.pregen.chance import Chance
from sheetgen.authoring.pregen.names import Namer
from sheetgen.authoring.pregen.party import Party
from sheetgen.authoring.pregen.placing import create, file_stem, home_in, make_folder
from sheetgen.authoring.pregen.tables import read_tables
from sheetgen.authoring.pregen.yaml_text import pair
from sheetgen.load.games import Games
from sheetgen.model.problems import Problem, Problems, in_order


class Pregenerated(NamedTuple):
    #: The name of the game whose rules were used: a campaign's, if the folder is inside one.
    game: str
    seed: str
    #: One for each character; `written` leaves out those that were there already, to the letter.
    files: list[Path]
    written: list[Path]
    #: Warnings about the tables.
    problems: list[Problem]
    #: How many characters have the build of an earlier one.
    repeats: int
    #: The sections that hold placeholders for want of a table.
    unwritten: list[str]


def pregenerate(
    game: str | os.PathLike[str],
    number: int = 4,
    *,
    seed: int | str | None = None,
    output: str | os.PathLike[str] = "characters",
) -> Pregenerated:
    """Writes `number` random legal characters, and never over a file. Raises InputError before writing any."""
    games, folder, problems = Games(), Path(output), Problems()
    home = home_in(folder, games.named(game), games)
    tables = read_tables(home.game, problems)
    problems.raise_errors()
    seed = str(secrets.randbelow(1_000_000) if seed is None else seed)
    chance = Chance(seed.encode(errors="surrogateescape"))
    party, namer = Party(home.game, tables, chance), Namer(home.game.rules.pregen, chance)
    characters = [(namer.name(), party.add()) for _ in range(number)]
    make_folder(folder)
    files, written = [], []
    for name, draft in characters:
        text = "\n".join([pair("game", home.reference), pair("name", name), *draft.lines(), ""])
        path, is_new = _save(folder, file_stem(name), text)
        files.append(path)
        written += [path] * is_new
    has_builds = any(party.builds)
    repeats = party.repeats if has_builds else 0
    return Pregenerated(
        home.game.name, seed, files, written, in_order(problems), repeats, list(party.unwritten)
    )


def _save(folder: Path, stem: str, text: str) -> tuple[Path, bool]:
    """Takes the first free name, unless the very same character is there from an earlier run."""
    for number in count(1):
        path = folder / (f"{stem}.yaml" if number == 1 else f"{stem}-{number}.yaml")
        if (is_new := create(path, text)) or _holds(path, text.encode()):
            break
    return path, is_new


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data
