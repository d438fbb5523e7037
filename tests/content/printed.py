"""The words that a game's booklet, cards and reference sheet print, read from their web pages."""

import html
import re
from pathlib import Path
from typing import NamedTuple

from tests.support import ok, write

APPENDIX = "Every ruling in this booklet"


class Printed(NamedTuple):
    chapters: str
    appendix: str
    cards: str
    reference: str


def words_in(path):
    """A web page's text, with a space between table cells."""
    page = Path(path).read_text(encoding="utf-8").partition("<body")[2]
    page = re.sub(r"<(style|script)\b.*?</\1>", "", page, flags=re.DOTALL)
    page = re.sub(r"</?(?:a|b|i|em|strong|span|sup)\b[^>]*>", "", page)
    text = html.unescape(re.sub(r"<[^>]+>", " ", page))
    return " ".join(text.replace("\N{WORD JOINER}", "").split())


def printed(game, folder="output"):
    ok("book", game, "--format", "html", "-o", folder)
    ok("cards", game, "--format", "html", "-o", folder)
    chapters, _, appendix = words_in(Path(folder, f"{game}-rules.html")).partition(APPENDIX)
    return Printed(
        chapters,
        appendix,
        words_in(Path(folder, f"{game}-cards.html")),
        words_in(Path(folder, f"{game}-reference.html")),
    )


def campaign_on(game, changes=""):
    write("house/ruleset.yaml", f"extends: {game}\nname: House\n{changes}\n")
    return printed("house")
