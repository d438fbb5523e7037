"""One character on a card: the best traits, the boxes, and the lists that the ruleset picks."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from sheetgen.documents.cards.deck import Card, Stock, deck_page
from sheetgen.documents.sheet.page import Fact, marks_of, shortened
from sheetgen.model.html_document import HtmlDocument
from sheetgen.render.renderer import Renderer
from sheetgen.rules.computed import ComputedCharacter
from sheetgen.rules.game import Game
from sheetgen.rules.sections.base import Area
from sheetgen.rules.sections.view import Item, View
from sheetgen.rules.views import SectionView, subtitle_of, views_of

#: Lower levels are added to a character's best until there are this many.
_BEST_TRAITS = 5
_DEFAULT_LISTS = 2


class CardPart(NamedTuple):
    #: Its template is cards/<kind>.html.
    kind: str
    title: str
    #: The number of its section in the booklet, if it has one.
    cite: str
    body: View
    #: The items to print; for levels, a list for each level.
    groups: list[list[Item]]


def personal_deck(
    renderer: Renderer, sheets: Sequence[tuple[ComputedCharacter, str]], stock: Stock, screen: bool
) -> HtmlDocument:
    """Renders a card for each character, which comes with its file. Any `secret` is printed."""
    cards = [_card(renderer, sheet, source) for sheet, source in sheets]
    title = cards[0].title if len(cards) == 1 else renderer.game.word("character cards")
    return deck_page(renderer, title, cards, stock, screen)


def _card(renderer: Renderer, sheet: ComputedCharacter, source: str) -> Card:
    game = renderer.game
    shown = [
        *views_of(game, sheet, "levels"),
        *views_of(game, sheet, "marks"),
        *_lists(game, sheet),
    ]
    parts = [
        CardPart(
            each.section.FORM, each.name, renderer.citations.get(each.name, ""), each.view, groups
        )
        for each in shown
        if (groups := _groups(each))
    ]
    body = renderer.fragment(
        "cards/character.html",
        subtitle=subtitle_of(game, sheet),
        facts=list(_facts(game, sheet)),
        marks=marks_of(game, sheet),
        parts=parts,
        secret=sheet.secret,
    )
    return Card("character", str(sheet.name), body, foot=shortened(game.name, 24), source=source)


def _facts(game: Game, sheet: ComputedCharacter) -> Iterator[Fact]:
    """What is worked out, and what has a place of its own on the sheet, as it is used in play."""
    layout = game.rules.sheet
    for section, view in views_of(game, sheet, "fact"):
        is_short = section.placement().area is not Area.INTRO and section.name != layout.subtitle
        if is_short and (section.formulas() or section.name in layout.in_rows):
            yield from (Fact(item.label, item.value) for item in view.items if item.value)


def _lists(game: Game, sheet: ComputedCharacter) -> list[SectionView]:
    lists = {each.name: each for each in views_of(game, sheet, "entries")}
    chosen = game.rules.cards.lists
    if chosen is None:
        return list(lists.values())[:_DEFAULT_LISTS]
    return [lists[name] for name in chosen if name in lists]


def _groups(shown: SectionView) -> list[list[Item]]:
    """Of many traits: those above the usual level, a whole level at a time from the top."""
    if shown.section.FORM != "levels" or shown.view.whole:
        return [list(shown.view.items)] if shown.view.items else []
    best = sorted((item for item in shown.view.items if item.merit > 0), key=lambda i: -i.merit)
    tiers: list[list[Item]] = []
    for _, tier in groupby(best, key=lambda item: (item.value, item.rating)):
        if sum(map(len, tiers)) < _BEST_TRAITS:
            tiers.append(list(tier))
    return tiers
