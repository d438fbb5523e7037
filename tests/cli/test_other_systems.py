"""What differs on Windows and macOS, as far as it can be tried anywhere."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from sheetgen.pdf.pango import finding_pango, how_to_install
from tests.support import write


def test_redirected_output_is_utf_8_whatever_the_code_page():
    write("a.yaml", "game: fugu\nname: Dvořák −1\nveteran: yes")
    result = subprocess.run(
        [sys.executable, "-m", "sheetgen", "show", "a.yaml"],
        capture_output=True,
        env={**os.environ, "PYTHONIOENCODING": "cp1252"},
    )
    assert "Dvořák −1" in result.stdout.decode("utf-8")


@pytest.fixture
def system(monkeypatch):
    """Pretends that Python is in a folder with these files, on this platform."""

    def pretend(platform, *files):
        for file in files:
            write(f"python/{file}", "")
        monkeypatch.setattr(sys, "platform", platform)
        monkeypatch.setattr(sys, "base_prefix", "python")

    monkeypatch.setenv("HOMEBREW_PREFIX", "brew")
    monkeypatch.delenv("DYLD_FALLBACK_LIBRARY_PATH", raising=False)
    monkeypatch.delenv("WEASYPRINT_DLL_DIRECTORIES", raising=False)
    return pretend


def searched(variable):
    before = dict(os.environ)
    with finding_pango():
        folders = os.environ.get(variable)
    assert os.environ == before
    return folders


def test_a_mac_is_searched_for_condas_pango_first_and_for_homebrews_last(system):
    system("darwin")
    folders = searched("DYLD_FALLBACK_LIBRARY_PATH")
    assert folders.endswith("/usr/lib:brew/lib") and "python" not in folders
    system("darwin", "lib/libpango-1.0.dylib")
    assert searched("DYLD_FALLBACK_LIBRARY_PATH") == f"{Path('python/lib')}:{folders}"


def test_windows_is_searched_for_condas_pango_alone_or_else_as_usual(system):
    system("win32", "Library/bin/zlib.dll")
    assert (searched("PATH"), searched("WEASYPRINT_DLL_DIRECTORIES")) == (os.environ["PATH"], None)
    system("win32", "Library/bin/pango-1.0-0.dll")
    dlls = str(Path("python/Library/bin"))
    assert (searched("PATH"), searched("WEASYPRINT_DLL_DIRECTORIES")) == (dlls, dlls)


@pytest.mark.parametrize(
    ("platform", "programs", "files", "advice"),
    [
        ("win32", ["pacman"], [], "docs/start.md"),
        ("win32", [], ["conda-meta/history"], "conda install"),
        ("darwin", [], [], "docs/start.md"),
        ("darwin", ["brew"], [], "brew install pango"),
        ("linux", ["dnf"], [], "dnf install pango"),
    ],
)
def test_the_advice_suits_the_system(system, monkeypatch, platform, programs, files, advice):
    system(platform, *files)
    monkeypatch.setattr("shutil.which", lambda program: program in programs)
    assert advice in how_to_install()
