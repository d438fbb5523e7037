"""Runs jobs: here while there are few, and in a pool of processes once that pays."""

import gc
import os
import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING, Generic, TypeVar

from sheetgen.model.problems import InputError
from sheetgen.pipeline.jobs import Job, JobResult

if TYPE_CHECKING:
    from concurrent.futures import Future

    from sheetgen.pipeline.pool import WorkerPool

T = TypeVar("T")
Outcome = JobResult | InputError

#: A forked worker starts at once. A spawned one imports WeasyPrint, which takes four sheets' time.
FORKS = sys.platform == "linux"
_JOBS_WORTH_A_POOL = 2 if FORKS else 8


def cores() -> int:
    """Returns how many processors this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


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


class Workers(Generic[T]):
    """Each job carries a ticket, and each outcome comes back with its ticket, in any order."""

    def __init__(self, count: int | None) -> None:
        self.count = count or (cores() if FORKS else 1)
        self._held: list[tuple[T, Job]] = []
        self._running: dict[Future[Outcome], T] = {}
        self._pool: WorkerPool | None = None

    def submit(self, ticket: T, job: Job) -> Iterator[tuple[T, Outcome]]:
        """Takes a job, and yields what has finished.

        It waits while enough is queued, so that memory does not grow with the batch.
        """
        if not job.slow or self.count == 1:
            yield ticket, attempt(job)
            return
        self._held.append((ticket, job))
        if self._pool is None and len(self._held) >= _JOBS_WORTH_A_POOL:
            from sheetgen.pipeline.pool import WorkerPool

            self._pool = WorkerPool(self.count)
        if self._pool:
            self._running |= {self._pool.submit(job): ticket for ticket, job in self._held}
            self._held.clear()
            while len(self._running) > 3 * self.count:
                yield self.next_outcome()

    @property
    def busy(self) -> bool:
        """Whether any outcome is still to come."""
        return bool(self._held or self._running)

    def next_outcome(self) -> tuple[T, Outcome]:
        """Waits for any job to finish."""
        if self._pool is None:
            ticket, job = self._held.pop(0)
            return ticket, attempt(job)
        future, outcome = self._pool.first_done(self._running)
        return self._running.pop(future), outcome

    def close(self) -> None:
        """Ends the pool, and with it any unfinished job."""
        if self._pool:
            self._pool.close(abandon=self.busy)
