"""An inline rule for markdown-it, from a regular expression."""

import re

from markdown_it.parser_inline import RuleFuncInlineType
from markdown_it.rules_inline import StateInline


def inline_rule(kind: str, pattern: str, tag: str = "") -> RuleFuncInlineType:
    """Makes a token of each match. Its `content` is the first group, and its `markup` the whole."""
    compiled = re.compile(pattern)

    def rule(state: StateInline, silent: bool) -> bool:
        match = compiled.match(state.src, state.pos, state.posMax)
        # Looking silently for the end of a link's text, the parser would take a token that starts
        # with [ for a nested link.
        if not match or silent:
            return False
        token = state.push(kind, tag, 0)
        token.content, token.markup = match[1], match[0]
        state.pos = match.end()
        return True

    return rule
