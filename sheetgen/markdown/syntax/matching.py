"""What we add to a run of text, each found by a regular expression."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

from sheetgen.model.patterns import late_pattern

#: What it starts with, its pattern, and what makes tokens of a match or else returns False.
InlineRule = tuple[str, re.Pattern[str], Callable[[StateInline, re.Match[str]], bool]]

#: But `[[1]](https://example.org)` is a link.
REFERENCE = late_pattern(r"\[\[([^\[\]]{1,1000})\]\](?!\([^\s()]*[/#.][^\s()]*\))")
CALL = late_pattern(r"\[\^([^\]\s]{1,100})\]")
#: Two of these, as in `1d6*10 or 2d6*10`, would be taken for emphasis.
TIMES = late_pattern(
    r"(?i)(?:(?<=[0-9])|(?<=d[f%])|(?<=[0-9]\)))\*(?=\(?d?[0-9]|[a-z]{3}|\[\[)"
    r"|(?:(?<=[a-z]{3})|(?<=\]\]))\*(?=[0-9])"
)


def plugin(parser: MarkdownIt, rules: Sequence[InlineRule]) -> None:
    """Has the parser try these before emphasis, links and images."""
    parser.inline.ruler.before("emphasis", "matching", partial(_parse, rules))


def _parse(rules: Sequence[InlineRule], state: StateInline, silent: bool) -> bool:
    # Looking silently for the end of a link's text, the parser would take a token that starts
    # with [ for a nested link.
    if silent:
        return False
    for start, pattern, read in rules:
        if state.src.startswith(start, state.pos):
            match = pattern.match(state.src, state.pos, state.posMax)
            if match and read(state, match):
                state.pos = match.end()
                return True
    return False


def read_token(kind: str, state: StateInline, match: re.Match[str]) -> bool:
    """Makes a token whose `content` is the first group, and whose `markup` is the whole."""
    token = state.push(kind, "", 0)
    token.content, token.markup = match[1], match[0]
    return True


def read_times(state: StateInline, match: re.Match[str]) -> bool:
    """Prints the star as a sign for multiplying."""
    state.pending += "×"
    return True
