"""`{needs: Coin}` and `{ruling}`, at the end of a paragraph, a list's item or a table's cell."""

from markupsafe import Markup

from sheetgen.markdown.braces import split_braces
from sheetgen.markdown.resolver import Resolver, smallest_whole
from sheetgen.markdown.syntax.direction import mark_runs
from sheetgen.markdown.tree import Node, new_node
from sheetgen.markdown.writer import Writer


def resolve(node: Node, resolver: Resolver) -> None:
    """Resolves a run of text, unless the game lacks what it needs."""
    apply_ending(node, resolver)
    if not node.left_out:
        resolver.resolve_children(node)
        mark_runs(node)


def apply_ending(inline: Node, resolver: Resolver) -> None:
    """Takes the braces off the end of a run of text, and does what they say."""
    if not (inline.children and inline[-1].type == "text" and inline[-1].content.endswith("}")):
        return
    last, scope = inline[-1], resolver.scope(inline)
    text, settings = split_braces(last.content, ["needs", "ruling"], scope.place, resolver.problems)
    last.retype("text", text)
    if "ruling" in settings:
        inline.children.append(new_node("ruling_mark", plain=""))
    with resolver.problems:
        if not scope.has(settings.get("needs", "")):
            inline.left_out = smallest_whole(inline).left_out = True


def write_mark(node: Node, writer: Writer) -> str:
    """The sign that markdown/ruling_key.html explains."""
    mark = writer.context.game.word("ruling mark")
    return Markup('<span class="ruling-mark">{}</span>').format(mark)
