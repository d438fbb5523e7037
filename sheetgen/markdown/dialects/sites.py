"""What Jekyll and other makers of web sites put on lines of their own."""

import re

from sheetgen.markdown.attributes import read_braces
from sheetgen.markdown.dialects.stream import FENCE, Contents, Stream
from sheetgen.model.patterns import late_pattern

_CONTENTS = late_pattern(r"\s*(\{: ?toc ?\}|\[toc\]|\[\[_toc_\]\]|\\tableofcontents)\s*", re.I)
_ATTRIBUTES = late_pattern(r"\s*\{([^{}]*)\}\s*")
_HIGHLIGHT = late_pattern(r"\s*\{%-? ?(end)?highlight\b[^{}]*%\}\s*")


def contents(stream: Stream, text: str) -> list[str] | None:
    """Jekyll's `{:toc}` takes the place of the list item above it."""
    if "{:" in stream.next_line and re.match(r"\s*([-*+]|1\.) ", text):
        text = stream.take() if _CONTENTS.fullmatch(stream.next_line) else text
    return [Contents()] if _CONTENTS.fullmatch(text) else None


def code(stream: Stream, text: str) -> list[str] | None:
    """Jekyll's `{% highlight %}` is a fence."""
    if not _HIGHLIGHT.fullmatch(text):
        return None
    for index, line in enumerate(stream.following):
        if _HIGHLIGHT.fullmatch(line.text):
            stream.following[index] = line._replace(text=FENCE)
            stream.put_back(FENCE)
            return []
    return None


def abbreviation(stream: Stream, text: str) -> list[str] | None:
    """`*[HP]: Hit points` gives a word a tooltip, and does not print."""
    return [] if re.match(r"\*\[[^\[\]]+\]:", text) else None


def attribute_line(stream: Stream, text: str) -> list[str] | None:
    """`{: .wide}` joins the heading or the image above it. Under other text it changes nothing."""
    takes_them = text.startswith("#") or ("![" in text and text.rstrip().endswith(")"))
    if takes_them and _is_attribute_line(stream, stream.next_line):
        return [text.rstrip() + stream.take().strip()]
    if _is_attribute_line(stream, text):
        stream.check(stream.place, text)
        return []
    return None


def _is_attribute_line(stream: Stream, text: str) -> bool:
    braces = _ATTRIBUTES.fullmatch(text)
    if not braces or braces[1].startswith(("needs", "ruling")):
        return False
    return read_braces(braces[1], loosely=stream.is_homebrewery) is not None
