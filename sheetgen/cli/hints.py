"""Commands that are suggested for the user to type next."""

import os
import shlex

from sheetgen.cli.output import say


def typed(argument: object) -> str:
    """The argument as this system's shell needs it."""
    if os.name != "nt":
        return shlex.quote(str(argument))
    from subprocess import list2cmdline

    return list2cmdline([str(argument)])


def say_if_outside(game: str, output: str) -> None:
    """Says so if new characters went where the game that they are for does not look."""
    from sheetgen.authoring.placing import folder_missed

    if folder := folder_missed(game, output):
        say(f"{game} does not see characters in {output}. For that, use -o {typed(folder)}")
