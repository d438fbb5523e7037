"""Marks in HTML, for what is only known once the whole book is written. Typed text cannot hold their \\0."""

import re
from html import escape

TERM = re.compile("\0term ([^\0]*)\0")
TITLE = re.compile("\0title ([^\0]*)\0")
CALL = re.compile("\0call ([^\0]*)\0")
MARK = re.compile("\0[a-z]+ [^\0]*\0")
_SPACE_BEFORE_TAG = re.compile(
    r"(?<=[^>\s])[ \n]((?:<(?:strong|em|s|b|a [^<>]*|span id=[^<>]*)>)+)"
)


def indexed(term: str, html: str) -> str:
    return f"\0term {escape(term)}\0{html}\0end \0"


def plain(html: str) -> str:
    """Without tags and marks, and still escaped."""
    return " ".join(
        re.sub(r"<[^<>]*>", "", MARK.sub("", html.replace("<br>", " "))).split(" ")
    ).strip()


def for_paper(html: str) -> str:
    """WeasyPrint may break a line far too early if a run of text ends in a space, so the space moves on."""
    return _SPACE_BEFORE_TAG.sub(
        lambda m: f"<span> </span>{m[1]}" if " id=" in m[1] else f"{m[1]} ", html
    )


def run_together(html: str) -> str:
    """Blocks as one run of text, each on a new line."""
    html = re.sub(r"<li>", "<p>• ", re.sub(r"</?(?:ul|ol|blockquote)\b[^<>]*>", "", html)).replace(
        "</li>", "</p>"
    )
    html = re.sub(r"(?:\s*</?p\b[^<>]*>)+(?:(• )(?:<p\b[^<>]*>)?)?", r"<br>\1", html)
    return html.strip().removeprefix("<br>").removesuffix("<br>")
