"""HTML tags in Markdown: which are tags at all, and what the sanitiser lets them keep.

No typed HTML is passed on to a page. A tag only says which of our own nodes to make.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from sheetgen.markdown.hidden import CODE
from sheetgen.model.patterns import late_pattern

TAG = late_pattern(
    r"""<(?P<slash>/?)(?P<name>[a-zA-Z][\w-]{0,30}+)
    (?P<rest>(?:\s(?:[^<>"']|"[^"<]*+"|'[^'<]*+')*+)?/?)>""",
    re.VERBOSE,
)
STYLES_UNUSED = "styles are not used; the theme sets the look"
_TAG_OUTSIDE_CODE = late_pattern(f"{CODE}|{TAG.pattern}", re.VERBOSE)
#: These need no closing tag.
_ALONE = ("br", "hr", "img", "wbr", "input", "col", "p", "li", "tr", "td", "th", "div")
#: We write these for other markup, so the file itself need not close them.
_MADE = ("u", "mark", "sub", "sup", "strong", "em")
_KEPT = {"id", "name", "class", "style", "title", "align", "width", "height", "alt", "src", "href"}
_KEPT |= {"colspan", "rowspan", "start", "type", "checked"}
_SCHEMES = {"http", "https", "mailto", "tel", "ftp", "data"}


class Tag(NamedTuple):
    """An opening or a closing tag."""

    #: In lower case.
    name: str
    closes: bool
    #: Its attributes, as typed.
    rest: str
    start: int
    end: int

    @property
    def attributes(self) -> dict[str, str]:
        """Those on the allow-list, with their entities decoded."""
        return _sanitised(self.rest) if self.rest.strip(" /") else {}


@lru_cache(maxsize=256)
def _sanitised(rest: str) -> dict[str, str]:
    import nh3

    kept: dict[str, str] = {}
    nh3.clean(
        f"<a{rest}>",
        attributes={"a": _KEPT},
        url_schemes=_SCHEMES,
        link_rel=None,
        attribute_filter=lambda _, key, value: kept.setdefault(key, value),
    )
    return kept


@lru_cache(maxsize=2)
def _closed_in(file: str) -> frozenset[str]:
    return frozenset(name.lower() for name in re.findall(r"</([\w-]+)\s*>", file))


def as_tag(match: re.Match[str], file: str) -> Tag | None:
    """The tag that was matched in the text `file`, unless it is a placeholder like `<a name>`."""
    name, rest = match["name"].lower(), match["rest"]
    has_words = bool(re.search(r"\w \w|^\s+(?!markdown|open|close)\w+$", rest))
    is_tag = "=" in rest or (not has_words and (name in _ALONE + _MADE or name in _closed_in(file)))
    return Tag(name, bool(match["slash"]), rest, *match.span()) if is_tag else None


def tags_in(text: str, file: str) -> Iterator[Tag]:
    """The tags of a piece of the text `file` that are not in code."""
    for match in _TAG_OUTSIDE_CODE.finditer(text) if "<" in text else ():
        if match["name"] and (tag := as_tag(match, file)):
            yield tag
