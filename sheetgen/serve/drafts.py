"""Brings a book on screen up to date part by part, until the whole book has been laid out.

A part is laid out alone, with the page numbers that the other parts have on screen.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sheetgen.documents.book.jobs import BookJob, ExcerptJob
from sheetgen.documents.book.parts import BookPart, split_book
from sheetgen.pipeline.jobs import JobResult
from sheetgen.serve.shown_pages import ShownPart, pages_of, placings

#: How many parts that nobody looks at are laid out. One new footnote changes all later chapters.
_MOST_UNSEEN = 3
#: A part that is a larger share of the book would come hardly sooner than the whole.
_LARGEST_SHARE = 0.7


class NextPart(NamedTuple):
    """A part to lay out."""

    position: int
    job: ExcerptJob


class BookDraft:
    """The parts of a book after a save. Each starts with the pages that it had before."""

    def __init__(self, job: BookJob, shown: Sequence[ShownPart]) -> None:
        self._job = job
        self._wanted = split_book(job.page)
        self.parts = _earlier_parts(self._wanted, shown)
        self._unseen_left = _MOST_UNSEEN

    def is_changed(self) -> bool:
        """Whether any part on screen is from before the save."""
        return [part.source for part in self.parts] != self._wanted

    def next_part(self, in_view: Collection[str]) -> NextPart | None:
        """Choose what has changed in view, then elsewhere, and then what has moved in view."""
        changed, unseen, moved = [], [], []
        placed = placings(self._wanted, [part.pages for part in self.parts])
        for position, (shown, wanted) in enumerate(zip(self.parts, self._wanted, strict=True)):
            if len(wanted.page.html) > _LARGEST_SHARE * len(self._job.page.html):
                continue
            if shown.name not in in_view:
                if not shown.source or shown.source.page.html != wanted.page.html:
                    unseen.append(position)
            elif shown.source != wanted:
                changed.append(position)
            elif shown.placing != placed[position]:
                moved.append(position)
        if not changed and unseen and self._unseen_left:
            self._unseen_left -= 1
            changed = unseen
        if not changed and not moved:
            return None
        position = (changed or moved)[0]
        part = self._wanted[position]
        job = ExcerptJob(part.page, self._job.pitch, part.notes_before, placed[position])
        return NextPart(position, job)

    def take(self, done: NextPart, result: JobResult) -> None:
        """Put a part's new pages in the place of its old ones."""
        placed = zip(pages_of(result), result.places, strict=True)
        pages = [page for page, place in placed if place.part]
        self.parts[done.position] = ShownPart(pages, self._wanted[done.position], done.job.placing)


def _earlier_parts(wanted: Sequence[BookPart], shown: Sequence[ShownPart]) -> list[ShownPart]:
    """For each part, the one of its name; or else one in its position whose name has gone."""
    by_name = {part.name: part for part in shown}
    names = {part.name for part in wanted}
    renamed = {position: part for position, part in enumerate(shown) if part.name not in names}
    return [
        by_name.get(part.name) or renamed.get(position) or ShownPart(())
        for position, part in enumerate(wanted)
    ]
