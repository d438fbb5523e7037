"""A row as a card: its name, a picture, a strip of short facts, and its text."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from sheetgen.documents.cards.deck import Card, Stock, deck_page
from sheetgen.documents.decks.choosing import RowDeck
from sheetgen.documents.decks.rows import DeckRow
from sheetgen.documents.sheet.page import Fact, shortened
from sheetgen.load.marks import is_secret_column, may_show_picture
from sheetgen.load.secrets import check_card_text
from sheetgen.model.html_document import HtmlDocument
from sheetgen.model.problems import Problems
from sheetgen.model.text import Text, fold
from sheetgen.render.renderer import Renderer
from sheetgen.rules.tables import NOTHING

PICTURE_PIXELS = 900
#: A cell of more letters is a paragraph, and so is a name of more.
_LONGEST_FACT, _LONGEST_TITLE = 22, 48
#: These headings say nothing that their text does not.
_UNLABELLED = ("text", "description")
#: On a poker card, in millimetres. A larger card holds as much, in larger type.
_ROOM, _TITLE_LINE, _LINE, _GAP, _ROW_OF_FACTS = 70, 6, 3.7, 1.3, 9
_LEAST_PICTURE, _GOOD_PICTURE, _MOST_PICTURE = 18, 30, 38
_LETTERS, _LETTERS_IN_A_TITLE = 40, 22
#: How much more room text takes in the larger type of a card that has little to say.
_ROOMY = 1.6


class DealtRow(NamedTuple):
    """A row that gets a card."""

    row: DeckRow
    #: For a character's entry: whose it is, and its name with its subject.
    owner: str = ""
    label: str = ""


class CardFace(NamedTuple):
    """What one card shows."""

    dealt: DealtRow
    title: str
    picture: Text | None
    strips: list[list[Fact]]
    texts: list[Fact]
    secret: bool

    def room(self, *, roomy: bool) -> float:
        """About what height the words leave for a picture. A wrong guess never costs text."""
        lines = "\n".join(f"{text.label} {text.text}" for text in self.texts).splitlines()
        words = sum(_GAP + _LINE * math.ceil(len(line) / _LETTERS) for line in lines if line)
        title = _TITLE_LINE * math.ceil(len(self.title) / _LETTERS_IN_A_TITLE)
        return _ROOM - title - _ROW_OF_FACTS * len(self.strips) - words * (_ROOMY if roomy else 1)

    @property
    def has_room_for_large_type(self) -> bool:
        """Whether that would leave its picture a good size."""
        return self.room(roomy=True) >= (_GOOD_PICTURE if self.picture else 0)


def row_deck_page(
    renderer: Renderer,
    deck: RowDeck,
    dealt: Sequence[DealtRow],
    stock: Stock,
    screen: bool,
    *,
    gm: bool,
) -> HtmlDocument:
    """Renders the deck. Raises InputError with every problem, if one is an error."""
    problems = Problems()
    faces = [_face(deck, each, problems, gm=gm) for each in dealt]
    # All cards of a deck have the same type.
    roomy = all(face.has_room_for_large_type for face in faces)
    cards = []
    for face in faces:
        with problems:
            cards.append(_card(renderer, deck, face, roomy=roomy))
    problems.raise_errors()
    return deck_page(renderer, deck.name, cards, stock, screen, dict.fromkeys(problems))


def _face(deck: RowDeck, dealt: DealtRow, problems: Problems, *, gm: bool) -> CardFace:
    row = dealt.row
    cells = {
        column: cell
        for column in deck.columns(gm=gm)
        if (cell := row.cells.get(column)) and fold(cell.printed) not in NOTHING
    }
    picture = deck.picture(row, gm=gm)
    if not gm:
        for text in (row.name, *row.texts, *(cell.typed for cell in cells.values())):
            check_card_text(text, problems)
        if picture and not may_show_picture(picture, "make the deck secret", problems):
            picture = None

    title, facts = dealt.label or row.name, []
    texts = [Fact("", text) for text in row.texts if text]
    if len(title) > _LONGEST_TITLE:
        title, texts = "", [Fact("", title), *texts]
    for column, cell in cells.items():
        if fold(column) in _UNLABELLED:
            texts.append(Fact("", cell.printed))
        elif len(cell.printed) > _LONGEST_FACT or is_secret_column(column):
            texts.append(Fact(column, cell.printed))
        else:
            # A format like `armor {}` has the label in it.
            is_formatted = cell.typed and cell.printed != cell.typed
            repeats_label = is_formatted and fold(column) in fold(cell.printed).split()
            facts.append(Fact(column, cell.typed if repeats_label else cell.printed))
    secret = not deck.takes(row, gm=False) or any(map(is_secret_column, cells))
    return CardFace(dealt, title, picture, _strips(facts), texts, secret)


def _card(renderer: Renderer, deck: RowDeck, face: CardFace, *, roomy: bool) -> Card:
    game, row = renderer.game, face.dealt.row
    front = renderer.fragment(
        "cards/item.html",
        picture=renderer.game_picture(face.picture, PICTURE_PIXELS, anywhere=True),
        picture_height=max(_LEAST_PICTURE, min(_MOST_PICTURE, int(face.room(roomy=roomy)))),
        strips=face.strips,
        texts=face.texts,
        roomy=roomy,
    )
    head = [shortened(deck.name, 28)]
    if face.secret:
        head.append(game.word("card for gm"))
    return Card(
        kind="item",
        title=str(face.title),
        front=front,
        head=" · ".join(head),
        foot=shortened(face.dealt.owner or row.result or game.name, 30),
        source=row.name.place.file,
        deck=shortened(deck.name, 48),
    )


def _strips(facts: list[Fact]) -> list[list[Fact]]:
    """The facts in rows of even length, with as many to a row as their words leave room for."""
    if not facts:
        return []
    widest = max(len(text) for fact in facts for text in (fact.label, fact.text))
    across = max(2, min(4, _LETTERS // (widest + 4)))
    across = math.ceil(len(facts) / math.ceil(len(facts) / across))
    return [facts[start : start + across] for start in range(0, len(facts), across)]
