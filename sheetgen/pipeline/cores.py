"""How many processes are worth starting."""

import os
import sys
import threading

#: A forked process starts at once. A spawned one has to import everything again.
FORKS = sys.platform == "linux"


def cores() -> int:
    """Returns how many processors this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def can_fork() -> bool:
    """A fork copies no threads, so locks that they hold would never be released."""
    return FORKS and threading.active_count() == 1
