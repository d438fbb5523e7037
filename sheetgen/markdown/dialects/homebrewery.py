"""Homebrewery's blocks, and the breaks that it shares with LaTeX."""

import re

from sheetgen.markdown.attributes import read_braces
from sheetgen.markdown.dialects.stream import Closing, Contents, Stream, Translation
from sheetgen.model.patterns import late_pattern

_BREAK = late_pattern(
    r"\s*\\(page|pagebreak|newpage|clearpage|column|columnbreak)\s*(\{[^{}]*\})?\s*"
)
_OPENING = late_pattern(r"""\s*\{\{((?:[^\s{}"]|"[^"]*")*+)\s*""")
#: What it draws round its own pages. A book has these already.
_FURNITURE = late_pattern(
    r"\s*(\{\{(pageNumber|footnote|watermark)\b[^{}]*\}\}|:+"
    r"|<div class=['\"](pageNumber|footnote)[^<>]*>[^<>]*</div>)\s*"
)
#: The title of its table of contents, or an entry.
_IN_CONTENTS = late_pattern(r"\s*(#+ .*|[-*] .*\]\(#.*)?")
_SETTINGS = ("```metadata", "```css")
_DEFINITION = late_pattern(r"((?:[^:|`]|:(?!:))*+)::(?!:) ?([^|`]*)")


def page_break(stream: Stream, text: str) -> Translation | None:
    r"""`\page` or `\column`, as an empty box of that class."""
    if not (command := _BREAK.fullmatch(text)):
        return None
    name = "column-break" if command[1].startswith("column") else "page-break"
    return [stream.box(name, {"class": name}, ""), Closing(name)]


def furniture(stream: Stream, text: str) -> Translation | None:
    """Leaves out its settings, its contents, and what it draws round a page."""
    if not stream.is_homebrewery:
        return None
    if text.startswith("{{toc") and _OPENING.fullmatch(text):
        while stream.has_typed_line and _IN_CONTENTS.fullmatch(stream.next_line):
            stream.following.popleft()
        return [Contents(), stream.box("}}", {}, text)]
    if text.strip() == stream.next_line.strip() == "```":  # Its older way to end a column.
        stream.take()
        return page_break(stream, r"\column")
    if text.strip() in _SETTINGS:
        while stream.has_typed_line and stream.following.popleft().text.strip() != "```":
            pass
        stream.problems.note(stream.place, "these settings and styles are not printed or used")
        return []
    closes_a_box = text.strip().startswith(":::") and stream.has_own_boxes
    if _FURNITURE.fullmatch(text) and not closes_a_box:
        return [""]
    return None


def block(stream: Stream, text: str) -> Translation | None:
    """`{{note,wide` opens a box, and `}}` closes it. `Term :: text` is a line of a stat block."""
    if not stream.is_homebrewery:
        return None
    if opening := _OPENING.fullmatch(text):
        return [stream.box("}}", read_braces(opening[1], loosely=True) or {}, text)]
    is_closing = text.rstrip().endswith("}}") and text.count("}}") > text.count("{{")
    if is_closing and "}}" in stream.closers:
        stream.put_back(text.rstrip().removesuffix("}}"), Closing("}}"))
        return []
    if definition := _DEFINITION.fullmatch(text):
        stream.check(stream.place, text)
        line_break = "<br>" if _DEFINITION.fullmatch(stream.next_line) else ""
        return [f"{definition[1].strip()} {definition[2]}{line_break}".lstrip()]
    if text.strip() and re.match("::[^:]", stream.next_line):
        return [f"{text}<br>"]
    return None
