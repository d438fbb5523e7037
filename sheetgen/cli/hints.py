"""Commands that are suggested for the user to type next."""

import os
import shlex
import subprocess


def typed(argument: object) -> str:
    """The argument as this system's shell needs it."""
    text = str(argument)
    return subprocess.list2cmdline([text]) if os.name == "nt" else shlex.quote(text)
