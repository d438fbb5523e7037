"""A layout process: pickled jobs come in on stdin, and their outcomes go out on stdout."""

import pickle
import signal
import sys

from sheetgen.model.problems import NOWHERE, InputError, input_error
from sheetgen.pipeline.workers import attempt, load_engine


def as_input_error(error: Exception) -> InputError:
    """Word any failure as a problem, since the preview has to outlive it."""
    if isinstance(error, InputError):
        return error
    if isinstance(error, OSError):
        # A file went away while it was being read. Its going starts another rebuild.
        return input_error(NOWHERE, f"{error.filename or 'a file'}: {error.strerror or error}")
    return input_error(NOWHERE, f"this is a fault in sheetgen ({type(error).__name__}: {error})")


def main() -> None:
    """Run jobs until the preview closes the pipe."""
    # On Windows, Ctrl-C reaches every process of the console.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    outcomes = sys.stdout.buffer
    sys.stdout = sys.stderr
    load_engine()
    while sys.stdin.buffer.peek():  # type: ignore[union-attr]
        try:
            outcome = attempt(pickle.load(sys.stdin.buffer))
        except Exception as error:
            outcome = as_input_error(error)
        pickle.dump(outcome, outcomes)
        outcomes.flush()


if __name__ == "__main__":
    main()
