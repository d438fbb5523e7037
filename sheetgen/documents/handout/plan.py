"""Plans a lone Markdown file, and those in a game's handouts/."""

from functools import partial
from pathlib import Path

from sheetgen.documents.book.jobs import BookJob
from sheetgen.documents.pack import Pack
from sheetgen.documents.sheet.geometry import line_pitch
from sheetgen.load.chapters import lone_text
from sheetgen.markdown.lines import Passage
from sheetgen.markdown.outline import read_passage, read_passages
from sheetgen.model.html_document import PAPERS, HtmlDocument
from sheetgen.model.problems import Place, input_error
from sheetgen.model.text import slug
from sheetgen.pipeline.label import DocumentLabel
from sheetgen.pipeline.options import Options
from sheetgen.pipeline.plan import Plan
from sheetgen.render.renderer import Renderer
from sheetgen.rules.game import Game

#: About how many letters fit across a table, in ordinary and in large print.
_ROOM, _LARGE_ROOM = 92, 60


def plan_handout(path: Path, options: Options, *, every_copy: bool = False) -> Plan:
    """Plans one Markdown file, under the rules of the game around it if there is one."""
    plan, place = Plan(options), Place(str(path))
    with plan.problems:
        if options.booklet or options.print_shop or options.size not in (None, "full"):
            fix = "to make a booklet, put it in book/, beside a ruleset.yaml"
            raise input_error(place, f"a handout prints on whole sheets; {fix}")
        game = plan.games.around(path)
        passage = read_passage(game, lone_text(game, path, plan.problems))
        passage.problems.raise_errors()
        if not passage.has_text(gm=options.gm or every_copy):
            why = " but text for the GM alone; add --gm" if passage.has_text(gm=True) else ""
            raise input_error(place, f"there is nothing to print here{why}")
        name = path.stem.removesuffix(".gm")
        for gm in _audiences(passage) if every_copy else [options.gm]:
            _add_handout(plan, game, passage, plan.label("handout", name, name, gm=gm))
    return plan


def add_to_pack(pack: Pack) -> None:
    """Gives the GM a copy of each handout to hand over, and another with any GM's text."""
    if not pack.gm:
        return
    plan, game = pack.plan, pack.game
    for passage in read_passages(game, "handouts", plan.problems):
        plan.problems.extend(passage.problems)
        name = passage.source.path.stem.removesuffix(".gm")
        stem = f"{pack.folder}handout-{slug(name)}".removesuffix("-")
        for gm in _audiences(passage):
            title = game.word("handout with secrets" if gm else "handout to give", name=name)
            _add_handout(plan, game, passage, plan.label("handout", title, stem, gm=gm))


def _audiences(passage: Passage) -> list[bool]:
    """Whether it is the GM's, for each copy that has text of its own."""
    lines = [line for line in passage.lines if line.text.strip()]
    return sorted({gm for line in lines for gm in (line.gm, line.has_gm_text)})


def _add_handout(plan: Plan, game: Game, passage: Passage, label: DocumentLabel) -> None:
    render = partial(_handout_page, plan.renderer(game), passage, label.gm)
    job = partial(BookJob, pitch=line_pitch(plan.options.large_print))
    plan.add_pages(label, game, render, pdf=job)


def _handout_page(renderer: Renderer, passage: Passage, gm: bool, screen: bool) -> HtmlDocument:
    from sheetgen.markdown.handout import Handout

    handout = Handout(renderer, passage, gm=gm, room=_LARGE_ROOM if renderer.large else _ROOM)
    text = handout.write(screen)
    # The file's name may give a secret away, so it is not the title.
    context = {"title": text.heading or renderer.game.word("handout"), "gm": gm, **text._asdict()}
    width, height = PAPERS[renderer.paper]
    return renderer.page(
        "handout.html",
        ["markdown.css", "handout.css", "placing.css"],
        context,
        screen=screen,
        settings={"width": width, "height": height, "bleed": 0},
        sources=[str(passage.source.path)],
        problems=handout.problems,
    )
