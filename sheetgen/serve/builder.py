"""The process that makes the preview's PDFs. It stays warm, and drops its work when a newer request comes."""

import _thread
import contextlib
import gc
import importlib
import os
import queue
import signal
import tempfile
import threading
import time
import traceback
from multiprocessing.connection import Connection
from pathlib import Path
from types import FrameType

from sheetgen.model.problems import NOWHERE, InputError, Problem, Problems
from sheetgen.pdf.pango import NoPangoError
from sheetgen.pipeline.options import Options
from sheetgen.pipeline.plan import PARTS, Document, Plan
from sheetgen.pipeline.run import run
from sheetgen.pipeline.store import digest_of
from sheetgen.serve.messages import Failed, Found, Listed, News, Planned, Printed, Request
from sheetgen.serve.plans import plan_one_sheet, plan_preview, wanted_first

#: Seconds for which the server and the browser have the processor to themselves, to show the open sheet.
_PAUSE = 0.12


class _Outdated(BaseException):
    """Like KeyboardInterrupt, it passes through every `except Exception` of a layout in progress."""


def build_on_request(
    subject: Path, options: Options, requests: Connection, news: Connection
) -> None:
    # Ctrl-C reaches the whole process group, and the parent alone answers it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # WeasyPrint's copies of fonts then go with the preview's folder.
    tempfile.tempdir = str(options.output)
    with contextlib.suppress(NoPangoError):
        importlib.import_module("sheetgen.pdf.engine")
    with contextlib.suppress(BrokenPipeError):
        _Builder(subject, options, news).work(requests)


class _Builder:
    def __init__(self, subject: Path, options: Options, news: Connection) -> None:
        self.subject, self.options, self.news = subject, options, news
        self.inbox = queue.SimpleQueue[Request]()
        self.interruptible = False
        self.sheets: dict[str, Listed] = {}
        self.digests: dict[str, str] = {}

    def work(self, requests: Connection) -> None:
        signal.signal(signal.SIGTERM, self._interrupted)
        threading.Thread(target=self._listen, args=(requests,), daemon=True).start()
        while True:
            request = self.inbox.get()
            with contextlib.suppress(_Outdated):
                self.interruptible = True
                self._give_way()
                self._tell(Found(self._answer(request), finished=True))
                self.interruptible = False

    def _listen(self, requests: Connection) -> None:
        with contextlib.suppress(EOFError, OSError):
            while True:
                self.inbox.put(requests.recv())
                while not self.inbox.empty() and not requests.poll():
                    # Only runs our handler in the main thread, on Windows too; no signal is sent.
                    _thread.interrupt_main(signal.SIGTERM)
                    time.sleep(0.01)
        os._exit(0)

    def _interrupted(self, number: int, frame: FrameType | None) -> None:
        """An import that is cut short leaves its package broken, and a finalizer swallows exceptions."""
        codes = [caller.f_code for caller, _ in traceback.walk_stack(frame)]
        if not any(code.co_name in ("_find_and_load", "__del__") for code in codes):
            self._give_way()

    def _give_way(self) -> None:
        if self.interruptible and not self.inbox.empty():
            self.interruptible = False
            # Sweeping up half a booklet can wait until the open sheet is out.
            gc.freeze()
            raise _Outdated

    def _tell(self, news: News) -> None:
        """Half a message would garble all that follow."""
        self.interruptible = False
        self.news.send(news)
        if isinstance(news, Printed) and news.pdf:
            self.digests[news.output] = digest_of(news.pdf)
        self.interruptible = True
        self._give_way()

    def _answer(self, request: Request) -> list[Problem]:
        try:
            for output in filter(self.sheets.__contains__, request.wanted):
                self._make(plan_one_sheet(self.sheets[output], self.options), whole=False)
                time.sleep(_PAUSE)
            _sweep_up()
            plan = plan_preview(self.subject, self.options)
            planned = _planned(plan)
            self.sheets = {
                listed.output: listed for listed in planned.documents if listed.character
            }
            self._tell(planned)
            plan.documents = wanted_first(plan.documents, request.wanted or tuple(self.sheets)[:1])
            return self._make(plan, whole=True)
        except InputError as error:
            return list(error.problems)
        except OSError as error:
            # A file went away while it was being read; its going brings another request.
            return [
                Problem(
                    NOWHERE, "error", f"{error.filename or 'a file'}: {error.strerror or error}"
                )
            ]
        except Exception as error:
            if os.environ.get("SHEETGEN_DEBUG"):
                raise
            return [
                Problem(
                    NOWHERE,
                    "error",
                    f"this is a fault in sheetgen ({type(error).__name__}: {error})",
                )
            ]

    def _make(self, plan: Plan, *, whole: bool) -> list[Problem]:
        known, failed = len(plan.problems), set[str]()

        def publish(document: Document) -> None:
            nonlocal known
            new, known = Problems(plan.problems[known:]), len(plan.problems)
            path = Path(self.options.output, document.output)
            if new and whole:
                self._tell(Found(list(plan.problems)))
            if (
                new.has_errors
                or not path.exists()
                or (document.inputs and failed.issuperset(document.inputs))
            ):
                failed.add(document.output)
                self._tell(Failed(document.output))
            elif not document.output.startswith(PARTS):
                pdf = path.read_bytes()
                self._tell(
                    Printed(
                        document.output,
                        None if digest_of(pdf) == self.digests.get(document.output) else pdf,
                    )
                )

        return run(plan, publish).problems


def _sweep_up() -> None:
    """After an interrupted layout, which may also have left collection off."""
    gc.enable()
    if gc.get_freeze_count():
        gc.unfreeze()
        gc.collect()


def _planned(plan: Plan) -> Planned:
    documents = [
        Listed(d.output, d.label.character, d.label.source)
        for d in plan.documents
        if not d.output.startswith(PARTS)
    ]
    broken = {absence.source for absence in plan.failed_characters}
    trees = {
        folder for renderer in plan.renderers.values() for folder in renderer.game.real_folders
    }
    files = broken | {listed.source for listed in documents if listed.source}
    # A game that cannot be loaded is known only by its problems.
    files |= {Path(problem.place.file) for problem in plan.problems if problem.place != NOWHERE}
    return Planned(documents, list(plan.problems), broken, trees, files)
