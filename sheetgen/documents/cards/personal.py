"""One character on a card: the best traits, the boxes, and the lists that the ruleset picks."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from sheetgen.documents.cards.deck import Card, Stock, deck_page
from sheetgen.documents.sheet.blocks import TraitRow, box_runs, trait_rows
from sheetgen.documents.sheet.entries import asides
from sheetgen.documents.sheet.page import Fact, fact, shortened
from sheetgen.model.html_document import HtmlDocument
from sheetgen.render.renderer import Renderer
from sheetgen.rules.computed import ComputedCharacter, TrackLine
from sheetgen.rules.game import Game
from sheetgen.rules.sections import List, Track, Traits

#: Lower levels are added to a character's best until there are this many.
_BEST_TRAITS = 5
_BOXES_IN_A_ROW = 8
_DEFAULT_LISTS = 2


class Part(NamedTuple):
    #: Its template is cards/<kind>.html.
    kind: str
    title: str
    #: The number of its section in the booklet, if it has one.
    cite: str
    body: dict[str, object]


def personal_deck(
    renderer: Renderer, sheets: Sequence[tuple[ComputedCharacter, str]], stock: Stock, screen: bool
) -> HtmlDocument:
    """Each sheet comes with its file. Whatever its `secret` holds is printed."""
    cards = [_card(renderer, sheet, source) for sheet, source in sheets]
    title = cards[0].title if len(cards) == 1 else renderer.game.word("character cards")
    return deck_page(renderer, title, cards, stock, screen)


def _card(renderer: Renderer, sheet: ComputedCharacter, source: str) -> Card:
    game, layout, fields = renderer.game, renderer.game.rules.sheet, renderer.game.rules.fields
    subtitle = layout.subtitle and fact(renderer, sheet, layout.subtitle)
    # A field with a place of its own on the sheet is one that is used in play.
    placed = [name for row in layout.rows for name in (*row.across, *row.left, *row.right)]
    facts = [
        Fact(name, value.text) for name, value in sheet.values.items() if name != layout.subtitle
    ]
    facts += [
        Fact(name, sheet.fields[name])
        for name in placed
        if name in sheet.given and fields[name].type != "paragraph"
    ]
    parts = [
        Part(kind, title, renderer.citations.get(title, ""), body)
        for kind, title, body in (
            *_traits(game, sheet),
            *_tracks(game, sheet),
            *_lists(game, sheet),
        )
    ]
    body = renderer.fragment(
        "cards/character.html",
        subtitle=subtitle.text if subtitle else "",
        facts=[each for each in facts if each.text],
        marks=[game.word("npc")] * sheet.npc + [f"×{sheet.count}"] * (sheet.count > 1),
        parts=parts,
        secret=sheet.secret,
    )
    return Card("character", str(sheet.name), body, foot=shortened(game.name, 24), source=source)


_Found = Iterator[tuple[str, str, dict[str, object]]]


def _traits(game: Game, sheet: ComputedCharacter) -> _Found:
    for name, section in game.rules.traits.items():
        rows = trait_rows(section, sheet.traits[name])
        if section.style == "tiles" and rows:
            yield "tiles", name, {"rows": rows}
        elif tiers := _best(section, rows):
            yield "best", name, {"tiers": tiers}


def _best(section: Traits, rows: list[TraitRow]) -> list[list[TraitRow]]:
    """Those above the usual level, a whole level at a time from the top."""
    above = sorted(
        (row for row in rows if row.line.level > section.default_of(None)),
        key=lambda row: -row.line.level,
    )
    tiers: list[list[TraitRow]] = []
    for _, tier in groupby(above, key=lambda row: (row.level, row.number)):
        if sum(map(len, tiers)) < _BEST_TRAITS:
            tiers.append(list(tier))
    return tiers


def _tracks(game: Game, sheet: ComputedCharacter) -> _Found:
    for name, track in game.rules.tracks.items():
        line = sheet.tracks[name]
        if line.stages:
            yield "stages", name, {"stages": line.stages, "kinds": track.kinds or ("",)}
        elif line.boxes:
            yield "boxes", name, _boxes(track, line)
        elif line.lines:
            yield "lines", name, {"lines": line.lines}


def _boxes(track: Track, line: TrackLine) -> dict[str, object]:
    """There is no room for a state under each box, so a key gives each with the boxes' numbers."""
    boxes = [(text, run.label) for run in box_runs(track, line) for text, _ in run.boxes]
    size = len(boxes) if len(boxes) <= _BOXES_IN_A_ROW else 5
    states = []
    for state, group in groupby(boxes, key=lambda box: box[1]):
        first, *rest = (text for text, _ in group)
        if state:
            states.append(("–".join([first, *rest[-1:]]), state))
    rows = [boxes[start : start + size] for start in range(0, len(boxes), size)]
    return {
        "rows": rows,
        "states": states,
        "shape": track.shape,
        "size": len(boxes) if len(rows) > 1 else "",
    }


def _lists(game: Game, sheet: ComputedCharacter) -> _Found:
    for section in _chosen_lists(game):
        if entries := sheet.lists[section.name]:
            rows = []
            for entry, alike in groupby(entries):
                count = len(list(alike))
                rows.append((entry, [f"×{count}"] * (count > 1) + asides(section, entry)))
            yield "entries", section.name, {"entries": rows}


def _chosen_lists(game: Game) -> list[List]:
    """Unless the ruleset says which: its first lists without columns, which tend to say who a character is."""
    lists, chosen = game.rules.lists, game.rules.cards.lists
    if chosen is None:
        return sorted(lists.values(), key=lambda section: bool(section.columns))[:_DEFAULT_LISTS]
    return [section for name in chosen if (section := lists.find(name))]
