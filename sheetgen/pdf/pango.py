"""What to tell someone whose system lacks the libraries that WeasyPrint draws text with."""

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


def install_command() -> str:
    if sys.platform == "win32":
        return (
            "pacman -S mingw-w64-ucrt-x86_64-pango (in the UCRT64 shell of MSYS2, from msys2.org)"
        )
    if sys.platform == "darwin":
        return "brew install pango"
    found = (command for program, command in _COMMANDS.items() if shutil.which(program))
    return next(found, "your system's command to install Pango")


class NoPangoError(InputError):
    pass


def no_pango() -> NoPangoError:
    message = (
        f"PDFs need the Pango library, which is not installed. To get it, run: {install_command()}. "
        "Until then, open the HTML file in a browser and print it from there"
    )
    return NoPangoError(Problem(NOWHERE, "error", message))
