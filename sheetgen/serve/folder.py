"""Writes the user's files: whole or not at all, inside the served folder, over no other's edit."""

import contextlib
import os
import shutil
import threading
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from sheetgen.authoring.placing import unfinished_beside
from sheetgen.load.files import BUNDLED, is_inside, listing, read_bytes
from sheetgen.model import limits
from sheetgen.model.problems import NOWHERE
from sheetgen.model.text import fold
from sheetgen.pipeline.busy_files import when_not_busy

#: A deleted file is kept here too, so that it outlasts the editor's Undo.
TRASH = ".deleted"


class RefusedError(Exception):
    """What was asked is not done. The message says why, in a user's words."""


class ChangedMeanwhileError(RefusedError):
    """A file is no longer as it was when the edit began."""


class FileChange(NamedTuple):
    """A file's content before and after. None is no file."""

    path: Path
    before: bytes | None
    after: bytes | None


def content_of(path: Path) -> bytes | None:
    """A file's bytes, or None if there is no such file."""
    return read_bytes(path, limits.IMAGE_BYTES, NOWHERE) if os.path.lexists(path) else None


def free_name(folder: Path, stem: str, ending: str) -> Path:
    """A path whose stem no file in the folder has, in any letter case."""
    taken = {fold(path.name.removesuffix(path.suffix)) for path in listing(folder)}
    names = chain([stem], (f"{stem}-{number}" for number in count(2)))
    paths = (folder / f"{name}{ending}" for name in names)
    return next(path for path in paths if fold(path.stem) not in taken)


class ServedFolder:
    """The folder that `serve` was given, or that holds the one file that it was given."""

    def __init__(self, subject: Path, on_change: Callable[[Sequence[FileChange]], None]) -> None:
        self.path = subject if subject.is_dir() else subject.parent
        #: Held from reading a file until it is written.
        self.lock = threading.RLock()
        self._on_change = on_change
        self._steps: list[Sequence[FileChange]] = []

    def may_write(self, path: Path) -> bool:
        """Whether it really lies in the folder, once links are followed, and is not sheetgen's."""
        return is_inside(path, [self.path]) and not is_inside(path, [BUNDLED / "content"])

    def confine(self, path: Path) -> Path:
        """Returns the path, if it may be written."""
        if not self.may_write(path):
            raise RefusedError(f"{path} is not in the folder that the editor was started for.")
        return path

    def apply(self, *changes: FileChange) -> None:
        """Makes all the changes, or none."""
        with self.lock, contextlib.ExitStack() as way_back:
            for change in changes:
                self._replace(*change)
                way_back.callback(self._replace, change.path, change.after, change.before)
            way_back.pop_all()
            self._on_change(changes)

    def remember(self, *changes: FileChange) -> int:
        """Returns the number by which changes that have been made can be undone."""
        with self.lock:
            self._steps.append(changes)
            return len(self._steps) - 1

    def undo(self, step: int) -> None:
        """Takes back a step, unless one of its files has changed since."""
        changes = reversed(self._steps[step])
        self.apply(*(FileChange(path, after, before) for path, before, after in changes))

    def keep_in_trash(self, path: Path, content: bytes) -> None:
        """Keeps a copy of a file that is about to go."""
        self._replace(free_name(self.path / TRASH, path.stem, path.suffix), None, content)

    def _replace(self, path: Path, before: bytes | None, after: bytes | None) -> None:
        # Writing the file that a link leads to keeps the link.
        real = Path(os.path.realpath(self.confine(path)))
        self.confine(path.parent)

        def change() -> None:
            if content_of(path) != before:
                raise ChangedMeanwhileError(f"{path.name} has been changed meanwhile.")
            if after is None:
                path.unlink()
            else:
                unfinished.replace(real)

        try:
            with _written_beside(real, after or b"") as unfinished:
                when_not_busy(change)
        except OSError as error:
            raise RefusedError(f"{path.name} cannot be written: {error.strerror}.") from None


@contextlib.contextmanager
def _written_beside(path: Path, data: bytes) -> Iterator[Path]:
    """Provides a hidden file that is safely on the disk, with the permissions of `path`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = unfinished_beside(path)
    try:
        with unfinished.open("xb") as file:
            if path.exists():
                if not path.stat().st_mode & 0o200:
                    raise RefusedError(f"{path.name} is marked as read-only.")
                shutil.copymode(path, unfinished)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        yield unfinished
    finally:
        unfinished.unlink(missing_ok=True)
