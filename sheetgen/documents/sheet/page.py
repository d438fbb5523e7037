"""A character sheet: the heading, and the ruleset's layout filled with blocks."""

import math
from collections.abc import Iterable
from dataclasses import replace
from pathlib import PurePath
from typing import NamedTuple

from sheetgen.documents.sheet.blocks import block_rows
from sheetgen.documents.sheet.geometry import sheet_page_for
from sheetgen.documents.sheet.play import play_data
from sheetgen.load.images import portrait_picture
from sheetgen.model.html_document import HtmlDocument
from sheetgen.model.patterns import late_pattern
from sheetgen.model.text import Text
from sheetgen.model.widths import even_slices
from sheetgen.render.renderer import Renderer
from sheetgen.rules.compute import compute_blank
from sheetgen.rules.computed import ComputedCharacter
from sheetgen.rules.dice.handfuls import DiceRoll
from sheetgen.rules.game import Game
from sheetgen.rules.layout import facts_in
from sheetgen.rules.sections.traits.view import BAR_STEPS
from sheetgen.rules.sections.view import CounterPoints, View, ViewContext
from sheetgen.rules.views import subtitle_of

PORTRAIT_PIXELS = 700
#: Over 300 to the inch, in half the time that drawing at a photo's size would take.
DRAWN_PORTRAIT_PIXELS = 450
#: A formula that a player cannot follow, since it has a table or a function; or just 0.
_NO_HELP = late_pattern(r"\w\(|^0$")


class Fact(NamedTuple):
    label: str
    text: str
    #: What tapping it rolls with, for a value that is rolled.
    roll: int | None = None
    #: The ruleset's `hint` and `text` for it.
    hint: str = ""
    note: str = ""
    tally: CounterPoints | None = None
    #: Its own dice, for a value that is dice.
    dice: DiceRoll | None = None
    #: For a track, whose boxes stand in place of the text.
    track: View | None = None
    #: For the subtitle of a blank sheet for one choice: that, before the room for the rest.
    chosen: str = ""


def sheet_page(
    renderer: Renderer,
    sheet: ComputedCharacter,
    screen: bool,
    *,
    source: str = "",
    seat: int = 0,
    session: int | None = None,
    fillable: bool = False,
) -> HtmlDocument:
    """Renders one character's sheet, for a browser or for paper."""
    context = _context(renderer, sheet, session) | {"fillable": fillable}
    styles = ["sheet.css"]
    if screen:
        context["play"] = play_data(renderer.game, sheet, PurePath(source).stem, seat)
        styles.append("play.css")
    return renderer.page(
        "sheet.html",
        styles,
        context,
        screen=screen,
        settings=sheet_settings(renderer, renderer.game.rules.sheet.page),
        sources=[source] if source and not sheet.is_blank else [],
    )


def blank_page(
    renderer: Renderer,
    screen: bool,
    *,
    chosen: dict[str, Text] | None = None,
    fillable: bool = False,
) -> HtmlDocument:
    """Renders a sheet to fill in by pencil, for anybody or for those with the `chosen` fields."""
    sheet = compute_blank(renderer.game, chosen)
    # A browser keeps each blank sheet's ticks apart by this.
    source = " ".join(filter(None, [sheet.kind, *(chosen or {}).values()]))
    return sheet_page(renderer, sheet, screen, source=source, fillable=fillable)


def blank_context(renderer: Renderer) -> dict[str, object]:
    """What sheet/body.html needs, for another document that holds a blank sheet."""
    return _context(renderer, compute_blank(renderer.game), None)


def sheet_settings(renderer: Renderer, size: str = "full") -> dict[str, object]:
    """What sheet.css needs, for a page of that size."""
    page = sheet_page_for(renderer.paper, large=renderer.large, page=size)
    return {"page": page, "pitch": page.pitch, "bar_steps": BAR_STEPS}


def marks_of(game: Game, sheet: ComputedCharacter) -> list[str]:
    """What sets a character apart from a usual PC."""
    marks = {
        sheet.kind: bool(sheet.kind),
        game.word("npc"): sheet.npc,
        game.word("veteran"): sheet.veteran,
    }
    marks[f"×{sheet.count}"] = sheet.count > 1
    return [mark for mark, applies in marks.items() if applies]


def shortened(text: str, length: int) -> str:
    """The text, cut with an ellipsis if it is longer."""
    return text[: length - 1].rstrip() + "…" if len(text) > length else text


def _context(
    renderer: Renderer, sheet: ComputedCharacter, session: int | None
) -> dict[str, object]:
    game, layout = renderer.game, renderer.game.rules.sheet
    page = sheet_page_for(renderer.paper, large=renderer.large, page=layout.page)
    rows = block_rows(renderer, sheet, page)
    ends_with_ladder = len(rows[-1]) == 1 and all(block.kind == "ladder" for block in rows[-1][0])
    foot = rows.pop()[0] if ends_with_ladder else []
    marks = marks_of(game, sheet)
    if session is not None:
        marks.append(game.word("as of session", session=session))
    facts = _facts(renderer, sheet, layout.facts)
    if sheet.player or not sheet.npc:
        facts.insert(0, Fact(game.word("player"), sheet.player))
    panels = page.panels_beside_name if len(facts) <= page.facts_beside_name else 3
    parts = even_slices(len(facts), math.ceil(len(facts) / panels))
    subtitle = _subtitle(renderer, sheet)
    intro = _facts(renderer, sheet, layout.intro)
    image = sheet.portrait
    return {
        "sheet": replace(sheet, portrait=None, problems=()),
        "blank": sheet.is_blank,
        "crossed": {f"{name}/{key}" for name, now in sheet.now.items() for key in now.ticks},
        "fillable": False,
        "title": f"{sheet.name or game.word('blank sheet')} · {game.name}",
        # A page's margin cannot grow, and the whole name stands on the first page.
        "running_name": shortened(sheet.name, 30 if renderer.large else 70),
        "running_game": shortened(game.name, 30 if renderer.large else 50),
        "marks": marks,
        "portrait": portrait_url(renderer, image) if image else "",
        "subtitle": subtitle[0] if subtitle else None,
        "intro": [fact for fact in intro if fact.text or not sheet.npc],
        "facts": facts,
        "fact_panels": [facts[part] for part in parts] or [facts],
        "rows": rows,
        "foot": foot,
        "overridden": bool(sheet.by_hand),
        "cites": bool(renderer.citations),
    }


def _subtitle(renderer: Renderer, sheet: ComputedCharacter) -> list[Fact]:
    game, layout = renderer.game, renderer.game.rules.sheet
    if not (layout.subtitle and facts_in(layout.subtitle)):
        return _facts(renderer, sheet, layout.in_subtitle)
    names = list(filter(None, map(game.parts.spelling, layout.in_subtitle)))
    label = ", ".join(names)
    text = subtitle_of(game, sheet)
    if not (text and sheet.is_blank):
        return [Fact(label, text)]
    facts = _facts(renderer, sheet, names)
    chosen = " ".join(fact.text for fact in facts if fact.text)
    rest = ", ".join(fact.label for fact in facts if not fact.text)
    return [Fact(rest, "", chosen=chosen) if rest else Fact(label, text)]


def _facts(renderer: Renderer, sheet: ComputedCharacter, names: Iterable[Text]) -> list[Fact]:
    game, facts = renderer.game, []
    for name in names:
        section = game.parts[name]
        view = ViewContext(game, sheet).view_of(section)
        if not view:
            continue
        # What also stands among the rows is explained there.
        in_rows = name in game.rules.sheet.in_rows
        hint = "" if in_rows else game.fill(section.hint)
        note = renderer.rich(None if in_rows else section.text)
        if section.FORM == "marks":
            facts.append(Fact(name, "", None, hint, note, track=view))
            continue
        lacks_hint = sheet.is_blank and section.hint is None and not in_rows
        if lacks_hint and not _NO_HELP.search(view.hint):
            hint = view.hint
        for item in view.items:
            facts.append(Fact(item.label, item.value, item.roll, hint, note, item.tally, item.dice))
    return facts


def portrait_url(renderer: Renderer, image: Text) -> str:
    """Returns the URL of a portrait, at the size that a sheet needs."""
    pixels = DRAWN_PORTRAIT_PIXELS if image.lower().endswith(".svg") else PORTRAIT_PIXELS
    return renderer.url_of(portrait_picture(image, pixels))
