"""What other programs write within a line, put into CommonMark or HTML."""

import re
from collections.abc import Callable
from pathlib import Path

from sheetgen.load.files import MARKDOWN_SUFFIXES, PICTURE_SUFFIXES, title_of
from sheetgen.load.marks import front_setting, is_secret_column
from sheetgen.markdown.attributes import read_braces
from sheetgen.markdown.dialects.stream import Stream
from sheetgen.markdown.dialects.tex import from_tex
from sheetgen.markdown.hidden import CODE
from sheetgen.markdown.tags import tags_in
from sheetgen.model.patterns import late_pattern

_FILE = f"(?:{'|'.join(map(re.escape, (*MARKDOWN_SUFFIXES, *PICTURE_SUFFIXES, '.pdf')))})"
_SPAN_TAGS = {"underline": "u", "ul": "u", "mark": "mark"}
_BREWED_SPAN = r"""\{\{(?:[^\s{}"]|"[^"{}]*")*+(?: (?P<text>[^{}]*))?\}\}"""
#: How the names of CSS's properties start.
_STYLES = (
    "--|color|background|font|text-|margin|padding|border|width|height|position|top|left|right"
    "|bottom|line-|letter-|column-|display|float|opacity|transform|z-index|mix-"
)
_Change = Callable[[re.Match[str], Stream], str]


def _span(match: re.Match[str], stream: Stream) -> str:
    if (attributes := read_braces(match["braces"])) is None:
        return match[0]
    stream.anchors += filter(None, [attributes.get("id")])
    tag = _SPAN_TAGS.get(attributes.get("class", ""))
    return f"<{tag}>{match['text']}</{tag}>" if tag else match["text"]


def _block_id(match: re.Match[str], stream: Stream) -> str:
    stream.anchors.append(match["id"])
    return ""


def _setting(match: re.Match[str], stream: Stream) -> str:
    may_show = stream.gm or not is_secret_column(match["key"])
    return (may_show and front_setting(stream.file, match["key"].lower())) or match[0]


def _property(match: re.Match[str], stream: Stream) -> str:
    is_name = match["key"] == "file.name"
    return title_of(Path(stream.place.file).stem) if is_name else _setting(match, stream)


def _formula(match: re.Match[str], stream: Stream) -> str:
    return from_tex(match["tex"]) or match[0]


def _to(template: str) -> _Change:
    return lambda match, _: match.expand(template)


#: What a line must hold for a pattern to be tried, that pattern, and what it becomes.
_CHANGES: list[tuple[str, str, _Change]] = [
    ("{%", r"\{%-? ?(?:end)?raw ?-?%\}", _to("")),
    ("{%", r"\{%-? ?(?:link|post_url) (?P<to>\S+) ?-?%\}", _to(r"\g<to>")),
    ("{{", r"\{\{ ?site\.(?:base)?url ?\}\}", _to("")),
    ("{{", r"""\{\{ ?["'](?P<to>[^"'{}]*)["'] ?[|¦] ?\w+_url ?\}\}""", _to(r"\g<to>")),
    ("{{", r"\{\{ ?page\.(?P<key>\w+) ?\}\}", _setting),
    ("$", r"(?<![\w$])\$\$?(?P<tex>[^\s$\[](?:[^$]{0,300}[^\s$\\])?)\$\$?(?!\w)", _formula),
    # A combining mark with no letter before it, as is left of a dash in text from a PDF.
    ("\u0336", r"(?<=[\s*])\u0336", _to("–")),
    # A mark in italics, which CommonMark does not allow straight after a word.
    ("*.*", r"(?:(?<=\w)|(?<=\*\*))\*\.\*(?!\S)", _to(".")),
    ("*,*", r"(?:(?<=\w)|(?<=\*\*))\*,\*(?!\S)", _to(",")),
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
    ("^", r"(?<![\[^])\^(?P<text>\w{1,12})\^", _to(r"<sup>\g<text></sup>")),
    ("~", r"(?<![~\d])~(?P<text>\w{1,12})~(?![~\d])", _to(r"<sub>\g<text></sub>")),
    ("^", r"(?:^| )\^(?P<id>[a-z][a-z0-9-]+|[a-z0-9]{6})$", _block_id),
]
#: Homebrewery's spans, of which one may hold another; then its styles, icons and spacing.
_BREWED_CHANGES: list[tuple[str, str, _Change]] = [
    *[("{{", _BREWED_SPAN, _to(r"\g<text>"))] * 2,
    ("{", rf"(?<!\))(?<!\) )\{{(?:[\w#-]+,)*(?:{_STYLES})[\w-]*:[^{{}}]*\}}", _to("")),
    (":df_", r":df_(?:solid_|small_|dot_)*(?P<die>d[0-9]+)\w*:", _to(r"\g<die>")),
    ("_", r":(?:ei|gi|df|fa[srb]?)_\w+:", _to("")),
    (":", r"^(?::-:?|-:) |(?<!\S):>+", _to("")),
    ("^^", r"\^\^(?P<text>\w{1,12})\^\^", _to(r"<sub>\g<text></sub>")),
]
#: Dataview's way to show a note's name or one of its properties.
_THIS_NOTE = late_pattern(r"`= ?this\.(?P<key>file\.name|[\w-]+) ?`")
#: What pandoc puts between two things that would otherwise run together.
_RAW = late_pattern(r"`(?:<!-- -->|(</?\w+>))`\{=html\}")
_EMPTY_ANCHOR = late_pattern(r"<(a|span) (?:id|name)=[^<>]*>\s*</\1>", re.IGNORECASE)


def rewritten(stream: Stream, text: str) -> str:
    """The line in our terms. The ids that it holds join the stream's anchors."""
    if not text:
        return text
    if "\\ " in text and "`" not in text:
        text = re.sub(r"(?<=[\w.])\\ (?=\w)", "\u00a0", text)
    if "`" in text:
        text = _THIS_NOTE.sub(lambda match: _property(match, stream), _RAW.sub(r"\1", text))
    changes = _BREWED_CHANGES + _CHANGES if stream.is_homebrewery else _CHANGES
    for cue, pattern, change in changes:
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
