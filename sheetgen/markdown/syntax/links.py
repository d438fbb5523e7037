"""Links to the web, and to the booklet's headings."""

import re
from urllib.parse import unquote

from markupsafe import Markup, escape

from sheetgen.markdown.context import MarkdownContext
from sheetgen.markdown.lines import Heading
from sheetgen.markdown.resolver import Resolver
from sheetgen.markdown.scope import Scope
from sheetgen.markdown.tree import Node
from sheetgen.markdown.writer import Writer
from sheetgen.model.patterns import late_pattern
from sheetgen.model.text import quoted

_WEB_ADDRESS = late_pattern(r"(https?|mailto|tel|ftp):", re.IGNORECASE)
_NAMED = 10


def resolve(node: Node, resolver: Resolver) -> None:
    """Finds the heading that a link leads to, unless it leads to the web."""
    address: str = node.attrs["href"]
    file, _, anchor = unquote(address).partition("#")
    node.meta["is_web"] = bool(_WEB_ADDRESS.match(address))
    if (file or anchor) and not node.meta["is_web"]:
        follow(node, resolver, resolver.scope(node, address), file, anchor)


def follow(node: Node, resolver: Resolver, scope: Scope, file: str, anchor: str) -> Heading | None:
    """Makes `node` a link to a file or a heading, and returns that. Without one, it is text."""

    def find(context: MarkdownContext, scope: Scope) -> Heading | None:
        return context.find_heading(anchor, scope, file)

    known = len(resolver.problems)
    if heading := resolver.attempt(node, scope, find, reads_without=True):
        lead_to(heading, node, resolver, titled=False)
    elif len(resolver.problems) == known and not scope.inherited:
        resolver.dead_links.setdefault(f"{file}#{anchor}".removesuffix("#"), scope.place)
    return heading


def report_dead_links(resolver: Resolver) -> None:
    """Warns of a file's first few one by one, and of the rest together."""
    links = list(resolver.dead_links.items())
    for address, place in links[:_NAMED]:
        message = f"{quoted(address)} leads nowhere, so the link prints as text"
        resolver.problems.warning(place, message)
    if rest := links[_NAMED:]:
        address, place = rest[0]
        message = f"from {quoted(address)} on, {len(rest)} more lead nowhere, and print as text"
        resolver.problems.warning(place, message)


def lead_to(heading: Heading, node: Node, resolver: Resolver, *, titled: bool) -> None:
    """Makes `node` a link to a heading. One that is `titled` has no text of its own."""
    if not resolver.context.can_link_to(heading):
        # A card has no pages to turn to.
        where = f"§{heading.section}" if heading.section else heading.words
        if titled or heading.section or not heading.boxed:
            node.children.append(Node("text", where if titled else f" ({where})"))
        return
    if titled:
        node.children = [Node("text", heading.words)]
    node.meta.update(target=heading, titled=titled)
    node.type = "link"


def write(node: Node, writer: Writer) -> str:
    """A link to a heading is followed by its page, or on the screen by its §."""
    heading: Heading | None = node.meta.get("target")
    if node.meta.get("is_web"):
        return writer.standard(node)
    # A heading may have gone with a block that a house rule broke.
    title = writer.titles.get(heading.anchor) if heading else None
    titled = node.meta.get("titled")
    text = writer.write([Node("text", title)] if titled and title else node.children)
    if not heading or title is None or node.inside("link"):
        return text
    tip = Markup(' title="{}"').format(node.attrs["title"]) if "title" in node.attrs else ""
    link = f'<a class="{"see" if titled else "xref"}" href="#{heading.anchor}"{tip}>{text}</a>'
    if writer.screen:
        return f"{link} (§{heading.section})" if titled and heading.section else link
    words = str(escape(writer.context.game.word("see page" if titled else "on page")))
    number = f'<span data-page="{heading.anchor}">{writer.zeros}</span>'
    page = words.replace(" {page}", "\u00a0{page}").replace("{page}", number)
    return f'{link}{"" if titled else " "}<a href="#{heading.anchor}">{page}</a>'
