"""Reads the small file that an HTML sheet hands back, which lies beside its character's."""

import re
from contextlib import suppress
from pathlib import Path

from sheetgen.load.files import listing
from sheetgen.load.sessions import LATEST_KEYS, read_latest
from sheetgen.load.yaml_tree import read_yaml
from sheetgen.model.nodes import Pairs, as_pairs, as_text
from sheetgen.model.patterns import late_pattern
from sheetgen.model.problems import InputError, Place, Problems, input_error
from sheetgen.model.text import Text, advice, fold, quoted, refuse_unknown
from sheetgen.rules.character import Character

#: A browser numbers a second download: `ada.now (1).yaml`, `ada.now-2.yaml`, `ada(1).now.yaml`.
_NAME = late_pattern(r"(.+?)(?: ?\(\d+\))?\.now(?: ?\(\d+\)|[- ]\d+)?\.ya?ml", re.IGNORECASE)
_KEYS = ("for", *LATEST_KEYS)


def owner_of(path: Path) -> str | None:
    """The folded stem of the character file that it belongs to, if it is such a file."""
    match = _NAME.fullmatch(path.name)
    return fold(match[1]) if match else None


def handed_back_in(folder: Path) -> dict[str, list[Path]]:
    """Such files in a folder, by their owner."""
    found: dict[str, list[Path]] = {}
    # A character's file may be readable in a folder that is not.
    with suppress(InputError):
        for path in listing(folder):
            if owner := owner_of(path):
                found.setdefault(owner, []).append(path)
    return found


def hand_back(character: Character, lines: Pairs, problems: Problems) -> None:
    """Puts what a sheet handed back in place of the character's own `now`, `earned` and `spent`."""
    for key in lines:
        with problems:
            refuse_unknown(key, _KEYS, "a sheet hands back no")
    character.latest = read_latest(character.game, lines, problems)


def read_handed_back(paths: list[Path], characters: list[Character], problems: Problems) -> None:
    """Gives each of these files to the character that its `for` names."""
    taken: dict[str, Path] = {}
    for path in paths:
        with problems:
            lines = _lines_in(path, problems)
            name = as_text(lines.find("for") or Text("", lines.place), "for")
            character = _named(name, characters)
            first = taken.setdefault(character.name, path)
            if first != path:
                cause = f"{first.name} is for {character.name} too"
                raise input_error(name.place, f"{cause}; delete the older of the two")
            hand_back(character, lines, problems)
            cause = f"this comes after all of {character.name}’s sessions and own now"
            problems.note(name.place, f"{cause}; delete it once its evening is in the log")


def _lines_in(path: Path, problems: Problems) -> Pairs:
    documents = read_yaml(path)
    for document in documents:
        problems.extend(document.problems)
    if len(documents) != 1 or documents[0].root is None:
        raise input_error(Place(str(path)), "this is not as a sheet saves it; save it again")
    return as_pairs(documents[0].root, "this file", "for: Ada")


def _named(name: Text, characters: list[Character]) -> Character:
    found = [character for character in characters if fold(character.name) == fold(name)]
    if len(found) != 1:
        fix = advice(name, [character.name for character in characters])
        raise input_error(name.place, f"for must name one character, not {quoted(name)}; {fix}")
    return found[0]
