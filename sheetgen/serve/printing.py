"""Print…: runs a build in a process of its own, so that the editor stays quick meanwhile."""

import json
import secrets
import subprocess
from collections.abc import Generator
from pathlib import Path

from sheetgen.pipeline.options import Options
from sheetgen.serve.editor import Answer, Editor
from sheetgen.serve.layouts import start_module

#: The options that the page may set.
_OFFERED = (
    *("paper", "large_print", "duplex", "fillable", "session", "convention"),
    *("size", "booklet", "flip", "print_shop", "card_size", "backs"),
)


def print_documents(
    editor: Editor, options: dict[str, object], outputs: list[str] | None = None
) -> Generator[Answer, None, None]:
    """Makes these documents, or else both packs. Yields the progress, and last the result.

    The packs go to output/ in the served folder. Closing the generator ends the work.
    """
    order = secrets.token_hex(4)
    folder = editor.folder.path / Options.output
    is_kept = not outputs and editor.folder.may_write(folder)
    if not is_kept:
        folder = editor.preview.scratch / f"printed-{order}"
    settings = {name: options[name] for name in _OFFERED if name in options}
    settings["output"] = str(folder)
    if not editor.preview.state.has_pdfs:
        settings["format"] = "html"
    process = start_module("sheetgen.serve.print_worker", editor.preview.scratch)
    assert process.stdin and process.stdout
    try:
        asked = {"subject": str(editor.subject), "options": settings, "outputs": outputs}
        with process.stdin:
            process.stdin.write(json.dumps(asked).encode())
        for news in map(json.loads, process.stdout):
            if "files" in news:
                editor.printed |= {f"{order}/{name}": folder / name for name in news.pop("files")}
                news |= {"under": f"/printed/{order}/", "folder": _shown(folder, is_kept)}
            yield news
    finally:
        _end(process)


def _shown(folder: Path, is_kept: bool) -> str:
    return str(folder.resolve()) if is_kept else ""


def _end(process: "subprocess.Popen[bytes]") -> None:
    assert process.stdout
    process.kill()
    process.stdout.close()
    process.wait()
