"""Finds a game's chapters, cards and handouts, its own and those that it inherits."""

import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from sheetgen.load import files, marks
from sheetgen.load.files import TextFolder
from sheetgen.load.marks import Secrecy
from sheetgen.load.unread import report_unread
from sheetgen.model import limits
from sheetgen.model.patterns import late_pattern
from sheetgen.model.problems import Place, Problems, input_error
from sheetgen.model.text import fold, quoted
from sheetgen.rules.game import Game

_DATA_ADDRESS = late_pattern(r"data:image/[\w+.-]{1,20};base64,[A-Za-z0-9+/=]{100,}")


class Source(NamedTuple):
    """One Markdown file."""

    path: Path
    #: The index of the layer whose folder holds it.
    layer: int
    #: Whether the whole file is for the GM alone.
    gm: bool
    text: str
    #: The long `data:` addresses, by the short ones that stand for them in the text.
    pictures: Mapping[str, str] = MappingProxyType({})


def find_texts(game: Game, kind: TextFolder, problems: Problems) -> list[Source]:
    """The Markdown under one of its folders, in path order.

    A file replaces its parent's that has the same path in that folder, or the same but for a mark
    that keeps it from the players.
    """
    found: dict[tuple[str, ...], _File] = {}
    for index, layer in enumerate(game.layers):
        with problems:
            if home := files.child(layer.folder, kind):
                paths = _markdown_under(home, game, set(), problems)
                # A game's own `plot.md` comes before its `plot.gm.md`, which then replaces nothing.
                for path in sorted(paths, key=lambda path: len(str(path.with_suffix("")))):
                    _add(_File(path, home, index), found, problems)
    sources = []
    for key in sorted(found, key=lambda names: [files.name_order(name) for name in names]):
        with problems:
            sources.append(_read(found[key], found[key].path, problems))
    return sources


class _File(NamedTuple):
    path: Path
    #: Its book/, cards/ or handouts/.
    home: Path
    layer: int

    @property
    def folders(self) -> tuple[str, ...]:
        return self.path.parent.relative_to(self.home).parts


def _add(file: _File, found: dict[tuple[str, ...], _File], problems: Problems) -> None:
    key = tuple(map(fold, (*file.folders, file.path.stem)))
    if key in found and found[key].layer == file.layer:
        problems.error(Place(str(file.path)), files.twin_of(found[key].path))
        return
    unmarked = tuple(filter(None, map(marks.without_mark, key)))
    if key not in found and unmarked in found and found[unmarked].layer < file.layer:
        problems.note(
            Place(str(file.path)),
            f"this takes the place of the inherited {found.pop(unmarked).path.name}, "
            "so players see neither; to keep that one too, give this another name",
        )
    found[key] = file


def lone_text(game: Game, path: Path, problems: Problems) -> Source:
    """A file that a command line names, in or outside a game's folder."""
    whole = Path(os.path.abspath(path))  # noqa: PTH100
    home = Path(os.path.abspath(game.folder))  # noqa: PTH100
    file = _File(whole, home if home in whole.parents else whole.parent, len(game.layers) - 1)
    return _read(file, path, problems)


def _read(file: _File, path: Path, problems: Problems) -> Source:
    """Pictures that the file holds are kept apart, and count towards their own limit."""
    pictures: dict[str, str] = {}

    def set_aside(address: re.Match[str]) -> str:
        short = f"data:image/png;{len(pictures)}"
        pictures[short] = address[0]
        return short

    text = _DATA_ADDRESS.sub(set_aside, files.read_text(path, limits.IMAGE_BYTES))
    if len(text.encode()) > limits.MARKDOWN_BYTES:
        most = limits.MARKDOWN_BYTES // 1_000_000
        raise input_error(Place(str(path)), f"this file is past the limit of {most} MB")
    return Source(path, file.layer, _is_secret(file, text, problems), text, pictures)


def _markdown_under(
    folder: Path, game: Game, seen: set[Path], problems: Problems
) -> Iterator[Path]:
    """`seen` holds the real folders so far, which a link may lead back to."""
    seen.add(folder.resolve())
    for path in files.listing(folder):
        with problems:
            if not path.is_dir() and path.suffix.lower() not in files.MARKDOWN_SUFFIXES:
                report_unread(path, files.MARKDOWN_SUFFIXES, problems)
            elif path.name.lower().endswith(".excalidraw.md"):
                problems.note(Place(str(path)), "this drawing is no chapter; export it as an SVG")
            elif not files.is_inside(path, game.real_folders):
                problems.error(Place(str(path)), files.LINKS_OUT)
            elif not path.is_dir():
                yield path
            elif path.resolve() not in seen:
                yield from _markdown_under(path, game, seen, problems)


def _is_secret(file: _File, text: str, problems: Problems) -> bool:
    """Whether a file is the GM's. Says so where its name, or a folder's, leaves a doubt."""
    secrecy, name = marks.mark_in_path(file.folders, file.path.stem)
    is_public = marks.declared_public(text)
    if secrecy == Secrecy.PLAIN or is_public is False:
        return True
    if is_public or not secrecy:
        return False
    place, doubt = Place(str(file.path)), f"{quoted(name)} may be meant for the GM alone"
    ways = (
        f"if it is, end that name in {'.gm' if name.endswith('/') else '.gm.md'}; "
        f"if not, {marks.HOW_TO_PUBLISH}"
    )
    if secrecy == Secrecy.LIKELY:
        problems.warning(place, f"players do not see this file, as {doubt}; {ways}")
    else:
        problems.note(place, f"players see this file, though {doubt}; {ways}")
    return secrecy == Secrecy.LIKELY
