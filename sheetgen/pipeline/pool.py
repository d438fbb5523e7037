"""A process pool that leaves nothing behind: no process, and no temporary file.

`ProcessPoolExecutor` cannot be stopped safely: its workers share one pipe, so one that is killed
in the middle of a message can leave it waiting for ever. Here each worker has a pipe of its own,
which closes when the worker dies, and a thread of the parent waits on that.
"""

import contextlib
import gc
import multiprocessing
import os
import signal
import tempfile
import threading
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from queue import SimpleQueue
from typing import Any, TypeVar

from sheetgen.model.problems import NOWHERE, input_error
from sheetgen.pipeline.cores import can_fork

Result = TypeVar("Result")

_DIED = (
    "a worker process died, perhaps for lack of memory; "
    "run this again, with --jobs 1 if it happens twice"
)


class WorkerDiedError(Exception):
    """Is no `InputError`, so that nothing records it and goes on."""


class ProcessPool:
    """Calls functions in other processes."""

    def __init__(self, threads: ThreadPoolExecutor) -> None:
        self._threads = threads
        #: The pipes to the workers that have nothing to do.
        self.idle: SimpleQueue[Connection] = SimpleQueue()
        #: The workers that have not yet said that they are ready.
        self.starting: dict[Connection, BaseProcess] = {}

    def submit(self, function: Callable[..., Result], *arguments: object) -> Future[Result]:
        """Has the next idle worker call the function."""
        return self._threads.submit(self._call, function, arguments)

    def _call(self, function: Callable[..., Result], arguments: tuple[object, ...]) -> Any:
        pipe = self.idle.get()
        try:
            if worker := self.starting.pop(pipe, None):
                # On Windows, a pipe stays open if its worker dies before taking its end over.
                if pipe not in wait([pipe, worker.sentinel]):
                    pipe.close()
                pipe.recv()
            pipe.send((function, arguments))
            result, error = pipe.recv()
        except (EOFError, OSError):
            raise WorkerDiedError from None
        finally:
            self.idle.put(pipe)
        if error:
            raise error
        return result


@contextlib.contextmanager
def process_pool(count: int, prepare: Callable[[], None] | None = None) -> Iterator[ProcessPool]:
    """Provides `count` processes, each of which calls `prepare` first.

    Leaving `with` ends them at once, even if they are at work.
    """
    context: Any = multiprocessing.get_context("fork" if can_fork() else "spawn")
    with contextlib.ExitStack() as stack:
        # Collecting would touch every object, and so copy all the memory that forked workers share.
        gc.freeze()
        stack.callback(gc.unfreeze)
        folder = tempfile.TemporaryDirectory(prefix="sheetgen-", ignore_cleanup_errors=True)
        scratch = stack.enter_context(folder)
        pool = ProcessPool(stack.enter_context(ThreadPoolExecutor(count)))
        for _ in range(count):
            ours, theirs = context.Pipe()
            with theirs:
                arguments = (theirs, scratch, prepare)
                worker = context.Process(target=_work, args=arguments, daemon=True)
                worker.start()
            stack.callback(worker.join)
            stack.callback(worker.kill)
            pool.starting[ours] = worker
            pool.idle.put(ours)
        try:
            yield pool
        except WorkerDiedError:
            raise input_error(NOWHERE, _DIED) from None


def _work(pipe: Connection, scratch: str, prepare: Callable[[], None] | None) -> None:
    # Ctrl-C reaches the whole process group, and the parent alone answers it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # WeasyPrint copies fonts to a temporary folder, which an abrupt exit would leave behind.
    tempfile.tempdir = scratch
    gc.freeze()
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if prepare:
        prepare()
    # The pipe fails only once the parent is gone.
    with contextlib.suppress(EOFError, OSError):
        pipe.send("ready")
        while True:
            function, arguments = pipe.recv()
            pipe.send(_result_and_error(function, arguments))


def _result_and_error(
    function: Callable[..., object], arguments: tuple[object, ...]
) -> tuple[object, Exception | None]:
    try:
        return function(*arguments), None
    except Exception as error:
        # A traceback cannot be pickled.
        error.add_note(traceback.format_exc())
        return None, error


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
