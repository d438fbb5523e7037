"""Plans character sheets, blank sheets and the merged party file."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from sheetgen.documents.sheet.page import blank_page, line_pitch, sheet_page
from sheetgen.load.sources import find_sources
from sheetgen.model.problems import Place, Problems
from sheetgen.model.text import fold, slug
from sheetgen.pipeline.cast import Member, read_cast
from sheetgen.pipeline.fingerprints import character_key, joint_key
from sheetgen.pipeline.jobs import Pdf
from sheetgen.pipeline.options import Options
from sheetgen.pipeline.plan import Absence, Plan
from sheetgen.rules.computed import ComputedCharacter
from sheetgen.rules.game import Game


class PrintableCharacter(NamedTuple):
    """A character without errors."""

    member: Member
    sheet: ComputedCharacter
    game: Game
    #: Differs whenever anything that is printed of it would; empty where that cannot be told.
    key: str
    #: How many before it have both its name and its file's name.
    seat: int


def key_of(players: Sequence[PrintableCharacter]) -> str:
    return joint_key([player.key for player in players])


def plan_sheets(
    paths: Sequence[str | Path], options: Options, blanks: Sequence[str | Path] = ()
) -> Plan:
    plan = Plan(options)
    ending = "-gm" if options.gm else ""
    party = plan.claim("party", ending=ending) if options.merge or options.duplex else ""
    for name in blanks:
        with plan.problems:
            add_blank(plan, plan.games.named(name))
    cast = players_at(plan, paths)
    sheets = {
        output: player.sheet.name
        for player in cast
        for output in add_sheet(plan, player, gm=options.gm)
    }
    if party and cast:
        add_party(plan, party, cast[0].game, sheets)
    return plan


def players_at(plan: Plan, paths: Sequence[str | Path]) -> list[PrintableCharacter]:
    """The characters that a command was given: NPCs only with `--gm`."""
    files = []
    for path in paths:
        known = len(plan.problems)
        found = find_sources([path], plan.games, plan.problems).characters
        if not found and not Problems(plan.problems[known:]).has_errors:
            plan.problems.error(
                Place(str(path)), "there is nothing to print here: no character file (.yaml)"
            )
        files += found
    cast = gather(plan, {path.resolve(): path for path in files}.values())
    npcs = [] if plan.options.gm else [player.sheet.name for player in cast if player.sheet.npc]
    if npcs:
        plan.remarks.append(f"Skipped as NPCs: {', '.join(npcs)}. Add --gm to print them.")
        if len(npcs) == len(cast) and not plan.absent:
            plan.problems.error(
                Place(str(paths[0])), "there is nothing to print here but NPCs; add --gm"
            )
    return [player for player in cast if plan.options.gm or not player.sheet.npc]


def gather(plan: Plan, files: Iterable[Path]) -> list[PrintableCharacter]:
    cast, namesakes = [], Counter[tuple[Game, str, str]]()
    for member in read_cast(files, plan.games, plan.problems, plan.options.session):
        reading = member.reading
        if reading.npc:
            plan.npcs.add(reading.name)
        with plan.problems:
            if member.sheet:
                game = member.character.game
                seat = namesakes[names := (game, fold(reading.path.stem), fold(reading.name))]
                namesakes[names] += 1
                key = character_key(plan.renderer_key(game), member.sheet, reading.path, seat)
                cast.append(PrintableCharacter(member, member.sheet, game, key, seat))
                continue
        plan.absent.append(Absence(reading.name, reading.path, reading.npc))
    return cast


def pdf_job(plan: Plan) -> partial[Pdf]:
    return partial(Pdf, pitch=line_pitch(plan.options.large_print), fillable=plan.options.fillable)


def add_sheet(
    plan: Plan, player: PrintableCharacter, folder: str = "", *, gm: bool = False
) -> list[str]:
    member, path, renderer = player.member, player.member.reading.path, plan.renderer(player.game)
    home = next(parent for parent in path.absolute().parents if parent.name.lower() != "characters")
    qualified = f"{folder}{slug(home.name) or 'other'}-{member.stem}"
    stem = plan.claim(folder + member.stem, qualified, ending="-gm" if gm else "")
    sheet = player.sheet if gm else player.sheet.for_players()
    options = plan.options
    render = partial(
        sheet_page,
        renderer,
        sheet,
        source=str(path),
        seat=player.seat,
        session=options.session,
        fillable=options.fillable,
    )
    return plan.add_pages(
        stem, renderer, render, pdf=pdf_job(plan), character=sheet.name, source=path, key=player.key
    )


def add_blank(plan: Plan, game: Game, folder: str = "") -> list[str]:
    renderer = plan.renderer(game)
    return plan.add_pages(
        plan.claim(f"{folder}{game.key}-blank"),
        renderer,
        partial(blank_page, renderer, fillable=plan.options.fillable),
        pdf=pdf_job(plan),
    )


def add_party(plan: Plan, stem: str, game: Game, sheets: dict[str, str]) -> list[str]:
    """`sheets` maps outputs to the characters' names."""
    names = {output: name for output, name in sheets.items() if output.endswith(".pdf")}
    return (
        [plan.add_joined(stem, game.word("party"), game, names, duplex=plan.options.duplex)]
        if names
        else []
    )
