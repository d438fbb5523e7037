"""Plans the GM's party page, NPC stat blocks and ledger."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

from markupsafe import Markup

from sheetgen.documents.gm.npcs import stat_block
from sheetgen.documents.gm.pages import Account, gm_page, ledger_part
from sheetgen.documents.gm.party import compared_levels, party_part
from sheetgen.documents.pack import Pack
from sheetgen.documents.sheet.page import portrait_url
from sheetgen.documents.sheet.plan import pdf_job
from sheetgen.model.html_document import HtmlDocument
from sheetgen.model.widths import even_slices
from sheetgen.pipeline.cast import PrintableCharacter, key_of
from sheetgen.pipeline.fingerprints import joint_key
from sheetgen.pipeline.plan import DocumentPart, Plan
from sheetgen.rules.compute import affordable
from sheetgen.rules.computed import ComputedCharacter

_SIDE_BY_SIDE = 12
_SIDE_BY_SIDE_UPRIGHT = 7
_SIDE_BY_SIDE_IN_LARGE_PRINT = 4
_IN_A_PART = 24
_RUN_ON = 3


class _Part(NamedTuple):
    cast: Sequence[PrintableCharacter]
    remark: str
    #: Told whether it is for the screen.
    render: Callable[[bool], Markup]
    key: str


def add_to_pack(pack: Pack) -> None:
    """Gives the GM each of the three pages that has somebody on it."""
    if not pack.gm:
        return
    plan = pack.plan
    party = [part for pcs in _by_kind(pack.pcs) for part in _party_parts(plan, pcs)]
    crowded = any(len(part.cast) > _SIDE_BY_SIDE_UPRIGHT for part in party)
    _add(pack, "party", _run_on(party), wide=plan.options.large_print or crowded)
    npcs = [
        _Part(group, "", partial(_npcs, plan, group), key_of(group)) for group in _groups(pack.npcs)
    ]
    _add(pack, "npcs", npcs, saves=True)
    everybody = [*pack.pcs, *pack.retired]
    advancing = [pc for pc in everybody if pc.game.rules.advancement or pc.sheet.ledger]
    advancing += [npc for npc in pack.npcs if npc.sheet.ledger]
    ledgers = [
        _Part(group, "", _same_on_screen(partial(_ledger, plan, group)), key_of(group))
        for pcs in _by_kind(advancing)
        for group in _groups(pcs)
    ]
    _add(pack, "advancement", _run_on(ledgers))


def _by_kind(cast: Sequence[PrintableCharacter]) -> Iterator[list[PrintableCharacter]]:
    """A crew has no traits to compare with a character's, and may earn something else."""
    for kind in sorted({each.sheet.kind for each in cast}):
        yield [each for each in cast if each.sheet.kind == kind]


def _run_on(parts: list[_Part]) -> list[_Part]:
    """Each part starts a page. A crew or two follow the characters on theirs instead."""
    joined = parts[:1]
    for part in parts[1:]:
        if part.cast[0].sheet.kind and len(part.cast) <= _RUN_ON and not part.remark:
            joined.append(_together(joined.pop(), part))
        else:
            joined.append(part)
    return joined


def _together(first: _Part, second: _Part) -> _Part:
    def render(screen: bool) -> Markup:
        return first.render(screen) + second.render(screen)

    key = joint_key([first.key, second.key])
    return _Part([*first.cast, *second.cast], first.remark, render, key)


def _party_parts(plan: Plan, pcs: Sequence[PrintableCharacter]) -> Iterator[_Part]:
    game = pcs[0].game
    most = _SIDE_BY_SIDE_IN_LARGE_PRINT if plan.options.large_print else _SIDE_BY_SIDE
    sheets = [_without_paths(pc.sheet) for pc in pcs]
    key, levels = key_of(pcs), cache(partial(compared_levels, game, sheets))

    def part(share: slice) -> Markup:
        return party_part(plan.renderer(game), sheets, levels(), share)

    for share in even_slices(len(pcs), most):
        remark = game.word("part of", first=share.start + 1, last=share.stop, all=len(pcs))
        render = _same_on_screen(partial(part, share))
        yield _Part(pcs[share], remark if len(pcs) > most else "", render, key)


def _ledger(plan: Plan, pcs: Sequence[PrintableCharacter]) -> Markup:
    accounts, session = [], plan.options.session
    for pc in pcs:
        is_retired = pc.character.standing_at(session) == "retired"
        steps = {} if is_retired else affordable(pc.character, session)
        accounts.append(Account(_without_paths(pc.sheet), steps, is_retired))
    return ledger_part(plan.renderer(pcs[0].game), accounts)


def _npcs(plan: Plan, npcs: Sequence[PrintableCharacter], screen: bool) -> Markup:
    renderer = plan.renderer(npcs[0].game)
    blocks = []
    for npc in npcs:
        portrait = portrait_url(renderer, npc.sheet.portrait) if npc.sheet.portrait else ""
        blocks.append(stat_block(npc.game, _without_paths(npc.sheet), portrait))
    fillable = plan.options.fillable
    return renderer.fragment("gm/npcs.html", npcs=blocks, fillable=fillable, screen=screen)


def _without_paths(sheet: ComputedCharacter) -> ComputedCharacter:
    """A template may be somebody else's, and has no need to know where files are."""
    return replace(sheet, portrait=None, problems=())


def _groups(cast: Sequence[PrintableCharacter]) -> list[Sequence[PrintableCharacter]]:
    return [cast[share] for share in even_slices(len(cast), _IN_A_PART)]


def _same_on_screen(render: Callable[[], Markup]) -> Callable[[bool], Markup]:
    once = cache(render)
    return lambda screen: once()


def _add(
    pack: Pack, name: str, parts: list[_Part], *, wide: bool = False, saves: bool = False
) -> None:
    if not parts:
        return
    plan, game = pack.plan, pack.game
    label = pack.label(
        f"gm {name}", game.word(name), name, cast="npcs" if name == "npcs" else "pcs"
    )
    frame = joint_key([plan.renderer_key(game), f"wide: {wide}"])

    def page(shown: Sequence[_Part], screen: bool) -> HtmlDocument:
        sources = [str(character.source) for part in shown for character in part.cast]
        rendered = [(part.remark, part.render(screen)) for part in shown]
        return gm_page(
            plan.renderer(game),
            label.title,
            rendered,
            sources,
            wide=wide,
            screen=screen,
            saves=saves,
        )

    pieces = [DocumentPart(partial(page, [part]), joint_key([frame, part.key])) for part in parts]
    key = joint_key([piece.key for piece in pieces])
    plan.add_pages(label, game, partial(page, parts), pdf=pdf_job(plan), key=key, parts=pieces)
