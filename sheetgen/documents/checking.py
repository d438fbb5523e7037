"""Finds every problem in characters, rulesets and Markdown, without printing anything."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from sheetgen.load.games import Games
from sheetgen.load.sources import find_sources
from sheetgen.model.problems import Place, Problem, Problems, in_order
from sheetgen.model.text import Text
from sheetgen.pipeline.cores import can_fork, cores
from sheetgen.pipeline.loading import read_cast

_FILES_WORTH_A_PROCESS = 150


class Checked(NamedTuple):
    """The problems, and how many characters, games and Markdown files were looked at."""

    problems: list[Problem]
    characters: int
    games: int
    texts: int

    @property
    def ok(self) -> bool:
        """Whether `check` would exit with 0."""
        return all(problem.severity == "note" for problem in self.problems)


def check(paths: Iterable[str | Path]) -> Checked:
    """Checks everything at or under `paths`."""
    paths, games, problems = list(paths), Games(), Problems()
    sources = find_sources(paths, games, problems)
    if not (sources.characters or sources.games or sources.markdown or problems.has_errors):
        problems.error(
            Place(str(paths[0])),
            "there is nothing to check here: no character, ruleset or Markdown",
        )
    if sources.games or sources.markdown:
        # Characters alone need no templates, which take as long to import as all the rest.
        from sheetgen.documents.trial_run import check_game, check_markdown
    for folder in sources.games:
        with problems:
            check_game(games.load(folder), problems)
    for path in sources.markdown:
        with problems:
            check_markdown(path, games, problems)
    shares = _check_in_shares(sources.characters, games)
    problems.extend(problem for share in shares for problem in share.problems)
    characters = sum(share.characters for share in shares)
    return Checked(in_order(problems), characters, len(sources.games), len(sources.markdown))


def _check_in_shares(files: list[Path], games: Games) -> list[Checked]:
    """Checks some of the files here, and the rest in other processes if there are enough."""
    count = min(cores(), len(files) // _FILES_WORTH_A_PROCESS)
    if count < 2 or not can_fork():
        return [_check_characters(files, games)]
    from sheetgen.pipeline.pool import process_pool

    with process_pool(count - 1) as pool:
        others = [pool.submit(_check_characters, files[start::count]) for start in range(1, count)]
        own = _check_characters(files[::count], games)
        return [own, *(other.result() for other in others)]


def _check_characters(files: list[Path], games: Games | None = None) -> Checked:
    problems, characters = Problems(), 0
    for member in read_cast(files, games or Games(), problems):
        characters += 1
        if member.sheet and (portrait := member.sheet.portrait):
            with problems:
                _check_portrait(portrait)
    return Checked(list(problems), characters, 0, 0)


def _check_portrait(name: Text) -> None:
    from sheetgen.load.images import portrait_picture, prepared

    prepared(portrait_picture(name, 100))
