"""The editor's web server: GET shows pages and streams the state, and POST /do/NAME acts."""

import contextlib
import json
import os
import select
import socketserver
import time
import traceback
from collections.abc import Iterator
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from typing import Any
from urllib.parse import parse_qsl, unquote

from sheetgen.editing.remedies import sentence
from sheetgen.editing.splice import CannotSpliceError
from sheetgen.model import limits
from sheetgen.serve.actions import CHANGES, QUESTIONS
from sheetgen.serve.editor import Answer, Editor
from sheetgen.serve.folder import ChangedMeanwhileError, RefusedError
from sheetgen.serve.guard import Guard
from sheetgen.serve.layout_worker import as_input_error
from sheetgen.serve.printing import print_documents
from sheetgen.serve.rebuild import OpenDocument
from sheetgen.serve.replies import Reply, reply_to
from sheetgen.serve.state import news_between

_LOOPBACK = "127.0.0.1"
_PORTS_TRIED = 20
#: The largest picture, in Base64.
_LARGEST_REQUEST = limits.IMAGE_BYTES * 4 // 3 + 10_000
_HEADERS = {
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class EditorServer(socketserver.ThreadingTCPServer):
    """Serves an editor to this machine alone."""

    daemon_threads = True
    request_queue_size = 32
    # On Windows this would take a port that another program is using.
    allow_reuse_address = os.name != "nt"

    def __init__(self, editor: Editor, port: int) -> None:
        super().__init__((_LOOPBACK, port), _Handler)
        self.editor, self.guard = editor, Guard()
        self.port = self.server_address[1]
        self.url = f"http://{_LOOPBACK}:{self.port}/"


def listen(editor: Editor, port: int) -> EditorServer:
    """Listen on this port if it is free, else on one of the next, else on any."""
    for candidate in range(port, min(port + _PORTS_TRIED, 65536)):
        with contextlib.suppress(OSError):
            return EditorServer(editor, candidate)
    return EditorServer(editor, 0)


class _Handler(BaseHTTPRequestHandler):
    server: EditorServer
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """The terminal stays quiet."""

    def do_GET(self) -> None:
        path, _, query = self.path.partition("?")
        asked = dict(parse_qsl(query, errors="surrogateescape"))
        if not self.server.guard.may_read(self.headers, path):
            self._forbid()
        elif path == "/events":
            self._send_events(
                OpenDocument(asked.get("open", ""), asked.get("parts", "").split(","))
            )
        elif reply := reply_to(self.server.editor, unquote(path, errors="surrogateescape"), asked):
            self._send(reply)
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def do_POST(self) -> None:
        editor, name = self.server.editor, self.path.removeprefix("/do/")
        length = self.headers.get("Content-Length", "")
        if not self.server.guard.may_act(self.headers, self.path):
            self._forbid()
        elif name not in (*QUESTIONS, *CHANGES, "print"):
            self.send_error(HTTPStatus.NOT_FOUND)
        elif not length.isdecimal() or int(length) > _LARGEST_REQUEST:
            self.send_error(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        else:
            with self._answering_failure():
                request = json.loads(self.rfile.read(int(length)))
                if name == "print":
                    self._send_progress(request)
                elif name in QUESTIONS:
                    self._send_json(QUESTIONS[name](editor, **request))
                else:
                    with editor.folder.lock:
                        answer = CHANGES[name](editor, **request)
                    self._send_json(answer)

    @contextlib.contextmanager
    def _answering_failure(self) -> Iterator[None]:
        try:
            yield
        except ChangedMeanwhileError as error:
            self._send_json({"error": str(error)}, HTTPStatus.CONFLICT)
        except RefusedError as error:
            self._send_json({"error": str(error)}, HTTPStatus.BAD_REQUEST)
        except CannotSpliceError as error:
            self._send_json({"error": sentence(str(error))}, HTTPStatus.BAD_REQUEST)
        except Exception as error:
            if os.environ.get("SHEETGEN_DEBUG"):
                traceback.print_exc()
            problems = [each for each in as_input_error(error).problems if each.severity == "error"]
            said = " ".join(sentence(problem.message) for problem in problems[:3])
            self._send_json({"error": said}, HTTPStatus.BAD_REQUEST)

    def _forbid(self) -> None:
        reason = f"The editor answers only its own page, at {self.server.url}"
        self.send_error(HTTPStatus.FORBIDDEN, explain=reason)

    def _begin(self, headers: dict[str, str], status: HTTPStatus = HTTPStatus.OK) -> None:
        self.send_response(status)
        for name, value in (_HEADERS | headers).items():
            self.send_header(name, value)
        self.end_headers()

    def _send(self, reply: Reply, status: HTTPStatus = HTTPStatus.OK) -> None:
        headers = {
            "Content-Type": reply.media_type,
            "Content-Length": str(len(reply.body)),
            "Content-Security-Policy": reply.policy,
        }
        self._begin(headers, status)
        self.wfile.write(reply.body)

    def _send_json(self, answer: Answer, status: HTTPStatus = HTTPStatus.OK) -> None:
        self._send(Reply("application/json", json.dumps(answer).encode()), status)

    def _send_progress(self, request: dict[str, Any]) -> None:
        """Send a line for each document. Hanging up ends the work."""
        with contextlib.closing(print_documents(self.server.editor, **request)) as lines:
            self._begin({"Content-Type": "application/x-ndjson"})
            for line in lines:
                self.wfile.write(f"{json.dumps(line)}\n".encode())

    def _send_events(self, opened: OpenDocument) -> None:
        """Send the whole state, and then what changes in it, until the browser hangs up."""
        self._begin({"Content-Type": "text/event-stream"})
        self.wfile.write(b"retry: 1000\n\n")
        editor, version = self.server.editor, 0
        sent: dict[str, Any] = {}
        constant = {
            "token": self.server.guard.token,
            "canEdit": editor.folder.may_write(editor.subject),
            "isFolder": editor.subject.is_dir(),
            "options": {"paper": editor.options.paper, "large_print": editor.options.large_print},
        }
        with editor.preview.showing(opened):
            while not select.select([self.connection], [], [], 0)[0]:
                if snapshot := editor.preview.state.snapshot_after(version, 0.2):
                    version = snapshot["version"]
                    news, sent = news_between(sent, snapshot | constant), snapshot | constant
                    self.wfile.write(f"data: {json.dumps(news, default=vars)}\n\n".encode())
                    # A hundred unchanged sheets go by in a moment, and need no message each.
                    time.sleep(0.05)
