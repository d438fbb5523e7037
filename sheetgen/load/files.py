"""Reads users' files within the limits, and tells input from what merely lies beside it."""

import contextlib
import os
import re
import stat
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import Literal

from sheetgen.model import limits
from sheetgen.model.patterns import late_pattern
from sheetgen.model.problems import InputError, Place, input_error
from sheetgen.model.text import Text, fold, quoted

TextFolder = Literal["book", "cards", "handouts"]
YAML_SUFFIXES = (".yaml", ".yml")
#: The log of the whole table, beside a ruleset.
LOG_NAMES = ("sessions.yaml", "sessions.yml")
MARKDOWN_SUFFIXES = (".md", ".markdown")
PICTURE_SUFFIXES = (
    *(".png", ".jpg", ".jpeg", ".jfif", ".gif", ".webp", ".svg"),
    *(".avif", ".heic", ".heif", ".bmp", ".tif", ".tiff"),
)
LINKS_OUT = "this is a link out of the game's folder; copy the file in"

_PACKAGE = Path(__file__).parent.parent
#: A wheel carries templates and content inside the package; a checkout has them beside it.
BUNDLED = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent

_PLAIN_FORMS = {
    **dict.fromkeys(["\r\n", "\r", "\x85", "\u2028", "\u2029"], "\n"),
    **dict.fromkeys(["\u00a0", "\u2007", "\u202f"], " "),
}
_CLUTTER = late_pattern(
    r"\..*|~\$.*|#.*#|.*~|.*\.(bak|orig|tmp|swp)|__MACOSX|Thumbs\.db|desktop\.ini|Icon\r",
    re.IGNORECASE,
)


def read_bytes(path: Path, limit: int, place: Place | None = None) -> bytes:
    """A file of at most `limit` bytes. `place` is where another file named it."""
    what = path.name if place else "this file"
    place = place or Place(str(path))
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise input_error(place, f"{what} is not an ordinary file")
        if status.st_size > limit:
            raise input_error(place, f"{what} is past the limit of {limit // 1_000_000} MB")
        return path.read_bytes()
    except OSError as error:
        raise input_error(place, f"{what} cannot be read: {error.strerror}") from None


def read_text(path: Path, limit: int) -> str:
    """The file's text, with one kind of line end, space and accent."""
    try:
        text = read_bytes(path, limit).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        place = Place(str(path), error.object.count(b"\n", 0, error.start) + 1)
        message = (
            "this file is not saved as UTF-8; open it, choose Save As, and pick the encoding UTF-8"
        )
        raise input_error(place, message) from None
    return plain_text(text)


def plain_text(text: str) -> str:
    """The text with one kind of line end, space and accent, and no byte-order mark."""
    for odd, plain in _PLAIN_FORMS.items():
        text = text.replace(odd, plain)
    return unicodedata.normalize("NFC", text.removeprefix("\ufeff"))


def is_clutter(name: str) -> bool:
    """Whether a file is hidden, or is a lock or a backup that an editor or a system left."""
    return bool(_CLUTTER.fullmatch(name))


def listing(folder: Path) -> list[Path]:
    """A folder's contents in name order, with 2 before 10, and without clutter."""
    return _as_paths(folder, _names_in(folder))


def _as_paths(folder: Path, names: Iterable[str]) -> list[Path]:
    in_order = sorted(names, key=lambda name: (name_order(name), name))
    return [folder / name for name in in_order if not is_clutter(name)]


def _names_in(folder: Path) -> list[str]:
    if not folder.is_dir():
        return []
    try:
        return os.listdir(folder)  # noqa: PTH208
    except OSError as error:
        raise input_error(
            Place(str(folder)), f"this folder cannot be read: {error.strerror}"
        ) from None


@lru_cache(maxsize=4096)
def name_order(name: str) -> str:
    """A key that sorts names as people do, with 2 before 10."""
    return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(12), fold(name))


def title_of(stem: str) -> str:
    """A file's name as a title: without its number, its mark for the GM, or Notion's id."""
    words = re.sub(r"^[0-9]+([-_. ]+|$)|\.gm$| [0-9a-f]{32}$", "", stem)
    words = words if " " in words else re.sub("[-_]", " ", words)
    return words[:1].upper() + words[1:]


def child(folder: Path, *names: str) -> Path | None:
    """The file or folder with one of these names, in any letter case."""
    wanted = {fold(name) for name in names}
    found = _as_paths(folder, (name for name in _names_in(folder) if fold(name) in wanted))
    if len(found) > 1:
        raise input_error(Place(str(found[1])), twin_of(found[0]))
    return found[0] if found else None


def pictures_under(home: Path) -> Iterator[Path]:
    """The pictures in a game's folder, the nearest first. For a lone file, those close by it."""
    folders = [home if home.is_dir() else home.parent]
    for _ in range(limits.NESTING if home.is_dir() else 2):
        paths: list[Path] = []
        for folder in folders:
            with contextlib.suppress(InputError):
                paths += listing(folder)
        yield from (path for path in paths if path.suffix.lower() in PICTURE_SUFFIXES)
        folders = [path for path in paths if path.is_dir() and not path.is_symlink()]


def twin_of(other: Path) -> str:
    """The message for a file whose name differs from another's only in case or in its ending."""
    return f"{other.name} is in the same folder; keep one of the two"


def is_inside(path: Path, roots: Iterable[Path]) -> bool:
    """Whether the file really lies under one of the folders, once links and `..` are followed."""
    # Unlike Path.resolve, this raises nothing for a link that leads to itself.
    real = Path(os.path.realpath(path))
    return any(real.is_relative_to(os.path.realpath(root)) for root in roots)


def real_name(path: str | Path) -> str:
    """The same text for every path that leads to one file."""
    return os.path.normcase(os.path.realpath(path))


def confined(name: Text, roots: Iterable[Path], also_in: Iterable[Path] = ()) -> Path:
    """The file that `name` means, beside the file that names it or else in `also_in`.

    Raises InputError if there is none, or if it is not under one of `roots`.
    """
    if re.match(r"[a-zA-Z][a-zA-Z0-9+.-]+:|//", name):
        cause = f"{quoted(name)} is an address, and a build never uses the network"
        raise input_error(name.place, f"{cause}; save it in the game folder")
    beside = Path(name.place.file).parent
    for folder in (beside, *also_in):
        # The system may refuse a name, as too long or for a character in it.
        with contextlib.suppress(OSError, ValueError):
            path = _however_spelled(folder, name)
            if path.is_file() and is_inside(path, roots):
                return path
            if path.is_file():
                cause = f"{quoted(name)} is outside the game's folder and this file's own"
                raise input_error(name.place, f"{cause}; copy it into one of them")
    raise input_error(name.place, f"there is no file {quoted(name)} in {beside.resolve().name}/")


def _however_spelled(path: Path, name: str) -> Path:
    """Follows a name as Windows and macOS do: with backslashes, and in any case or accent form."""
    for part in Path(name.replace("\\", "/")).parts:
        exact = path / part
        path = exact if exact.exists() else child(path, part) or exact
    return path
