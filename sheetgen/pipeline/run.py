"""Carries out a plan: skips what is unchanged, and makes the rest."""

import contextlib
import errno
import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from sheetgen.load.files import is_inside
from sheetgen.model.html_document import PAPER_NAMES
from sheetgen.model.problems import InputError, Place, in_order, input_error
from sheetgen.pdf.pango import NoPangoError
from sheetgen.pipeline.fingerprints import fingerprint
from sheetgen.pipeline.jobs import FinishedFile, JobResult
from sheetgen.pipeline.pack_folders import write_note
from sheetgen.pipeline.plan import PARTS, Document, Plan
from sheetgen.pipeline.report import Report as Report
from sheetgen.pipeline.stamp import digest_of
from sheetgen.pipeline.store import OUTDATED, OutputFolder, RecordedFile, moved_to
from sheetgen.pipeline.upkeep import PackUpkeep
from sheetgen.pipeline.workers import Outcome, Workers

#: Called as each document is done with, whether it was made, skipped or failed.
Progress = Callable[[Document], None]


def run(
    plan: Plan, progress: Progress | None = None, cancelled: Callable[[], bool] = lambda: False
) -> Report:
    """Makes a plan's documents. It stops, unfinished, between two of them once `cancelled`.

    Where another run could use the same output folder, plan and run inside `lock.locked`.
    """
    return _Run(plan, progress or (lambda document: None), cancelled).report()


class _Ticket(NamedTuple):
    document: Document
    fingerprint: str


class _Run:
    def __init__(self, plan: Plan, progress: Progress, cancelled: Callable[[], bool]) -> None:
        self.plan, self.progress, self.cancelled = plan, progress, cancelled
        self.problems = plan.problems
        outputs = [document.output for document in plan.documents]
        self.folder = OutputFolder(Path(plan.options.output), outputs)
        self.upkeep = PackUpkeep(plan, self.folder)
        self.workers = Workers[_Ticket](plan.options.jobs)
        #: By each document's output: where its file went, and that file.
        self.places: dict[str, str] = {}
        self.made: dict[str, FinishedFile] = {}
        self.pending: set[str] = set()
        self.changed: set[str] = set()
        self.no_pango = False

    def report(self) -> Report:
        finished = False
        try:
            with self.problems, self._writing(""):
                self.folder.sweep()
                self.upkeep.before_making()
                for root, game in self.plan.owned.items():
                    if self.plan.documents or (self.folder.path / root).exists():
                        write_note(self.folder.path / root, game)
                self._make_all()
                if not self.cancelled():
                    self.upkeep.after_making(self.places.values())
                    finished = True
        finally:
            self.workers.close()
            # Losing the record costs only time.
            with contextlib.suppress(OSError):
                self.folder.save()
        return self._summary(finished)

    def _make_all(self) -> None:
        waiting = []
        for document in self.plan.documents:
            if self.cancelled():
                return
            self.pending.add(document.output)
            if self._is_ready(document):
                self._start(document)
            else:
                waiting.append(document)
        while (waiting or self.workers.busy) and not self.cancelled():
            if ready := next(filter(self._is_ready, waiting), None):
                waiting.remove(ready)
                self._start(ready)
            else:
                self._finish(*self.workers.next_outcome())

    def _is_ready(self, document: Document) -> bool:
        return self.pending.isdisjoint(document.inputs)

    def _start(self, document: Document) -> None:
        freshness = self.upkeep.freshness
        place = self.folder.destination(document.output)
        if self._reuse(_Ticket(document, freshness.known(document, place)), place):
            return
        inputs = document.inputs_among(self.made, self.upkeep.others.values())
        job = None
        if inputs or not document.inputs:
            with self.problems:
                job = freshness.job(document, inputs)
        ticket = _Ticket(document, fingerprint(job) if job else "")
        if self._reuse(ticket, place):
            return
        if job is None or (job.slow and self.no_pango):
            self._done(document)
            return
        for finished in self.workers.submit(ticket, job):
            self._finish(*finished)

    def _reuse(self, ticket: _Ticket, place: str) -> bool:
        """Keeps the file from an earlier run if it is up to date, and publishes it again."""
        found = self.folder.find(place) or self.folder.find(moved_to(place, OUTDATED))
        # A document with a warning is made again: the cure may lie elsewhere, as in a new font.
        if not found or not found.untouched or found.warned or self.plan.options.force:
            return False
        if not ticket.fingerprint or found.fingerprint != ticket.fingerprint:
            return False
        if found.output != place:
            self.folder.move(found.output, place)
        self.folder.record[place] = self._row(ticket, found.digest)
        self._accept(ticket.document, place, found.digest)
        self._done(ticket.document)
        return True

    def _finish(self, ticket: _Ticket, outcome: Outcome) -> None:
        self.problems.extend(outcome.problems)
        self.no_pango |= isinstance(outcome, NoPangoError)
        if not isinstance(outcome, InputError):
            self._write(ticket, outcome)
        self._done(ticket.document)

    def _write(self, ticket: _Ticket, result: JobResult) -> None:
        document, digest = ticket.document, digest_of(result.data)
        place = self.folder.destination(document.output, digest, afresh=True)
        self._refuse_among_templates(self.folder.path / place)
        earlier = self.folder.find(place) or self.folder.find(moved_to(place, OUTDATED))
        with self._writing(place):
            self.folder.write(place, result.data, self._row(ticket, digest), bool(result.problems))
            self._accept(document, place, digest)
            if not earlier or earlier.digest != digest:
                self.changed.add(document.output)

    def _row(self, ticket: _Ticket, digest: str) -> RecordedFile:
        source = ticket.document.label.source
        name = self.folder.source_name(source) if source else ""
        variant = self.plan.options.variant
        return RecordedFile(digest, ticket.fingerprint, ticket.document.key, name, variant)

    def _accept(self, document: Document, place: str, digest: str) -> None:
        path = self.folder.path / place
        self.places[document.output] = place
        self.made[document.output] = FinishedFile(digest, path, document.label)
        if place != document.output:
            self.problems.note(
                Place(str(self.folder.path / document.output)),
                f"this is not as sheetgen wrote it, so it is kept; the new one is {path.name}",
            )

    def _done(self, document: Document) -> None:
        self.pending.discard(document.output)
        self.progress(document)

    def _refuse_among_templates(self, path: Path) -> None:
        for renderer in self.plan.renderers.values():
            if renderer.templates.folders and is_inside(path.parent, renderer.templates.folders):
                message = "this would be written among a game's templates; choose another -o"
                raise input_error(Place(str(path)), message)

    @contextlib.contextmanager
    def _writing(self, output: str) -> Iterator[None]:
        """Reports a fault that lies with one file, and stops the run for any other."""
        try:
            yield
        except OSError as error:
            path = self.folder.path / output
            place, cause = Place(str(path)), f"this cannot be written ({error.strerror})"
            is_open = isinstance(error, PermissionError) and os.path.isfile(path)  # noqa: PTH113
            if is_open and os.access(path.parent, os.W_OK):
                self.problems.error(place, f"{cause}; close it if another program has it open")
            elif error.errno in (errno.ENOSPC, errno.EDQUOT):
                raise input_error(place, f"{cause}; free some space") from None
            else:
                raise input_error(place, f"{cause}; choose another folder with -o") from None

    def _stale(self) -> list[str]:
        """Earlier files of the documents that failed, and of the characters that have errors."""
        plan, folder = self.plan, self.folder
        broken = {folder.source_name(each.source) for each in plan.failed_characters}
        outputs = [output for output, row in folder.record.items() if row.source in broken]
        outputs += [document.output for document in plan.documents]
        current = {*self.places, *self.places.values()}
        stale = [output for output in outputs if output not in current and output in folder.record]
        return [
            output for output in dict.fromkeys(stale + self.upkeep.stale) if folder.find(output)
        ]

    def _paths(self, outputs: Iterable[str]) -> list[Path]:
        return [self.folder.path / output for output in outputs if not output.startswith(PARTS)]

    def _summary(self, finished: bool) -> Report:
        plan = self.plan
        made = [document.output for document in plan.documents if document.output in self.made]
        # The PDF is what gets reprinted, so it alone decides whether a sheet changed.
        suffix = ".pdf" if plan.options.pdf and not self.no_pango else ".html"
        sheets = {
            document.output: document.label.character
            for document in plan.documents
            if document.label.character and document.output.endswith(suffix)
        }
        missing = [failed.name or failed.source.name for failed in plan.failed_characters]
        missing += [name for output, name in sheets.items() if output not in self.made]
        advice = [sentence for output, sentence in plan.advice.items() if output in self.made]
        failing = ("error", "warning") if plan.options.strict else ("error",)
        return Report(
            self.folder.path,
            files=self._paths(self.places[output] for output in made),
            written=self._paths(self.places[output] for output in made if output in self.changed),
            removed=self._paths(self.upkeep.removed),
            stale=[path for path in self._paths(self._stale()) if path.suffix in (".pdf", ".html")],
            sheets=[name for output, name in sheets.items() if output in self.made],
            changed=[name for output, name in sheets.items() if output in self.changed],
            missing=missing,
            papers=sorted({PAPER_NAMES[renderer.paper] for renderer in plan.renderers.values()}),
            remarks=list(dict.fromkeys([*plan.remarks, *advice])),
            problems=in_order(self.problems),
            ok=not any(problem.severity in failing for problem in self.problems),
            finished=finished,
        )
