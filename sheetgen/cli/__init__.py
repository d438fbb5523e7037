"""The command line. It alone prints and exits; each command imports its work when it runs."""

import gc
import io
import os
import sys
from importlib import import_module

import click

from sheetgen.model.problems import InputError
from sheetgen.version import __version__

COMMANDS = (
    "sheet",
    "cards",
    "book",
    "build",
    "serve",
    "check",
    "show",
    "new",
    "pregen",
    "import",
    "games",
)
#: The modules that are not named as their commands are.
_MODULES = {"import": "import_characters"}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = _MODULES.get(cmd_name, cmd_name)
        command: click.Command = import_module(f"sheetgen.cli.{module}").command
        return command

    def invoke(self, ctx: click.Context) -> object:
        from sheetgen.cli.output import print_problems, say

        try:
            return super().invoke(ctx)
        except InputError as error:
            print_problems(error.problems)
            ctx.exit(1)
        except KeyboardInterrupt:
            say("Stopped. No file is half written; run it again to make the rest.", err=True)
            ctx.exit(130)


@click.group(
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog="""\b
Examples:
  sheetgen new character fugu "Ada Quill"    start a character file
  sheetgen sheet ada-quill.yaml              print it to output/
  sheetgen build                             everything for the game in this folder
  sheetgen sheet --help                      more about one command""",
)
@click.version_option(__version__, prog_name="sheetgen")
def main() -> None:
    """Character sheets, reference cards and rules booklets for tabletop games, from YAML."""


def run() -> None:
    """The `sheetgen` program."""
    # Start-up only makes objects that last, so collecting during it is waste.
    gc.set_threshold(200_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows gives a file or a pipe an old code page, which lacks even the minus sign.
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    try:
        main(prog_name="sheetgen")
    except Exception as error:
        if os.environ.get("SHEETGEN_DEBUG"):
            raise
        from sheetgen.cli.output import say

        if isinstance(error, OSError):
            say(f"{error.filename or 'sheetgen'}: error: {error.strerror or error}", err=True)
        else:
            fault = f"this is a fault in sheetgen ({type(error).__name__}: {error})"
            say(f"sheetgen: error: {fault}; SHEETGEN_DEBUG=1 shows where", err=True)
        sys.exit(1)
    finally:
        # Python would otherwise walk every object once more on its way out.
        gc.freeze()
