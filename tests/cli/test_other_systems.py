"""What differs on Windows and macOS, as far as it can be tried anywhere."""

import os
import subprocess
import sys

from sheetgen.pdf.pango import look_in_homebrew
from tests.support import write


def test_redirected_output_is_utf_8_whatever_the_code_page():
    write("a.yaml", "game: fugu\nname: Dvořák −1\nveteran: yes")
    result = subprocess.run(
        [sys.executable, "-m", "sheetgen", "show", "a.yaml"],
        capture_output=True,
        env={**os.environ, "PYTHONIOENCODING": "cp1252"},
    )
    assert "Dvořák −1" in result.stdout.decode("utf-8")


def test_pango_is_found_in_homebrews_folder(monkeypatch):
    library = write("brew/lib/libpango-1.0.dylib", "").resolve()
    monkeypatch.setenv("HOMEBREW_PREFIX", str(library.parents[1]))
    monkeypatch.setenv("DYLD_FALLBACK_LIBRARY_PATH", "")
    monkeypatch.setattr(sys, "platform", "darwin")
    look_in_homebrew()
    searched = os.environ["DYLD_FALLBACK_LIBRARY_PATH"].split(":")
    assert str(library.parent) in searched and "/usr/local/lib" in searched
