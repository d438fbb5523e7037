"""Bold as exports write it, with marks that CommonMark refuses: `**Note:**text`, `**2 **coin`.

Where stars would print, and they come in pairs, each mark turns bold on or off.
"""

import re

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


def plugin(parser: MarkdownIt) -> None:
    """It must come after html.py's, so that its rule runs before that pairs the tags."""
    parser.core.ruler.after("inline", "stars", _mend_all)


def _mend_all(state: StateCore) -> None:
    for inline in state.tokens:
        if "**" in inline.content and _has_stars(inline.children or []):
            typed = _with_tags(inline.content) if _OPENS.match(inline.content) else ""
            tokens = state.md.inline.parse(typed, state.md, state.env, [])
            if tokens and not _has_stars(tokens):
                inline.content, inline.children = typed, tokens


def _has_stars(tokens: list[Token]) -> bool:
    texts = [token.content for token in tokens if "*" in token.content and token.type == "text"]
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
