"""`[label]: address`. One that no link uses is a line of text, such as `[Reward]: 50gp`."""

from collections import Counter

from markdown_it import MarkdownIt
from markdown_it.common.utils import normalizeReference
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from sheetgen.model.patterns import late_pattern

_MENTION = late_pattern(r"(?<!\[)\[([^\[\]]+)\](?![:\](])")
#: A definition that leads nowhere is a well-known way to type a comment: `[//]: # (text)`.
_COMMENT_ADDRESSES = ("", "#")
_COMMENT_LABELS = ("//", "COMMENT")


def plugin(parser: MarkdownIt) -> None:
    """Has the parser keep its definitions, and the label that each link used."""
    parser.options.update(inline_definitions=True, store_labels=True)
    parser.core.ruler.push("link_definitions", _print_unused)


def _print_unused(state: StateCore) -> None:
    if not any(token.type == "definition" for token in state.tokens):
        return
    # A link may stand in text that this edition does not have.
    elsewhere = Counter(_MENTION.findall(state.env["file"])) - Counter(_MENTION.findall(state.src))
    used = {child.meta.get("label") for token in state.tokens for child in token.children or ()}
    used.update(map(normalizeReference, elsewhere))
    tokens = []
    for token in state.tokens:
        if token.type != "definition":
            tokens.append(token)
            continue
        label, address = token.meta["id"], token.meta["url"]
        is_used = label in used and state.env["references"][label]["href"] == address
        is_used = is_used or address.startswith("data:")
        if not (is_used or address in _COMMENT_ADDRESSES or label in _COMMENT_LABELS):
            tokens += _paragraph(token, state)
    state.tokens = tokens


def _paragraph(definition: Token, state: StateCore) -> list[Token]:
    lines = state.env["lines"][slice(*definition.map or ())]
    typed = "\n".join(line.text.lstrip(" \t>") for line in lines)
    (inline,) = state.md.parseInline("\\" + typed[typed.index("[") :].rstrip(), state.env)
    inline.map = definition.map
    opening = Token("paragraph_open", "p", 1, map=definition.map, block=True)
    return [opening, inline, Token("paragraph_close", "p", -1, block=True)]
