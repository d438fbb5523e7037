"""Turns the paths on a command line into game folders and character files."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from sheetgen.load.files import YAML_SUFFIXES, child, is_inside, listing
from sheetgen.load.games import RULESET_NAMES, Games, bundled_games
from sheetgen.model.problems import Place, Problems
from sheetgen.model.text import closest, fold

_NOT_SEARCHED = ("node_modules", "site-packages", "__pycache__")


@dataclass
class Sources:
    #: Each game folder with its own character files.
    games: dict[Path, list[Path]] = field(default_factory=dict)
    #: Every character file, those of the game folders too.
    characters: list[Path] = field(default_factory=list)
    markdown: list[Path] = field(default_factory=list)


def find_sources(paths: Iterable[str | Path], games: Games, problems: Problems) -> Sources:
    """Nothing is listed twice, however many of the paths lead to it."""
    search = _Search(games, problems)
    for path in map(Path, paths):
        with problems:
            search.given(path)
    return search.found


class _Search:
    def __init__(self, games: Games, problems: Problems) -> None:
        self.games, self.problems = games, problems
        self.found = Sources()
        self.seen: set[tuple[int, int]] = set()

    def given(self, path: Path) -> None:
        bundled = bundled_games().get(fold(str(path)))
        if bundled and not any(_is_yaml(file) or file.is_dir() for file in listing(path)):
            path = bundled
        if not _exists(path):
            meant = closest(
                path.name, [*(other.name for other in listing(path.parent)), *bundled_games()]
            )
            guess = f"; did you mean {meant}?" if meant else ""
            self.problems.error(
                Place(str(path)), f"there is no such file, folder or bundled game{guess}"
            )
        elif path.is_dir():
            self.found.characters += self._folder(path)
        elif fold(path.name) in RULESET_NAMES:
            self.found.games.setdefault(path.parent, [])
        elif path.suffix.lower() in (".md", ".markdown"):
            self.found.markdown.append(path)
        elif self._is_new(path):
            self.found.characters.append(path)

    def _is_new(self, path: Path) -> bool:
        status = path.stat()
        identity = (status.st_dev, status.st_ino)
        is_new = identity not in self.seen
        self.seen.add(identity)
        return is_new

    def _folder(self, folder: Path) -> list[Path]:
        if not self._is_new(folder):
            return []
        if not self.games.ruleset_in(folder):
            return list(self._contents(listing(folder)))
        home = child(folder, "characters")
        own = self.found.games[folder] = []
        for path in self._folder(home) if home else []:
            if is_inside(path, [folder]):
                own.append(path)
            else:
                self.problems.error(
                    Place(str(path)), "this is a link out of the game's folder; copy the file in"
                )
        others = [
            path
            for path in listing(folder)
            if path != home and fold(path.name) not in RULESET_NAMES
        ]
        for path in filter(_is_yaml, others):
            self.problems.note(
                Place(str(path)), "this file is not read; a game's characters go in characters/"
            )
        return own + [file for path in others if path.is_dir() for file in self._games_under(path)]

    def _games_under(self, folder: Path) -> Iterator[Path]:
        if self.games.ruleset_in(folder):
            yield from self._folder(folder)
        elif folder.name not in _NOT_SEARCHED and not folder.is_symlink():
            for path in filter(Path.is_dir, listing(folder)):
                yield from self._games_under(path)

    def _contents(self, paths: list[Path]) -> Iterator[Path]:
        for path in paths:
            if path.is_dir():
                if path.name not in _NOT_SEARCHED:
                    with self.problems:
                        yield from self._folder(path)
            elif _is_yaml(path) and (not path.exists() or self._is_new(path)):
                yield path
            elif Path(path.stem).suffix.lower() in YAML_SUFFIXES and path.suffix.lower() == ".txt":
                message = f"this file is not read, because its name ends in .txt; rename it to {path.stem}"
                self.problems.warning(Place(str(path)), message)


def _is_yaml(path: Path) -> bool:
    return path.suffix.lower() in YAML_SUFFIXES


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:
        return False
