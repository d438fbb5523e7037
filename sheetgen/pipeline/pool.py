"""A process pool that leaves nothing behind: no process, and no temporary file."""

import contextlib
import gc
import importlib
import multiprocessing
import os
import signal
import tempfile
import threading
from collections.abc import Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, ProcessPoolExecutor, wait

from sheetgen.model.problems import NOWHERE, input_error
from sheetgen.pdf.pango import NoPangoError
from sheetgen.pipeline.jobs import Job
from sheetgen.pipeline.workers import FORKS, Outcome, attempt


class WorkerPool:
    """Runs jobs in `count` other processes."""

    def __init__(self, count: int) -> None:
        # A fork copies no threads, so locks that they hold would never be released.
        forks = FORKS and threading.active_count() == 1
        if forks:
            # Once here, and not once in each worker. If Pango is missing, the first job says so.
            with contextlib.suppress(NoPangoError):
                importlib.import_module("sheetgen.pdf.engine")
        # Collecting would touch every object, and so copy all the memory that forked workers share.
        gc.freeze()
        self._others = set(multiprocessing.active_children())
        self._scratch = tempfile.TemporaryDirectory(prefix="sheetgen-", ignore_cleanup_errors=True)
        context = multiprocessing.get_context("fork" if forks else "spawn")
        self._executor = ProcessPoolExecutor(count, context, _start_worker, (self._scratch.name,))

    def submit(self, job: Job) -> Future[Outcome]:
        """Starts a job, or queues it."""
        with _reporting_deaths():
            return self._executor.submit(attempt, job)

    @staticmethod
    def first_done(futures: Iterable[Future[Outcome]]) -> tuple[Future[Outcome], Outcome]:
        """Waits for any of these jobs, and returns it with its outcome."""
        future = wait(futures, return_when=FIRST_COMPLETED).done.pop()
        with _reporting_deaths():
            return future, future.result()

    def close(self, *, abandon: bool) -> None:
        """Ends the processes: at once if their work is to be abandoned."""
        if abandon:
            for process in set(multiprocessing.active_children()) - self._others:
                process.kill()
        self._executor.shutdown(cancel_futures=True)
        self._scratch.cleanup()
        gc.unfreeze()


@contextlib.contextmanager
def _reporting_deaths() -> Iterator[None]:
    try:
        yield
    except BrokenExecutor:
        cause = "a worker process died, perhaps for lack of memory"
        fix = "run this again, with --jobs 1 if it happens twice"
        raise input_error(NOWHERE, f"{cause}; {fix}") from None


def _start_worker(scratch: str) -> None:
    # Ctrl-C reaches the whole process group, and the parent alone answers it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # WeasyPrint copies fonts to a temporary folder, which an abrupt exit would leave behind.
    tempfile.tempdir = scratch
    gc.freeze()
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
