"""Runs jobs: here while there are few, and in a pool of processes once that pays."""

import contextlib
import gc
import importlib
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, wait
from typing import TYPE_CHECKING

from sheetgen.model.problems import InputError
from sheetgen.pdf.pango import NoPangoError
from sheetgen.pipeline.cores import FORKS, can_fork, cores
from sheetgen.pipeline.jobs import Job, JobResult

if TYPE_CHECKING:
    from sheetgen.pipeline.pool import ProcessPool

Outcome = JobResult | InputError
Receiver = Callable[[Outcome], None]

#: A spawned worker imports WeasyPrint, which takes four sheets' time.
_JOBS_WORTH_A_POOL = 2 if FORKS else 8


def load_engine() -> None:
    """Imports WeasyPrint ahead of the first job. If Pango is missing, that job says so."""
    with contextlib.suppress(NoPangoError):
        importlib.import_module("sheetgen.pdf.engine")


def attempt(job: Job) -> Outcome:
    """Runs a job, and returns its result or its error."""
    # Layout makes millions of objects that all live until the page is written.
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        return job.run()
    except InputError as error:
        return error
    finally:
        if job.slow:
            gc.collect(0)
        if was_collecting:
            gc.enable()


class Workers(contextlib.ExitStack):
    """Hands each job's outcome to its receiver, in any order. Leaving `with` ends the pool."""

    def __init__(self, count: int | None, pool: "ProcessPool | None" = None) -> None:
        super().__init__()
        self.count = count or (cores() if FORKS else 1)
        #: Jobs that wait to see whether enough come for a pool.
        self._held: list[tuple[Job, Receiver]] = []
        self._running: dict[Future[Outcome], Receiver] = {}
        self._pool = pool

    def submit(self, job: Job, receive: Receiver) -> None:
        """Takes a job. It waits while enough is queued, so that memory does not grow."""
        if not job.slow or self.count == 1:
            receive(attempt(job))
            return
        self._held.append((job, receive))
        if not self._pool and len(self._held) >= _JOBS_WORTH_A_POOL:
            from sheetgen.pipeline.pool import process_pool

            if can_fork():
                # Once here, and not once in each worker.
                load_engine()
            self._pool = self.enter_context(process_pool(self.count))
        while self._pool and self._held:
            job, receive = self._held.pop(0)
            self._running[self._pool.submit(attempt, job)] = receive
        while len(self._running) > 3 * self.count:
            self.finish_one()

    def finish_one(self) -> None:
        """Waits for any job, and hands its outcome over."""
        if self._held:
            job, receive = self._held.pop(0)
            receive(attempt(job))
        else:
            future = wait(self._running, return_when=FIRST_COMPLETED).done.pop()
            receive = self._running.pop(future)
            receive(future.result())
