"""Finds a game's chapters and cards, its own and those that it inherits."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from sheetgen.load import files
from sheetgen.load.unread import report_unread
from sheetgen.model import limits
from sheetgen.model.problems import Place, Problems
from sheetgen.model.text import fold
from sheetgen.rules.game import Game


class Source(NamedTuple):
    """One Markdown file."""

    path: Path
    #: The index of the layer whose folder holds it.
    layer: int
    #: Whether the whole file is for the GM alone.
    gm: bool
    text: str


def find_texts(game: Game, kind: Literal["book", "cards"], problems: Problems) -> list[Source]:
    """The Markdown under book/ or cards/, in path order.

    A file replaces its parent's that has the same path in that folder.
    """
    found: dict[tuple[str, ...], Source] = {}
    for index, layer in enumerate(game.layers):
        with problems:
            if home := files.child(layer.folder, kind):
                for path in _markdown_under(home, game, set(), problems):
                    names = (*path.parent.relative_to(home).parts, path.stem)
                    key = tuple(map(fold, names))
                    if key in found and found[key].layer == index:
                        problems.error(Place(str(path)), files.twin_of(found[key].path))
                    else:
                        found[key] = Source(path, index, _is_secret(path, home, problems), "")
    sources = []
    for key in sorted(found, key=lambda names: [files.name_order(name) for name in names]):
        with problems:
            text = files.read_text(found[key].path, limits.MARKDOWN_BYTES)
            sources.append(found[key]._replace(text=text))
    return sources


def _markdown_under(
    folder: Path, game: Game, seen: set[Path], problems: Problems
) -> Iterator[Path]:
    """`seen` holds the real folders so far, which a link may lead back to."""
    seen.add(folder.resolve())
    for path in files.listing(folder):
        with problems:
            if not path.is_dir() and path.suffix.lower() not in files.MARKDOWN_SUFFIXES:
                report_unread(path, files.MARKDOWN_SUFFIXES, problems)
            elif not files.is_inside(path, game.real_folders):
                problems.error(Place(str(path)), files.LINKS_OUT)
            elif not path.is_dir():
                yield path
            elif path.resolve() not in seen:
                yield from _markdown_under(path, game, seen, problems)


def _is_secret(path: Path, home: Path, problems: Problems) -> bool:
    """Whether a file is the GM's. Says so where its name, or a folder's, leaves a doubt."""
    folders = path.parent.relative_to(home).parts
    if any(map(files.is_for_gm, (*folders, path.stem))):
        return True
    if private := next(filter(files.looks_private, folders), None):
        problems.warning(
            Place(str(path)),
            f"players do not see this file, as {private}/ may be meant for the GM alone; "
            "end that folder's name in .gm if it is, and rename it if not",
        )
        return True
    if files.names_the_gm(path.stem):
        message = "players see this file; if they must not, end its name in .gm.md"
        problems.note(Place(str(path)), message)
    return False
