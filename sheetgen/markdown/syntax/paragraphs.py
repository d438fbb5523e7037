"""Paragraphs: of text, or of one image with its caption."""

from collections.abc import Iterable
from dataclasses import replace

from markupsafe import Markup

from sheetgen.markdown.resolver import Resolver
from sheetgen.markdown.syntax import lists
from sheetgen.markdown.syntax.direction import is_right_to_left
from sheetgen.markdown.tree import Node
from sheetgen.markdown.writer import Writer
from sheetgen.model.patterns import late_pattern

#: A paragraph this short that ends in a colon stays with what it introduces.
_LEAD_IN = 200
#: A label in bold, a short one with a colon, or the letter of an item.
_OWN_LINE = late_pattern(
    r"\*\*[^*]{1,40}\*\*|[^\W\d_a-z]\w*( \w+){0,2}::? |\(?([a-z#]|[ivx]{1,5})[.)] "
)
_BREAKS = ("softbreak", "hardbreak")
_LINE_END = Node("softbreak")


def is_text(node: Node) -> bool:
    """Whether this is a paragraph, and more than an image."""
    if node.type != "paragraph":
        return False
    parts = node.children[0].children
    return len(parts) != 1 or parts[0].type != "image"


def is_lead_in(node: Node) -> bool:
    """Whether this is a short paragraph that introduces the next block, or is like a subtitle."""
    if not is_text(node) or len(text := node.plain) >= _LEAD_IN:
        return False
    is_sentence = text.rstrip("”’»“").endswith((".", "!", "?"))
    return text.endswith(":") or (not is_sentence and _is_stressed(node.children[0]))


def _is_stressed(node: Node) -> bool:
    if node.type == "text":
        return not any(map(str.isalnum, node.content))
    return node.type in ("strong", "em") or (
        bool(node.children) and all(map(_is_stressed, node.children))
    )


def resolve(node: Node, resolver: Resolver) -> None:
    """Leaves out one of which nothing is left, and divides one that holds blocks."""
    node.left_out = node.left_out or not any(part.children or part.meta for part in node.children)
    if node.left_out or not (inline := node.children[0]).children:
        return
    if "\n" in inline.content and _keeps_its_lines(inline.content, resolver):
        for child in inline.children:
            child.type = "hardbreak" if child.type == "softbreak" else child.type
    if "![" in inline.content or "<img" in inline.content:
        node.parts = _divided(node)


def _keeps_its_lines(typed: str, resolver: Resolver) -> bool:
    """Whether each line stands by itself, as in a stat block. In Obsidian, most do."""
    lines = [line.strip() for line in typed.split("\n")]
    if resolver.source.layer in resolver.context.outline.layers_of_notes:
        is_wrapped = any(line[:1].islower() for line in lines[1:])
        if not is_wrapped:
            return True
    return all(map(_OWN_LINE.match, lines))


def _divided(paragraph: Node) -> list[Node]:
    """Its runs of text, its embedded notes, and each picture that has a line to itself."""
    inline = paragraph.children[0]
    nodes = [_LINE_END, *inline.children, _LINE_END]
    blocks: list[Node] = []
    run: list[Node] = []
    for before, node, after in zip(nodes, nodes[1:], nodes[2:], strict=False):
        is_alone = before.type in _BREAKS and after.type in _BREAKS
        if node.type == "embed":
            blocks += [*_paragraph_of(run, paragraph), *node.children]
        elif node.type == "image" and is_alone and len(inline.children) > 1:
            blocks += [*_paragraph_of(run, paragraph), *_paragraph_of([node], paragraph)]
        else:
            run.append(node)
            continue
        run = []
    if len(run) == len(inline.children):
        return []
    # What links lead to needs a paragraph, even if that has no text.
    targets = _paragraph_of([Node("term")], paragraph) if inline.meta else []
    for target in targets:
        target.children[0].meta, target.hidden = inline.meta, False
    paragraph.left_out = not (parts := [*targets, *blocks, *_paragraph_of(run, paragraph)])
    return parts


def _paragraph_of(run: list[Node], whole: Node) -> list[Node]:
    """A paragraph of these nodes, without line breaks at its ends. None if nothing is left."""
    filled = [at for at, node in enumerate(run) if node.type not in _BREAKS and not _is_space(node)]
    if not filled:
        return []
    paragraph = replace(whole, hidden=False)
    inline = Node("inline", children=run[filled[0] : filled[-1] + 1], parent=paragraph)
    paragraph.children = [inline]
    for node in inline.children:
        node.parent = inline
    return [paragraph]


def _is_space(node: Node) -> bool:
    return node.type == "text" and not node.content.strip()


def write(node: Node, writer: Writer) -> str:
    """An image alone is a figure. In a list with no blank lines, a paragraph has no tag."""
    if not writer.screen and _leads_to_the_contents(node):
        return ""
    inside = writer.write(node.children)
    if not is_text(node):
        return f"<figure>{inside}</figure>\n"
    lead_in = ' class="lead-in"' if is_lead_in(node) else ""
    direction = ' dir="rtl"' if is_right_to_left(node) else ""
    return inside if node.hidden else f"<p{lead_in}{direction}>{inside}</p>\n"


def _leads_to_the_contents(paragraph: Node) -> bool:
    """Whether it is just a web page's “back to top”, which is of no use on paper."""
    parts = paragraph.children[0].children
    target = parts[0].meta.get("target") if len(parts) == 1 else None
    return bool(target and target.anchor == "_contents")


def run_together(blocks: Iterable[Node], writer: Writer) -> Markup:
    """Blocks as one run of text, each on a new line: for a footnote, or a card's headline."""
    lines = []
    for block in blocks:
        if block.type in (*lists.KINDS, "list_item"):
            bullet = "• " if block.type == "list_item" else ""
            lines.append(bullet + run_together(block.children, writer))
        else:
            lines.append(writer.write(block.children if is_text(block) else [block]))
    return Markup("<br>").join(filter(None, lines))
