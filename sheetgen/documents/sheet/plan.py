"""Plans character sheets, blank sheets and the file that joins the party's sheets."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path

from sheetgen.documents.pack import Pack
from sheetgen.documents.sheet.geometry import line_pitch
from sheetgen.documents.sheet.page import blank_page, sheet_page
from sheetgen.model.html_document import PAPERS
from sheetgen.model.text import Text, slug
from sheetgen.pipeline.cast import PrintableCharacter, characters_at
from sheetgen.pipeline.fingerprints import joint_key
from sheetgen.pipeline.jobs import PdfJob
from sheetgen.pipeline.label import DocumentLabel
from sheetgen.pipeline.options import Options
from sheetgen.pipeline.plan import Plan
from sheetgen.rules.game import Game
from sheetgen.rules.views import subtitle_of


def plan_sheets(
    paths: Sequence[str | Path], options: Options, blanks: Sequence[str | Path] = ()
) -> Plan:
    """Plans a sheet for each character at `paths`, and a blank one for each game of `blanks`."""
    plan = Plan(options)
    for name in blanks:
        with plan.problems:
            game = plan.games.named(name)
            _add_blanks(Pack(plan, game, "", gm=False), [game, *game.kinds.values()])
    if cast := characters_at(plan, paths):
        pack = Pack(plan, cast[0].game, "", options.gm)
        _add_sheets(pack, cast, joined=options.merge or options.duplex)
    return plan


def add_to_pack(pack: Pack) -> None:
    """Gives the players each PC's sheet, those in one file, and the blanks that are not NPCs'."""
    games = [pack.game, *pack.game.kinds.values()]
    _add_blanks(pack, (game for game in games if pack.gm == bool(game.kind and game.kind.npc)))
    if not pack.gm:
        _add_sheets(pack, pack.pcs, joined=True)


def _add_sheets(pack: Pack, cast: Sequence[PrintableCharacter], *, joined: bool) -> None:
    plan, game = pack.plan, pack.game
    # It is named first, so that a character's file called party.yaml gives way.
    party = pack.label("party", game.word("party"), "party", cast="pcs") if joined else None
    sheets = [add_sheet(plan, character, pack.folder, gm=pack.gm) for character in cast]
    if party and sheets and plan.options.pdf:
        party = party._replace(subtitle=game.word("all sheets"))
        plan.add_joined(
            party,
            game,
            sheets,
            duplex=plan.options.duplex,
            leaf=_leaf(plan, [character.game for character in cast]),
        )


def add_sheet(
    plan: Plan, character: PrintableCharacter, folder: str = "", *, gm: bool = False
) -> DocumentLabel:
    """Adds one character's sheet. It has the secrets only if it is for the `gm`."""
    source, renderer = character.source, plan.renderer(character.game)
    sheet = character.sheet if gm else character.sheet.for_players()
    home = next(
        parent for parent in source.absolute().parents if parent.name.lower() != "characters"
    )
    qualified = f"{folder}{slug(home.name) or 'other'}-{character.stem}"
    label = plan.label("sheet", sheet.name, folder + character.stem, qualified, gm=gm)._replace(
        subtitle=subtitle_of(character.game, sheet),
        character=sheet.name,
        source=source,
    )
    render = partial(
        sheet_page,
        renderer,
        sheet,
        source=str(source),
        seat=character.seat,
        session=plan.options.session,
        fillable=plan.options.fillable,
    )
    plan.add_pages(label, character.game, render, pdf=pdf_job(plan), key=character.key)
    return label


def _add_blanks(pack: Pack, games: Iterable[Game]) -> None:
    """One for each of these kinds of sheet, and for each choice that has a sheet of its own."""
    plan = pack.plan
    for game in games:
        kind = [game.kind.name] if game.kind else []
        for chosen in _blank_choices(game):
            names = [*kind, *chosen.values()]
            title = " · ".join([game.word("blank sheet"), *names])
            stem = "-".join([game.key, *map(slug, names), "blank"])
            label = pack.label("blank", title, stem)
            fillable = plan.options.fillable
            render = partial(blank_page, plan.renderer(game), chosen=chosen, fillable=fillable)
            key = joint_key([plan.renderer_key(game), repr(chosen)])
            plan.add_pages(label, game, render, pdf=pdf_job(plan), key=key)
            if plan.options.pdf and (leaf := _leaf(plan, [game])):
                title = f"{title} · {game.word('two to a leaf')}"
                pair = pack.label("blank pair", title, f"{stem}-pair")
                plan.add_joined(pair, game, [label, label], leaf=leaf)


def _leaf(plan: Plan, games: Sequence[Game]) -> tuple[float, float] | None:
    """The paper that takes two of these games' sheets side by side, if they are to print so."""
    options = plan.options
    if options.large_print or options.fillable or options.duplex:
        return None
    all_half = all(game.rules.sheet.page == "half" for game in games)
    return PAPERS[options.paper_for(games[0])] if all_half else None


def _blank_choices(game: Game) -> Iterator[dict[str, Text]]:
    """What each blank sheet has chosen. The first, which is for anybody, has nothing."""
    yield {}
    for field in game.fields_with_blank_sheets:
        yield from ({str(field.name): choice} for choice in field.choosable())


def pdf_job(plan: Plan) -> partial[PdfJob]:
    """Returns what makes a job of a page with room to write in."""
    pitch = line_pitch(plan.options.large_print)
    return partial(PdfJob, pitch=pitch, fillable=plan.options.fillable)
