"""HTML's blocks. Most become boxes, so the Markdown inside them is read as ever."""

import html
import re
from itertools import islice, pairwise

from sheetgen.markdown.attributes import understood
from sheetgen.markdown.dialects.html_tables import table_lines
from sheetgen.markdown.dialects.stream import FENCE, Closing, Stream, Translation
from sheetgen.markdown.lines import ELEMENTS, Box
from sheetgen.markdown.tags import STYLES_UNUSED, TAG, Tag, tags_in
from sheetgen.model.patterns import late_pattern

_WRAPPERS = ("div", "p", "center", "section", "article", "main", "header", "footer", "nav")
_NOTES = ("details", "aside")
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
#: These are read up to their closing tag, and all at once.
_WHOLE = ("table", "pre", "summary", *_HEADINGS)
_READ_AT_ONCE = ("table", "pre", "details", *_HEADINGS)
BLOCKS = (*ELEMENTS, *_WRAPPERS, *_NOTES, *_WHOLE, "hr", "html", "body")
#: A tag in one of these stays there: a table's row, a list's item, a quote, a heading or code.
_INSIDE_A_BLOCK = late_pattern(r" {4}|\t| {0,3}([|>]|#+ |[-*+] |[0-9]+[.)] )")
_BOX_OR_FENCE = late_pattern(r"[\s>]*(:::|```|~~~)")
_UNFINISHED_TAG = late_pattern(r"<[a-z]+(\s[^<>]*)?$")
_SUMMARY = late_pattern(r"\s*<summary\b", re.IGNORECASE)
#: A tag's attributes may run over this many lines.
_TAG_LINES = 10


def split(stream: Stream, text: str) -> Translation | None:
    """Parts a line at the tags of its blocks."""
    if "<" not in text or _BOX_OR_FENCE.match(text):
        return None
    # In a box that a tag closes, none may be passed over, or the wrong one would close it.
    in_html = any(closer.startswith("</") for closer in stream.closers)
    if _INSIDE_A_BLOCK.match(text) and not (in_html and (stream.gm or text.lstrip()[0] == "<")):
        return None
    whole = _with_rest_of_tag(stream, text)
    tags = [tag for tag in tags_in(whole, stream.file) if tag.name in BLOCKS]
    if not tags:
        return None if whole is text else [whole]
    starts = [tag.start for tag in tags if tag.name in _READ_AT_ONCE and not tag.closes]
    if len(starts) > 1:
        # Or the rest of a long line would be searched again after each of them.
        stream.put_back(*(whole[start:end] for start, end in pairwise([0, *starts[1:], None])))
        return []
    lines, position = list[str | Box](), 0
    for tag in tags:
        lines += filter(None, [whole[position : tag.start].strip()])
        position = tag.end
        if tag.name in (*_WHOLE, "details") and not tag.closes:
            return [*lines, *_read_whole(stream, tag, whole[position:])]
        lines += _marks(stream, tag)
    return lines + list(filter(None, [whole[position:].strip()]))


def _with_rest_of_tag(stream: Stream, text: str) -> str:
    if not (unfinished := _UNFINISHED_TAG.search(text)):
        return text
    ahead = [line.text for line in islice(stream.following, _TAG_LINES)]
    tag = TAG.match("\n".join([unfinished[0], *ahead]))
    if not tag or "=" not in tag[0]:
        return text
    return " ".join([text, *(stream.take().strip() for _ in range(tag[0].count("\n")))])


def _marks(stream: Stream, tag: Tag) -> Translation:
    closer, stream.indent = f"</{tag.name}>", None
    if tag.name == "hr":
        return ["", "***", ""]
    if tag.closes:
        return [Closing(closer)]
    opening = _opening(stream, tag)
    is_empty = tag.rest.endswith("/") and opening.kind != "gm"
    return [opening, Closing(closer)] if is_empty else [opening]


def _opening(stream: Stream, tag: Tag, summary: Tag | None = None, title: str = "") -> Box:
    attributes, typed = understood(tag.attributes), f"<{tag.name}{tag.rest}>"
    if tag.name == "center":
        attributes["align"] = "center"
    if tag.name == "ol" and re.fullmatch("[0-9]{1,9}", start := tag.attributes.get("start", "")):
        attributes["start"] = start
    if summary:
        typed += f"<summary{summary.rest}>{title}</summary>"
        stream.anchors += filter(None, [summary.attributes.get("id")])
    if "style" in tag.attributes and not attributes:
        stream.problems.note(stream.place, STYLES_UNUSED)
    opening = stream.box(f"</{tag.name}>", attributes, typed, title)
    if opening.kind == "div" and tag.name in _NOTES:
        opening.kind = "note"
    return opening


def _read_whole(stream: Stream, tag: Tag, rest: str) -> Translation:
    """The lines that stand for an element. What follows it is put back."""
    if tag.name == "details":
        return [_details(stream, tag, rest)]
    inside, rest = _up_to_closer(stream, tag.name, rest)
    words = " ".join(inside.split())
    # A table's rows are checked once they are lines, but its tags are gone by then.
    stream.check(stream.place, f"<{tag.name}{tag.rest}>{words}</{tag.name}>")
    stream.anchors += filter(None, [tag.attributes.get("id")])
    stream.put_back(*filter(None, [rest.strip()]))
    if tag.name == "pre":
        code = html.unescape(TAG.sub("", inside)).strip("\n").split("\n")
        stream.put_back(FENCE, *code, FENCE)
        return []
    if tag.name == "table":
        return ["", *table_lines(words, stream.file), ""]
    level = int(tag.name[1]) if tag.name in _HEADINGS else 4
    return [f"{'#' * level} {words}"]


def _details(stream: Stream, tag: Tag, rest: str) -> Box:
    """A sidebar, with its summary for a title."""
    title, stream.indent = "", None
    while not rest.strip() and stream.has_typed_line and not stream.next_line.strip():
        stream.following.popleft()
    if not rest.strip() and _SUMMARY.match(stream.next_line):
        rest = stream.take()
    if summary := next(tags_in(rest, stream.file), None) if _SUMMARY.match(rest) else None:
        title, rest = _up_to_closer(stream, "summary", rest[summary.end :])
    stream.put_back(*filter(None, [rest.strip()]))
    return _opening(stream, tag, summary, " ".join(title.split()))


def _up_to_closer(stream: Stream, name: str, text: str) -> tuple[str, str]:
    """An element's content, from `text` on, and what follows it on its last line."""
    lines, depth = list[str](), 1
    while True:
        for tag in tags_in(text, stream.file):
            if tag.name == name:
                depth += -1 if tag.closes else 1
            if depth == 0:
                return "\n".join([*lines, text[: tag.start]]), text[tag.end :]
        lines.append(text)
        if not stream.has_typed_line:
            stream.problems.error(stream.place, f"this <{name}> is never closed; add </{name}>")
            return "", ""
        text = stream.take()
