"""The GM's documents, each made of parts: the party, NPC stat blocks and the ledger."""

from collections.abc import Sequence

from markupsafe import Markup

from sheetgen.documents.sheet.blocks import box_runs, trait_rows
from sheetgen.documents.sheet.entries import asides
from sheetgen.documents.sheet.page import fact, sheet_settings, shortened
from sheetgen.model.html_document import HtmlDocument
from sheetgen.model.text import format_number
from sheetgen.render.renderer import Renderer
from sheetgen.rules.advancement import steps_by_cost
from sheetgen.rules.computed import ComputedCharacter, Purchase, TrackLine
from sheetgen.rules.sections import Track


def gm_page(
    renderer: Renderer,
    title: str,
    parts: Sequence[tuple[str, Markup]],
    sources: Sequence[str],
    *,
    wide: bool,
    screen: bool,
) -> HtmlDocument:
    """Each part has a remark for its heading."""
    context: dict[str, object] = {
        "title": f"{title} · {renderer.game.name}",
        "heading": title,
        "parts": parts,
    }
    context["running_game"] = shortened(renderer.game.name, 30 if renderer.large else 70)
    settings = {**sheet_settings(renderer), "wide": wide}
    return renderer.page(
        "gm.html",
        ["sheet.css", "gm.css"],
        context,
        screen=screen,
        settings=settings,
        sources=sources,
    )


def ledger_part(
    renderer: Renderer, accounts: Sequence[tuple[ComputedCharacter, list[Purchase]]]
) -> Markup:
    advancement = renderer.game.rules.advancement
    rows = [
        {
            "sheet": sheet,
            "opening": sheet.unspent
            - sum(change.amount for row in sheet.ledger for change in row.changes),
            "affordable": steps_by_cost(steps),
        }
        for sheet, steps in accounts
    ]
    return renderer.fragment(
        "gm/ledger.html",
        accounts=rows,
        currency=advancement.currency if advancement else "",
        figure=format_number,
    )


def npcs_part(
    renderer: Renderer, npcs: Sequence[ComputedCharacter], *, fillable: bool, screen: bool
) -> Markup:
    blocks = [_stat_block(renderer, sheet) for sheet in npcs]
    return renderer.fragment("gm/npcs.html", npcs=blocks, fillable=fillable, screen=screen)


def _states(track: Track, line: TrackLine) -> list[tuple[str, str]]:
    """A key to the boxes' numbers, where there is no room to label each."""
    lefts: dict[str, list[int]] = {}
    for run in box_runs(track, line):
        if run.label:
            lefts.setdefault(run.label, []).extend(int(number) for number, _ in run.boxes)
    return [
        (state, "–".join(map(str, dict.fromkeys([each[0], each[-1]]))))
        for state, each in lefts.items()
    ]


def _stat_block(renderer: Renderer, sheet: ComputedCharacter) -> dict[str, object]:
    """Only what differs from the defaults, and all that the file says."""
    rules = renderer.game.rules
    subtitle = rules.sheet.subtitle and fact(renderer, sheet, rules.sheet.subtitle)
    names = [name for name in (*rules.fields, *rules.values) if name != rules.sheet.subtitle]
    facts = [found for name in names if (found := fact(renderer, sheet, name)) and found.text]
    paragraphs = {name for name, field in rules.fields.items() if field.type == "paragraph"}
    traits = {
        name: [
            row
            for row in sorted(
                trait_rows(section, sheet.traits[name]), key=lambda row: -row.line.level
            )
            if section.style == "tiles"
            or row.line.level != row.line.default
            or row.line.subject
            or row.line.text
            or row.line.name not in section.options
        ]
        for name, section in rules.traits.items()
    }
    lists = {
        name: [(entry, asides(section, entry)) for entry in sheet.lists[name]]
        for name, section in rules.lists.items()
    }
    tracks = [
        {
            "name": name,
            "line": line,
            "runs": box_runs(track, line),
            "kinds": track.kinds or ("",),
            "shape": track.shape,
            "states": _states(track, line),
        }
        for name, track in rules.tracks.items()
        if (line := sheet.tracks[name]).boxes or line.stages or line.lines
    ]
    return {
        "sheet": sheet,
        "subtitle": subtitle.text if subtitle else "",
        "facts": [found for found in facts if found.label not in paragraphs],
        "paragraphs": [found for found in facts if found.label in paragraphs],
        "traits": {name: rows for name, rows in traits.items() if rows},
        "lists": {name: entries for name, entries in lists.items() if entries},
        "tracks": tracks,
    }
