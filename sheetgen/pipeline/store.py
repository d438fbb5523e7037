"""The output folder: atomic writes, and a record of what sheetgen wrote there and from what."""

import contextlib
import hashlib
import json
import os
from collections.abc import Iterable
from pathlib import Path, PurePosixPath
from typing import NamedTuple

RECORD = ".sheetgen.json"


class RecordedFile(NamedTuple):
    digest: str
    #: See fingerprints.py. Both are empty if the file has to be made again in any case.
    fingerprint: str
    key: str
    #: For a sheet: the character's file, relative to the output folder, and the character's name.
    source: str = ""
    character: str = ""


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


def write_atomically(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".sheetgen-{os.getpid()}.part")
    try:
        partial.unlink(missing_ok=True)
        with partial.open("xb") as file:
            file.write(data)
        partial.replace(path)
    finally:
        with contextlib.suppress(OSError):
            partial.unlink()


class OutputFolder:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.written = self._read_record()
        self._saved = dict(self.written)

    def _read_record(self) -> dict[str, RecordedFile]:
        """A record that cannot be read is as good as none: everything is made again."""
        try:
            rows = json.loads((self.folder / RECORD).read_bytes())
            return {
                output: RecordedFile(*map(str, row))
                for output, row in rows.items()
                if _stays_inside(output)
            }
        except (OSError, ValueError, TypeError, AttributeError):
            return {}

    def save(self) -> None:
        """Keeps what another run has recorded meanwhile."""
        if self.written != self._saved:
            rows = {
                output: row
                for output, row in self._read_record().items()
                if output not in self._saved
            }
            write_atomically(
                self.folder / RECORD, json.dumps(rows | self.written, sort_keys=True).encode()
            )
            self._saved = dict(self.written)

    def on_disk(self, output: str) -> str | None:
        try:
            return digest_of((self.folder / output).read_bytes())
        except OSError:
            return None

    def intact(self, output: str) -> RecordedFile | None:
        """The record of a file that is still as it was written."""
        row = self.written.get(output)
        return row if row and row.digest == self.on_disk(output) else None

    def source_name(self, source: Path | None) -> str:
        try:
            return Path(os.path.relpath(source, self.folder)).as_posix() if source else ""
        except ValueError:  # On Windows, it is on another drive.
            return str(source)

    def write(self, output: str, data: bytes, row: RecordedFile) -> bool:
        """Returns whether the file changed."""
        changed = self.on_disk(output) != row.digest
        if changed:
            write_atomically(self.folder / output, data)
        self.written[output] = row
        return changed

    def under(self, folders: Iterable[str]) -> list[str]:
        prefixes = tuple(f"{folder}/" for folder in folders)
        return [output for output in self.written if output.startswith(prefixes)]

    def remove(self, output: str) -> bool:
        """Only if the file is still as sheetgen wrote it. Returns whether it is gone."""
        path = self.folder / output
        if self.on_disk(output) not in (None, self.written[output].digest):
            return False
        path.unlink(missing_ok=True)
        del self.written[output]
        with contextlib.suppress(OSError):
            for parent in PurePosixPath(output).parents[:-1]:
                (self.folder / parent).rmdir()
        return True


def _stays_inside(output: str) -> bool:
    return not Path(output).anchor and ".." not in Path(output).parts
