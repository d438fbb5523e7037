"""CommonMark with tables and footnotes, and no raw HTML, plus three small rules of our own."""

import re
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.footnote.index import footnote_def

from sheetgen.markdown.lines import Line
from sheetgen.model import limits

_REFERENCE = re.compile(r"\[\[([^\[\]]{1,1000})\]\](?!\([^\s()]*[/#.][^\s()]*\))")
_FOOTNOTE = re.compile(r"\[\^([^\]\s]{1,100})\]")
_BREAK = re.compile(r"<br\s*/?>\n?", re.IGNORECASE)
#: The parser silently drops what lies much deeper. A list takes two levels, and its paragraphs one more.
DEEPEST = 2 * limits.NESTING + 1
_ENDS = ["paragraph", "reference", "blockquote", "list"]


def _box(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """lines.py has found the boxes already."""
    line: Line = state.env["lines"][start]
    if not (line.opens or line.closes):
        return False
    if not silent:
        state.push("box_open" if line.opens else "box_close", "", 0).map = [start, start + 1]
        state.line = start + 1
    return True


def _marked(state: StateInline, silent: bool, name: str, pattern: re.Pattern[str]) -> bool:
    if not (match := pattern.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        token = state.push(name, "", 0)
        token.content, token.markup = match[match.lastindex or 0], match[0]
    state.pos = match.end()
    return True


def _brackets(state: StateInline, silent: bool) -> bool:
    if state.src[state.pos] != "[":
        return False
    # While it looks for the end of a link's text, the parser takes any token that starts with [ for a nested link.
    return not silent and (
        _marked(state, False, "reference", _REFERENCE) or _marked(state, False, "call", _FOOTNOTE)
    )


def _break(state: StateInline, silent: bool) -> bool:
    return state.src[state.pos] == "<" and _marked(state, silent, "hardbreak", _BREAK)


@cache
def _markdown() -> MarkdownIt:
    markdown = MarkdownIt("js-default", {"maxNesting": DEEPEST + 4})
    markdown.block.ruler.before("table", "box", _box, {"alt": _ENDS})
    markdown.block.ruler.before(
        "reference", "footnote", footnote_def, {"alt": ["paragraph", "reference"]}
    )
    markdown.inline.ruler.before("link", "brackets", _brackets)
    markdown.inline.ruler.before("autolink", "break", _break)
    return markdown


def parse(lines: list[Line]) -> list[Token]:
    """A token's `map` holds indexes into `lines`."""
    return _markdown().parse("\n".join(line.text for line in lines), {"lines": lines})
