"""The font files of a theme: ours, which come as packages, or the game's own."""

import hashlib
import io
from pathlib import Path

import fontpkg_fira_sans_condensed
import fontpkg_spectral

from sheetgen.load.files import confined, read_bytes
from sheetgen.model import limits
from sheetgen.model.html_document import Font
from sheetgen.model.problems import input_error
from sheetgen.model.text import Text, fold, quoted
from sheetgen.rules.game import Game
from sheetgen.rules.ruleset import Typeface

SANS, SERIF = "Fira Sans Condensed", "Spectral"
_PACKAGES: dict[str, Path] = {SANS: fontpkg_fira_sans_condensed.ROOT, SERIF: fontpkg_spectral.ROOT}
_FACES = {
    "Regular": (False, False),
    "Bold": (True, False),
    "Italic": (False, True),
    "BoldItalic": (True, True),
}
_SUFFIXES = (".ttf", ".otf", ".woff", ".woff2")


def bundled(name: str) -> tuple[Font, ...]:
    """The family's CSS name is one that no installed font has, so every machine prints the same."""
    files = {f"{name.replace(' ', '')}-{face}.ttf": style for face, style in _FACES.items()}
    return tuple(
        Font(f"sg {name}", *style, file, str(_PACKAGES[name] / "files" / file))
        for file, style in files.items()
    )


def licences() -> dict[str, Path]:
    """The notices that go with copies of our fonts, by file name."""
    return {
        f"{name.replace(' ', '')}-LICENSE.txt": root / "LICENSE" for name, root in _PACKAGES.items()
    }


def faces_of(game: Game, typeface: Typeface) -> tuple[Font, ...]:
    for name in _PACKAGES:
        if fold(typeface.regular) == fold(name):
            if other := typeface.bold or typeface.italic or typeface.bold_italic:
                raise input_error(
                    other.place,
                    f"{name} comes with its own bold and italic; name a file for regular too",
                )
            return bundled(name)
    names = (typeface.regular, typeface.bold, typeface.italic, typeface.bold_italic)
    files = {
        style: _own_file(game, name)
        for name, style in zip(names, _FACES.values(), strict=True)
        if name
    }
    family = "sg " + "".join(digest[:4] for _, digest in files.values())
    return tuple(
        Font(family, *style, digest + path.suffix.lower(), str(path))
        for style, (path, digest) in files.items()
    )


def _own_file(game: Game, name: Text) -> tuple[Path, str]:
    from fontTools.ttLib import TTFont

    if not name.lower().endswith(_SUFFIXES):
        choices = f"{SANS}, {SERIF}, or a {', '.join(_SUFFIXES)} file in the game's folder"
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
    return path, hashlib.sha256(data).hexdigest()[:16]
