"""A new file is whole or not there, and never takes another's place."""

import errno
import os
from pathlib import Path

import pytest

from sheetgen.authoring.placing import create
from sheetgen.model.problems import InputError


def no_links(source, target):
    raise OSError(errno.EPERM, "Operation not permitted")


@pytest.mark.parametrize("link", [os.link, no_links])
def test_a_file_that_appears_meanwhile_is_not_overwritten(monkeypatch, link):
    def link_too_late(source, target):
        if target.name == "taken.yaml":
            target.write_text("theirs")
        link(source, target)

    monkeypatch.setattr(os, "link", link_too_late)
    assert create(Path("free.yaml"), "mine") and not create(Path("taken.yaml"), "mine")
    found = {path.name: path.read_text("utf-8") for path in Path().iterdir()}
    assert found == {"free.yaml": "mine", "taken.yaml": "theirs"}


@pytest.mark.parametrize("name", ["new.yaml", "old.yaml"])
def test_a_write_that_fails_halfway_leaves_the_folder_as_it_was(monkeypatch, name):
    Path("old.yaml").write_text("old")

    def fill_the_disk(path, mode):
        with open(path, mode) as file:  # noqa: PTH123
            file.write(b"na")
        raise OSError(errno.ENOSPC, "No space left")

    with monkeypatch.context() as patch, pytest.raises(InputError, match="No space left"):
        patch.setattr(Path, "open", fill_the_disk)
        create(Path(name), "name: Ada", replace=True)
    assert {path.name: path.read_text("utf-8") for path in Path().iterdir()} == {"old.yaml": "old"}
