"""Finds a game's chapters and cards, its own and those that it inherits."""

import re
from pathlib import Path
from typing import Literal, NamedTuple

from sheetgen.load.files import child, is_inside, listing, name_order, read_text
from sheetgen.model import limits
from sheetgen.model.problems import Place, Problems, input_error
from sheetgen.model.text import fold
from sheetgen.rules.game import Game

_SUFFIXES = (".md", ".markdown")
#: Also with whatever a copy or a conflict adds to the name: “x.gm - Copy”, “x.gm2”.
_FOR_THE_GM = re.compile(r"\.gm(?![a-z])|\. gm ?($|[.(]|copy)")


class Source(NamedTuple):
    path: Path
    #: The index of the layer whose folder holds it.
    layer: int
    #: Whether the whole file is for the GM alone.
    gm: bool
    text: str


def find_texts(game: Game, kind: Literal["book", "cards"], problems: Problems) -> list[Source]:
    """In file-name order. A file replaces its parent's of the same name."""
    found: dict[str, tuple[Path, int]] = {}
    for index, layer in enumerate(game.layers):
        with problems:
            for path in listing(folder) if (folder := child(layer.folder, kind)) else ():
                with problems:
                    if _is_markdown(path, problems):
                        other, owner = found.get(fold(path.stem), (path, -1))
                        if owner == index:
                            raise input_error(
                                Place(str(path)),
                                f"{other.name} is in the same folder; keep one of the two",
                            )
                        found[fold(path.stem)] = path, index
    sources = []
    for stem, (path, index) in sorted(found.items(), key=lambda item: name_order(item[0])):
        with problems:
            if not is_inside(path, game.real_folders):
                raise input_error(
                    Place(str(path)), "this is a link out of the game's folder; copy the file in"
                )
            gm = bool(_FOR_THE_GM.search(stem))
            if not gm and re.search(r"[-_ (]gm\)?$", stem):
                problems.note(
                    Place(str(path)),
                    "players see this file; if they must not, end its name in .gm.md",
                )
            sources.append(Source(path, index, gm, read_text(path, limits.MARKDOWN_BYTES)))
    return sources


def _is_markdown(path: Path, problems: Problems) -> bool:
    if path.is_dir():
        if any(inner.suffix.lower() in _SUFFIXES for inner in listing(path)):
            fix = f"move it to {path.parent.name}/, and end a file's name in .gm.md if players must not see it"
            problems.note(Place(str(path)), f"the Markdown in this folder is not read; {fix}")
        return False
    if path.suffix.lower() in (".txt", ".gm") and Path(path.stem).suffix.lower() in _SUFFIXES:
        problems.warning(
            Place(str(path)),
            f"this file is not read, because its name ends in {path.suffix}; rename it",
        )
    return path.suffix.lower() in _SUFFIXES
