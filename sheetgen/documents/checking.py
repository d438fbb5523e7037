"""Finds every problem in characters, rulesets and Markdown, without printing anything."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from sheetgen.documents.pack import Pack
from sheetgen.load.games import Games
from sheetgen.load.images import picture_at, prepared
from sheetgen.load.sources import find_sources
from sheetgen.model.html_document import Picture
from sheetgen.model.problems import Place, Problem, Problems, in_order
from sheetgen.pipeline.cast import read_cast
from sheetgen.pipeline.jobs import PageJob
from sheetgen.pipeline.options import Options
from sheetgen.pipeline.plan import Plan
from sheetgen.rules.game import Game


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
    for folder in sources.games:
        with problems:
            _check_game(games.load(folder), problems)
    for path in sources.markdown:
        with problems:
            _check_markdown(path, games, problems)
    characters = 0
    for member in read_cast(sources.characters, games, problems):
        characters += 1
        if member.sheet and (portrait := member.sheet.portrait):
            with problems:
                prepared(picture_at(Path(portrait), portrait.place, 100))
    return Checked(in_order(problems), characters, len(sources.games), len(sources.markdown))


def _check_game(game: Game, problems: Problems) -> None:
    """Renders both packs as far as HTML, which tries the theme, the templates and the text."""
    from sheetgen.authoring.pregen.party import PartyMaker
    from sheetgen.documents.packs import fill_pack

    for rules in (game, *game.kinds.values()):
        for setting in ("", *rules.rules.pregen.settings):
            PartyMaker(rules, "any seed", problems, setting=setting)
    plan = Plan(Options(backs=True))
    problems.extend(plan.renderer(game).templates.check())
    fill_pack(Pack(plan, game, "players/", gm=False))
    fill_pack(Pack(plan, game, "gm/", gm=True))
    _check_plan(plan, problems)


def _check_plan(plan: Plan, problems: Problems) -> None:
    problems.extend(plan.problems)
    pictures: dict[Picture, None] = {}
    for document in plan.documents:
        with problems:
            if not document.inputs and isinstance(job := document.job([]), PageJob):
                problems.extend(job.page.problems)
                pictures |= dict.fromkeys(job.page.pictures)
    for picture in pictures:
        with problems:
            prepared(replace(picture, pixels=100))


def _check_markdown(path: Path, games: Games, problems: Problems) -> None:
    """A game's own text is checked with that game, and any other file as a handout."""
    if folder := games.printing(path):
        _check_game(games.load(folder), problems)
    else:
        from sheetgen.documents.handout.plan import plan_handout

        _check_plan(plan_handout(path, Options(), every_copy=True), problems)
