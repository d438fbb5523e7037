"""The preview's web server. No address is turned into a path: all that it serves is in memory."""

import contextlib
import json
import os
import re
import select
import socketserver
import time
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote

from sheetgen.load import fonts
from sheetgen.pdf.pdfium import page_jpeg
from sheetgen.render.templates import OURS
from sheetgen.serve.preview import Preview

_LOOPBACK = "127.0.0.1"
#: Any port, so that a forwarded one works. Another name may be a web site's, pointed at us.
_OUR_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]+)?", re.IGNORECASE)
_PORTS_TRIED = 20
_WIDEST_PICTURE = 3000
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class _Reply(NamedTuple):
    media_type: str
    body: bytes


def _page_files() -> dict[str, _Reply]:
    """The page itself, with its script, styles and fonts, by address."""
    folder = OURS / "preview"
    faces = (*fonts.bundled(fonts.SANS), *fonts.bundled(fonts.SERIF))
    font_rules = "".join(font.rule("/fonts/") for font in faces).encode()
    files = {
        "/": _Reply("text/html; charset=utf-8", (folder / "page.html").read_bytes()),
        "/page.js": _Reply("text/javascript; charset=utf-8", (folder / "page.js").read_bytes()),
        "/page.css": _Reply("text/css", font_rules + (folder / "page.css").read_bytes()),
    }
    for font in faces:
        files[f"/fonts/{font.file_name}"] = _Reply("font/ttf", Path(font.path).read_bytes())
    return files


class PreviewServer(socketserver.ThreadingTCPServer):
    """Serves a preview to this machine alone."""

    daemon_threads = True
    request_queue_size = 32
    # On Windows this would take a port that another program is using.
    allow_reuse_address = os.name != "nt"

    def __init__(self, preview: Preview, port: int) -> None:
        super().__init__((_LOOPBACK, port), _Handler)
        self.preview = preview
        self.files = _page_files()
        self.port = self.server_address[1]
        self.url = f"http://{_LOOPBACK}:{self.port}/"


def listen(preview: Preview, port: int) -> PreviewServer:
    """Listen on this port if it is free, else on one of the next, else on any."""
    for candidate in range(port, min(port + _PORTS_TRIED, 65536)):
        with contextlib.suppress(OSError):
            return PreviewServer(preview, candidate)
    return PreviewServer(preview, 0)


class _Handler(BaseHTTPRequestHandler):
    server: PreviewServer
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """The terminal stays quiet."""

    def do_GET(self) -> None:
        path, _, query = self.path.partition("?")
        asked = dict(parse_qsl(query, errors="surrogateescape"))
        if not _OUR_HOST.fullmatch(self.headers.get("Host", "")):
            reason = f"The preview answers only at {self.server.url}"
            self.send_error(HTTPStatus.FORBIDDEN, explain=reason)
        elif path == "/events":
            self._send_events(asked.get("open", ""))
        elif reply := self.server.files.get(path) or self._document(path, asked):
            self._begin({"Content-Type": reply.media_type, "Content-Length": str(len(reply.body))})
            self.wfile.write(reply.body)
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def _document(self, path: str, asked: dict[str, str]) -> _Reply | None:
        """Answer /pdf/OUTPUT with a PDF, and /page/OUTPUT with a picture of one of its pages."""
        form, _, output = unquote(path, errors="surrogateescape").removeprefix("/").partition("/")
        shown = self.server.preview.state.documents.get(output)
        if not shown or not (printed := shown.printed).pdf:
            return None
        if form == "pdf":
            return _Reply("application/pdf", printed.pdf)
        page = _whole_number(asked.get("page", ""), 1)
        if form == "page" and 1 <= page <= len(printed.page_sizes):
            width = min(max(_whole_number(asked.get("width", ""), 1000), 100), _WIDEST_PICTURE)
            return _Reply("image/jpeg", page_jpeg(printed.pdf, page - 1, width))
        return None

    def _begin(self, headers: dict[str, str]) -> None:
        self.send_response(HTTPStatus.OK)
        for name, value in (_HEADERS | headers).items():
            self.send_header(name, value)
        self.end_headers()

    def _send_events(self, output: str) -> None:
        """Send the whole state at each change, until the browser hangs up."""
        self._begin({"Content-Type": "text/event-stream"})
        self.wfile.write(b"retry: 1000\n\n")
        version = 0
        with self.server.preview.showing(output):
            while not select.select([self.connection], [], [], 0)[0]:
                if snapshot := self.server.preview.state.snapshot_after(version, 0.2):
                    version = snapshot["version"]
                    self.wfile.write(f"data: {json.dumps(snapshot)}\n\n".encode())
                    # A hundred unchanged sheets go by in a moment, and need no message each.
                    time.sleep(0.05)


def _whole_number(text: str, default: int) -> int:
    return int(text) if re.fullmatch("[0-9]{1,6}", text) else default
