"""A character sheet: the heading, and the ruleset's layout filled with blocks."""

from dataclasses import replace
from pathlib import Path, PurePath
from typing import NamedTuple

from sheetgen.documents.sheet.blocks import BAR_STEPS, Block, Blocks, even_slices
from sheetgen.documents.sheet.play import play_data
from sheetgen.model.html_document import HtmlDocument
from sheetgen.model.text import Text, format_number
from sheetgen.render.renderer import Renderer
from sheetgen.rules.blank import blank_sheet
from sheetgen.rules.computed import ComputedCharacter

PORTRAIT_PIXELS = 700
#: More stand in three panels under it.
_FACTS_BESIDE_THE_NAME = 7


class Fact(NamedTuple):
    label: str
    text: str
    #: What tapping it adds to the dice, for a value that is rolled.
    roll: int | None = None
    #: The ruleset's `hint` and `text` for it, in a sheet's heading.
    hint: str = ""
    note: str = ""


def line_pitch(large: bool) -> float:
    """Millimetres between ruled lines."""
    return 11 if large else 6.5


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
    """A sheet without a name is the blank one."""
    context = _context(renderer, sheet, blank=not sheet.name, session=session) | {
        "fillable": fillable
    }
    styles = ["sheet.css"]
    if screen:
        context["play"] = play_data(renderer.game, sheet.name, PurePath(source).stem, seat)
        styles.append("play.css")
    settings, sources = sheet_settings(renderer), [source] * bool(source)
    return renderer.page(
        "sheet.html", styles, context, screen=screen, settings=settings, sources=sources
    )


def blank_page(renderer: Renderer, screen: bool, *, fillable: bool = False) -> HtmlDocument:
    return sheet_page(renderer, blank_sheet(renderer.game), screen, fillable=fillable)


def blank_context(renderer: Renderer) -> dict[str, object]:
    """For a document that holds a blank sheet, with sheet/body.html and sheet.css."""
    return _context(renderer, blank_sheet(renderer.game), blank=True, session=None)


def sheet_settings(renderer: Renderer) -> dict[str, object]:
    return {"pitch": line_pitch(renderer.large), "bar_steps": BAR_STEPS}


def _context(
    renderer: Renderer, sheet: ComputedCharacter, *, blank: bool, session: int | None
) -> dict[str, object]:
    game, layout = renderer.game, renderer.game.rules.sheet
    blocks = Blocks(renderer, sheet, blank=blank)
    rows = [
        columns
        for row in layout.rows
        for columns in _stacked(
            [_column(blocks, row.across, across=True)],
            [_column(blocks, row.left), _column(blocks, row.right)],
            renderer.large,
        )
    ]
    foot = (
        rows.pop()[0]
        if rows and len(rows[-1]) == 1 and all(b.kind == "ladder" for b in rows[-1][0])
        else []
    )
    portrait = sheet.portrait and renderer.picture(
        Path(sheet.portrait), sheet.portrait.place, PORTRAIT_PIXELS
    )
    marks = [game.word("npc")] * sheet.npc + [game.word("veteran")] * sheet.veteran
    marks += [f"×{sheet.count}"] * (sheet.count > 1)
    marks += [game.word("as of session", session=session)] if session is not None else []
    figures = [
        *sheet.values.values(),
        *(track.size for track in sheet.tracks.values() if track.size),
    ]
    in_rows = {block.name for row in rows for column in row for block in column}

    def explained(name: Text) -> Fact | None:
        found, about = (
            fact(renderer, sheet, name, blank),
            game.sections.get(name) or game.rules.advancement,
        )
        if found and about and name not in in_rows:
            return found._replace(hint=game.fill(about.hint), note=renderer.rich(about.text))
        return found

    facts = [Fact(game.word("player"), sheet.player)] * (not sheet.npc or bool(sheet.player))
    facts += [found for name in layout.facts if (found := explained(name))]
    return {
        "sheet": replace(sheet, portrait=None, problems=()),
        "blank": blank,
        "fillable": False,
        "title": f"{sheet.name or game.word('blank sheet')} · {game.name}",
        # A page's margin cannot grow, and the whole name stands on the first page.
        "running_name": shortened(sheet.name, 30 if renderer.large else 70),
        "running_game": shortened(game.name, 30 if renderer.large else 50),
        "marks": marks,
        "portrait": portrait or "",
        "subtitle": layout.subtitle and explained(layout.subtitle),
        "intro": [
            f for name in layout.intro if (f := explained(name)) and (f.text or not sheet.npc)
        ],
        "facts": facts,
        "fact_panels": [facts]
        if renderer.large or len(facts) <= _FACTS_BESIDE_THE_NAME
        else [facts[share] for share in even_slices(len(facts), -(-len(facts) // 3))],
        "rows": rows,
        "foot": foot,
        "overridden": any(figure.overridden for figure in figures),
        "cites": bool(renderer.citations),
    }


def shortened(text: str, length: int) -> str:
    return text[: length - 1].rstrip() + "…" if len(text) > length else text


def _column(blocks: Blocks, names: tuple[Text, ...], *, across: bool = False) -> list[Block]:
    return [block for name in names if (block := blocks.named(name, across=across))]


def _stacked(
    across: list[list[Block]], pair: list[list[Block]], large: bool
) -> list[list[list[Block]]]:
    """The rows that one row of the layout gives. Large print has one column."""
    rows = [across, *([[column] for column in pair] if large else [pair])]
    return [filled for row in rows if (filled := [column for column in row if column])]


def fact(
    renderer: Renderer, sheet: ComputedCharacter, name: Text, blank: bool = False
) -> Fact | None:
    """A field, a value or what is unspent; None for an optional field that is not given."""
    rules = renderer.game.rules
    if value := sheet.values.get(name):
        text = "" if blank else value.text + "*" * value.overridden
        return Fact(
            name,
            text,
            value.value if rules.values[name].roll and isinstance(value.value, int) else None,
        )
    if field := rules.fields.get(name):
        return (
            None
            if field.optional and name not in sheet.given
            else Fact(name, "" if blank else sheet.fields[name])
        )
    return Fact(
        name,
        renderer.game.word("to spend", count=format_number(sheet.unspent)) if sheet.unspent else "",
    )
