"""What each address shows. None is turned into a path: it is looked up among what we have made."""

import mimetypes
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from sheetgen.editing.form import form_script
from sheetgen.load import fonts
from sheetgen.pdf.pdfium import page_jpeg
from sheetgen.render.templates import OURS
from sheetgen.serve.editor import Editor

_WIDEST_PICTURE = 3000
_OUR_POLICY = (
    "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; "
    "frame-ancestors 'none'; base-uri 'none'; form-action 'none'"
)
#: A game's templates can put scripts in a document, and those must not act as the editor.
_DOCUMENT_POLICY = (
    "default-src 'none'; font-src 'self'; img-src data:; style-src 'unsafe-inline'; "
    "frame-ancestors 'self'; base-uri 'none'; form-action 'none'"
)
#: Windows takes these from its registry, where they are often wrong.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".html": "text/html"}


class Reply(NamedTuple):
    """A body, with its type and what it may do in the browser."""

    media_type: str
    body: bytes
    policy: str = _OUR_POLICY


def _typed(name: str, body: bytes, policy: str = _OUR_POLICY) -> Reply:
    if known := _TYPES.get(Path(name).suffix):
        return Reply(f"{known}; charset=utf-8", body, policy)
    return Reply(mimetypes.guess_type(name)[0] or "application/octet-stream", body)


@cache
def _page_files() -> dict[str, Reply]:
    """The page itself, with its scripts, styles and fonts, by address."""
    faces = (*fonts.bundled(fonts.SANS), *fonts.bundled(fonts.SERIF))
    bodies = {f"/{path.name}": path.read_bytes() for path in (OURS / "preview").iterdir()}
    bodies["/fonts.css"] = "".join(font.rule("/fonts/") for font in faces).encode()
    bodies["/form.js"] = f"{form_script()}\nexport {{CharacterForm}};".encode()
    bodies |= {f"/fonts/{font.file_name}": Path(font.path).read_bytes() for font in faces}
    files = {address: _typed(address, body) for address, body in bodies.items()}
    return files | {"/": files["/page.html"]}


def reply_to(editor: Editor, path: str, asked: dict[str, str]) -> Reply | None:
    """Answers for the page's own files, for fonts, and for the documents."""
    if reply := _page_files().get(path):
        return reply
    form, _, name = path.removeprefix("/").partition("/")
    folder, _, last = path.rpartition("/")
    file = editor.printed.get(name) if form == "printed" else None
    if folder.endswith("/fonts"):
        file = file or editor.preview.fonts.get(last)
    if file and file.is_file():
        return _typed(file.name, file.read_bytes(), _DOCUMENT_POLICY)
    shown = editor.preview.state.documents.get(name)
    if not shown or not (printed := shown.printed).data:
        return None
    if form == "html" and not printed.parts:
        return _typed("page.html", printed.data, _DOCUMENT_POLICY)
    if form == "pdf" and printed.parts:
        return Reply("application/pdf", printed.data)
    number = _whole_number(asked.get("page", ""), 1)
    if form == "page" and 1 <= number <= len(printed.pages):
        page = printed.pages[number - 1]
        width = min(max(_whole_number(asked.get("width", ""), 1000), 100), _WIDEST_PICTURE)
        return Reply("image/jpeg", page_jpeg(page.pdf, page.measured.position, width))
    return None


def _whole_number(text: str, default: int) -> int:
    return int(text) if re.fullmatch("[0-9]{1,6}", text) else default
