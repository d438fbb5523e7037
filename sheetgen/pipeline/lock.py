"""Keeps two runs into one output folder apart."""

import contextlib
import os
from collections.abc import Callable, Iterator
from pathlib import Path

from filelock import FileLock, Timeout


@contextlib.contextmanager
def locked(output: str | Path, before_waiting: Callable[[], None] = lambda: None) -> Iterator[None]:
    """Holds the output folder. Take it before reading any source, so that the last run is newest.

    The system releases it if the process is killed.
    """
    path = Path(output, ".sheetgen.lock")
    is_new = not os.path.lexists(output)
    lock = FileLock(path)
    # If the folder cannot be written, the run will say so, with a fix.
    with contextlib.suppress(OSError):
        try:
            lock.acquire(blocking=False)
        except Timeout:
            before_waiting()
            lock.acquire()
    try:
        yield
    finally:
        lock.release()
        # A run that has written nothing leaves no folder behind.
        with contextlib.suppress(OSError):
            if is_new and list(path.parent.iterdir()) in ([], [path]):
                path.unlink(missing_ok=True)
                path.parent.rmdir()
