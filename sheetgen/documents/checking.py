"""Finds every problem in characters, rulesets and Markdown, without printing anything."""

from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from sheetgen.load.games import Games
from sheetgen.load.sources import find_sources
from sheetgen.model.problems import Place, Problem, Problems, in_order
from sheetgen.model.text import Text
from sheetgen.pipeline.loading import read_cast
from sheetgen.pipeline.shares import files_in_shares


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
    shares = files_in_shares(partial(_check_characters, games), sources.characters)
    problems.extend(problem for share in shares for problem in share.problems)
    characters = sum(share.characters for share in shares)
    return Checked(in_order(problems), characters, len(sources.games), len(sources.markdown))


def _check_characters(games: Games, files: Sequence[Path]) -> Checked:
    problems, characters = Problems(), 0
    for member in read_cast(files, games, problems):
        characters += 1
        if member.sheet and (portrait := member.sheet.portrait):
            with problems:
                _check_portrait(portrait)
    return Checked(list(problems), characters, 0, 0)


def _check_portrait(name: Text) -> None:
    from sheetgen.load.images import check_picture, portrait_picture

    check_picture(portrait_picture(name, 100))
