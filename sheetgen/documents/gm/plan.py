"""Plans the GM's party page, NPC stat blocks and ledger."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import NamedTuple

from markupsafe import Markup

from sheetgen.documents.gm.pages import gm_page, ledger_part, npcs_part
from sheetgen.documents.gm.party import party_part
from sheetgen.documents.sheet.blocks import even_slices
from sheetgen.documents.sheet.plan import PrintableCharacter, key_of, pdf_job
from sheetgen.model.html_document import HtmlDocument
from sheetgen.pipeline.fingerprints import joint_key
from sheetgen.pipeline.jobs import Job
from sheetgen.pipeline.plan import Plan
from sheetgen.rules.compute import affordable
from sheetgen.rules.game import Game

_SIDE_BY_SIDE = 12
_SIDE_BY_SIDE_UPRIGHT = 7
_SIDE_BY_SIDE_IN_LARGE_PRINT = 4
_IN_A_PART = 24


class _Part(NamedTuple):
    players: Sequence[PrintableCharacter]
    remark: str
    #: Told whether it is for the screen.
    render: Callable[[bool], Markup]
    key: str


def _by_game(players: Sequence[PrintableCharacter]) -> dict[Game, list[PrintableCharacter]]:
    """A folder may hold a guest from another game, who cannot share a table of traits."""
    groups: dict[Game, list[PrintableCharacter]] = {}
    for player in players:
        groups.setdefault(player.game, []).append(player)
    return groups


def add_party_page(
    plan: Plan, game: Game, folder: str, pcs: Sequence[PrintableCharacter]
) -> list[str]:
    large, parts = plan.options.large_print, []
    for own, group in _by_game(pcs).items():
        sheets, key = [player.sheet for player in group], key_of(group)
        for share in even_slices(
            len(group), _SIDE_BY_SIDE_IN_LARGE_PRINT if large else _SIDE_BY_SIDE
        ):
            remark = own.word("part of", first=share.start + 1, last=share.stop, all=len(group))
            render = _same_on_screen(partial(party_part, plan.renderer(own), sheets, share))
            parts.append(
                _Part(group[share], remark if len(group[share]) < len(group) else "", render, key)
            )
    wide = large or any(len(part.players) > _SIDE_BY_SIDE_UPRIGHT for part in parts)
    return _add(plan, game, f"{folder}party", game.word("party"), parts, wide=wide)


def add_ledger(plan: Plan, game: Game, folder: str, pcs: Sequence[PrintableCharacter]) -> list[str]:
    def render(players: Sequence[PrintableCharacter]) -> Markup:
        accounts = [
            (player.sheet, affordable(player.member.character, plan.options.session))
            for player in players
        ]
        return ledger_part(plan.renderer(players[0].game), accounts)

    advancing = [player for player in pcs if player.game.rules.advancement or player.sheet.ledger]
    parts = [
        _Part(players, "", _same_on_screen(partial(render, players)), key_of(players))
        for players in _in_parts(advancing)
    ]
    return _add(plan, game, f"{folder}advancement", game.word("advancement"), parts)


def add_npcs(plan: Plan, game: Game, folder: str, npcs: Sequence[PrintableCharacter]) -> list[str]:
    def render(players: Sequence[PrintableCharacter], screen: bool) -> Markup:
        sheets = [player.sheet for player in players]
        return npcs_part(
            plan.renderer(players[0].game), sheets, fillable=plan.options.fillable, screen=screen
        )

    parts = [
        _Part(players, "", partial(render, players), key_of(players)) for players in _in_parts(npcs)
    ]
    return _add(plan, game, f"{folder}npcs", game.word("npcs"), parts)


def _in_parts(players: Sequence[PrintableCharacter]) -> list[list[PrintableCharacter]]:
    return [
        group[share]
        for group in _by_game(players).values()
        for share in even_slices(len(group), _IN_A_PART)
    ]


def _same_on_screen(render: Callable[[], Markup]) -> Callable[[bool], Markup]:
    once = cache(render)
    return lambda screen: once()


def _add(
    plan: Plan, game: Game, name: str, title: str, parts: list[_Part], *, wide: bool = False
) -> list[str]:
    if not parts:
        return []
    stem, renderer, outputs = plan.claim(name, ending="-gm"), plan.renderer(game), []
    own = joint_key([plan.renderer_key(game), f"wide: {wide}"])

    def page(shown: Sequence[_Part], screen: bool) -> HtmlDocument:
        sources = [str(player.member.reading.path) for part in shown for player in part.players]
        rendered = [(part.remark, part.render(screen)) for part in shown]
        return gm_page(renderer, title, rendered, sources, wide=wide, screen=screen)

    def job(part: _Part) -> Job:
        return pdf_job(plan)(page([part], False))

    if plan.options.pdf:
        outputs.append(
            plan.add_in_parts(
                stem,
                title,
                game,
                [(joint_key([own, part.key]), partial(job, part)) for part in parts],
            )
        )
    if plan.options.html:
        key = joint_key([own, *(part.key for part in parts)])
        outputs.append(plan.add_web_page(stem, renderer, partial(page, parts), key=key))
    return outputs
