"""The output folder. Only a file that is still as sheetgen wrote it is replaced or removed.

Each document shows that by its stamp. The record beside them spares work, and vouches for the
files that have no stamp: fonts, and those of the first release.
"""

import contextlib
import glob
import json
import os
import shutil
from collections.abc import Collection, Iterator
from functools import cache, partial
from itertools import count
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from sheetgen.model.text import fold
from sheetgen.pipeline.busy_files import when_not_busy
from sheetgen.pipeline.stamp import digest_of, split_stamp, stamp_for, with_stamp

RECORD = ".sheetgen.json"
#: In a pack: what is published, and where a file goes that may no longer be.
PUBLISHED = "players/"
OUTDATED = "gm/outdated/"
CHANGED_BY_HAND = "gm/changed-by-hand/"
#: The names that files have while they are being written.
_UNFINISHED = ".sheetgen-*.part"
#: A larger file is none of ours, and is not read.
_MOST_BYTES = 2**30


class RecordedFile(NamedTuple):
    """What the record says of a file that sheetgen wrote."""

    digest: str
    #: See fingerprints.py.
    fingerprint: str
    key: str
    #: For a sheet: the character's file, relative to the output folder.
    source: str
    #: The options that it was made with.
    variant: str


class FoundFile(NamedTuple):
    """A file as it is now."""

    output: str
    #: Of its content, without the stamp.
    digest: str
    untouched: bool = False
    #: Of the job that made it, or made the file that it was edited from. Empty if that is unknown.
    fingerprint: str = ""
    warned: bool = False


def write_atomically(path: Path, data: bytes) -> None:
    """Writes the whole file, with any folders that it needs, or leaves it as it was."""
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_name(_UNFINISHED.replace("*", str(os.getpid())))
    try:
        unfinished.unlink(missing_ok=True)
        with unfinished.open("xb") as file:
            file.write(data)
        when_not_busy(partial(unfinished.replace, path))
    finally:
        with contextlib.suppress(OSError):
            unfinished.unlink()


def relative_name(path: Path, folder: Path) -> str:
    """Returns a name for `path` that still holds when it moves together with `folder`."""
    try:
        return Path(os.path.relpath(path.resolve(), folder.resolve())).as_posix()
    except ValueError:  # On Windows, it is on another drive.
        return str(path.resolve())


def moved_to(output: str, folder: str) -> str:
    """Returns where a published file lies after it has moved to another folder of its pack."""
    return output.replace(f"/{PUBLISHED}", f"/{folder}", 1)


def original_place(output: str) -> str:
    """Returns where an outdated file was published."""
    return output.replace(f"/{OUTDATED}", f"/{PUBLISHED}", 1)


class OutputFolder:
    """Its files are named by their `output`: the path under it, with forward slashes."""

    def __init__(self, path: Path, planned: Collection[str]) -> None:
        self.path = path
        self.record = self._read_record()
        self._saved = dict(self.record)
        self._written = {row.digest for row in self.record.values()}
        self._relative_name = cache(partial(relative_name, folder=path))
        self._planned = set(map(fold, planned))
        self._found: dict[str, FoundFile | None] = {}

    def _read_record(self) -> dict[str, RecordedFile]:
        try:
            rows = json.loads((self.path / RECORD).read_bytes())
            return {output: RecordedFile(*map(str, row)) for output, row in rows.items()}
        except (OSError, ValueError, TypeError, AttributeError, RecursionError):
            return {}

    def save(self) -> None:
        """Writes the record, if it has changed."""
        if self.record != self._saved:
            write_atomically(self.path / RECORD, json.dumps(self.record, sort_keys=True).encode())

    def find(self, output: str, *, afresh: bool = False) -> FoundFile | None:
        """Returns what is at this place. It is read once, unless it is asked for `afresh`."""
        if afresh or output not in self._found:
            exists = os.path.lexists(self.path / output)
            self._found[output] = self._examine(output) if exists else None
        return self._found[output]

    def _examine(self, output: str) -> FoundFile:
        path, data = self.path / output, b""
        with contextlib.suppress(OSError):
            if path.is_file() and path.stat().st_size < _MOST_BYTES:
                data = path.read_bytes()
        content, stamp = split_stamp(data)
        digest = digest_of(content)
        if stamp:
            expected = stamp_for(_stamped_name(output), digest, stamp.fingerprint, stamp.warned)
            return FoundFile(output, digest, stamp == expected, stamp.fingerprint, stamp.warned)
        if row := self.record.get(output):
            return FoundFile(output, digest, row.digest == digest, row.fingerprint)
        return FoundFile(output, digest)

    def files_in(self, folder: str) -> list[FoundFile]:
        """Returns every file under a folder."""
        self.sweep(f"{glob.escape(folder.rstrip('/'))}/**/")
        files = filter(Path.is_file, sorted((self.path / folder).rglob("*")))
        outputs = [path.relative_to(self.path).as_posix() for path in files]
        return list(filter(None, map(self.find, outputs)))

    def sweep(self, folders: str = "") -> None:
        """Deletes what a killed run left half written, in the folders that match a pattern."""
        for path in self.path.glob(folders + _UNFINISHED):
            with contextlib.suppress(OSError):
                path.unlink()

    def source_name(self, source: Path) -> str:
        """Returns the name by which the record knows a character's file."""
        return f"{self._relative_name(source.parent)}/{source.name}"

    def destination(self, output: str, digest: str = "", *, afresh: bool = False) -> str:
        """Returns where a document goes: at `output`, or beside it if a user's file is there.

        A file that already has the content `digest` loses nothing by being replaced.
        """
        for name in self._names_for(output):
            found = self.find(name, afresh=afresh)
            if not found or found.untouched or found.digest == digest:
                break
        return name

    def _names_for(self, output: str) -> Iterator[str]:
        yield output
        stem, suffix = os.path.splitext(output)  # noqa: PTH122
        numbered = (f"{stem}.{number}{suffix}" for number in count(2))
        yield from (name for name in numbered if fold(name) not in self._planned)

    def write(self, output: str, content: bytes, row: RecordedFile, warned: bool) -> None:
        """Writes a file at a `destination`, unless it is there already."""
        found = FoundFile(output, row.digest, True, row.fingerprint, warned)
        if output not in self.record and self.find(output):
            self.respell(output)
        if self.find(output) != found:
            stamp = stamp_for(_stamped_name(output), row.digest, row.fingerprint, warned)
            write_atomically(self.path / output, with_stamp(content, Path(output).suffix, stamp))
        self._found[output] = found
        self.record[output] = row

    def withdraw(self, output: str) -> FoundFile | None:
        """Moves a published file into the GM's pack, and returns it as it is found there."""
        found = self.find(output, afresh=True)
        target = moved_to(output, OUTDATED)
        earlier = self.find(target, afresh=True)
        if not found or not found.untouched:
            is_copy = found and self.is_copy(found)
            target = self._free_place(output, OUTDATED if is_copy else CHANGED_BY_HAND)
        elif earlier and not earlier.untouched:
            self.move(target, self._free_place(output, CHANGED_BY_HAND))
        self.move(output, target)
        return self.find(target)

    def is_copy(self, file: FoundFile) -> bool:
        """Whether a file has, under whatever name, just what sheetgen last wrote somewhere."""
        return file.digest in self._written

    def _free_place(self, output: str, folder: str) -> str:
        names = self._names_for(moved_to(output, folder))
        return next(name for name in names if not self.find(name, afresh=True))

    def move(self, output: str, target: str) -> None:
        """Moves a file to a place where nothing of a user's is."""
        (self.path / target).parent.mkdir(parents=True, exist_ok=True)
        shutil.move(self.path / output, self.path / target)
        if output in self.record:
            self.record[target] = self.record[output]
        self._found.pop(target, None)
        self._forget(output)

    def respell(self, output: str) -> None:
        """Gives a file this letter case, if the disk ignores case. A web host does not."""
        path = self.path / output
        with contextlib.suppress(OSError):
            # Some systems take no notice of a renaming that changes only the case.
            path.rename(path.with_name(_UNFINISHED.replace("*", str(os.getpid())))).rename(path)

    def remove(self, output: str) -> None:
        """Removes a file, if it is still untouched."""
        if (found := self.find(output, afresh=True)) and found.untouched:
            (self.path / output).unlink()
            self._forget(output)

    def _forget(self, output: str) -> None:
        self._found[output] = None
        self.record.pop(output, None)
        # The pack's own folders stay, since something may be serving or syncing them.
        with contextlib.suppress(OSError):
            for parent in PurePosixPath(output).parents[:-3]:
                (self.path / parent).rmdir()


def _stamped_name(output: str) -> str:
    """It stays the same when a file is withdrawn, and when its pack gets another name."""
    return fold(original_place(output).split("/", 1)[-1])
