"""Finds the libraries that WeasyPrint draws text with, or says how to install them."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sheetgen.model.problems import NOWHERE, InputError, Problem

_COMMANDS = {
    "apt-get": "sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "dnf": "sudo dnf install pango",
    "pacman": "sudo pacman -S pango",
    "zypper": "sudo zypper install pango libharfbuzz-subset0",
    "apk": "apk add pango harfbuzz-subset",
}


@contextmanager
def finding_pango() -> Iterator[None]:
    """Lets an import of WeasyPrint find conda's Pango, activated or not, or else Homebrew's."""
    before = dict(os.environ)
    settings = _search_paths()
    os.environ.update(settings)
    try:
        yield
    finally:
        for name in settings:
            del os.environ[name]
        os.environ.update({name: before[name] for name in settings if name in before})


def _search_paths() -> dict[str, str]:
    """Linux needs none: there, conda's Python looks among its own libraries first."""
    dlls = Path(sys.base_prefix, "Library", "bin")
    if sys.platform == "win32" and any(dlls.glob("*pango*.dll")):
        # Some are looked for on PATH, where another program's copies would not fit the rest.
        return {"WEASYPRINT_DLL_DIRECTORIES": str(dlls), "PATH": str(dlls)}
    if sys.platform == "darwin":
        # Setting the variable replaces the usual folders, so those are named too.
        usual = f"{os.environ.get('HOME', '')}/lib:/usr/local/lib:/lib:/usr/lib"
        folders = os.environ.get("DYLD_FALLBACK_LIBRARY_PATH") or usual
        homebrew = os.environ.get("HOMEBREW_PREFIX") or "/opt/homebrew"
        folders = f"{folders}:{homebrew}/lib"
        own = Path(sys.base_prefix, "lib")
        if any(own.glob("libpango*")):
            folders = f"{own}:{folders}"
        return {"DYLD_FALLBACK_LIBRARY_PATH": folders}
    return {}


def how_to_install() -> str:
    """Returns what to do to get Pango on this system, such as “run: brew install pango”."""
    if Path(sys.base_prefix, "conda-meta").is_dir():
        return f'run: conda install -p "{sys.base_prefix}" -c conda-forge pango harfbuzz'
    if sys.platform == "darwin" and shutil.which("brew"):
        return "run: brew install pango"
    for program, command in _COMMANDS.items():
        if sys.platform == "linux" and shutil.which(program):
            return f"run: {command}"
    return "install sheetgen with Miniforge, as its docs/start.md shows"


class NoPangoError(InputError):
    """No PDF can be made on this system."""


def no_pango() -> NoPangoError:
    """Returns the error for a system without Pango."""
    message = (
        "PDFs need the Pango library, so for now print the HTML pages from a browser. "
        f"To get PDFs, {how_to_install()}"
    )
    return NoPangoError(Problem(NOWHERE, "error", message))
