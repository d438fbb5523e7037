"""Bold as exports write it, with marks that CommonMark refuses: `**Note:**text`, `**2 **coin`.

Where stars would print, and they come in pairs, each mark turns bold on or off. One that is
left over beside bold text goes, unless the file has a note that it could be the mark of.
"""

import re
from functools import lru_cache

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from sheetgen.markdown.hidden import CODE
from sheetgen.model.patterns import late_pattern

_STARS = late_pattern(rf"{CODE}|(?P<stars>\*{{2,}})")
#: Stars that only ever follow words are the marks of footnotes.
_OPENS = late_pattern(r"[^*]*(?<![\w\\])\*+[^\s*]")
#: The elements that so many stars turn on or off. Four end a bold run and start another.
_TURNS = {2: ["strong"], 3: ["strong", "em"], 4: []}
#: Two runs of italics that touch: `*Who? **Why?*`.
_TWO_ITALICS = late_pattern(r"(?<!\S)(\*\w[^*`]*+)(?<!\\)\*\*(\w[^*`]*+\*)(?!\*)")
#: The space before a bold word, inside its stars: `pay** gold**`.
_SPACE_INSIDE = late_pattern(r"(?<=\w)\*\* (?=\w+\*\*)")
_LEFT_OVER = late_pattern(r"(?<![\s*])\*\*(?=[\s.,:;)]|$)")
_NOTE = late_pattern(r"(?m)^[ \t>|(_]*+\\?\*\\?\*[^*\n]++$")


def plugin(parser: MarkdownIt) -> None:
    """It must come after html.py's, so that its rule runs before that pairs the tags."""
    parser.core.ruler.after("inline", "stars", _mend_all)


def _mend_all(state: StateCore) -> None:
    for inline in state.tokens:
        if "**" not in inline.content:
            continue
        if _has_stars(inline.children or []) and _OPENS.match(inline.content):
            _read_as(_with_tags(inline.content), inline, state)
        if _has_stars(inline.children or []) and not _has_note(state.src):
            _read_as(_SPACE_INSIDE.sub(" **", inline.content), inline, state)
            _drop_left_over(inline.children or [])
        if any("*" in text.content for text in _texts(inline.children or [])):
            _read_as(_TWO_ITALICS.sub(r"\1\2", inline.content), inline, state)


def _read_as(typed: str, inline: Token, state: StateCore) -> None:
    """Takes this for the text, if no pair of stars prints then."""
    if typed != inline.content:
        tokens = state.md.inline.parse(typed, state.md, state.env, [])
        if tokens and not _has_stars(tokens):
            inline.content, inline.children = typed, tokens


@lru_cache(maxsize=1)
def _has_note(file: str) -> bool:
    return bool(_NOTE.search(file))


def _drop_left_over(tokens: list[Token]) -> None:
    if any(token.type == "strong_open" for token in tokens):
        for text in _texts(tokens):
            text.content = _LEFT_OVER.sub("", text.content)


def _texts(tokens: list[Token]) -> list[Token]:
    return [token for token in tokens if token.type == "text"]


def _has_stars(tokens: list[Token]) -> bool:
    texts = [text.content for text in _texts(tokens) if "*" in text.content]
    return any(re.search(r"\*\W?\*", text) for text in texts)


def _with_tags(typed: str) -> str:
    """Empty if a mark is left over."""
    turned_on: set[str] = set()

    def tags(match: re.Match[str]) -> str:
        if (names := _TURNS.get(len(match["stars"] or ""))) is None:
            return match[0]
        closing = [f"</{name}>" for name in reversed(names) if name in turned_on]
        opening = [f"<{name}>" for name in names if name not in turned_on]
        turned_on.symmetric_difference_update(names)
        return "".join(closing + opening)

    tagged = _STARS.sub(tags, typed)
    return "" if turned_on else tagged
