"""The rules booklet as a page: for paper of either size, or for a browser."""

import re
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from sheetgen.documents.book.cover import cover_art
from sheetgen.documents.sheet.page import blank_context, sheet_settings, shortened
from sheetgen.model import limits
from sheetgen.model.cards import BLEED
from sheetgen.model.html_document import HtmlDocument
from sheetgen.model.problems import NOWHERE, Place, input_error
from sheetgen.model.text import fold
from sheetgen.model.trim import PageRoom, Trim, trim_of
from sheetgen.render.renderer import Renderer
from sheetgen.render.templates import with_bold
from sheetgen.rules.game import Game

if TYPE_CHECKING:
    from sheetgen.markdown.booklet import Booklet

COVER_PIXELS = 3600
#: The letters that fit on A5 and on A4, by whether the page is wide and the print is large.
_ROOM = {
    (False, False): PageRoom(72, 0, 3300),
    (True, False): PageRoom(54, 112, 7400),
    (False, True): PageRoom(40, 0, 1200),
    (True, True): PageRoom(60, 0, 2700),
}
#: In millimetres: the side margins of a page together, roughly.
_MARGINS = 30


class Edition(NamedTuple):
    #: `half`, `full`, or a trim size.
    size: str = "half"
    gm: bool = False
    print_shop: bool = False


@lru_cache(maxsize=2)
def _booklet(renderer: Renderer, room: PageRoom, gm: bool) -> "Booklet":
    # An unchanged book needs no parser.
    from sheetgen.markdown.booklet import Booklet

    return Booklet(renderer, gm=gm, room=room)


def _room(size: str, trim: Trim, large: bool) -> PageRoom:
    """Both papers count as the same, so that their tables are alike."""
    room = _ROOM[trim.is_wide, large]
    if size in ("half", "full"):
        return room
    usual = trim_of("full" if trim.is_wide else "half", "a4", NOWHERE)
    across = (trim.width - _MARGINS) / (usual.width - _MARGINS)
    area = across * trim.height / usual.height
    return PageRoom(
        int(room.column * across), int(room.both_columns * across), int(room.page * area)
    )


def _check_covers(game: Game) -> None:
    rules, book = game.rules, game.rules.book
    cover = [text for text in (rules.name, book.subtitle, book.author) if text]
    if sum(map(len, cover)) > limits.COVER_CHARACTERS:
        limit = f"the limit of {limits.COVER_CHARACTERS} characters for a cover"
        raise input_error(
            max(cover, key=len).place,
            f"the name, subtitle and author are past {limit}; move some to credits",
        )
    is_long = len(game.fill(book.blurb)) > limits.BLURB_CHARACTERS
    if book.blurb and (is_long or len(_blurb(game)) > limits.BLURB_PARAGRAPHS):
        limit = f"{limits.BLURB_CHARACTERS} characters in {limits.BLURB_PARAGRAPHS} paragraphs"
        raise input_error(book.blurb.place, f"the blurb is past the limit of {limit}; shorten it")
    if not book.cover_titles and not rules.theme.cover:
        message = "a cover with no titles needs a picture; add theme: {cover: cover.jpg}"
        raise input_error(Place(game.layers[-1].file), message)


def _blurb(game: Game) -> list[str]:
    """Its paragraphs and list items. An empty line parts paragraphs, or else ends of lines do."""
    text = game.fill(game.rules.book.blurb).strip()
    gap = "\n\n" if "\n\n" in text else "\n"
    text = re.sub(r"(?m)^ *[-*+•] +", f"{gap}•\u00a0", text)
    return [part.strip() for part in text.split(gap) if part.strip()]


def book_page(renderer: Renderer, edition: Edition, screen: bool) -> HtmlDocument:
    """Raises InputError with every problem of the chapters, if one is an error."""
    game, rules, size = renderer.game, renderer.game.rules, fold(edition.size)
    trim = trim_of(edition.size, renderer.paper, rules.book.size.place)
    booklet = _booklet(renderer, _room(size, trim, renderer.large), edition.gm)
    _check_covers(game)
    kind = game.word("gm edition" if edition.gm else "rules booklet")
    context = {
        "title": f"{game.name} · {kind}",
        "subtitle": renderer.rich(rules.book.subtitle),
        "author": rules.book.author or "",
        "edition": kind,
        "cover": renderer.game_picture(rules.theme.cover, COVER_PIXELS),
        "cover_titles": rules.book.cover_titles,
        "back_cover": renderer.game_picture(rules.theme.back_cover, COVER_PIXELS),
        "blurb": [with_bold(paragraph) for paragraph in _blurb(game)],
        "art": cover_art(game, renderer.look.display_is_serif),
        **booklet.write(screen)._asdict(),
        "rulings_letter": booklet.rulings_letter,
        "index": booklet.index,
        "rolls": any(table.throw for table in rules.tables.values()),
        "zeros": booklet.zeros,
        "shortened": lambda text: shortened(text, 28 if renderer.large else 55),
    }
    settings: dict[str, object] = {}
    styles = ["markdown.css", "book.css", "book/screen.css" if screen else "book/print.css"]
    styles.append("placing.css")
    if screen:
        styles += ["book/search.css", "book/touch.css"]
    else:
        settings = {
            "width": trim.width,
            "height": trim.height,
            "full": trim.is_wide,
            "bleed": BLEED if edition.print_shop else 0,
        }
        context["blank_sheet"] = ""
        if size == "full" and game.sections and game.rules.sheet.page == "full":
            sheet = sheet_settings(renderer)
            blank = {**blank_context(renderer), **sheet, "screen": False}
            context["blank_sheet"] = renderer.fragment("sheet/body.html", **blank)
            settings |= {**sheet, "sheet_page": "sheet"}
            styles.insert(0, "sheet.css")
    return renderer.page(
        "book.html",
        styles,
        context,
        screen=screen,
        settings=settings,
        sources=booklet.sources,
        problems=booklet.problems,
    )


def has_book(renderer: Renderer) -> bool:
    """A chapter that cannot be read counts, so that its problem is reported."""
    return bool(renderer.outline.passages) or renderer.outline.problems.has_errors
