"""How a document is known to be unchanged.

A job's fingerprint covers everything that decides its result, but the document has to be rendered
to get it. Characters come by the hundred and a book is long, so their documents also have a key,
taken from their sources before rendering.
"""

import os
import stat
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from importlib.util import find_spec
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from sheetgen.load.files import BUNDLED, YAML_SUFFIXES, child, read_bytes
from sheetgen.load.images import portrait_picture
from sheetgen.model import limits
from sheetgen.pipeline.options import Options
from sheetgen.pipeline.stamp import digest_of
from sheetgen.rules.computed import ComputedCharacter

if TYPE_CHECKING:
    from sheetgen.render.renderer import Renderer

#: Folders in which nothing decides a document. A wheel has the games under `_bundled`.
_UNREAD = ("__pycache__", "_bundled", ".git")
_MOST_FILES = 2000
_SMALL_FILE = 100_000


@cache
def version() -> str:
    """Returns a digest of our code and templates and of WeasyPrint's version.

    An install from git keeps its version number while its code changes.
    """
    engine = find_spec("weasyprint")
    folders = (Path(__file__).parent.parent, BUNDLED / "templates")
    files = sorted(file for folder in folders for file in _files_under(folder))
    files += [engine.origin] if engine and engine.origin else []
    return digest_of(b"".join(map(_content, files)))


def _files_under(top: Path, left_out: Path | None = None) -> Iterator[str]:
    """There are hundreds, and pathlib would take three times as long over them."""
    for folder, folders, names in os.walk(top):
        folders[:] = (
            name for name in folders if name not in _UNREAD and Path(folder, name) != left_out
        )
        yield from (f"{folder}/{name}" for name in names)


def _content(file: str) -> bytes:
    with open(file, "rb", buffering=0) as stream:  # noqa: PTH123
        return stream.read()


def fingerprint(*parts: object) -> str:
    """Returns a text that differs whenever the parts do, such as a job, or sheetgen itself."""
    return digest_of(repr((version(), *parts)).encode(errors="surrogatepass"))


def renderer_key(renderer: "Renderer", options: Options) -> str:
    """Returns a key for what all of a game's documents share.

    It is empty for a game with templates of its own: only rendering tells which images they use.
    """
    return "" if renderer.templates.folders else rules_key(renderer, options)


def rules_key(renderer: "Renderer", options: Options) -> str:
    """Returns a key for all that they share but the game's own templates."""
    rulesets = [read_bytes(Path(layer.file), limits.YAML_BYTES) for layer in renderer.game.layers]
    files = [file for layer in renderer.game.layers for file in layer.spreadsheets]
    rulesets += [read_bytes(file, limits.SPREADSHEET_BYTES) for file in files]
    shaping = replace(options, output="", format=None, jobs=None, force=False, strict=False)
    shaping = replace(shaping, convention=False)
    return fingerprint(
        rulesets,
        renderer.game.key,
        renderer.paper,
        renderer.fonts,
        renderer.about,
        dict(renderer.citations),
        shaping,
    )


def character_key(renderer: str, sheet: ComputedCharacter, source: Path, seat: int) -> str:
    """Returns a key for all that is printed of a character, given its renderer's key."""
    portrait = sheet.portrait and portrait_picture(sheet.portrait, 0)
    return renderer and fingerprint(renderer, sheet, portrait, source, seat)


def folders_key(folders: Sequence[Path], output: str | Path) -> str:
    """Returns a key for the files that Markdown could show, in the folders of a game's layers.

    It is empty if they are so many that rendering would be quicker, or one cannot be read.
    """
    found = sorted(islice(_quotable_files(folders, Path(output).resolve()), _MOST_FILES))
    try:
        return fingerprint([*map(_state_of, found)]) if len(found) < _MOST_FILES else ""
    except OSError:
        return ""


def _quotable_files(folders: Sequence[Path], output: Path) -> Iterator[str]:
    """Text can show any picture, but only the characters and logs of its own game or a parent."""
    has_text = False
    for folder in reversed(folders):
        has_text = has_text or bool(child(folder, "book") or child(folder, "cards"))
        for file in _files_under(folder, output):
            if has_text or not file.lower().endswith(YAML_SUFFIXES):
                yield file


def _state_of(file: str) -> object:
    """A small file is read: two saves can follow too closely for a disk to tell them apart."""
    status = os.stat(file)  # noqa: PTH116
    if stat.S_ISREG(status.st_mode) and status.st_size < _SMALL_FILE:
        return file, digest_of(_content(file))
    return file, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def joint_key(keys: list[str]) -> str:
    """Returns a key for several things together, if each has one."""
    return fingerprint(keys) if all(keys) else ""
