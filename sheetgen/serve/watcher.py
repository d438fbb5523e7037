"""Notices saves. Folders are watched one by one, so that .git, a venv or a whole home folder cost nothing."""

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


class Watcher:
    def __init__(self, on_change: Callable[[], None], ignored: Path) -> None:
        self.on_change, self.ignored = on_change, ignored.resolve()
        self.stopped = threading.Event()
        self._trees: frozenset[Path] = frozenset()
        self._folders: frozenset[Path] = frozenset()

    def add(self, trees: Iterable[Path], files: Iterable[Path]) -> None:
        """Nothing is ever taken off: a half-typed `extends` hides a folder that still matters."""
        self._trees |= {tree.resolve() for tree in trees}
        folders = {
            folder for file in files for folder in (file.parent.resolve(), file.resolve().parent)
        }
        self._folders |= {
            folder for folder in folders if self._trees.isdisjoint((folder, *folder.parents))
        }

    def run(self) -> None:
        polling = None
        while not self.stopped.is_set():
            try:
                self._watch(polling)
            except FileNotFoundError:
                self.stopped.wait(0.1)
            except (OSError, RuntimeError):
                # The system has run out of watches.
                polling = True
                self.stopped.wait(0.1)

    def _roots(self) -> list[set[Path]]:
        return [set(filter(os.path.isdir, roots)) for roots in (self._trees, self._folders)]

    def _watch(self, polling: bool | None) -> None:
        """Returns when there are other folders to watch."""
        trees, beside = roots = self._roots()
        folders = {found for tree in trees for found in self._under(tree, 20)}
        # A lone character's portrait may be in a folder beside it.
        folders |= {found for folder in beside for found in self._under(folder, 1)}
        if not folders:
            raise FileNotFoundError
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
                if changes or number == 0:
                    self.on_change()
                paths = {
                    Path(name) for change, name in changes if change != watchfiles.Change.modified
                }
                if (
                    not folders.isdisjoint(paths)
                    or any(map(os.path.isdir, paths))
                    or roots != self._roots()
                ):
                    return

    def _matters(self, path: Path) -> bool:
        return not (
            is_clutter(path.name) or path.suffix.lower() in _NEVER_INPUT or path == self.ignored
        )

    def _under(self, folder: Path, depth: int) -> Iterator[Path]:
        yield folder
        with contextlib.suppress(OSError), os.scandir(folder) as entries:
            for entry in entries if depth else ():
                path = Path(entry.path)
                if (
                    entry.is_dir(follow_symlinks=False)
                    and entry.name not in _NOT_WATCHED
                    and self._matters(path)
                ):
                    yield from self._under(path, depth - 1)
