"""Writes a small game, and reads its booklet as a web page."""

import html
import re

from sheetgen.documents.book.page import Edition, book_page, has_book
from sheetgen.load.games import Games
from sheetgen.markdown.cards import read_topics
from sheetgen.model.problems import InputError, Problems, in_order
from sheetgen.render.renderer import Renderer
from tests.support import ROOT, write


def game(chapter=None, rules="name: Test", folder="game"):
    write(f"{folder}/ruleset.yaml", rules)
    if chapter is not None:
        write(f"{folder}/book/1.md", chapter)
    return Renderer(Games().named(folder), "a4")


def rules_of(name):
    """A bundled ruleset without its chapters."""
    return (ROOT / "content" / name / "ruleset.yaml").read_text(encoding="utf-8")


def page(renderer, gm=False):
    return book_page(renderer, Edition(gm=gm), True)


def body(renderer, gm=False):
    html = page(renderer, gm).html.partition("</style>")[2]
    return re.sub(r'(?s)<button class="to-search".*?</script>', "", html)


def words(markup):
    inline = re.sub(r"</?(a|b|em|strong|span|sup|code)\b[^>]*>", "", markup)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", inline)).split())


def printed(text, parent="fugu"):
    """What this Markdown gives in a card of a game that extends `parent`."""
    write("game/cards/zz.md", f"# Title\n\n{text}\n")
    topics, problems = read_topics(game(rules=f"extends: {parent}\nname: Test"))
    assert not problems, problems
    return words(topics[-1].html)


def faults(renderer, notes=False):
    try:
        found = [problem for one in pages_to_check(renderer) for problem in one.problems]
    except InputError as error:
        found = error.problems
    shown = (p for p in dict.fromkeys(found) if notes or p.severity != "note")
    return [f"{p.place.line}: {p.severity}: {p.message}" for p in shown]


def pages_to_check(renderer):
    """Each edition as far as HTML. Raises InputError with the problems of both."""
    problems = Problems()
    editions = (False, True) if renderer.outline.has_gm_text else (False,)
    for gm in editions if has_book(renderer) else ():
        with problems:
            for screen in (False, True):
                yield book_page(renderer, Edition(renderer.game.rules.book.size, gm), screen)
    if problems or (renderer.outline.problems and not has_book(renderer)):
        raise InputError(*in_order([*problems, *renderer.outline.problems]))
