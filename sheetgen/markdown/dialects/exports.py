"""What pandoc, Google Docs and Notion leave in the Markdown that they write."""

from itertools import islice
from unicodedata import category

from sheetgen.markdown.dialects.stream import Contents, Stream
from sheetgen.markdown.dialects.tex import from_tex
from sheetgen.model.patterns import late_pattern

_RAW_BLOCK = late_pattern(r"\s*(`{3,}) ?\{=(html|latex|tex)\}\s*")
#: A picture's attributes, or a span, that pandoc has wrapped.
_UNFINISHED = late_pattern(r"[)\]]\{[.#\w][^{}]*$")
_ENDS_A_SPAN = late_pattern(r"[^\[\]]*\]\{[.#]")
#: A line of Google's table of contents has a tab before its page number.
_CONTENTS_LINE = late_pattern(r"\[[^\t]+\t[0-9]+\**\]\(#.*\)\s*")
_ONLY_A_PICTURE = late_pattern(r"#{1,6} +\**(!\[[^\[\]]*\]\[\w+\]|---)\**(?: \{#[^{}]*\})?\s*")
_PICTURE = late_pattern(r'!\[([^\[\]"]+)\]\((\S+)\)\s*')
_VERSE = late_pattern(r"\| [^|]+")
#: Or a paragraph of such lines would be copied once for each.
_LONGEST_JOINED = 3000
_FORMULA_LINES = 8


def raw_block(stream: Stream, text: str) -> list[str] | None:
    """A fence that says `{=html}` holds HTML. It is read as if there were no fence."""
    if not (fence := _RAW_BLOCK.fullmatch(text)):
        return None
    for index, line in enumerate(stream.following):
        if line.text.strip() == fence[1]:
            # An empty comment is there to part two lists, which an empty line does not.
            is_parting = index == 1 and stream.next_line.strip() == "<!-- -->"
            del stream.following[index]
            return [text.removesuffix(text.lstrip()) + "[//]: #"] if is_parting else []
    return None


def wrapped(stream: Stream, text: str) -> list[str] | None:
    """Joins the two lines of a span or of a list of attributes."""
    if len(text) > _LONGEST_JOINED:
        return None
    has_open_span = text.rfind("[") > text.rfind("]") and _ENDS_A_SPAN.match(stream.next_line)
    if not has_open_span and not ("}" in stream.next_line and _UNFINISHED.search(text[-300:])):
        return None
    stream.put_back(f"{text} {stream.take().lstrip('> ')}")
    return []


def formula(stream: Stream, text: str) -> list[str] | None:
    """TeX between two lines of `$$`."""
    if text.strip() != "$$":
        return None
    ahead = [line.text.strip() for line in islice(stream.following, _FORMULA_LINES)]
    if "$$" not in ahead or not from_tex(" ".join(ahead[: ahead.index("$$")])):
        return None
    *lines, _ = (stream.take() for _ in range(ahead.index("$$") + 1))
    return ["", from_tex(" ".join(lines)), ""]


def google_docs(stream: Stream, text: str) -> list[str] | None:
    """Its own contents give way to ours. A picture or a line in a heading's style is no heading."""
    if _CONTENTS_LINE.fullmatch(text):
        return [Contents()]
    inside = _ONLY_A_PICTURE.fullmatch(text)
    return ["", inside[1], ""] if inside else None


def notion_icon(stream: Stream, text: str) -> list[str] | None:
    """A callout starts with an emoji, which few fonts could print."""
    icon, _, rest = stream.next_line.partition(" ")
    if text.strip() == "<aside>" and icon and category(icon[0]) == "So" and len(icon) < 3:
        stream.following[0] = stream.following[0]._replace(text=rest)
    return None


def notion_caption(stream: Stream, text: str) -> list[str] | None:
    """A caption is the picture's description, and then a paragraph as well."""
    if not (picture := _PICTURE.fullmatch(text)):
        return None
    if [line.text.strip() for line in islice(stream.following, 2)] != ["", picture[1]]:
        return None
    gap, caption = stream.take(), stream.take().strip()
    return [f'![{caption}]({picture[2]} "{caption}")', gap]


def verse(stream: Stream, text: str) -> list[str] | None:
    """A line that starts with its only bar keeps its end."""
    if stream.is_after_a_row or not _VERSE.fullmatch(text) or stream.next_line.startswith("|-"):
        return None
    return [text[2:].strip() + ("<br>" if _VERSE.fullmatch(stream.next_line) else "")]
