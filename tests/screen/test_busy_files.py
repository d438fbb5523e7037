"""Windows refuses to replace a file that is open. Elsewhere these tests pretend to."""

import sys
from pathlib import Path

import pytest

from sheetgen.pipeline import busy_files
from sheetgen.pipeline.store import write_atomically
from sheetgen.serve.folder import ChangedMeanwhileError, FileChange, RefusedError, ServedFolder
from tests.support import write

ADA = Path("ada.yaml")


@pytest.fixture
def reader(monkeypatch):
    replace = Path.replace

    def as_on_windows(path, target):
        if not file.closed:
            raise PermissionError(13, "Access is denied")
        return replace(path, target)

    if sys.platform != "win32":
        monkeypatch.setattr(Path, "replace", as_on_windows)
        monkeypatch.setattr(busy_files, "_RETRIES", 3)
    with write(ADA, "old").open() as file:
        yield file


def save():
    ServedFolder(Path(), lambda changes: None).apply(FileChange(ADA, b"old", b"new"))


@pytest.mark.parametrize("change", [save, lambda: write_atomically(ADA, b"new")])
def test_a_change_waits_for_a_reader(reader, monkeypatch, change):
    monkeypatch.setattr("time.sleep", lambda seconds: reader.close())
    change()
    assert ADA.read_bytes() == b"new"


def test_a_save_that_has_waited_spares_what_was_written_meanwhile(reader, monkeypatch):
    monkeypatch.setattr("time.sleep", lambda seconds: (reader.close(), write(ADA, "theirs")))
    with pytest.raises(ChangedMeanwhileError):
        save()
    assert ADA.read_bytes() == b"theirs"


def test_a_file_that_stays_open_is_left_as_it_was(reader):
    with pytest.raises(RefusedError, match="cannot be written"):
        save()
    assert list(Path().iterdir()) == [ADA] and ADA.read_bytes() == b"old"
