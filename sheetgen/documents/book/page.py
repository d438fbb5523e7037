"""The rules booklet as a page: for paper of either size, or for a browser."""

from functools import lru_cache
from typing import Literal, NamedTuple

from sheetgen.documents.book.cover import cover_art
from sheetgen.documents.sheet.page import blank_context, sheet_settings, shortened
from sheetgen.markdown.booklet import Booklet
from sheetgen.model import limits
from sheetgen.model.cards import BLEED
from sheetgen.model.html_document import PAPERS, HtmlDocument
from sheetgen.model.problems import input_error
from sheetgen.render.renderer import Renderer

COVER_PIXELS = 3000
_HALVES = {"a4": (148.0, 210.0), "letter": (139.7, 215.9)}
#: By size and large print: about how many letters fit across a table, and at most on a page.
_ROOM = {
    ("half", False): (72, 3300),
    ("full", False): (54, 7400),
    ("half", True): (40, 1200),
    ("full", True): (60, 2700),
}


class Edition(NamedTuple):
    size: Literal["half", "full"] = "half"
    gm: bool = False
    print_shop: bool = False


@lru_cache(maxsize=2)
def _booklet(renderer: Renderer, size: str, gm: bool) -> Booklet:
    room, page_length = _ROOM[size, renderer.large]
    return Booklet(renderer, gm=gm, room=room, page_length=page_length)


def book_page(renderer: Renderer, edition: Edition, screen: bool) -> HtmlDocument:
    """Raises InputError with every problem of the chapters, if one is an error."""
    game, booklet = renderer.game, _booklet(renderer, edition.size, edition.gm)
    rules, full = game.rules, edition.size == "full"
    cover = [text for text in (rules.name, rules.book.subtitle, rules.book.author) if text]
    if sum(map(len, cover)) > limits.COVER_CHARACTERS:
        limit = f"the limit of {limits.COVER_CHARACTERS} characters for a cover"
        raise input_error(
            max(cover, key=len).place,
            f"the name, subtitle and author are past {limit}; move some to credits",
        )
    width, height = (PAPERS if full else _HALVES)[renderer.paper]
    kind = game.word("gm edition" if edition.gm else "rules booklet")
    context = {
        "title": f"{game.name} · {kind}",
        "subtitle": renderer.rich(rules.book.subtitle),
        "author": rules.book.author or "",
        "edition": kind,
        "cover": renderer.game_picture(rules.theme.cover, COVER_PIXELS),
        "art": cover_art(game, renderer.look.display_is_serif),
        **booklet.write(screen, columns=full and not renderer.large)._asdict(),
        "rulings_letter": booklet.rulings_letter,
        "index": booklet.index,
        "rolls": any(table.throw for table in rules.tables.values()),
        "zeros": booklet.zeros,
        "shortened": lambda text: shortened(text, 28 if renderer.large else 55),
    }
    settings: dict[str, object] = {}
    styles = ["markdown.css", "book.css", "book/screen.css" if screen else "book/print.css"]
    if not screen:
        settings = {
            "width": width,
            "height": height,
            "full": full,
            "bleed": BLEED if edition.print_shop else 0,
        }
        context["blank_sheet"] = ""
        if full and game.sections and game.rules.sheet.page == "full":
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
