"""One character on a card: numbers and boxes on the front, weapons and words on the back."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, groupby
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
#: Heights on a poker card, in millimetres. A larger card holds as much, in larger type.
_BELOW_THE_NAME, _GAP, _LINE, _ROW_OF_BOXES, _ROW_OF_TILES = 71.4, 1.3, 3.3, 5.3, 7.3
#: The letters in a whole line, and beside the name of a level.
_LETTERS, _LETTERS_IN_A_TIER = 44, 33
_ROW_OF_FACTS, _LETTERS_OF_FACTS = 8.2, 38
#: A track's title of more letters takes the room of two boxes.
_SHORT_TITLE = 8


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
    game = renderer.game.of_kind(sheet.kind)
    subtitle, facts = subtitle_of(game, sheet), list(_facts(game, sheet))
    marks = marks_of(game, sheet)
    # Experience is counted between scenes, on the sheet.
    left_off = game.rules.advancement.experience if game.rules.advancement else []
    tracks = [each for each in views_of(game, sheet, "marks") if each.name not in left_off]
    parts = _parts(renderer, [*views_of(game, sheet, "levels"), *tracks])
    heading = _LINE * _lines([*marks, subtitle]) + _facts_height(facts)
    room = _BELOW_THE_NAME - heading
    # What finds no room in front goes to the back.
    fitting = max(1, sum(height <= room for height in accumulate(map(_height, parts))))
    front = renderer.fragment(
        "cards/character.html",
        subtitle=subtitle,
        facts=facts,
        across=_facts_across(facts),
        marks=marks,
        parts=parts[:fitting],
    )
    back = _back(renderer, sheet, parts[fitting:])
    foot = game.word("overridden") if sheet.by_hand else shortened(game.name, 24)
    return Card("character", str(sheet.name), front, back, foot=foot, source=source)


def _facts_across(facts: list[Fact]) -> int:
    """Four stand in a row, unless a word would have to break or the rows would be uneven."""
    longest = max((len(word) for fact in facts for word in fact.label.split()), default=0)
    return 3 if len(facts) in (5, 6) or longest > _LETTERS_OF_FACTS // 4 else 4


def _facts_height(facts: list[Fact]) -> float:
    across, height = _facts_across(facts), 0.0
    for start in range(0, len(facts), across):
        row = facts[start : start + across]
        letters = _LETTERS_OF_FACTS // len(row)
        lines = max(_lines([fact.label], letters) + _lines([fact.text], letters) for fact in row)
        height += _ROW_OF_FACTS + _LINE * max(0, lines - 2)
    return height


def _height(part: CardPart) -> float:
    """About how tall a part of the front is. A wrong guess costs space, never text."""
    view = part.body
    if part.kind in ("entries", "fact"):
        lines = (_lines([i.label, i.value, *i.details, i.text or i.rule]) for i in view.items)
        return _GAP + _LINE * (1 + sum(lines))
    if view.whole:
        return _GAP + _ROW_OF_TILES * math.ceil(len(view.items) / (3 if view.items[4:] else 4))
    if part.kind == "levels":
        tiers = (_lines([item.label for item in tier], _LETTERS_IN_A_TIER) for tier in part.groups)
        return _GAP + _LINE * (1 + sum(tiers))
    if view.as_tiles and view.as_tiles[0].blanks:
        return _GAP + _ROW_OF_BOXES
    if len(view.items) == 1 and not view.legend:
        across = 8 if len(part.title) <= _SHORT_TITLE else 6
        return _GAP + _ROW_OF_BOXES * math.ceil(len(view.items[0].ticks) / across)
    counts = [len(item.ticks) for item in view.items]
    # Items with a box or two stand in pairs.
    rows = sum(0.5 if count in (1, 2) else max(1, math.ceil(count / 10)) for count in counts)
    key = _lines([part.title, *map(" ".join, view.legend)])
    return _GAP + _LINE * key + _ROW_OF_BOXES * math.ceil(rows)


def _lines(words: Iterable[str], letters: int = _LETTERS) -> int:
    return math.ceil(len(", ".join(words)) / letters)


def _facts(game: Game, sheet: ComputedCharacter) -> Iterator[Fact]:
    """The short facts. A PC keeps the empty ones, as places to write."""
    chosen = game.rules.cards.facts
    for section, view in views_of(game, sheet, "fact"):
        if chosen is not None and section.name not in chosen:
            continue
        if view.summary is not None and not game.rules.sheet.in_subtitle.spelling(section.name):
            yield from (Fact(i.label, i.value) for i in view.items if i.value or not sheet.npc)


def _back(renderer: Renderer, sheet: ComputedCharacter, left_over: list[CardPart]) -> Markup:
    """Facts with a section to themselves, lists with figures, and the lists that are chosen."""
    game = renderer.game.of_kind(sheet.kind)
    layout = game.rules.sheet
    lists = {each.name: each for each in views_of(game, sheet, "entries")}
    chosen: Sequence[str] | None = game.rules.cards.lists
    if chosen is None:
        chosen = [name for name in lists if not lists[name].view.has_figures][:_DEFAULT_LISTS]
    sentences = [
        each
        for each in views_of(game, sheet, "fact")
        if each.name in layout.in_rows and each.view.summary is None
        if not layout.in_subtitle.spelling(each.name)
        and any(item.value for item in each.view.items)
    ]
    figures = [each for name, each in lists.items() if each.view.has_figures and name not in chosen]
    shown = [*sentences, *figures, *(lists[name] for name in chosen if name in lists)]
    parts = left_over + _parts(renderer, shown)
    if left_over and game.rules.cards.lists is None:
        # Lists that nobody asked for are not worth a further card.
        needed = sum(_height(part) for part in parts if part.title not in chosen)
        room = _BELOW_THE_NAME * math.ceil(needed / _BELOW_THE_NAME)
        while parts[-1].title in chosen and sum(map(_height, parts)) > room:
            parts.pop()
    return renderer.fragment(
        "cards/character_back.html",
        parts=parts,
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
