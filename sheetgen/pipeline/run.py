"""Carries out a plan: skips what is unchanged, makes the rest, and removes what no longer belongs."""

import errno
import os
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from sheetgen.load.files import is_inside
from sheetgen.model.html_document import PAPER_NAMES
from sheetgen.model.problems import InputError, Place, Problem, in_order, input_error
from sheetgen.pdf.pango import NoPangoError
from sheetgen.pipeline.fingerprints import fingerprint
from sheetgen.pipeline.jobs import FinishedFile
from sheetgen.pipeline.plan import PARTS, Document, Plan
from sheetgen.pipeline.store import OutputFolder, RecordedFile, digest_of
from sheetgen.pipeline.workers import Outcome, Workers

#: Called as each document is done with, whether it was made, skipped or failed.
Progress = Callable[[Document], None]


@dataclass
class Report:
    folder: Path
    #: Every file of the plan that is now up to date; `written` are those among them that changed.
    files: list[Path] = field(default_factory=list)
    written: list[Path] = field(default_factory=list)
    removed: list[Path] = field(default_factory=list)
    #: Old files that could not be made again.
    stale: list[Path] = field(default_factory=list)
    #: Characters, by name: those with a sheet, those whose sheet is new or changed, and those with errors.
    sheets: list[str] = field(default_factory=list)
    changed: list[str] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)
    papers: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    ok: bool = True
    #: False if a fault of the machine, such as a full disk, stopped the work.
    finished: bool = True


def run(
    plan: Plan, progress: Progress | None = None, cancelled: Callable[[], bool] = lambda: False
) -> Report:
    """Makes a plan's documents. It stops, unfinished, between two of them once `cancelled`."""
    return _Run(plan, progress or (lambda document: None), cancelled).report()


def _is_locked(path: Path, error: OSError) -> bool:
    """Whether the fault lies with this one file, so that the others can still be written."""
    return (
        isinstance(error, PermissionError)
        and os.access(path, os.F_OK)
        and os.access(path.parent, os.W_OK)
    )


class _Run:
    def __init__(self, plan: Plan, progress: Progress, cancelled: Callable[[], bool]) -> None:
        self.cancelled = cancelled
        self.plan, self.progress, self.problems = plan, progress, plan.problems
        self.store = OutputFolder(Path(plan.options.output))
        self.workers = Workers[tuple[Document, str]](plan.options.jobs)
        self.made: dict[str, FinishedFile] = {}
        self.pending: set[str] = set()
        self.changed: set[str] = set()
        self.removed: list[str] = []
        self.no_pango = self.finished = False
        self.protected = [
            folder for renderer in plan.renderers.values() for folder in renderer.templates.folders
        ]

    def report(self) -> Report:
        try:
            with self.problems:
                # First, so that not even an interrupted build leaves a new NPC among the players.
                self._remove_leftovers()
                self._make_all()
                self.finished = not self.cancelled()
        finally:
            self.workers.close()
            try:
                self.store.save()
            except OSError as error:
                if not self.problems.has_errors:
                    self.problems.extend(self._cannot_write("", error).problems)
        return self._summary()

    def _make_all(self) -> None:
        waiting = []
        for document in self.plan.documents:
            if self.cancelled():
                return
            if self.pending.isdisjoint(document.inputs):
                self._start(document)
            else:
                waiting.append(document)
                self.pending.add(document.output)
        while (waiting or self.workers.busy) and not self.cancelled():
            ready = next(
                (document for document in waiting if self.pending.isdisjoint(document.inputs)), None
            )
            if ready:
                waiting.remove(ready)
                self.pending.discard(ready.output)
                self._start(ready)
            else:
                self._finish(*self.workers.next_outcome())

    def _start(self, document: Document) -> None:
        known = None if self.plan.options.force else self.store.intact(document.output)
        if known and document.key and known.key == document.key:
            self._keep(document, known)
            return
        inputs = [self.made[output] for output in document.inputs if output in self.made]
        job = None
        if inputs or not document.inputs:
            with self.problems:
                job = document.job(inputs)
        if job is None or (job.slow and self.no_pango):
            self.progress(document)
            return
        mark = fingerprint(job)
        if known and known.fingerprint == mark:
            self._keep(document, known)
            return
        self.pending.add(document.output)
        for ticket, outcome in self.workers.submit((document, mark), job):
            self._finish(ticket, outcome)

    def _keep(self, document: Document, row: RecordedFile) -> None:
        source = self.store.source_name(document.label.source)
        self.store.written[document.output] = row._replace(key=document.key, source=source)
        self._done(document)

    def _finish(self, ticket: tuple[Document, str], outcome: Outcome) -> None:
        document, mark = ticket
        self.pending.discard(document.output)
        self.problems.extend(outcome.problems)
        if isinstance(outcome, InputError):
            self.no_pango |= isinstance(outcome, NoPangoError)
            self.progress(document)
            return
        path = self.store.folder / document.output
        if is_inside(path.parent, self.protected):
            raise input_error(
                Place(str(path)),
                "this would be written among a game's templates; choose another -o",
            )
        # A document with a warning is always made again: the cure may be outside its files, such as a new font.
        marks = ("", "") if outcome.problems else (mark, document.key)
        row = RecordedFile(
            digest_of(outcome.data),
            *marks,
            self.store.source_name(document.label.source),
            document.label.character,
        )
        try:
            if self.store.write(document.output, outcome.data, row):
                self.changed.add(document.output)
        except OSError as error:
            failure = self._cannot_write(document.output, error)
            if not _is_locked(path, error):
                raise failure from None
            self.problems.extend(failure.problems)
            self.progress(document)
            return
        self._done(document)

    def _done(self, document: Document) -> None:
        output = document.output
        self.made[output] = FinishedFile(
            self.store.written[output].digest, self.store.folder / output, document.label
        )
        self.progress(document)

    def _cannot_write(self, output: str, error: OSError) -> InputError:
        path = self.store.folder / output
        fix = (
            "close it if another program has it open"
            if _is_locked(path, error)
            else "choose another folder with -o"
        )
        fix = "free some space" if error.errno in (errno.ENOSPC, errno.EDQUOT) else fix
        return input_error(Place(str(path)), f"this cannot be written ({error.strerror}); {fix}")

    def _of_the_absent(self) -> list[str]:
        """Earlier sheets of the characters that have errors now, unless they have become NPCs."""
        sources = {
            self.store.source_name(absence.source)
            for absence in self.plan.failed_characters
            if not absence.npc
        }
        planned = {document.output for document in self.plan.documents}
        return [
            output
            for output, row in self.store.written.items()
            if row.source in sources
            and output not in planned
            and row.character not in self.plan.npcs
        ]

    def _remove_leftovers(self) -> None:
        keep = {document.output for document in self.plan.documents} | set(self._of_the_absent())
        for output in self.store.under(self.plan.owned):
            if output not in keep:
                self._remove(output)

    def _remove(self, output: str) -> None:
        place = Place(str(self.store.folder / output))
        try:
            if self.store.remove(output):
                self.removed.append(output)
            else:
                message = "this file no longer belongs here, but it was changed by hand, so it is kept; move it away"
                self.problems.warning(place, message)
        except OSError as error:
            self.problems.error(
                place, f"this old file cannot be removed ({error.strerror}); delete it"
            )

    def _summary(self) -> Report:
        plan, folder = self.plan, self.store.folder
        outputs = [
            document.output for document in plan.documents if not document.output.startswith(PARTS)
        ]
        failed = [
            output for output in outputs if output not in self.made and output in self.store.written
        ]
        # The PDF is what gets reprinted, so it alone decides whether a sheet changed.
        suffix = ".pdf" if plan.options.pdf and not self.no_pango else ".html"
        sheets = [
            document
            for document in plan.documents
            if document.label.character and document.output.endswith(suffix)
        ]
        advice = [sentence for output, sentence in plan.advice.items() if output in self.made]
        problems = in_order(self.problems)
        failing = ("error", "warning") if plan.options.strict else ("error",)
        return Report(
            folder,
            files=[folder / output for output in outputs if output in self.made],
            written=[folder / output for output in outputs if output in self.changed],
            removed=[folder / output for output in self.removed if not output.startswith(PARTS)],
            stale=[
                folder / output
                for output in (*self._of_the_absent(), *failed)
                if (folder / output).exists()
            ],
            sheets=[sheet.label.character for sheet in sheets if sheet.output in self.made],
            changed=[sheet.label.character for sheet in sheets if sheet.output in self.changed],
            missing=[absence.name or absence.source.name for absence in plan.failed_characters]
            + [sheet.label.character for sheet in sheets if sheet.output not in self.made],
            papers=sorted({PAPER_NAMES[renderer.paper] for renderer in plan.renderers.values()}),
            remarks=list(dict.fromkeys([*plan.remarks, *advice])),
            problems=problems,
            ok=not any(problem.severity in failing for problem in problems),
            finished=self.finished,
        )
