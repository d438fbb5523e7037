"""The work that follows one save. A later save cancels it, between two pieces of work."""

import contextlib
import os
import threading
import time
import traceback
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from sheetgen.model.problems import NOWHERE, InputError, Problems
from sheetgen.pdf.pango import NoPangoError
from sheetgen.pipeline.fingerprints import fingerprint
from sheetgen.pipeline.jobs import FinishedFile
from sheetgen.pipeline.options import Options
from sheetgen.pipeline.plan import Document, Plan
from sheetgen.pipeline.stamp import digest_of
from sheetgen.serve.drafts import BookDraft
from sheetgen.serve.layout_worker import as_input_error
from sheetgen.serve.layouts import Layouts, SupersededError
from sheetgen.serve.plans import incomplete, one_book_job, plan_one_sheet, plan_preview
from sheetgen.serve.relisting import CharacterNews
from sheetgen.serve.shown_pages import MeasuredFile, measure_file
from sheetgen.serve.state import PreviewState
from sheetgen.serve.watcher import Watcher

#: Seconds for which the server and the browser have the processor, to show the open sheet.
_PAUSE = 0.12
#: Seconds without an edit of a character after which the pages that it shares are made again.
_BEFORE_THE_SHARED_PAGES = 8
#: Seconds without a save after which the whole of an open book follows its changed chapters.
_BEFORE_THE_WHOLE_BOOK = 0.8


class _PdfsImpossibleError(Exception):
    """Pango is missing, so web pages have to stand in."""


class RememberedPdf(NamedTuple):
    """A PDF, with the marks by which it is known to be up to date."""

    printed: MeasuredFile
    key: str
    fingerprint: str


class OpenDocument(NamedTuple):
    """What one browser shows."""

    output: str
    #: The names of the parts of a book that it has in view.
    parts: Sequence[str]


@dataclass
class Workspace:
    """What every rebuild of one preview shares."""

    subject: Path
    #: The options that the editor was started with.
    usual: Options
    #: Has the options and the loaded games. Any save but that of a character replaces it.
    warm: Plan
    state: PreviewState
    layouts: Layouts
    watcher: Watcher
    #: The latest first.
    open: list[OpenDocument] = field(default_factory=list)
    #: By output. One that has gone stays, and spares a layout when a mistake is put right.
    laid_out: dict[str, RememberedPdf] = field(default_factory=dict)
    #: The fonts that web pages and the form may ask for, by their files' names.
    fonts: dict[str, Path] = field(default_factory=dict)
    #: Until this time of the monotonic clock, the user is editing, and only open sheets are made.
    busy_until: float = 0
    #: The characters' files that were edited since they were listed, and whether anything else was.
    edited: set[Path] = field(default_factory=set)
    needs_listing: bool = True


class Rebuild:
    """Makes the open documents again, and then all the others."""

    def __init__(self, workspace: Workspace, wanted: Sequence[str]) -> None:
        self.superseded = threading.Event()
        self._workspace = workspace
        #: The outputs that browsers have open, the latest first.
        self.wanted = wanted
        #: The open books that have yet to be laid out whole, by output.
        self._drafts: dict[str, BookDraft] = {}
        self._planned: dict[str, Document] = {}
        #: Each output that has been dealt with, and its PDF unless it failed.
        self._done: dict[str, MeasuredFile | None] = {}

    def run(self) -> None:
        """Do the work, and report any failure as a problem."""
        with contextlib.suppress(SupersededError):
            try:
                problems = self._make_in_any_format()
            except Exception as error:
                if os.environ.get("SHEETGEN_DEBUG") and not self.superseded.is_set():
                    traceback.print_exc()
                problems = Problems(as_input_error(error).problems)
            with self._changing() as state:
                state.problems = list(problems)
                state.building = False

    def _make_in_any_format(self) -> Problems:
        try:
            self._make_open_sheets()
            self._draft_open_books()
            return self._make_all()
        except _PdfsImpossibleError:
            with self._changing() as state:
                state.has_pdfs = False
                self._workspace.warm = Plan(replace(self._workspace.warm.options, format="html"))
            return self._make_all()

    def _give_way(self) -> None:
        """Wait while the user is editing, and give up after a later save."""
        if self.superseded.wait(self._workspace.busy_until - time.monotonic()):
            raise SupersededError

    @contextlib.contextmanager
    def _changing(self) -> Iterator[PreviewState]:
        """Only the latest rebuild may change the state."""
        with self._workspace.state.changing():
            if self.superseded.is_set():
                raise SupersededError
            yield self._workspace.state

    def _make_open_sheets(self) -> None:
        for shown in map(self._workspace.state.documents.get, self.wanted):
            if shown and shown.label.source:
                plan = plan_one_sheet(shown.label, self._workspace.warm)
                for document in plan.documents:
                    self._make(plan, document, urgent=True)
                if self.superseded.wait(_PAUSE):
                    raise SupersededError

    def _draft_open_books(self) -> None:
        """Show their changed parts, and then wait a little for another save."""
        workspace = self._workspace
        for shown in map(workspace.state.documents.get, self.wanted):
            if not shown or not shown.waiting or not any(it.source for it in shown.printed.parts):
                continue
            if job := one_book_job(shown.label, workspace.warm.options, workspace.state.campaigns):
                draft = self._drafts[shown.label.pdf] = BookDraft(job, shown.printed.parts)
                if draft.is_changed():
                    workspace.layouts.make_way_for(job, self.superseded)
        quiet_from = 0.0
        while (has_drafted := self._draft_a_part()) or time.monotonic() < quiet_from:
            if has_drafted:
                quiet_from = time.monotonic() + _BEFORE_THE_WHOLE_BOOK
            elif self.superseded.wait(0.02):
                raise SupersededError

    def _draft_a_part(self) -> bool:
        """Lay out and show the part of an open book that needs it most. False if none does."""
        for output, draft in list(self._drafts.items()):
            tabs = [opened for opened in list(self._workspace.open) if opened.output == output]
            if not (part := draft.next_part({name for tab in tabs for name in tab.parts})):
                continue
            try:
                result = self._workspace.layouts.run(part.job, self.superseded, urgent=True)
            except InputError:
                # The whole book has the same error, and reports it.
                del self._drafts[output]
                continue
            draft.take(part, result)
            with self._changing() as state:
                if shown := state.documents.get(output):
                    shown.printed = shown.printed._replace(parts=tuple(draft.parts))
                    shown.stale = False
            return True
        return False

    def _relist_edited(self) -> bool:
        """Whether listing the edited characters again has made all that is on show up to date."""
        workspace = self._workspace
        with self._changing() as state:
            paths = list(workspace.edited)
            shown = [state.documents.get(output) for output in self.wanted]
            if workspace.needs_listing or not paths or any(not it or it.waiting for it in shown):
                return False
        for path in paths:
            news = CharacterNews(path, workspace.warm.games)
            with self._changing() as state:
                if not news.tell(state):
                    return False
                workspace.edited.discard(path)
        return True

    def _make_all(self) -> Problems:
        if self._relist_edited() and self.superseded.wait(_BEFORE_THE_SHARED_PAGES):
            raise SupersededError
        self._give_way()
        workspace = self._workspace
        plan, campaigns = plan_preview(
            workspace.subject, workspace.warm.options, self._give_way, workspace.usual
        )
        for renderer in plan.renderers.values():
            workspace.fonts.update({font.file_name: Path(font.path) for font in renderer.fonts})
        self._watch_sources_of(plan)
        with self._changing() as state:
            state.list_documents(plan)
            state.list_campaigns(campaigns)
            workspace.edited, workspace.needs_listing = set(), False
            lacking = incomplete(plan, [shown.label for shown in state.documents.values()])
            for output, shown in state.documents.items():
                shown.lacks = tuple(lacking.get(output, ()))
        self._planned = {document.output: document for document in plan.documents}
        self._done = {}
        # A browser that has yet to choose will open the first sheet.
        sheets = [document.output for document in plan.documents if document.label.source]
        wanted = self.wanted or sheets[:1]
        for document in sorted(plan.documents, key=lambda document: document.output not in wanted):
            self._give_way()
            is_drafted = document.output in self._drafts
            self._make(plan, document, urgent=document.output in wanted and not is_drafted)
            with self._changing() as state:
                state.problems = list(plan.problems)
        return plan.problems

    def _watch_sources_of(self, plan: Plan) -> None:
        folders = [folder for game in plan.renderers for folder in game.real_folders]
        files = {document.label.source for document in plan.documents}
        # A game or a character that cannot be loaded is known only by its problems.
        files |= {Path(problem.place.file) for problem in plan.problems if problem.place != NOWHERE}
        self._workspace.watcher.add(folders, filter(None, files))

    def _make(self, plan: Plan, document: Document, *, urgent: bool) -> MeasuredFile | None:
        """Make and show a document, after those that it builds on. None if any of them fails."""
        if document.output not in self._done:
            parts = [self._planned[output] for output in document.inputs]
            printed = None
            if all(self._make(plan, part, urgent=urgent) for part in parts):
                with plan.problems:
                    printed = self._lay_out(plan, document, parts, urgent)
            self._done[document.output] = printed
            self._drafts.pop(document.output, None)
            with self._changing() as state:
                if shown := state.documents.get(document.output):
                    shown.label = document.label
                    shown.finish(printed)
        return self._done[document.output]

    def _lay_out(
        self, plan: Plan, document: Document, parts: Sequence[Document], urgent: bool
    ) -> MeasuredFile:
        known = self._workspace.laid_out.get(document.output)
        if known and document.key and known.key == document.key:
            return known.printed
        job = document.job([self._as_file(part) for part in parts])
        mark = fingerprint(job)
        if known and known.fingerprint == mark:
            return known.printed
        try:
            result = self._workspace.layouts.run(
                job, self.superseded, urgent=urgent, meanwhile=self._draft_a_part
            )
        except NoPangoError:
            raise _PdfsImpossibleError from None
        Problems(result.problems).raise_errors()
        plan.problems.extend(result.problems)
        printed = measure_file(job, result)
        # A document with a warning is made again each time, since its lines may have moved.
        if not result.problems:
            self._workspace.laid_out[document.output] = RememberedPdf(printed, document.key, mark)
        return printed

    def _as_file(self, part: Document) -> FinishedFile:
        """A job reads the PDFs that it builds on from files."""
        printed = self._done[part.output] or MeasuredFile()
        path = Path(self._workspace.warm.options.output, digest_of(os.fsencode(part.output)))
        with self._changing():
            path.write_bytes(printed.data)
        return FinishedFile(printed.digest, path, part.label)
