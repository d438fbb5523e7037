"""Marks in HTML, for what is only known once the whole book is written. Typed text cannot hold their \\0."""

import re
from html import escape

TERM = re.compile("\0term ([^\0]*)\0")
TITLE = re.compile("\0title ([^\0]*)\0")
CALL = re.compile("\0call ([^\0]*)\0")
MARK = re.compile("\0[a-z]+ [^\0]*\0")
_SPACE_BEFORE_TAG = re.compile(r"(?<=[^>\s])[ \n]((?:<(?:strong|em|s|b|a [^<>]*|span id=[^<>]*)>)+)")


def indexed(term: str, html: str) -> str:
    return f"\0term {escape(term)}\0{html}\0end \0"


def plain(html: str) -> str:
    """Without tags and marks, and still escaped."""
    return " ".join(re.sub(r"<[^<>]*>", "", MARK.sub("", html.replace("<br>", " "))).split(" ")).strip()


def for_paper(html: str) -> str:
    """WeasyPrint may break a line far too early if a run of text ends in a space, so the space moves on."""
    return _SPACE_BEFORE_TAG.sub(lambda m: f"<span> </span>{m[1]}" if " id=" in m[1] else f"{m[1]} ", html)


def run_together(html: str) -> str:
    """Paragraphs as one run of text."""
    return re.sub(r"</?p\b[^<>]*>", "", re.sub(r"</p>\n<p\b[^<>]*>", "<br>", html)).strip()
