"""The characters in a game's folder, found by the names that people call them."""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from sheetgen.load.files import child, is_inside
from sheetgen.load.games import Games
from sheetgen.load.sources import find_sources
from sheetgen.load.yaml_tree import read_yaml
from sheetgen.model.nodes import Pairs
from sheetgen.model.problems import Problems
from sheetgen.model.text import Text, slug
from sheetgen.rules.game import Game


@dataclass(eq=False, repr=False)
class FiledCharacter:
    """A character as it stands in its file, not yet read by the rules."""

    path: Path
    #: As typed, or else the file's.
    name: str
    #: The index of the game's layer that it is filed in.
    layer: int
    #: Empty for a part of the file that could not be read.
    root: Pairs
    problems: Problems


@lru_cache(maxsize=8)
def roster_of(game: Game, layer: int) -> list[FiledCharacter]:
    """Returns everybody in the characters/ of one of the game's layers."""
    folder = child(game.layers[layer].folder, "characters")
    # Whatever is wrong with the folder is reported when its characters are printed.
    paths = find_sources([folder] if folder else [], Games(), Problems()).characters
    own = [path for path in paths if is_inside(path, game.real_folders)]
    return [filed for path in own for filed in _filed_in(path, layer)]


def matching(roster: Sequence[FiledCharacter], typed: str) -> list[FiledCharacter]:
    """Looks by a whole name or file name; failing that by its start; failing that by any word."""
    wanted = plain_name(typed)
    whole, filed_so, begun, inside = [], [], [], []
    for filed in roster:
        stem, name = plain_name(filed.path.stem), plain_name(filed.name)
        if wanted == name:
            whole.append(filed)
        elif wanted in (stem, plain_name(filed.path.name)):
            filed_so.append(filed)
        elif stem.startswith(f"{wanted}-") or name.startswith(f"{wanted}-"):
            begun.append(filed)
        elif f"-{wanted}-" in f"-{name}-":
            inside.append(filed)
    # A file of several characters stands for the one whose name it bears.
    namesakes = [one for one in filed_so if f"-{wanted}-" in f"-{plain_name(one.name)}-"]
    files = {filed.path for filed in whole}
    others = [one for one in namesakes or filed_so if one.path not in files]
    return whole + others or begun or inside


@lru_cache(maxsize=4096)
def plain_name(name: str) -> str:
    """Returns the name without case, accents or signs, so that `ines` finds Inês."""
    letters = unicodedata.normalize("NFD", name)
    return slug("".join(letter for letter in letters if not unicodedata.combining(letter))) or name


def _filed_in(path: Path, layer: int) -> Iterator[FiledCharacter]:
    faults = Problems()
    with faults:
        for document in read_yaml(path):
            if isinstance(root := document.root, Pairs):
                typed = root.find("name")
                name = typed if isinstance(typed, Text) else path.stem
                yield FiledCharacter(path, name, layer, root, document.problems)
            else:
                faults.extend(document.problems)
    if faults:
        yield FiledCharacter(path, path.stem, layer, Pairs(), faults)
