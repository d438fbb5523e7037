"""The blocks of one chapter in WeasyPrint's box tree, which paginate.py may put in another order.

Layout works on copies of these boxes, which keep the `source` and the `flow` noted on them here.
Both are weak, so that finished pages do not keep the whole tree in memory.
"""

import weakref
from collections.abc import Iterator
from itertools import groupby, takewhile
from typing import Any, NamedTuple

from weasyprint.css.properties import Dimension
from weasyprint.formatting_structure.boxes import BlockBox, InlineBlockBox, ReplacedBox

#: More blocks than fill a page.
_AHEAD = 80
_AVOID = ("avoid", "avoid-page")


class ColumnEnd(NamedTuple):
    """Where a column, or a page of one column, breaks off."""

    #: The index of the first block that has not begun.
    upcoming: int
    #: In CSS pixels from the top of the page.
    bottom: float


def has_class(box: Any, name: str) -> bool:
    """Whether the box's element has this class."""
    return box.element is not None and name in box.element.get("class", "").split()


def blocks_in(box: Any) -> Iterator[Any]:
    """The block boxes inside this one, at any depth, without looking into lines or tables."""
    for child in box.children:
        if isinstance(child, BlockBox):
            yield child
            yield from blocks_in(child)


def restyled(box: Any, **properties: object) -> Any:
    """A copy of the box's style with other values, since boxes may share a style."""
    style = box.style.copy()
    style.update(properties)
    return style


def pixels(length: float) -> Any:
    """A length as a style holds it."""
    return Dimension(length, "px")


def _is_movable(block: Any) -> bool:
    if has_class(block, "note") and has_class(block, "short"):
        return any(isinstance(box, ReplacedBox) for box in block.descendants())
    return bool(block.element_tag == "figure" or has_class(block, "movable"))


def _holds_on(block: Any) -> bool:
    """Whether it stays with what follows, as a heading does."""
    if has_class(block, "wide") and block.children:
        return _holds_on(block.children[-1])
    return block.style["break_after"] in _AVOID


def _forces_no_break(block: Any) -> bool:
    return all(block.style[side] in ("auto", *_AVOID) for side in ("break_before", "break_after"))


class Flow:
    """A chapter's text. `holder` is the box round it, which also has the heading and the notes."""

    def __init__(self, holder: Any, text: Any) -> None:
        self._holder, self._text = holder, text
        holder.flow, holder.children = weakref.proxy(self), list(holder.children)
        self._start, self._count = holder.children.index(text), 1
        self.blocks: list[Any] = []
        self.arrange(list(text.children))

    def arrange(self, blocks: list[Any]) -> None:
        """Puts the blocks in this order.

        WeasyPrint can lose text round a `column-span`, so each run of columns gets its own box.
        """
        self.blocks, parts = blocks, []
        for block in blocks:
            block.source = weakref.ref(block)
        has_columns = self._text.style["column_count"] != "auto"
        runs = groupby(blocks, lambda block: has_columns and block.style["column_span"] == "all")
        for spans, run in runs:
            parts.append(self._text.copy_with_children(list(run)))
            if spans:
                parts[-1].style = restyled(self._text, column_count="auto", column_width="auto")
        self._holder.children[self._start : self._start + self._count] = parts
        self._count = len(parts)

    def _columns(self, part: Any) -> list[Any]:
        return [child for child in part.children if child.is_column] or [part]

    def _parts(self, holder: Any) -> list[Any]:
        return [part for part in holder.children if 0 <= part.index - self._start < self._count]

    def laid_out(self, holder: Any) -> list[Any]:
        """The blocks that a page shows, where `holder` is that page's copy of the holder."""
        columns = [column for part in self._parts(holder) for column in self._columns(part)]
        return [block for column in columns for block in column.children]

    def column_ends(self, holder: Any) -> list[ColumnEnd]:
        """The ends of the columns that stand lowest on a page."""
        if not (parts := self._parts(holder)):
            last = holder.children[-1]
            upcoming = 0 if last.index < self._start else len(self.blocks)
            return [ColumnEnd(upcoming, _bottom(last))]
        return [
            ColumnEnd(
                self.blocks.index(column.children[-1].source()) + 1,
                max(map(_bottom, column.children)),
            )
            for column in self._columns(parts[-1])
            if column.children
        ]

    def obstacle(self, index: int) -> Any:
        """The picture or sidebar that comes at this index, or after the headings there."""
        following = (block for block in self.blocks[index:] if not _holds_on(block))
        block = next(following, None)
        return block if block and _is_movable(block) else None

    def with_text_first(self, index: int) -> list[Any]:
        """The blocks, with the next text brought before the pictures and sidebars among it."""
        ahead = self.blocks[index : index + _AHEAD]
        ahead = list(takewhile(_forces_no_break, ahead))
        text = [block for block in ahead if not _is_movable(block)]
        is_its_title = len(text) > 1 and ahead[0] is text[0] and _holds_on(text[1])
        if is_its_title or all(map(_holds_on, text)):
            return self.blocks
        movable = [block for block in ahead if _is_movable(block)]
        return [*self.blocks[:index], *text, *movable, *self.blocks[index + len(ahead) :]]

    def centre_if_alone(self, block: Any) -> None:
        """Takes a picture or a sidebar from the side, if no text comes next to flow round it."""
        following = self.blocks[self.blocks.index(block) + 1 :][:1]
        if has_class(block, "beside") and not any(box.element_tag == "p" for box in following):
            block.style = restyled(block, float="none", margin_left="auto", margin_right="auto")

    def set_in_the_text(self, sidebar: Any) -> None:
        """Gives a sidebar the whole width, where it can be split over pages."""
        inner = next(box for box in sidebar.descendants() if isinstance(box, InlineBlockBox))
        index = self.blocks.index(sidebar)
        for block in inner.children:
            block.style = restyled(block, margin_top=pixels(9), margin_bottom=pixels(9))
        self.arrange([*self.blocks[:index], *inner.children, *self.blocks[index + 1 :]])


def shrink_pictures(block: Any, height: float) -> None:
    """Makes the block's pictures no taller than this."""
    for box in block.descendants():
        if isinstance(box, ReplacedBox):
            box.style = restyled(box, max_height=pixels(height))


def _bottom(box: Any) -> float:
    return float(box.border_box_y() + box.border_height())
