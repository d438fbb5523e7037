"""Runs `sheetgen serve` as a user does."""

import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from tests.browser_support import PATIENCE


class Serving:
    def __init__(self, arguments, environment):
        self.scratch = Path(".scratch").absolute()
        self.scratch.mkdir(exist_ok=True)
        self.process = subprocess.Popen(
            [sys.executable, "-m", "sheetgen", "serve", *map(str, arguments)],
            env={**os.environ, "TMPDIR": str(self.scratch), **environment},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,
            # A shell that runs tests in the background has them ignore Ctrl-C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        self.said = ""
        while not (address := re.search(r"http://127\.0\.0\.1:([0-9]+)/", self.said)):
            line = self.process.stdout.readline()
            assert line, self.said
            self.said += line
        self.url, self.port = address[0], int(address[1])

    def stop(self, how=signal.SIGINT):
        """As a terminal does it, to the whole group. The output ends only when every process has."""
        os.killpg(self.process.pid, how)
        return self.process.communicate(timeout=PATIENCE)[0]


@contextmanager
def serving(*arguments, port=0, browser=None):
    flags = ["--port", port, *([] if browser else ["--no-open"])]
    server = Serving([*arguments, *flags], {"BROWSER": browser} if browser else {})
    try:
        yield server
    finally:
        rest = server.stop() if server.process.returncode is None else "Stopped.\n"
    assert rest == "Stopped.\n"
