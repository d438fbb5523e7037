"""Keeps the shelf up to date with the user's files, and leaves no process or file behind."""

import contextlib
import multiprocessing
import signal
import tempfile
import threading
from collections.abc import Iterator
from dataclasses import replace
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path

from sheetgen.model.problems import NOWHERE, Problem
from sheetgen.pipeline.options import Options
from sheetgen.serve.builder import build_on_request
from sheetgen.serve.messages import Found, Planned, Request
from sheetgen.serve.state import PreviewState
from sheetgen.serve.watcher import Watcher

_DIED = "the process that lays out pages died, perhaps for lack of memory; save a file to try again"


@contextlib.contextmanager
def previewing(subject: Path, options: Options) -> Iterator["Preview"]:
    with tempfile.TemporaryDirectory(prefix="sheetgen-", ignore_cleanup_errors=True) as folder:
        preview = Preview(subject, replace(options, output=folder, format="pdf", jobs=1))
        try:
            preview.start()
            yield preview
        finally:
            preview.stop()


class Preview:
    def __init__(self, subject: Path, options: Options) -> None:
        self.subject, self.options = subject, options
        self.shelf = PreviewState(subject.resolve().name)
        self._watcher = Watcher(self._rebuild, Path(options.output))
        self._watching = threading.Thread(target=self._watcher.run, daemon=True)
        self._builder: tuple[BaseProcess, Connection] | None = None
        self._open: list[str] = []
        self._lock = threading.RLock()

    def start(self) -> None:
        if self.subject.is_dir():
            self._watcher.add([self.subject], [])
        else:
            self._watcher.add([], [self.subject])
        # The builder inherits this, so that Ctrl-C while it starts up prints no traceback.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            self._requests()
        finally:
            signal.signal(signal.SIGINT, handler)
        self._watching.start()

    def stop(self) -> None:
        self._watcher.stopped.set()
        if self._watching.is_alive():
            self._watching.join()
        with self._lock:
            if self._builder:
                self._builder[0].kill()
                self._builder[0].join()

    @contextlib.contextmanager
    def showing(self, output: str) -> Iterator[None]:
        """While a browser has a document open, it is built first."""
        with self._lock:
            self._open.insert(0, output)
            document = self.shelf.find(output)
            if document.waiting if document else output:
                self._request()
        try:
            yield
        finally:
            with self._lock:
                self._open.remove(output)

    def _rebuild(self) -> None:
        self.shelf.expect_changes()
        self._request()

    def _request(self) -> None:
        # If the builder has just died, `_receive` says so.
        with self._lock, contextlib.suppress(OSError):
            if not self._watcher.stopped.is_set():
                self._requests().send(Request(tuple(dict.fromkeys(filter(None, self._open)))))

    def _requests(self) -> Connection:
        if not self._builder:
            # A fork would copy locks that the server's threads hold.
            context = multiprocessing.get_context("spawn")
            (their_requests, requests), (news, their_news) = (
                context.Pipe(False),
                context.Pipe(False),
            )
            arguments = (self.subject, self.options, their_requests, their_news)
            # It ends by itself when its requests' pipe closes.
            process = context.Process(target=build_on_request, args=arguments, daemon=True)
            process.start()
            self._builder = process, requests
            their_requests.close()
            their_news.close()
            threading.Thread(target=self._receive, args=(news,), daemon=True).start()
        return self._builder[1]

    def _receive(self, pipe: Connection) -> None:
        with contextlib.suppress(EOFError, OSError), pipe:
            while True:
                news = pipe.recv()
                self.shelf.take(news)
                if isinstance(news, Planned):
                    self._watcher.add(news.trees, news.files)
        with self._lock:
            self._builder = None
            self.shelf.take(Found([Problem(NOWHERE, "error", _DIED)], finished=True))
