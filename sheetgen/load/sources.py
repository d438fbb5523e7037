"""Turns the paths on a command line into game folders and character files."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from sheetgen.load import files
from sheetgen.load.files import LOG_NAMES, YAML_SUFFIXES, listing
from sheetgen.load.games import RULESET_NAMES, Games, bundled_games
from sheetgen.load.handed_back import owner_of
from sheetgen.load.unread import is_misnamed, report_astray, report_unread
from sheetgen.model.problems import Place, Problems
from sheetgen.model.text import closest, fold

_NOT_SEARCHED = ("node_modules", "site-packages", "__pycache__")
_READ_IN_A_GAME = (*RULESET_NAMES, *LOG_NAMES, "book", "cards", "handouts", "templates")


@dataclass(eq=False, repr=False)
class Sources:
    """What some paths lead to."""

    #: Each game folder with its own character files.
    games: dict[Path, list[Path]] = field(default_factory=dict)
    #: Every character file, those of the game folders too.
    characters: list[Path] = field(default_factory=list)
    markdown: list[Path] = field(default_factory=list)


def find_sources(paths: Iterable[str | Path], games: Games, problems: Problems) -> Sources:
    """Finds games, characters and Markdown, each once, however many of the paths lead to it."""
    search = _Search(games, problems)
    for path in map(Path, paths):
        with problems:
            search.given(path)
    return search.found


class _Search:
    def __init__(self, games: Games, problems: Problems) -> None:
        self.games, self.problems = games, problems
        self.found = Sources()
        self.seen: set[str] = set()
        self._real = cache(files.real_name)

    def given(self, path: Path) -> None:
        """Adds what one path of the command line leads to."""
        bundled = bundled_games().get(fold(str(path)))
        if bundled and not any(_is_yaml(file) or file.is_dir() for file in listing(path)):
            path = bundled
        # Unlike Path.exists, this raises nothing for a name that is too long.
        if not os.path.exists(path):  # noqa: PTH110
            neighbours = [other.name for other in listing(path.parent)]
            meant = closest(path.name, [*neighbours, *bundled_games()])
            guess = f"; did you mean {meant}?" if meant else ""
            message = f"there is no such file, folder or bundled game{guess}"
            self.problems.error(Place(str(path)), message)
        elif path.is_dir():
            self.found.characters += self._folder(path, of_characters=False)
        elif fold(path.name) in LOG_NAMES and self.games.ruleset_in(path.parent):
            self.given(path.parent)
        elif fold(path.name) in RULESET_NAMES:
            self.found.games.setdefault(path.parent, [])
        elif path.suffix.lower() in files.MARKDOWN_SUFFIXES:
            self.found.markdown.append(path)
        elif owner_of(path):
            self.found.characters += filter(self._is_new, self._owners(path))
        elif self._is_new(path):
            self.found.characters.append(path)

    def _owners(self, path: Path) -> list[Path]:
        """The character files that are read together with a file that a sheet handed back."""
        beside = filter(_is_yaml, listing(path.parent))
        owners = [other for other in beside if fold(other.stem) == owner_of(path)]
        if not owners:
            message = f"a sheet handed this back; put it beside {owner_of(path)}.yaml"
            self.problems.warning(Place(str(path)), message)
        return owners

    def _is_new(self, path: Path) -> bool:
        """Goes by the real path, since some drives give every file the same inode."""
        identity = self._real(path)
        is_new = identity not in self.seen
        self.seen.add(identity)
        return is_new

    def _folder(self, folder: Path, *, of_characters: bool) -> Iterator[Path]:
        """The character files under a folder. In characters/, every other file is named."""
        if not self._is_new(folder):
            return
        if self.games.ruleset_in(folder):
            yield from self._game(folder)
            return
        of_characters = of_characters or fold(folder.absolute().name) == "characters"
        for path in listing(folder):
            if path.is_dir():
                if path.name not in _NOT_SEARCHED:
                    with self.problems:
                        yield from self._folder(path, of_characters=of_characters)
            elif owner_of(path):
                self._owners(path)
            elif _is_yaml(path):
                if self._is_new(path):
                    yield path
            elif path.name.endswith(".gm.md") and not self.games.enclosing(folder):
                continue  # Outside a game, this is a handout that `book` prints.
            elif of_characters or (path.suffix == ".txt" and is_misnamed(path, YAML_SUFFIXES)):
                report_unread(path, YAML_SUFFIXES, self.problems)

    def _game(self, folder: Path) -> Iterator[Path]:
        """A game's own characters, and then those of the games in its other folders."""
        home = files.child(folder, "characters")
        own = self.found.games[folder] = []
        inside = self._real(folder).rstrip(os.sep) + os.sep
        for path in self._folder(home, of_characters=True) if home else []:
            if self._real(path).startswith(inside):
                own.append(path)
            else:
                self.problems.error(Place(str(path)), files.LINKS_OUT)
        yield from own
        for path in listing(folder):
            if path != home:
                others: list[Path] = []
                yield from self._games_under(path, others)
                if fold(path.name) not in _READ_IN_A_GAME:
                    report_astray(path, others, self.problems)

    def _games_under(self, path: Path, others: list[Path]) -> Iterator[Path]:
        """The characters of the games at or under a path. `others` gets the files of no game."""
        if not path.is_dir():
            others.append(path)
        elif self.games.ruleset_in(path):
            yield from self._folder(path, of_characters=False)
        elif path.name not in _NOT_SEARCHED and not path.is_symlink():
            for inner in listing(path):
                yield from self._games_under(inner, others)


def _is_yaml(path: Path) -> bool:
    return path.suffix.lower() in YAML_SUFFIXES
