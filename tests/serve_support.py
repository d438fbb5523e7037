"""Runs `sheetgen serve` as a user does."""

import http.client
import io
import json
import os
import re
import signal
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager
from pathlib import Path

from tests.browser_support import PATIENCE
from tests.support import text_of, write

WINDOWS = sys.platform == "win32"


def _heed_ctrl_c():
    """A shell that runs tests in the background has them ignore it."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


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
            preexec_fn=None if WINDOWS else _heed_ctrl_c,
        )
        self.said = ""
        while not (address := re.search(r"http://127\.0\.0\.1:([0-9]+)/", self.said)):
            line = self.process.stdout.readline()
            assert line, self.said
            self.said += line
        self.url, self.port = address[0], int(address[1])

    def stop(self, how=signal.SIGINT):
        """To the whole group, as a terminal does. The output ends only when every process has."""
        if WINDOWS:  # Under Wine there is no console through which to send Ctrl-C.
            self.process.kill()
        else:
            os.killpg(self.process.pid, how)
        return self.process.communicate(timeout=PATIENCE)[0]


@contextmanager
def serving(*arguments, port=0, browser=None, **environment):
    flags = ["--port", port, *([] if browser else ["--no-open"])]
    server = Serving([*arguments, *flags], environment | {"BROWSER": browser or ""})
    try:
        yield server
    finally:
        rest = server.stop() if server.process.returncode is None else "Stopped.\n"
    assert rest == ("" if WINDOWS else "Stopped.\n"), rest


def save(path, text):
    """Replace a file in one step, so that the preview never reads it empty."""
    write(Path(path).with_name(".saving"), text).replace(path)


def get(server, path, host=None, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)
    connection.request("GET", path, headers=headers | ({"Host": host} if host else {}))
    with connection.getresponse() as response:
        return response.status, response.read()


def post(server, action, request, **headers):
    """Returns the status and the answer. Without `headers`, it asks as the page does."""
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)
    headers = headers or {"X-Token": next(states(server))["token"]}
    connection.request("POST", f"/do/{action}", json.dumps(request), headers)
    with connection.getresponse() as response:
        return response.status, response.read()


def text_at(server, output):
    status, pdf = get(server, f"/pdf/{output}")
    return text_of(io.BytesIO(pdf)) if status == 200 else ""


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def states(server, output=""):
    """What a browser with this document open is sent."""
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with opener.open(f"{server.url}events?open={output}", timeout=PATIENCE) as events:
        state, by_output = {}, {}
        for line in events:
            if line.startswith(b"data: "):
                news = json.loads(line.removeprefix(b"data: "))
                state |= news
                documents = news.get("documents", by_output.values())
                documents = [*documents, *news.get("changedDocuments", ())]
                by_output = {document["output"]: document for document in documents}
                yield state | {"documents": by_output}


def picture(page):
    """The address of the first page, once it is on the screen."""
    image = page.locator("#pages img").first
    eventually(lambda: image.evaluate("image => image.complete && image.naturalWidth"))
    return image.get_attribute("src")
