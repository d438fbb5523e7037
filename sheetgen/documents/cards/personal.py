"""One character on a card: numbers and boxes on the front, weapons and words on the back."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from sheetgen.documents.cards.deck import Card, Stock, deck_page
from sheetgen.documents.sheet.page import Fact, marks_of, shortened
from sheetgen.model.html_document import HtmlDocument
from sheetgen.render.renderer import Renderer
from sheetgen.rules.computed import ComputedCharacter
from sheetgen.rules.game import Game
from sheetgen.rules.sections.view import Item, View
from sheetgen.rules.views import SectionView, subtitle_of, views_of

#: A section shows all the traits that are not at their default, if it has no more than this.
_FEW_TRAITS = 12
#: Otherwise lower levels are added to its best until there are this many.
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
    front = renderer.fragment(
        "cards/character.html",
        subtitle=subtitle_of(game, sheet),
        facts=list(_facts(game, sheet)),
        marks=marks_of(game, sheet),
        parts=_parts(renderer, [*views_of(game, sheet, "levels"), *views_of(game, sheet, "marks")]),
    )
    foot = game.word("overridden") if sheet.by_hand else shortened(game.name, 24)
    return Card("character", str(sheet.name), front, _back(renderer, sheet), "", foot, source)


def _facts(game: Game, sheet: ComputedCharacter) -> Iterator[Fact]:
    """The short facts. A PC keeps the empty ones, as places to write."""
    for section, view in views_of(game, sheet, "fact"):
        if view.summary is not None and section.name != game.rules.sheet.subtitle:
            yield from (Fact(i.label, i.value) for i in view.items if i.value or not sheet.npc)


def _back(renderer: Renderer, sheet: ComputedCharacter) -> Markup:
    """Facts with a section to themselves, lists with figures, and the lists that are chosen."""
    game, layout = renderer.game, renderer.game.rules.sheet
    lists = {each.name: each for each in views_of(game, sheet, "entries")}
    chosen: Sequence[str] | None = game.rules.cards.lists
    if chosen is None:
        chosen = [name for name in lists if not lists[name].view.has_figures][:_DEFAULT_LISTS]
    sentences = [
        each
        for each in views_of(game, sheet, "fact")
        if each.name in layout.in_rows and each.view.summary is None
        if each.name != layout.subtitle and any(item.value for item in each.view.items)
    ]
    figures = [each for name, each in lists.items() if each.view.has_figures and name not in chosen]
    shown = [*sentences, *figures, *(lists[name] for name in chosen if name in lists)]
    return renderer.fragment(
        "cards/character_back.html",
        parts=_parts(renderer, shown),
        with_text=chosen,
        secret=sheet.secret,
    ).strip()


def _parts(renderer: Renderer, shown: Iterable[SectionView]) -> list[CardPart]:
    cites = renderer.citations
    return [
        CardPart(each.section.FORM, each.name, cites.get(each.name, ""), each.view, groups)
        for each in shown
        if (groups := _groups(each))
    ]


def _groups(shown: SectionView) -> list[list[Item]]:
    """Of many traits, the best: a whole level at a time from the top."""
    if shown.section.FORM != "levels" or shown.view.whole:
        return [list(shown.view.items)] if shown.view.items else []
    tiers: list[list[Item]] = []
    for _, tier in groupby(shown.telling, key=lambda item: (item.value, item.rating)):
        if len(shown.telling) <= _FEW_TRAITS or sum(map(len, tiers)) < _BEST_TRAITS:
            tiers.append(list(tier))
    return tiers
