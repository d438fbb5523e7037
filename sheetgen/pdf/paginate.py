"""Makes up a book's pages as a typesetter would, in the place of WeasyPrint's loop over pages.

Text fills the room that a picture is too tall for, a plate follows the page that mentions it, and
no chapter ends on a stray line. Each lays out only a few pages again, so the time stays linear.
"""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from weasyprint import layout
from weasyprint.formatting_structure.boxes import LineBox, ReplacedBox
from weasyprint.layout.page import remake_page

from sheetgen.pdf.flow import Flow, blocks_in, has_class, pixels, restyled, shrink_pictures

#: Shares of the height of a page's text: a gap that text should fill; one that a picture shrinks
#: into if no text can; and the tallest sidebar.
_GAP, _WIDE_GAP, _TALLEST_SIDEBAR = 0.1, 0.3, 0.55
#: The least that a chapter's last page should hold.
_SHORT_PAGE = 0.25
#: What each of the pages before it may be cut short by to that end, the least first.
_CUTS = (0.04, 0.08, 0.12, 0.17)
_PAGES_TO_CHANGE = 3
#: In CSS pixels: a picture's margins and caption.
_ROUND_A_PICTURE = 60
_PAGES_TO_A_REPORT = 100

_progress = logging.getLogger("sheetgen.progress")


class _Pending(NamedTuple):
    """What WeasyPrint carries from one page to the next, besides its `page_maker`."""

    footnotes: list[Any]
    reported_footnotes: list[Any]
    broken_out_of_flow: dict[Any, Any]


class _Gap(NamedTuple):
    """The room at the foot of a column, before a picture or a sidebar that did not fit."""

    flow: Flow
    upcoming: int
    obstacle: Any
    #: Of the height of the page's text.
    share: float


@contextmanager
def typesetting() -> Iterator[Callable[[], None]]:
    """Whatever is laid out meanwhile has its pages made up here.

    Yields a function to call once that is done, which frees memory for writing the file.
    """
    original, typesetter = layout.make_all_pages, _Typesetter()
    layout.make_all_pages = typesetter.make_all_pages
    try:
        yield typesetter.forget
    finally:
        layout.make_all_pages = original


class _Typesetter:
    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self.flows: list[Flow] = []
        self.context: Any = None
        self.root: Any = None
        self.html: Any = None
        self.pages: list[Any] = []
        #: As it was before each page.
        self.pending: list[_Pending] = []
        self.reported = 0

    def make_all_pages(self, context: Any, root: Any, html: Any, _: object) -> list[Any]:
        """WeasyPrint calls this again if a game's own CSS counts pages."""
        if not self.root:
            self.flows = _prepare(root)
            _drop_spare_styles(context.style_for.get_computed_styles())
        self.context, self.root, self.html = context, root, html
        self.pending = [_Pending(context.footnotes, [], {})]
        context.rendered_notes = []
        self.pages = []
        while not self.pages or context.page_maker[-1][0] or context.reported_footnotes:
            self._mend_ending(self._make_to_the_end(len(self.pages)))
        if self.reported:
            _progress.info("Writing %d pages.", len(self.pages))
        context.broken_out_of_flow.clear()
        return self.pages

    def _lay_out(self, index: int, root: Any) -> Any:
        """Lays out one page, and forgets any that came after it."""
        context, before = self.context, self.pending[index]
        context.footnotes = list(before.footnotes)
        context.reported_footnotes = list(before.reported_footnotes)
        context.broken_out_of_flow = dict(before.broken_out_of_flow)
        del context.page_maker[index + 1 :]
        context.page_maker[index][-1].update(
            content_changed=False, pages_wanted=False, anchors=[], content_lookups=[]
        )
        page, _ = remake_page(index, context, root, self.html)
        after = _Pending(context.footnotes, context.reported_footnotes, context.broken_out_of_flow)
        self.pages[index:], self.pending[index + 1 :] = [page], [after]
        if index >= self.reported + _PAGES_TO_A_REPORT:
            self.reported = index
            _progress.info("Laid out %d pages.", index)
        return page

    def _make(self, index: int, root: Any = None) -> None:
        """Makes a page of text, and then the plates that it mentions."""
        root = root or self.root
        if holder := _holder_on(self._lay_out(index, root)):
            while sidebar := self._tall_sidebar(index):
                holder.flow.set_in_the_text(sidebar)
                self._lay_out(index, root)
            for column in (0, -1):
                self._fill_gap(index, root, column)
        page = self.pages[index]
        plates = [box.plate for box in blocks_in(page) if hasattr(box, "plate")]
        for box in blocks_in(page):
            if has_class(box, "opener"):
                # The margins of left and right pages differ, and CSS cannot tell which this is.
                box.translate(dx=(page.margin_width() - box.width) / 2 - box.content_box_x())
        if plates and not _ink(page) and self._ends_chapter(index) and self._is_first(index):
            # Plates that have no text round them, like a frontispiece, take this page.
            makers = self.context.page_maker
            makers[index] = (*makers[index + 1][:2], *makers[index][2:])
            del self.pages[index:]
        for plate in plates:
            self._add_plate(plate)

    def _tall_sidebar(self, index: int) -> Any:
        page = self.pages[index]
        holder = _holder_on(page)
        for block in holder.flow.laid_out(holder):
            if has_class(block, "beside") and block.height > _TALLEST_SIDEBAR * page.height:
                return block.source()
        return None

    def _fill_gap(self, index: int, root: Any, column: int) -> None:
        """Lets the text that follows a picture pass it, if the picture did not fit the column."""
        if not (gap := self._gap(index, column)) or gap.share < _GAP:
            return
        flow, order = gap.flow, gap.flow.blocks
        if (trial := flow.with_text_first(gap.upcoming)) != order:
            flow.arrange(trial)
            holder = _holder_on(self._lay_out(index, root))
            text = trial[: flow.column_ends(holder)[column].upcoming]
            begun = text[: text.index(gap.obstacle)] if gap.obstacle in text else text
            passed = set(begun)
            flow.arrange([*begun, *(block for block in order if block not in passed)])
            if begun != order[: len(begun)]:
                flow.centre_if_alone(gap.obstacle)
            self._lay_out(index, root)
        if (gap := self._gap(index, column)) and gap.share > _WIDE_GAP:
            shrink_pictures(gap.obstacle, gap.share * self.pages[index].height - _ROUND_A_PICTURE)
            self._lay_out(index, root)

    def _gap(self, index: int, column: int) -> _Gap | None:
        page = self.pages[index]
        holder = _holder_on(page)
        ends = holder.flow.column_ends(holder)
        if not ends or ends[-1].upcoming == len(holder.flow.blocks) or self._ends_chapter(index):
            return None
        upcoming, bottom = ends[column]
        obstacle = holder.flow.obstacle(upcoming)
        share = (self.context.page_bottom - bottom) / page.height
        return _Gap(holder.flow, upcoming, obstacle, share) if obstacle else None

    def _add_plate(self, plate: Any) -> None:
        """Adds a page that holds the plate alone. The text then goes on where it broke off."""
        index, makers = len(self.pages), self.context.page_maker
        resumption, waiting = makers[index][:2], self.pending[index]
        makers[index] = (None, {"break": "page", "page": "plate"}, *makers[index][2:])
        self.pending[index] = _Pending([], [], {})
        self._lay_out(index, self.root.copy_with_children([plate]))
        for at in (index, index + 1):
            makers[at] = (*resumption, *makers[at][2:])
        self.pending[index + 1] = waiting
        self.context.reported_footnotes = waiting.reported_footnotes

    def _ends_chapter(self, index: int) -> bool:
        """Whether the text after this page starts a page of its own accord."""
        resume_at, next_page = self.context.page_maker[index + 1][:2]
        return not resume_at or next_page["break"] != "any"

    def _is_first(self, index: int) -> bool:
        return index == 0 or self._ends_chapter(index - 1)

    def _spill(self, index: int) -> float:
        """The share of a chapter's last page that is filled."""
        page = self.pages[index]
        if page.page_type.name == "sheet":
            return 1
        lowest = max((box.position_y + box.height for box in _ink(page)), default=0)
        return float((lowest - page.content_box_y()) / page.height)

    def _make_to_the_end(self, index: int, first_roots: Sequence[Any] = ()) -> list[int]:
        """Makes the rest of a chapter from this page on. Returns where its pages of text are."""
        made, roots = [index], iter(first_roots)
        self._make(index, next(roots, None))
        while not self._ends_chapter(made[-1]):
            made.append(len(self.pages))
            self._make(made[-1], next(roots, None))
        return made

    def _mend_ending(self, made: list[int]) -> None:
        """Spares a chapter a nearly empty last page, or else sends more lines over to that."""
        spill = self._spill(made[-1]) if len(made) > 1 else 1
        made = made[-_PAGES_TO_CHANGE - 1 :]
        if spill >= _SHORT_PAGE or self._close_up(made, spill):
            return
        for cut in _CUTS:
            if spill + cut * len(made) < _SHORT_PAGE:
                continue
            shorter, room = self.root.copy(), pixels(cut * self.pages[made[0]].height)
            shorter.style = restyled(shorter, padding_bottom=room, box_decoration_break="clone")
            last = self._make_to_the_end(made[0], [shorter] * (len(made) - 1))[-1]
            if last > made[-1]:  # Some block that cannot be split has cost a page.
                self._make_to_the_end(made[0])
            if last > made[-1] or self._spill(last) >= _SHORT_PAGE:
                return

    def _close_up(self, made: list[int], spill: float) -> bool:
        """Halves the room between the blocks of the last few pages, if that saves a page."""
        blocks: list[Any] = []
        for index in reversed(made):
            page = self.pages[index]
            if holder := _holder_on(page):
                blocks += holder.flow.laid_out(holder)
            gain = sum(max(block.margin_top, block.margin_bottom) for block in blocks) / 2
            if index != made[-1] and gain > spill * page.height:
                break
        if gain < spill * page.height / 2:
            return False
        styles = {block.source(): block.source().style for block in blocks}
        for block, style in styles.items():
            margins = {side: _halved(style[side]) for side in ("margin_top", "margin_bottom")}
            block.style = restyled(block, **margins)
        if self._make_to_the_end(index)[-1] < made[-1]:
            return True
        for block, style in styles.items():
            block.style = style
        self._make_to_the_end(index)
        return False


def _prepare(root: Any) -> list[Flow]:
    """Finds each chapter's text, and takes the plates out of it."""
    flows = []
    for box in list(blocks_in(root)):
        if has_class(box, "plate-place") and box.children:
            box.plate, box.children = box.children[0], []
        for child in box.children:
            is_text = has_class(child, "text") or has_class(child, "handout")
            if is_text and has_class(child, "prose") and _holds_blocks(child):
                flows.append(Flow(box, child))
                break
    return flows


def _drop_spare_styles(styles: dict[tuple[Any, str | None], Any]) -> None:
    """Every element has a style for each of these. The few boxes that need one have it by now."""
    for key in [key for key in styles if key[1] in ("marker", "footnote-call", "footnote-marker")]:
        del styles[key]


def _holds_blocks(box: Any) -> bool:
    return bool(box.children) and not isinstance(box.children[0], LineBox)


def _holder_on(page: Any) -> Any:
    """The page's copy of the box that holds a chapter, if it shows one."""
    return next((box for box in blocks_in(page) if hasattr(box, "flow") and box.children), None)


def _ink(page: Any) -> list[Any]:
    """Its lines and pictures, without the footnotes."""
    return [box for box in page.children[0].descendants() if isinstance(box, LineBox | ReplacedBox)]


def _halved(margin: Any) -> Any:
    return margin if margin == "auto" else margin._replace(value=margin.value / 2)
