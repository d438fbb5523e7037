"""What other programs write within a line, put into CommonMark or HTML."""

import re
from collections.abc import Callable

from sheetgen.load.files import MARKDOWN_SUFFIXES, PICTURE_SUFFIXES
from sheetgen.markdown.attributes import read_braces
from sheetgen.markdown.dialects.stream import Stream
from sheetgen.markdown.hidden import CODE
from sheetgen.markdown.tags import tags_in
from sheetgen.model.patterns import late_pattern

_FILE = f"(?:{'|'.join(map(re.escape, (*MARKDOWN_SUFFIXES, *PICTURE_SUFFIXES, '.pdf')))})"
_SPAN_TAGS = {"underline": "u", "ul": "u", "mark": "mark"}
_Change = Callable[[re.Match[str], Stream], str]


def _span(match: re.Match[str], stream: Stream) -> str:
    if (attributes := read_braces(match["braces"])) is None:
        return match[0]
    stream.anchors += filter(None, [attributes.get("id")])
    tag = _SPAN_TAGS.get(attributes.get("class", ""))
    return f"<{tag}>{match['text']}</{tag}>" if tag else match["text"]


def _bold(match: re.Match[str], stream: Stream) -> str:
    return f"**{match['text'].rstrip()}** "


def _block_id(match: re.Match[str], stream: Stream) -> str:
    stream.anchors.append(match["id"])
    return ""


def _homebrewery_span(match: re.Match[str], stream: Stream) -> str:
    return (match["text"] or "") if stream.is_homebrewery else match[0]


def _to(template: str) -> _Change:
    return lambda match, _: match.expand(template)


#: What a line must hold for a pattern to be tried, that pattern, and what it becomes.
_CHANGES: list[tuple[str, str, _Change]] = [
    ("{%", r"\{%-? ?(?:end)?raw ?-?%\}", _to("")),
    ("{%", r"\{%-? ?(?:link|post_url) (?P<to>\S+) ?-?%\}", _to(r"\g<to>")),
    ("{{", r"\{\{ ?site\.(?:base)?url ?\}\}", _to("")),
    ("{{", r"""\{\{ ?["'](?P<to>[^"'{}]*)["'] ?[|¦] ?\w+_url ?\}\}""", _to(r"\g<to>")),
    ("{{", r"\{\{[^\s{}]*+(?: (?P<text>[^{}]*))?\}\}", _homebrewery_span),
    # A word processor's export leaves a space inside the marks for bold, which undoes them.
    (" **", r"(?<!\S)\*\*(?P<text>\w[^*]*+)(?<= )\*\*(?!\*)", _bold),
    # An image's size after its address, and an address with spaces in it.
    (
        " =",
        r"\]\((?P<to>[^()\s]+) =(?P<width>[0-9]+%?)x[0-9]*%?\)",
        _to(r"](\g<to>){width=\g<width>}"),
    ),
    (
        "](",
        rf"""\]\((?P<to>(?=[^)"]{{1,300}} )(?:[^()<>"\[\]]|\([^()]*\)){{1,300}}?{_FILE}"""
        r"""(?:\#[^()"]*)?)(?=\)| ")""",
        _to(r"](<\g<to>>"),
    ),
    ("]{", r"(?<![!\]])\[(?P<text>[^\[\]]*)\]\{(?P<braces>[^{}]*)\}", _span),
    (
        "==",
        r"(?<![=\w])==(?P<text>[^=\s][^=]*+)(?<!\s)==(?![=\w])",
        _to(r"<mark>\g<text></mark>"),
    ),
    ("^", r"(?<=\w)\^(?P<text>\w{1,8})\^", _to(r"<sup>\g<text></sup>")),
    ("~", r"(?<=[^\W\d])~(?P<text>\w{1,8})~(?!~)", _to(r"<sub>\g<text></sub>")),
    ("^", r"(?:^| )\^(?P<id>[a-z][a-z0-9-]+|[a-z0-9]{6})$", _block_id),
]
_EMPTY_ANCHOR = late_pattern(r"<(a|span) (?:id|name)=[^<>]*>\s*</\1>", re.IGNORECASE)


def rewritten(stream: Stream, text: str) -> str:
    """The line in our terms. The ids that it holds join the stream's anchors."""
    for cue, pattern, change in _CHANGES:
        if cue in text:
            text = _outside_code(pattern, change, text, stream)
    for tag in tags_in(text, stream.file):
        attributes = tag.attributes
        anchor = attributes.get("id") or (tag.name == "a" and attributes.get("name"))
        stream.anchors += [anchor] if anchor else []
    return "" if "<" in text and not _EMPTY_ANCHOR.sub("", text).strip() else text


def _outside_code(pattern: str, change: _Change, text: str, stream: Stream) -> str:
    either = re.compile(f"{CODE}|(?P<found>{pattern})", re.IGNORECASE)
    return either.sub(lambda match: change(match, stream) if match["found"] else match[0], text)
