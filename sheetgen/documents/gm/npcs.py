"""NPC stat blocks: only what differs from the defaults, and all that the file says."""

from typing import NamedTuple

from sheetgen.documents.sheet.page import Fact
from sheetgen.rules.computed import ComputedCharacter
from sheetgen.rules.game import Game
from sheetgen.rules.views import SectionView, subtitle_of, views_of


class NpcBlock(NamedTuple):
    sheet: ComputedCharacter
    #: Its URL, or empty.
    portrait: str
    subtitle: str
    facts: list[Fact]
    paragraphs: list[Fact]
    levels: list[SectionView]
    entries: list[SectionView]
    marks: list[SectionView]


def stat_block(game: Game, sheet: ComputedCharacter, portrait: str) -> NpcBlock:
    """What `gm/npcs.html` prints of one NPC."""
    lists = [each for each in views_of(game, sheet, "entries") if each.view.items]
    clocks = [each for each in lists if each.view.as_tiles]
    block = NpcBlock(
        sheet=sheet,
        portrait=portrait,
        subtitle=subtitle_of(game, sheet),
        facts=[],
        paragraphs=[],
        levels=[each for each in views_of(game, sheet, "levels") if each.telling],
        entries=[each for each in lists if not each.view.as_tiles],
        marks=[*views_of(game, sheet, "marks"), *clocks],
    )
    for section, view in views_of(game, sheet, "fact"):
        if not game.rules.sheet.in_subtitle.spelling(section.name):
            facts = block.paragraphs if view.summary is None else block.facts
            facts.extend(Fact(item.label, item.value) for item in view.items if item.value)
    return block
