"""The preview's web server. No address is ever turned into a path: it has the shelf and a few files of ours."""

import contextlib
import errno
import json
import os
import re
import select
import socketserver
import time
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from urllib.parse import parse_qsl, unquote

from sheetgen.load import fonts
from sheetgen.pdf.pdfium import page_jpeg
from sheetgen.render.templates import OURS
from sheetgen.serve.preview import Preview

_LOOPBACK = "127.0.0.1"
#: Any port, so that a forwarded one works. Another name may be a web site's, pointed at this machine.
_OUR_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]+)?", re.IGNORECASE)
_PORTS_TRIED = 20
_WIDEST_PICTURE = 3000
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def _own_files() -> dict[str, tuple[str, bytes]]:
    faces = (*fonts.bundled(fonts.SANS), *fonts.bundled(fonts.SERIF))
    css = "\n".join(
        [
            *(font.rule("/fonts/") for font in faces),
            (OURS / "preview" / "page.css").read_text("utf-8"),
        ]
    )
    return {
        "/": ("text/html; charset=utf-8", (OURS / "preview" / "page.html").read_bytes()),
        "/serve.js": (
            "text/javascript; charset=utf-8",
            (OURS / "preview" / "page.js").read_bytes(),
        ),
        "/serve.css": ("text/css; charset=utf-8", css.encode()),
    } | {f"/fonts/{font.file_name}": ("font/ttf", Path(font.path).read_bytes()) for font in faces}


class Server(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 32
    # On Windows this would take a port that another program is using.
    allow_reuse_address = os.name != "nt"

    def __init__(self, preview: Preview, port: int) -> None:
        super().__init__((_LOOPBACK, port), _Handler)
        self.preview, self.files = preview, _own_files()
        self.port = self.server_address[1]
        self.url = f"http://{_LOOPBACK}:{self.port}/"


def listen(preview: Preview, port: int) -> Server:
    """On this port if it can be had, else on one of the next, else on any."""
    for candidate in range(port, min(port + _PORTS_TRIED, 65536)):
        try:
            return Server(preview, candidate)
        except OSError as error:
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise
    return Server(preview, 0)


class _Handler(BaseHTTPRequestHandler):
    server: Server
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """The terminal stays quiet."""

    def do_GET(self) -> None:
        path, _, query = self.path.partition("?")
        asked = dict(parse_qsl(query, errors="surrogateescape"))
        kind, _, output = unquote(path, errors="surrogateescape").removeprefix("/").partition("/")
        document = self.server.preview.shelf.find(output)
        if not _OUR_HOST.fullmatch(self.headers.get("Host", "")):
            self.send_error(
                HTTPStatus.FORBIDDEN, explain=f"The preview answers only at {self.server.url}"
            )
        elif path in self.server.files:
            self._send(*self.server.files[path])
        elif path == "/events":
            self._send_events(asked.get("open", ""))
        elif kind == "pdf" and document and document.pdf:
            self._send("application/pdf", document.pdf)
        elif (
            kind == "page"
            and document
            and 1 <= (page := _whole(asked.get("page"), 1)) <= len(document.pages)
        ):
            width = min(max(_whole(asked.get("width"), 1000), 100), _WIDEST_PICTURE)
            self._send("image/jpeg", page_jpeg(document.pdf, page - 1, width))
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def _begin(self, headers: dict[str, str]) -> None:
        self.send_response(HTTPStatus.OK)
        for name, value in (_HEADERS | headers).items():
            self.send_header(name, value)
        self.end_headers()

    def _send(self, media_type: str, body: bytes) -> None:
        self._begin({"Content-Type": media_type, "Content-Length": str(len(body))})
        self.wfile.write(body)

    def _send_events(self, output: str) -> None:
        """The whole state at each change, until the browser hangs up."""
        self._begin({"Content-Type": "text/event-stream"})
        self.wfile.write(b"retry: 1000\n\n")
        edition = 0
        with self.server.preview.showing(output):
            while not select.select([self.connection], [], [], 0)[0]:
                edition, state = self.server.preview.shelf.state_after(edition, 0.2)
                if state:
                    self.wfile.write(f"data: {json.dumps(state)}\n\n".encode())
                    # A hundred unchanged sheets go by in a moment, and need not be sent one by one.
                    time.sleep(0.05)


def _whole(text: str | None, default: int) -> int:
    return int(text) if text and re.fullmatch("[0-9]{1,6}", text) else default
