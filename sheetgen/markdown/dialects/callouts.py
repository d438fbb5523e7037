"""Callouts: `> [!tip] Title` from Obsidian and GitHub, and `!!! tip "Title"` from MkDocs."""

import re
from itertools import takewhile

from sheetgen.markdown.dialects.stream import Closing, Stream, Translation
from sheetgen.markdown.hidden import TypedLine
from sheetgen.model.patterns import late_pattern

_QUOTED = late_pattern(
    r"(?P<lead>(?:[ \t>]|[-*+] )*)(?<=[> ])\\?\[!(?P<names>[\w|, -]+)\\?\][-+]?(?P<title>.*)"
)
_INDENTED = late_pattern(
    r"""(?:(?:!!!|\?\?\?\+?) (?=[a-z])|===(?= "))(?P<names>[\w -]*?)(?: "(?P<title>.*)")?\s*"""
)
_FENCED = late_pattern(r"(?P<marks>`{3,})ad-(?P<names>[\w-]+)(?P<title>)\s*")
_FENCE_SETTING = late_pattern(r"(title|collapse|icon|color):(.*)")
#: What ends a quote, where any other line without a > would carry on its paragraph.
_NEW_BLOCK = late_pattern(r"\s*($|#{1,6} |:::|```|~~~|---|</)")
_END = "the end of the callout"


def quoted(stream: Stream, text: str) -> Translation | None:
    """A quote whose first line names its kind."""
    if not (callout := _QUOTED.fullmatch(text)) or ">" not in callout["lead"]:
        return None
    marks = re.compile(rf"(?:[ \t]*>){{{callout['lead'].count('>')}}} ?")
    body, runs_on = [], True
    while (lead := marks.match(stream.next_line)) or (
        runs_on and stream.next_line.strip("> \t") and not _NEW_BLOCK.match(stream.next_line)
    ):
        place, line = stream.following.popleft()
        body.append(TypedLine(place, line[lead.end() :] if lead else line))
        runs_on = bool(body[-1].text.strip())
    return _box(stream, callout, body)


def indented(stream: Stream, text: str) -> Translation | None:
    """A line that names a kind, with the lines that are indented under it."""
    if not (callout := _INDENTED.fullmatch(text)):
        return None
    body = []
    while stream.has_typed_line and re.match(r"\s*$| {4}|\t", stream.next_line):
        place, line = stream.following.popleft()
        body.append(TypedLine(place, re.sub(r"^( {4}|\t)", "", line)))
    if not any(line.text.strip() for line in body):
        stream.following.extendleft(reversed(body))
        return None
    return _box(stream, callout, body)


def fenced(stream: Stream, text: str) -> Translation | None:
    """A fence like `ad-note`, which Obsidian's vaults had before callouts."""
    if not (callout := _FENCED.fullmatch(text)):
        return None
    body = list(takewhile(lambda line: line.text.strip() != callout["marks"], stream.following))
    if len(body) == len(stream.following):
        return None
    for _ in range(len(body) + 1):
        stream.following.popleft()
    title = ""
    while body and (setting := _FENCE_SETTING.fullmatch(body[0].text)):
        title = setting[2] if setting[1] == "title" else title
        del body[0]
    return _box(stream, callout, body, title)


def _box(
    stream: Stream, callout: re.Match[str], body: list[TypedLine], title: str = ""
) -> Translation:
    names = re.findall(r"[\w-]+", callout["names"].lower())
    title = (callout["title"] or title).strip()
    opening = stream.box(_END, {"class": " ".join(names)}, callout[0], title)
    if opening.kind not in ("gm", "example"):
        opening.kind = "note"
        opening.title = opening.title or " ".join(names[:1]).capitalize()
    stream.put_back(Closing(_END))
    stream.following.extendleft(reversed(body))
    return [opening]
