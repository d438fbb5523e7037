"""NPC stat blocks: only what differs from the defaults, and all that the file says."""

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from sheetgen.documents.sheet.page import Fact
from sheetgen.render.renderer import Renderer
from sheetgen.rules.computed import ComputedCharacter
from sheetgen.rules.game import Game
from sheetgen.rules.views import SectionView, subtitle_of, views_of


class StatBlock(NamedTuple):
    sheet: ComputedCharacter
    subtitle: str
    facts: list[Fact]
    paragraphs: list[Fact]
    levels: list[SectionView]
    entries: list[SectionView]
    marks: list[SectionView]


def npcs_part(
    renderer: Renderer, npcs: Sequence[ComputedCharacter], *, fillable: bool, screen: bool
) -> Markup:
    """Renders a stat block for each NPC."""
    blocks = [_stat_block(renderer.game.of_kind(sheet.kind), sheet) for sheet in npcs]
    return renderer.fragment("gm/npcs.html", npcs=blocks, fillable=fillable, screen=screen)


def _stat_block(game: Game, sheet: ComputedCharacter) -> StatBlock:
    block = StatBlock(
        sheet=sheet,
        subtitle=subtitle_of(game, sheet),
        facts=[],
        paragraphs=[],
        levels=[each for each in views_of(game, sheet, "levels") if each.telling],
        entries=[each for each in views_of(game, sheet, "entries") if each.view.items],
        marks=list(views_of(game, sheet, "marks")),
    )
    for section, view in views_of(game, sheet, "fact"):
        if section.name != game.rules.sheet.subtitle:
            facts = block.paragraphs if view.summary is None else block.facts
            facts.extend(Fact(item.label, item.value) for item in view.items if item.value)
    return block
