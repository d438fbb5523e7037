"""A process pool that leaves nothing behind: no process, and no temporary file."""

import contextlib
import gc
import multiprocessing
import os
import signal
import tempfile
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

from sheetgen.model.problems import NOWHERE, input_error
from sheetgen.pipeline.cores import can_fork

_DIED = (
    "a worker process died, perhaps for lack of memory; "
    "run this again, with --jobs 1 if it happens twice"
)


@contextlib.contextmanager
def process_pool(count: int) -> Iterator[ProcessPoolExecutor]:
    """Provides `count` processes. Any exception ends them at once, with their work unfinished."""
    # Collecting would touch every object, and so copy all the memory that forked workers share.
    gc.freeze()
    others = set(multiprocessing.active_children())
    context = multiprocessing.get_context("fork" if can_fork() else "spawn")
    with (
        tempfile.TemporaryDirectory(prefix="sheetgen-", ignore_cleanup_errors=True) as scratch,
        ProcessPoolExecutor(count, context, _start_worker, (scratch,)) as pool,
    ):
        try:
            yield pool
        except BaseException as error:
            for process in set(multiprocessing.active_children()) - others:
                process.kill()
            # Before Python 3.11.5, the pool would wait for ever to send a job that nobody reads.
            pool._call_queue._reader.close()  # type: ignore[attr-defined]
            if isinstance(error, BrokenExecutor):
                raise input_error(NOWHERE, _DIED) from None
            raise
        finally:
            gc.unfreeze()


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
