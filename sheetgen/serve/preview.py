"""Keeps the preview's state up to date with the user's files, and leaves nothing behind."""

import contextlib
import tempfile
import threading
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal

from sheetgen.load.games import Games
from sheetgen.pipeline.options import Options
from sheetgen.pipeline.plan import Plan
from sheetgen.serve.folder import FileChange
from sheetgen.serve.layouts import Layouts
from sheetgen.serve.rebuild import OpenDocument, Rebuild, Workspace
from sheetgen.serve.state import PreviewState
from sheetgen.serve.watcher import Watcher

#: Seconds after a tap in which another is likely.
_BETWEEN_TAPS = 0.8


class Preview:
    """Previews a folder or a file: each save starts a rebuild, and cancels the one before."""

    def __init__(self, subject: Path, options: Options) -> None:
        self.state = PreviewState(subject.resolve().name)
        self._scratch = tempfile.TemporaryDirectory(prefix="sheetgen-", ignore_cleanup_errors=True)
        self.scratch = folder = Path(self._scratch.name)
        warm = Plan(replace(options, output=folder, format="pdf"))
        self._watcher = Watcher(self._saved_elsewhere, ignored=[folder, subject / Options.output])
        self._workspace = Workspace(
            subject, options, warm, self.state, Layouts(folder), self._watcher
        )
        self.fonts = self._workspace.fonts
        self._latest = Rebuild(self._workspace, ())
        if subject.is_dir():
            self._watcher.add([subject], [])
        else:
            self._watcher.add([], [subject])
        self._watching = threading.Thread(target=self._watcher.run, daemon=True)
        self._watching.start()

    def close(self) -> None:
        """Cancel all work, end the layout processes, and remove the temporary files."""
        with self.state.changing():
            self._watcher.stopped.set()
            self._latest.superseded.set()
        self._watching.join()
        self._workspace.layouts.stop()
        self._scratch.cleanup()

    @contextlib.contextmanager
    def showing(self, opened: OpenDocument) -> Iterator[None]:
        """While a browser has a document open, it is made first."""
        with self.state.changing():
            self._workspace.open.insert(0, opened)
            shown = self.state.documents.get(opened.output)
            is_late = self.state.building and (not shown or shown.waiting)
            if is_late and opened.output not in ("", *self._latest.wanted):
                self._rebuild()
        try:
            yield
        finally:
            with self.state.changing():
                self._workspace.open.remove(opened)

    @property
    def games(self) -> Games:
        """The games as they are now, which stay loaded while only characters are edited."""
        return self._workspace.warm.games

    def give_way(self) -> None:
        """The user is editing, so all but the open sheet can wait a moment."""
        self._workspace.busy_until = time.monotonic() + _BETWEEN_TAPS

    def show_on(self, paper: Literal["a4", "letter"] | None) -> None:
        """Lay every page out on this paper from now on, or with None on its usual one."""
        workspace = self._workspace
        with self.state.changing():
            options = replace(workspace.warm.options, paper=paper or workspace.usual.paper)
            if options != workspace.warm.options:
                workspace.warm = Plan(options)
                self._saved()

    def written(self, changes: Sequence[FileChange]) -> None:
        """Follow the editor's own changes at once, and not again when the watcher sees them."""
        for change in changes:
            self._watcher.expect(change.path, change.after)
        self._saved([change.path for change in changes])

    def _saved_elsewhere(self, paths: set[Path]) -> None:
        """The watcher has real paths, where the lists may have relative ones."""
        listed = [Path(each.file) for each in self.state.characters]
        names = {path.name for path in paths}
        edited = [file for file in listed if file.name in names and file.resolve() in paths]
        self._saved(edited if len(edited) == len(paths) else ())

    def _saved(self, files: Sequence[Path] = ()) -> None:
        """Without `files`, anything may have changed. Editing characters leaves games loaded."""
        is_edit = all(
            len(self.state.characters_in(str(file))) == 1 and file.is_file() for file in files
        )
        characters = files if is_edit else ()
        with self.state.changing():
            self.state.saves += 1
            self._workspace.edited.update(characters)
            if not characters:
                self._workspace.needs_listing = True
                self.state.rule_changes += 1
                self._workspace.warm = Plan(self._workspace.warm.options)
                self._workspace.busy_until = 0
            self.state.building = True
            for shown in self.state.documents.values():
                shown.waiting |= not characters or shown.label.source in (None, *characters)
            self._rebuild()

    def _rebuild(self) -> None:
        if not self._watcher.stopped.is_set():
            self._latest.superseded.set()
            outputs = (opened.output for opened in self._workspace.open if opened.output)
            self._latest = Rebuild(self._workspace, list(dict.fromkeys(outputs)))
            threading.Thread(target=self._latest.run, daemon=True).start()
