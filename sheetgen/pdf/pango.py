"""Finds the libraries that WeasyPrint draws text with, or says how to install them."""

import os
import shutil
import sys

from sheetgen.model.problems import NOWHERE, InputError, Problem

_COMMANDS = {
    "apt-get": "sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "dnf": "sudo dnf install pango",
    "pacman": "sudo pacman -S pango",
    "zypper": "sudo zypper install pango libharfbuzz-subset0",
    "apk": "apk add pango harfbuzz-subset",
}


def look_in_homebrew() -> None:
    """Lets Python find Homebrew's libraries, which on Apple Silicon lie where it does not look."""
    if sys.platform == "darwin":
        # Setting the variable replaces the usual folders, so those are named too.
        usual = f"{os.environ.get('HOME', '')}/lib:/usr/local/lib:/lib:/usr/lib"
        folders = os.environ.get("DYLD_FALLBACK_LIBRARY_PATH") or usual
        homebrew = os.environ.get("HOMEBREW_PREFIX") or "/opt/homebrew"
        os.environ["DYLD_FALLBACK_LIBRARY_PATH"] = f"{folders}:{homebrew}/lib"


def install_command() -> str:
    """Returns the command that installs Pango on this system."""
    if sys.platform == "win32":
        return (
            "pacman -S mingw-w64-ucrt-x86_64-pango (in the UCRT64 shell of MSYS2, from msys2.org)"
        )
    if sys.platform == "darwin":
        return "brew install pango"
    found = (command for program, command in _COMMANDS.items() if shutil.which(program))
    return next(found, "your system's command to install Pango")


class NoPangoError(InputError):
    """No PDF can be made on this system."""


def no_pango() -> NoPangoError:
    """Returns the error for a system without Pango."""
    message = (
        "PDFs need the Pango library, which is not installed. "
        f"To get it, run: {install_command()}. "
        "Until then, open the HTML file in a browser and print it from there"
    )
    return NoPangoError(Problem(NOWHERE, "error", message))
