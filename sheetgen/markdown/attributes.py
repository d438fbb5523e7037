"""The attributes of an image, a box or a heading, however another program writes them.

Whatever their source, they end as a mapping with some of these keys: `id`, `class` (names with
spaces between them), `title`, `width` and `height` (CSS lengths), and `align`.
"""

import re
from collections.abc import Mapping

from sheetgen.model.patterns import late_pattern

Attributes = dict[str, str]

_VALUE = r"""(?:"[^"]*"|'[^']*'|[^\s,"'{}]+)"""
_PART = late_pattern(
    rf"""[\s,]*+ (?: \#(?P<id>[\w:-]++) | \.(?P<class>[^\W\d][\w-]*+)
    | (?P<key>[\w-]++) (?: = (?P<value>{_VALUE}) | (?P<loose> (?::\ ?{_VALUE})? ) ) )""",
    re.VERBOSE,
)
_LENGTH = late_pattern(r"([0-9]{1,5}(?:\.[0-9]+)?) ?(%|px|mm|cm|in|pt|em|)")
FINAL_BRACES = late_pattern(r"(?<!\\)\{([^{}]*)\}\s*$")
_SIDES = ("left", "right", "center")


def read_braces(typed: str, *, loosely: bool = False) -> Attributes | None:
    """What stands between the braces of `{#map .wide width=50%}` or `{: .wide}`.

    `loosely` also takes Homebrewery's `{wide,width:50%}`. Returns None for any other text.
    """
    loosely = loosely or typed.startswith(":")
    typed, position = typed.removeprefix(":").strip(), 0
    found, classes = Attributes(), []
    while position < len(typed):
        if not (part := _PART.match(typed, position)):
            return None
        position = part.end()
        if part["key"] == "-":
            classes.append("unnumbered")
        elif part["loose"] is not None and not loosely:
            return None
        elif part["id"]:
            found["id"] = part["id"]
        elif value := part["value"] or part["loose"]:
            found[part["key"].lower()] = value.removeprefix(":").strip("\"' ")
        else:
            classes.append(part["class"] or part["key"])
    found["class"] = " ".join([*classes, found.get("class", "")])
    return understood(found) if typed else None


def split_attributes(text: str) -> tuple[str, Attributes]:
    """A heading or a box's first line, and the attributes that end it."""
    braces = FINAL_BRACES.search(text) if "{" in text else None
    if not braces or (attributes := read_braces(braces[1])) is None:
        return text, {}
    return text[: braces.start()].rstrip(), attributes


def understood(typed: Mapping[str, str]) -> Attributes:
    """Keeps those that mean something here, also from a `style`."""
    rules = (rule.partition(":") for rule in typed.get("style", "").lower().split(";"))
    given = {**typed, **{key.strip(): value.strip() for key, _, value in rules}}
    classes = re.findall(r"[\w-]+", given.get("class", ""))
    for key in ("page-break-after", "page-break-before", "break-after", "break-before"):
        if given.get(key) in ("always", "page"):
            classes.append("page-break" if key.endswith("after") else "new-page")
    kept = {
        "id": given.get("id", ""),
        "class": " ".join(classes),
        "title": given.get("title", ""),
        "width": _length(given.get("width", "")),
        "height": _length(given.get("height", "")),
    }
    sides = (given.get(key, "").lower() for key in ("float", "align", "text-align"))
    kept["align"] = next((side for side in sides if side in _SIDES), "")
    return {key: value for key, value in kept.items() if value}


def _length(typed: str) -> str:
    length = _LENGTH.fullmatch(typed)
    return f"{length[1]}{length[2] or 'px'}" if length else ""
