"""`{needs: Coin}` and `{ruling}`, at the end of a paragraph, a list's item or a table's cell."""

from markupsafe import Markup

from sheetgen.markdown.braces import split_braces
from sheetgen.markdown.resolver import Resolver, smallest_whole
from sheetgen.markdown.tree import Node
from sheetgen.markdown.writer import Writer

_KEYS = ("needs", "ruling")


def apply_ending(inline: Node, resolver: Resolver) -> None:
    """Takes the braces off the end of a run of text, and does what they say."""
    last = inline.children[-1] if inline.children else inline
    if last.type != "text" or not last.content.endswith("}"):
        return
    scope = resolver.scope(inline)
    last.content, settings = split_braces(last.content, _KEYS, scope.place, resolver.problems)
    if "ruling" in settings:
        inline.children.append(Node("ruling_mark"))
    with resolver.problems:
        if not scope.has(settings.get("needs", "")):
            inline.left_out = smallest_whole(inline).left_out = True


def write_mark(node: Node, writer: Writer) -> str:
    """The sign that markdown/ruling_key.html explains."""
    mark = writer.context.game.word("ruling mark")
    return Markup('<span class="ruling-mark">{}</span>').format(mark)
