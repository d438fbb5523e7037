"""The font files of a theme: ours, from packages and from fonts/, or the game's own."""

import hashlib
import io
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from pathlib import Path

import fontpkg_fira_sans_condensed
import fontpkg_spectral

from sheetgen.load.files import BUNDLED, confined, listing, read_bytes
from sheetgen.model import limits
from sheetgen.model.html_document import Font
from sheetgen.model.problems import input_error
from sheetgen.model.text import Text, fold, quoted
from sheetgen.rules.game import Game
from sheetgen.rules.ruleset import Typeface

SANS, SERIF = "Fira Sans Condensed", "Spectral"
_PACKAGES: dict[str, Path] = {SANS: fontpkg_fira_sans_condensed.ROOT, SERIF: fontpkg_spectral.ROOT}
_FACES = ("Regular", "Bold", "Italic", "BoldItalic")
_SUFFIXES = (".ttf", ".otf", ".woff", ".woff2")


@cache
def _folders() -> dict[str, Path]:
    """Where the files of each of our fonts are, by its name."""
    others = [folder for folder in listing(BUNDLED / "fonts") if folder.is_dir()]
    packaged = {name: root / "files" for name, root in _PACKAGES.items()}
    return packaged | {folder.name.replace("_", " "): folder for folder in others}


@cache
def bundled(name: str) -> tuple[Font, ...]:
    """The faces of one of our fonts, under a CSS name that no installed font has."""
    files = {f"{name.replace(' ', '')}-{face}.ttf": face for face in _FACES}
    folder = _folders()[name]
    return tuple(
        Font(f"sg {name}", "Bold" in face, "Italic" in face, file, str(folder / file))
        for file, face in files.items()
        if (folder / file).is_file()
    )


def licences(fonts: Iterable[Font]) -> dict[str, Path]:
    """The notices that go with copies of these fonts, if they are ours, by file name."""
    families = {font.family for font in fonts}
    return {
        f"{name.replace(' ', '')}-LICENSE.txt": _PACKAGES.get(name, folder) / "LICENSE"
        for name, folder in _folders().items()
        if f"sg {name}" in families
    }


def faces_of(game: Game, typeface: Typeface) -> tuple[Font, ...]:
    """The faces of the font that a theme names. Raises InputError if there is no such font."""
    for name in _folders():
        if fold(typeface.regular) == fold(name):
            if other := typeface.bold or typeface.italic or typeface.bold_italic:
                raise input_error(
                    other.place,
                    f"{name} comes with its own bold and italic; name a file for regular too",
                )
            return bundled(name)
    names = (typeface.regular, typeface.bold, typeface.italic, typeface.bold_italic)
    faces = [_own_face(game, name, face) for name, face in zip(names, _FACES, strict=True) if name]
    family = "sg " + "".join(face.family for face in faces)
    return tuple(replace(face, family=family) for face in faces)


def _own_face(game: Game, name: Text, face: str) -> Font:
    """A file of the game's, which is named by its content."""
    from fontTools.ttLib import TTFont

    if not name.lower().endswith(_SUFFIXES):
        ours = ", ".join(_folders())
        choices = f"{ours}, or a {', '.join(_SUFFIXES)} file in the game's folder"
        raise input_error(
            name.place, f"{quoted(name)} is not a font that sheetgen has; name {choices}"
        )
    path = confined(name, game.real_folders)
    data = read_bytes(path, limits.FONT_BYTES, name.place)
    try:
        font = TTFont(io.BytesIO(data), lazy=True)
        for table in (*font.reader.keys(), "head", "cmap"):
            font.reader[table]
    except Exception:  # fontTools raises all kinds on a damaged file.
        raise input_error(
            name.place, f"{path.name} is not a readable font; download it again"
        ) from None
    digest = hashlib.sha256(data).hexdigest()[:16]
    file_name = digest + path.suffix.lower()
    return Font(digest[:4], "Bold" in face, "Italic" in face, file_name, str(path))
