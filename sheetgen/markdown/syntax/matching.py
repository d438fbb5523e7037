"""What we add to a run of text, each found by a regular expression."""

import re
from functools import partial

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

#: A match becomes a token of this type. Its `content` is the first group, its `markup` the whole.
_PATTERNS = {
    # But `[[1]](https://example.org)` is a link.
    "reference": r"\[\[([^\[\]]{1,1000})\]\](?!\([^\s()]*[/#.][^\s()]*\))",
    "call": r"\[\^([^\]\s]{1,100})\]",
    # Two of these, as in `1d6*10 or 2d6*10`, would be taken for emphasis.
    "times": (
        r"(?i)(?:(?<=[0-9])|(?<=d[f%])|(?<=[0-9]\)))\*(?=\(?d?[0-9]|[a-z]{3}|\[\[)"
        r"|(?:(?<=[a-z]{3})|(?<=\]\]))\*(?=[0-9])"
    ),
}


def plugin(parser: MarkdownIt) -> None:
    """Adds a rule for each pattern."""
    for kind, pattern in _PATTERNS.items():
        parser.inline.ruler.before("emphasis", kind, partial(_match, kind, re.compile(pattern)))


def _match(kind: str, pattern: re.Pattern[str], state: StateInline, silent: bool) -> bool:
    match = pattern.match(state.src, state.pos, state.posMax)
    # Looking silently for the end of a link's text, the parser would take a token that starts
    # with [ for a nested link.
    if not match or silent:
        return False
    if kind == "times":
        state.pending += "×"
    else:
        token = state.push(kind, "", 0)
        token.content, token.markup = match[1], match[0]
    state.pos = match.end()
    return True
