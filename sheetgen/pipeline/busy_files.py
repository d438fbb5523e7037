"""Windows replaces or deletes no file that is open, as it is while our own threads read it."""

import contextlib
import sys
import time
from collections.abc import Callable

_RETRIES = 20 if sys.platform == "win32" else 0
_PAUSE = 0.025


def when_not_busy(change: Callable[[], object]) -> None:
    """Changes a file, waiting up to half a second for a reader or a virus scanner to close it."""
    for _ in range(_RETRIES):
        with contextlib.suppress(PermissionError):
            change()
            return
        time.sleep(_PAUSE)
    change()
