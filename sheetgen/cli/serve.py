"""`sheetgen serve`."""

import contextlib
import signal
import sys
import threading
from typing import Any

import click

from sheetgen.cli.output import say
from sheetgen.cli.rendering import choice, flag

_USUAL_PORT = 8000


@click.command(
    "serve",
    epilog="""\b
Examples:
  sheetgen serve                 the campaign in this folder, or a new one
  sheetgen serve ada.yaml        one character
  sheetgen serve --port 9000 --no-open""",
)
@click.argument("path", default=".", metavar="[PATH]")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=_USUAL_PORT,
    show_default=True,
    metavar="N",
    help="If it is busy, the next free one is used.",
)
@flag("--no-open", "Do not open a browser.")
@click.option(
    "--paper", type=choice("a4", "letter"), help="Else the ruleset's, SHEETGEN_PAPER, or A4."
)
@flag("--large-print", "Lay out again at 16 pt or more.")
def command(path: str, port: int, no_open: bool, **flags: Any) -> None:
    """Open the editor in a browser: characters, rules and their pages."""
    import webbrowser

    from sheetgen.pipeline.options import Options
    from sheetgen.serve.editor import Editor
    from sheetgen.serve.plans import subject_of
    from sheetgen.serve.server import listen

    subject = subject_of(path)
    # Or a thread that reads a large campaign would hold up the others at each file and reply.
    sys.setswitchinterval(0.0002)
    # Closing the terminal, or `kill`, tidies up as Ctrl-C does.
    for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) != signal.SIG_IGN:
            signal.signal(getattr(signal, name), signal.default_int_handler)
    with (
        contextlib.suppress(KeyboardInterrupt),
        contextlib.closing(Editor(subject, Options(**flags))) as editor,
        listen(editor, port) as server,
    ):
        if port not in (0, server.port):
            say(f"Port {port} is not free, so the editor uses {server.port}.")
        say(f"The editor for {editor.preview.state.name} is at {server.url} (Ctrl-C stops it).")
        if not no_open:
            # Some browsers return only when they are closed.
            threading.Thread(target=webbrowser.open, args=(server.url,), daemon=True).start()
        server.serve_forever()
    say("Stopped.")
