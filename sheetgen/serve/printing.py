"""Print…: runs a build in a process of its own, so that the editor stays quick meanwhile."""

import json
import secrets
from collections.abc import Generator

from sheetgen.model.problems import Place, Problem
from sheetgen.pipeline.options import Options
from sheetgen.serve.actions.problems import explain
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
    is_kept = not outputs and all(map(editor.folder.may_write, [folder, *folder.rglob("*")]))
    if not is_kept:
        folder = editor.preview.scratch / f"printed-{order}"
    settings = {name: options[name] for name in _OFFERED if name in options}
    settings["output"] = str(folder)
    if not editor.preview.state.has_pdfs:
        settings["format"] = "html"
    process = start_module("sheetgen.serve.print_worker", editor.preview.scratch)
    assert process.stdin and process.stdout
    editor.on_close.callback(process.kill)
    try:
        asked = {"subject": str(editor.subject), "options": settings, "outputs": outputs}
        with process.stdin:
            process.stdin.write(json.dumps(asked).encode())
        for news in map(json.loads, process.stdout):
            if "files" in news:
                editor.printed |= {f"{order}/{name}": folder / name for name in news.pop("files")}
                errors = [Problem(Place(*place), *rest) for place, *rest in news["errors"]]
                news |= {
                    "errors": [explain(editor, error)._asdict() for error in errors],
                    "under": f"/printed/{order}/",
                    "folder": str(folder.resolve()) if is_kept else "",
                }
            yield news
    finally:
        process.kill()
        process.stdout.close()
        process.wait()
