"""HTML within a run of text. A tag on the allow-list becomes Markdown's token for the same."""

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from sheetgen.load.marks import hiding_markup
from sheetgen.markdown.attributes import understood
from sheetgen.markdown.dialects.html_blocks import BLOCKS
from sheetgen.markdown.resolver import Resolver
from sheetgen.markdown.tags import STYLES_UNUSED, TAG, Tag, as_tag
from sheetgen.markdown.tree import Node
from sheetgen.model import limits

#: Each tag that has a look of its own, with the element that prints for it.
_LOOKS = {
    **dict.fromkeys(("b", "strong"), "strong"),
    **dict.fromkeys(("i", "em", "cite", "dfn", "var"), "em"),
    **dict.fromkeys(("s", "del", "strike"), "s"),
    **dict.fromkeys(("u", "ins"), "u"),
    **dict.fromkeys(("code", "kbd", "samp", "tt"), "code"),
    **{name: name for name in ("sub", "sup", "small", "mark")},
}
#: These print just their content.
_PLAIN = ("a", "span", "font", "big", "abbr", "time", "label", "picture", "source", "wbr", "nobr")
_BULLET = "• "


def plugin(parser: MarkdownIt) -> None:
    """Finds the tags, and pairs them once emphasis has been paired."""
    parser.inline.ruler.before("html_inline", "tag", _parse)
    parser.core.ruler.after("inline", "tags", _pair_all)


def _parse(state: StateInline, silent: bool) -> bool:
    match = TAG.match(state.src, state.pos, state.posMax)
    if not match or not (tag := as_tag(match, state.env["file"])):
        return False
    if not silent:
        token = state.push("tag", "", 0)
        token.meta, token.markup = {"tag": tag}, match[0]
        if tag.name == "br":
            token.type, token.tag = "hardbreak", "br"
    # A line that ends in a break needs no second one.
    state.pos = match.end() + (tag.name == "br" and state.src.startswith("\n", match.end()))
    return True


def _pair_all(state: StateCore) -> None:
    for inline in state.tokens:
        if inline.children and "<" in inline.content:
            inline.children = _paired(inline.children)


def _paired(tokens: list[Token]) -> list[Token]:
    """A tag that is left open ends with the emphasis, the link or the paragraph round it."""
    result: list[Token] = []
    #: The name of each open tag, and an empty one for each of Markdown's own openings.
    opened: list[str] = []

    def close_up_to(name: str) -> None:
        while opened:
            if inner := opened.pop():
                result.append(Token("tag_close", "", -1))
            if inner == name:
                return

    for token in tokens:
        if token.type != "tag":
            if token.nesting < 0:
                close_up_to("")
            opened += [""] if token.nesting > 0 else []
            result.append(token)
            continue
        tag: Tag = token.meta["tag"]
        if tag.closes and tag.name in _since_markdown(opened):
            close_up_to(tag.name)
        elif not tag.closes and len(opened) < limits.NESTING and (opening := _opening(tag)):
            opened.append(tag.name)
            result += [token, opening]
        else:
            result += [token, *_standing_alone(tag)]
    close_up_to("")
    return _without_needless_breaks(result)


def _since_markdown(opened: list[str]) -> list[str]:
    last = max((index for index, name in enumerate(opened) if not name), default=-1)
    return opened[last + 1 :]


def _opening(tag: Tag) -> Token | None:
    if look := _LOOKS.get(tag.name):
        return Token(f"{look}_open", look, 1)
    if tag.name == "a" and "href" in tag.attributes:
        return Token("link_open", "a", 1, attrs={"href": tag.attributes["href"]})
    return None


def _standing_alone(tag: Tag) -> list[Token]:
    """A block where there can be none, as in a table's cell, is a line of its own."""
    given = tag.attributes
    if tag.name == "img" and not tag.closes:
        image = Token("image", "img", 0, attrs={**understood(given), "src": given.get("src", "")})
        image.children = [Token("text", "", 0, content=given.get("alt", ""))]
        return [image]
    if tag.name == "input" and given.get("type") == "checkbox":
        return [Token("checkbox", "", 0, meta={"checked": "checked" in given})]
    if tag.name == "q":
        return [Token("text", "", 0, content='"')]
    if tag.name not in BLOCKS:
        return []
    bullet = [Token("text", "", 0, content=_BULLET)] if tag.name == "li" and not tag.closes else []
    return [Token("hardbreak", "br", 0, info="block"), *bullet]


def _without_needless_breaks(tokens: list[Token]) -> list[Token]:
    """Keeps the break that a block has made only where it stands between two pieces of text."""
    kept: list[Token] = []
    has_text, waiting = False, list[Token]()
    for token in tokens:
        if token.info == "block":
            waiting = [token] if has_text else []
            continue
        if token.content.strip() or token.type == "image":
            kept += waiting
            has_text, waiting = token.content != _BULLET, []
        kept.append(token)
    return kept


def resolve(node: Node, resolver: Resolver) -> None:
    """A tag itself prints nothing. Reports what is lost with it."""
    tag: Tag = node.meta["tag"]
    node.left_out = True
    # A tag like <gm> has an error of its own.
    if hiding_markup(f"</{tag.name}") and resolver.problems.has_errors:
        return
    is_known = tag.name in (*_LOOKS, *_PLAIN, *BLOCKS, "img", "q")
    if not (is_known or tag.closes or tag.attributes.get("type") == "checkbox"):
        message = f"<{tag.name}> cannot be printed here, so the tag is left out and its text kept"
        resolver.report_once(node, "warning", message)
    elif "style" in tag.attributes and tag.name != "img":
        resolver.report_once(node, "note", STYLES_UNUSED)
