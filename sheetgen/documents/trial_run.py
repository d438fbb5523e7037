"""Checks a game or a Markdown file by rendering its documents as far as HTML."""

from dataclasses import replace
from pathlib import Path

from sheetgen.authoring.pregen.party import PartyMaker
from sheetgen.documents.handout.plan import plan_handout
from sheetgen.documents.pack import Pack
from sheetgen.documents.packs import fill_pack
from sheetgen.load.doubts import note_doubts
from sheetgen.load.games import Games
from sheetgen.load.images import check_picture
from sheetgen.model.html_document import Picture
from sheetgen.model.problems import Problems
from sheetgen.pipeline.jobs import PageJob
from sheetgen.pipeline.options import Options
from sheetgen.pipeline.plan import Plan
from sheetgen.rules.game import Game


def check_game(game: Game, problems: Problems) -> None:
    """Renders both packs as far as HTML, which tries the theme, the templates and the text."""
    for rules in (game, *game.kinds.values()):
        for setting in ("", *rules.rules.pregen.settings):
            PartyMaker(rules, "any seed", problems, setting=setting)
    plan = Plan(Options(backs=True), is_trial=True)
    note_doubts(game, problems)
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
            check_picture(replace(picture, pixels=100))


def check_markdown(path: Path, games: Games, problems: Problems) -> None:
    """A game's own text is checked with that game, and any other file as a handout."""
    if folder := games.printing(path):
        check_game(games.load(folder), problems)
    else:
        _check_plan(plan_handout(path, Options(), every_copy=True), problems)
