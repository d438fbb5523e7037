"""Lists and quotes."""

from sheetgen.markdown.resolver import Resolver
from sheetgen.markdown.syntax.direction import is_right_to_left
from sheetgen.markdown.tree import Node, find_all
from sheetgen.markdown.writer import Writer
from sheetgen.model.patterns import late_pattern

KINDS = ("bullet_list", "ordered_list", "blockquote")
#: The width of a digit, and of the full stop and space after a number, in em.
_DIGIT, _AFTER = 0.55, 0.45
#: Obsidian's further states of a task. `[+]` and `[-]` are advantage in some games.
_OTHER_TASK = late_pattern(r"\[[/<>?!~]\](?= )")


def keep_numbers(node: Node, resolver: Resolver) -> None:
    """Numbers that skip, as for a roll, print as typed. A list that repeats one counts up."""
    typed = [int(item.info) for item in node.children]
    if len(set(typed)) == len(typed) and typed != list(range(typed[0], typed[0] + len(typed))):
        for item, number in zip(node.children, typed, strict=True):
            # WeasyPrint takes no notice of `value`.
            style = f"counter-increment: list-item 0; counter-set: list-item {number}"
            item.attrs = {"value": number, "style": style}


def mark_task(item: Node, resolver: Resolver) -> None:
    """Starts an item that was typed with `[ ]` or `[x]` with its box. Warns of other marks."""
    for inline in find_all(item.children[:1], "inline")[:1]:
        if "checked" in item.meta:
            item.attrs = {**item.attrs, "class": "task"}
            inline.children.insert(0, Node("checkbox", meta=item.meta))
        elif mark := _OTHER_TASK.match(inline.content):
            cause = f"{mark[0]} is no box that sheetgen knows, so it prints as typed"
            fix = "type [ ] or [x], or put it in `backticks`"
            resolver.report_once(inline, "warning", f"{cause}; {fix}", mark[0])


def write_checkbox(node: Node, writer: Writer) -> str:
    """A box to tick by pencil, or one that is ticked."""
    ticked, mark = ("true", "×") if node.meta["checked"] else ("false", "&nbsp;")
    return f'<span class="checkbox" role="checkbox" aria-checked="{ticked}">{mark}</span>'


def resolve(node: Node, resolver: Resolver) -> None:
    """Leaves out one whose every item has gone, and makes room for a list's numbers."""
    node.left_out = not node.children
    attrs = node.attrs = dict(node.attrs)
    attrs.pop("class", None)
    if node.children and is_right_to_left(node.children[0]):
        attrs["dir"] = "rtl"
    first, styles = int(attrs.get("start", 1)), []
    if first != 1:  # WeasyPrint takes no notice of `start`.
        styles.append(f"counter-reset: list-item {first - 1}")
    typed = [item.attrs.get("value", 0) for item in node.children]
    digits = len(str(max([first + len(node.children) - 1, *typed])))
    if node.type == "ordered_list" and digits > 2:
        side = "right" if "dir" in attrs else "left"
        styles.append(f"padding-{side}: {digits * _DIGIT + _AFTER:.2f}em")
    if styles:
        attrs["style"] = "; ".join(styles)
