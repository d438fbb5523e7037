"""Notices saves. Folders are watched one by one, so that .git or a venv costs nothing."""

import contextlib
import os
import threading
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import watchfiles

from sheetgen.load.files import is_clutter

#: What sheetgen writes or never reads, and what other programs write all the time.
_NEVER_INPUT = (".pdf", ".log", ".out", ".tmp", ".swp", ".bak", ".pyc", ".part", ".crdownload")
_NOT_WATCHED = ("node_modules", "site-packages", "__pycache__")
#: Milliseconds of quiet that end a save, which an editor may do in several steps.
_QUIET = 10
_GAME_DEPTH = 20


class Watcher:
    """Calls `on_change` after each save, from the thread that calls `run`.

    That gets the paths that have changed, or none if they are not known.
    """

    def __init__(self, on_change: Callable[[set[Path]], None], ignored: Iterable[Path]) -> None:
        self.stopped = threading.Event()
        self._on_change = on_change
        self._ignored = {folder.resolve() for folder in ignored}
        #: What the editor has written, and has told of itself. None is a file that it deleted.
        self._expected: dict[Path, bytes | None] = {}
        #: Each folder, with how many levels under it are watched too.
        self._depths: dict[Path, int] = {}

    def add(self, trees: Iterable[Path], files: Iterable[Path]) -> None:
        """Watch whole folders, and the surroundings of single files.

        Nothing is ever taken off: a half-typed `extends` hides a folder that still matters.
        """
        depths = self._depths | {tree.resolve(): _GAME_DEPTH for tree in trees}
        for file in files:
            for folder in (file.parent.resolve(), file.resolve().parent):
                if _GAME_DEPTH not in map(depths.get, (folder, *folder.parents)):
                    # A lone character's portrait may be in a folder beside it.
                    depths[folder] = 1
        self._depths = depths

    def expect(self, path: Path, content: bytes | None) -> None:
        """Take no notice of a file for as long as it has this content."""
        self._expected[path.resolve()] = content

    def run(self) -> None:
        """Watch until `stopped` is set."""
        polling = None
        while not self.stopped.is_set():
            try:
                self._watch(polling)
            except (OSError, RuntimeError) as error:
                # Unless a folder has just gone, the system has run out of watches.
                if not isinstance(error, FileNotFoundError):
                    polling = True
                self.stopped.wait(0.1)

    def _roots(self) -> dict[Path, int]:
        return {folder: self._depths[folder] for folder in filter(os.path.isdir, self._depths)}

    def _watch(self, polling: bool | None) -> None:
        """Return when there are other folders to watch."""
        roots = self._roots()
        if not roots:
            raise FileNotFoundError
        folders = {found for root, depth in roots.items() for found in self._under(root, depth)}
        batches = watchfiles.watch(
            *folders,
            watch_filter=lambda _, name: self._matters(Path(name)),
            recursive=False,
            step=_QUIET,
            debounce=300,
            rust_timeout=100,
            yield_on_timeout=True,
            stop_event=self.stopped,
            force_polling=polling,
            ignore_permission_denied=True,
        )
        with contextlib.closing(batches):
            for number, changes in enumerate(batches):
                # The first call stands for whatever was saved while nothing watched.
                if number == 0:
                    self._on_change(set())
                elif paths := {Path(n) for _, n in changes if not self._is_expected(Path(n))}:
                    self._on_change(paths)
                moved = {Path(name) for kind, name in changes if kind != watchfiles.Change.modified}
                if moved & folders or any(map(os.path.isdir, moved)) or roots != self._roots():
                    return

    def _is_expected(self, path: Path) -> bool:
        with contextlib.suppress(OSError, KeyError):
            if self._expected[path] == (path.read_bytes() if path.exists() else None):
                return True
        self._expected.pop(path, None)
        return False

    def _matters(self, path: Path) -> bool:
        if is_clutter(path.name) or path.name in _NOT_WATCHED or path in self._ignored:
            return False
        return path.suffix.lower() not in _NEVER_INPUT

    def _under(self, folder: Path, depth: int) -> Iterator[Path]:
        yield folder
        with contextlib.suppress(OSError), os.scandir(folder) as entries:
            for entry in entries:
                if depth and entry.is_dir(follow_symlinks=False) and self._matters(Path(entry)):
                    yield from self._under(Path(entry), depth - 1)
