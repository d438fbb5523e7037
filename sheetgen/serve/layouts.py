"""Lays out the preview's PDFs in two warm processes, so that a long book holds up no open page.

A layout is never interrupted. Whoever waits for it may give up; it then runs to its end, unless
its process is needed for something else and is replaced.
"""

import contextlib
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path

from sheetgen.documents.book.jobs import ExcerptJob
from sheetgen.model.problems import NOWHERE, input_error
from sheetgen.pipeline.jobs import Job, JobResult
from sheetgen.pipeline.workers import Outcome

#: A layout that ends within this many seconds is waited for, since a new process takes longer.
_SHORT_LAYOUT = 0.3
#: The same for a chapter. Its process has the book's styles, fonts and pictures ready for the next.
_CHAPTER_LAYOUT = 1.5
_DIED = "the process that lays out pages died, perhaps for lack of memory; save a file to try again"


class SupersededError(Exception):
    """A later save has made this work needless."""


def start_module(name: str, scratch: Path) -> "subprocess.Popen[bytes]":
    """Run one of our modules in a process of its own, with pipes to and from it."""
    # WeasyPrint's copies of fonts go in TMPDIR, and so are removed with the preview's folder.
    settings = {"TMPDIR": str(scratch), "PYTHONPATH": os.pathsep.join(sys.path)}
    return subprocess.Popen(
        [sys.executable, "-P", "-m", name],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | settings,
        # Ctrl-C reaches the terminal's whole group, and the preview alone should answer it.
        start_new_session=True,
    )


class LayoutProcess:
    """Runs one job at a time, and remembers the last job and its outcome."""

    def __init__(self, scratch: Path) -> None:
        self._scratch = scratch
        self._start()

    def _start(self) -> None:
        self.job: Job | None = None
        self.outcome: Future[Outcome] | None = None
        self._thread = ThreadPoolExecutor(1)
        self._process = start_module("sheetgen.serve.layout_worker", self._scratch)

    def begin(self, job: Job) -> None:
        """Start on a job, in a new process if this one has died."""
        if self._process.poll() is not None:
            self.restart()
        self.job = job
        self.outcome = self._thread.submit(self._exchange, job)

    def is_free(self, seconds: float = 0) -> bool:
        """Say whether it has no job, after waiting this long for one to end."""
        return not self.outcome or bool(wait([self.outcome], seconds).done)

    def restart(self) -> None:
        """Replace the process, and drop its job."""
        self.stop()
        self._start()

    def give_up(self) -> None:
        """End the process if it is at work. The next job starts another."""
        if self.outcome and not self.outcome.done():
            self._process.kill()
            wait([self.outcome])

    def stop(self) -> None:
        """End the process, whatever it is doing."""
        self._process.kill()
        self._thread.shutdown()
        self._process.communicate()

    def _exchange(self, job: Job) -> Outcome:
        assert self._process.stdin and self._process.stdout
        with contextlib.suppress(OSError, EOFError, pickle.UnpicklingError):
            pickle.dump(job, self._process.stdin)
            self._process.stdin.flush()
            outcome: Outcome = pickle.load(self._process.stdout)
            return outcome
        self._process.kill()
        self._process.wait()
        self.job = None
        return input_error(NOWHERE, _DIED)


class Layouts:
    """One process for the documents that are open in a browser, and one for all the others."""

    def __init__(self, scratch: Path) -> None:
        self._front = LayoutProcess(scratch)
        self._back = LayoutProcess(scratch)
        self._lock = threading.Lock()

    def run(
        self,
        job: Job,
        superseded: threading.Event,
        *,
        urgent: bool,
        meanwhile: Callable[[], object] = lambda: None,
    ) -> JobResult:
        """Wait for a job's result. Raises its InputError, or gives up once `superseded`.

        While a job that is not urgent runs, `meanwhile` is called often, and may run urgent ones.
        """
        with self._lock:
            if superseded.is_set():
                raise SupersededError
            outcome = self._process_for(job, urgent).outcome
        assert outcome
        while not superseded.is_set():
            if wait([outcome], 0.02).done:
                if isinstance(result := outcome.result(), JobResult):
                    return result
                raise result
            if not urgent:
                meanwhile()
        raise SupersededError

    def make_way_for(self, book: Job, superseded: threading.Event) -> None:
        """Drop any other job that is not urgent, so that it takes no time from the open page."""
        with self._lock:
            if not superseded.is_set() and self._back.job != book:
                self._back.give_up()

    def stop(self) -> None:
        """End both processes."""
        with self._lock:
            self._front.stop()
            self._back.stop()

    def _process_for(self, job: Job, urgent: bool) -> LayoutProcess:
        if not urgent and self._front.job == job and not self._front.is_free():
            self._front, self._back = self._back, self._front
        for process in (self._front, self._back):
            if process.job == job:
                return process
        process = self._front if urgent else self._back
        is_chapter = isinstance(process.job, ExcerptJob)
        if not process.is_free(_CHAPTER_LAYOUT if is_chapter else _SHORT_LAYOUT):
            process.restart()
            if urgent and self._back.is_free():
                # The other is warm already.
                self._front, self._back = self._back, self._front
                process = self._front
        process.begin(job)
        return process
