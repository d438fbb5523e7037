"""A deck as one document. Each side is a card-sized page, so a long card continues by itself."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from markupsafe import Markup

from sheetgen.documents.sheet.page import shortened
from sheetgen.model.cards import BLEED, CARD_SIZES
from sheetgen.model.html_document import HtmlDocument
from sheetgen.model.problems import Problem
from sheetgen.render.renderer import Renderer

TOPIC_STYLES = ("markdown.css", "cards/topic.css")
#: How much larger type and spacing are than on a poker card.
_ZOOM = {"poker": 1, "index": 1.2, "large": 2}


class Card(NamedTuple):
    #: Its class: topic, character, item or notice.
    kind: str
    title: str
    front: Markup
    back: Markup = Markup()
    #: One line each, above the title and at the bottom.
    head: str = ""
    foot: str = ""
    source: str = ""
    #: What a plain back says in the place of the title, so that the cards can be drawn unseen.
    deck: str = ""


class Stock(NamedTuple):
    """What a deck is printed on."""

    size: str
    backs: bool
    #: Whether the ruleset's notice follows. Of a deck in parts, only the last part has it.
    notice: bool = True


def deck_page(
    renderer: Renderer,
    title: str,
    cards: Sequence[Card],
    stock: Stock,
    screen: bool,
    problems: Iterable[Problem] = (),
) -> HtmlDocument:
    """Renders the cards as one document, followed by the ruleset's notice."""
    game, (width, height) = renderer.game, CARD_SIZES[stock.size]
    if game.rules.notice and stock.notice:
        notice = Markup("<p>{}</p>").format(game.rules.notice)
        cards = [*cards, Card("notice", game.word("card notice"), notice, head=game.name)]
    context = {
        "title": f"{title} · {game.name}",
        "cards": [
            {**card._asdict(), "source": "", "short_title": shortened(card.title or card.deck, 48)}
            for card in cards
        ],
        "backs": stock.backs,
        "short_game": shortened(game.name, 40),
    }
    settings = {
        "card_size": stock.size,
        "card_width": width,
        "card_height": height,
        "bleed": BLEED,
        "zoom": _ZOOM[stock.size],
    }
    sources = dict.fromkeys(card.source for card in cards if card.source)
    styles = [*TOPIC_STYLES, "cards.css"]
    return renderer.page(
        "cards.html",
        styles,
        context,
        screen=screen,
        settings=settings,
        sources=sources,
        problems=problems,
    )
