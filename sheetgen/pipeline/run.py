"""Carries out a plan: skips what is unchanged, and makes the rest."""

import contextlib
import errno
import os
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from sheetgen.load.files import is_inside
from sheetgen.model.html_document import PAPER_NAMES
from sheetgen.model.problems import InputError, Place, in_order, input_error
from sheetgen.pdf.pango import NoPangoError
from sheetgen.pipeline.fingerprints import fingerprint
from sheetgen.pipeline.jobs import FinishedFile
from sheetgen.pipeline.pack_folders import write_notes
from sheetgen.pipeline.plan import PARTS, Document, Plan
from sheetgen.pipeline.report import Report
from sheetgen.pipeline.shares import in_shares
from sheetgen.pipeline.stamp import digest_of
from sheetgen.pipeline.store import OUTDATED, FoundFile, OutputFolder, RecordedFile, moved_to
from sheetgen.pipeline.upkeep import PackUpkeep
from sheetgen.pipeline.workers import Outcome, Workers, attempt

if TYPE_CHECKING:
    from sheetgen.pipeline.pool import ProcessPool

_PAGES_WORTH_A_PROCESS = 20
#: Their HTML is held in memory until it is written.
_PAGES_AT_ONCE = 200

#: Called as each document is done with, whether it was made, skipped or failed.
Progress = Callable[[Document], None]


def run(
    plan: Plan, progress: Progress = lambda document: None, pool: "ProcessPool | None" = None
) -> Report:
    """Makes a plan's documents, in the `pool` if one has been started for it.

    Where another run could use the same output folder, plan and run inside `lock.locked`.
    """
    return _Run(plan, progress, Workers(plan.options.jobs, pool)).report()


def _rendered(document: Document) -> tuple[str, Outcome]:
    """Returns the fingerprint and the outcome of a document that has no inputs."""
    try:
        job = document.job([])
    except InputError as error:
        return "", error
    return fingerprint(job), attempt(job)


class _Run:
    def __init__(self, plan: Plan, progress: Progress, workers: Workers) -> None:
        self.plan, self.progress, self.problems = plan, progress, plan.problems
        #: The outputs that have been neither made, nor kept, nor given up.
        self.pending = {document.output for document in plan.documents}
        self.folder = OutputFolder(Path(plan.options.output), self.pending)
        self.upkeep = PackUpkeep(plan, self.folder)
        self.workers = workers
        #: By each document's output: where its file went, and that file.
        self.places: dict[str, str] = {}
        self.made: dict[str, FinishedFile] = {}
        self.changed: set[str] = set()
        self.no_pango = False

    def report(self) -> Report:
        try:
            with self.problems, self._writing(""), self.workers:
                self.folder.sweep()
                self.upkeep.before_making()
                write_notes(self.plan)
                self._make_all()
                self.upkeep.after_making(self.places.values())
                return self._summary(finished=True)
        finally:
            # Losing the record costs only time.
            with contextlib.suppress(OSError):
                self.folder.save()
        return self._summary(finished=False)

    def _make_all(self) -> None:
        if not self.plan.options.pdf:
            self._make_web_pages()
        waiting = [document for document in self.plan.documents if document.output in self.pending]
        while self.pending:
            ready = (document for document in waiting if self.pending.isdisjoint(document.inputs))
            if not (document := next(ready, None)):
                self.workers.finish_one()
                continue
            waiting.remove(document)
            if not self._start(document):
                self._done(document)

    def _make_web_pages(self) -> None:
        """With no PDFs to keep the other cores busy, they render the characters' pages."""
        changed = []
        for document in self.plan.documents:
            if document.key and document.label.character:
                place = self.folder.destination(document.output)
                if self._reuse(document, self.upkeep.freshness.known(document, place), place):
                    self._done(document)
                else:
                    changed.append(document)
        for start in range(0, len(changed), _PAGES_AT_ONCE):
            batch = changed[start : start + _PAGES_AT_ONCE]
            count = min(self.workers.count, len(batch) // _PAGES_WORTH_A_PROCESS)
            shares = in_shares(lambda share: list(map(_rendered, share)), batch, count)
            # Closing ends the other processes, also if a file cannot be written.
            with contextlib.closing(shares):
                for document, result in zip(batch, chain.from_iterable(shares), strict=True):
                    self._finish(document, *result)

    def _start(self, document: Document) -> bool:
        """Gives the document's job to the workers. False if it needs none, or can have none."""
        freshness = self.upkeep.freshness
        place = self.folder.destination(document.output)
        if self._reuse(document, freshness.known(document, place), place):
            return False
        inputs = document.inputs_among(self.made, self.upkeep.others.values())
        job = None
        if inputs or not document.inputs:
            with self.problems:
                job = freshness.job(document, inputs)
        mark = fingerprint(job)
        if not job or self._reuse(document, mark, place) or (job.slow and self.no_pango):
            return False
        self.workers.submit(job, partial(self._finish, document, mark))
        return True

    def _reuse(self, document: Document, mark: str, place: str) -> bool:
        """Keeps the file from an earlier run if it has this fingerprint, and publishes it again."""
        found = self._earlier(place)
        # A document with a warning is made again: the cure may lie elsewhere, as in a new font.
        if not found or not found.untouched or found.warned or self.plan.options.force:
            return False
        if not mark or found.fingerprint != mark:
            return False
        if found.output != place:
            self.folder.move(found.output, place)
        elif place not in self.folder.record:
            self.folder.respell(place)
        self.folder.record[place] = self._row(document, mark, found.digest)
        self._accept(document, place, found.digest)
        return True

    def _finish(self, document: Document, mark: str, outcome: Outcome) -> None:
        self.problems.extend(outcome.problems)
        self.no_pango |= isinstance(outcome, NoPangoError)
        if not isinstance(outcome, InputError):
            digest = digest_of(outcome.data)
            place = self.folder.destination(document.output, digest, afresh=True)
            self._refuse_among_templates(self.folder.path / place)
            earlier = self._earlier(place)
            with self._writing(place):
                row = self._row(document, mark, digest)
                self.folder.write(place, outcome.data, row, warned=bool(outcome.problems))
                self._accept(document, place, digest)
                if not earlier or earlier.digest != digest:
                    self.changed.add(document.output)
        self._done(document)

    def _earlier(self, place: str) -> FoundFile | None:
        """The file that an earlier run wrote for this place, which may have been withdrawn."""
        return self.folder.find(place) or self.folder.find(moved_to(place, OUTDATED))

    def _row(self, document: Document, mark: str, digest: str) -> RecordedFile:
        source = self.folder.source_name(document.label.source) if document.label.source else ""
        return RecordedFile(digest, mark, document.key, source, self.plan.options.variant)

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
        papers = {PAPER_NAMES[renderer.paper] for renderer in plan.renderers.values()}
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
            papers=[plan.trim_size] if plan.trim_size else sorted(papers),
            remarks=list(dict.fromkeys([*plan.remarks, *advice])),
            problems=in_order(self.problems),
            ok=not any(problem.severity in failing for problem in self.problems),
            finished=finished,
        )
