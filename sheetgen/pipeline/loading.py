"""Reads and computes the characters of some files."""

import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from sheetgen.load.characters import Reading, read_characters
from sheetgen.load.games import Games
from sheetgen.model.problems import NOWHERE, Problems
from sheetgen.model.text import slug
from sheetgen.rules.character import Character
from sheetgen.rules.compute import compute
from sheetgen.rules.computed import ComputedCharacter

#: File systems allow 255, and a name grows by a folder's name, an ending and a suffix.
_STEM_BYTES = 150


class LoadedCharacter(NamedTuple):
    """One character of a file. `sheet` is None if it has errors."""

    reading: Reading
    #: What to call its files.
    stem: str
    sheet: ComputedCharacter | None

    @property
    def character(self) -> Character:
        """What was typed. Only a character without errors has it."""
        assert self.reading.character is not None
        return self.reading.character


def read_cast(
    files: Iterable[Path], games: Games, problems: Problems, session: int | None = None
) -> Iterator[LoadedCharacter]:
    """Reads and computes every character of these files, as it was after `session`."""
    last_sessions = []
    for path in files:
        readings = read_characters(path, games)
        encoded = unicodedata.normalize("NFC", path.stem).encode(errors="ignore")
        stem = encoded[:_STEM_BYTES].decode(errors="ignore")
        for number, reading in enumerate(readings, 1):
            problems.extend(reading.problems)
            sheet = None
            with problems:
                if reading.character:
                    last_sessions.append(reading.character.last_logged)
                    sheet = compute(reading.character, session)
                    problems.extend(sheet.problems)
            ending = f"-{slug(reading.name) or number}" if len(readings) > 1 else ""
            yield LoadedCharacter(reading, stem + ending, sheet)
    if session and last_sessions and session > (last := max(last_sessions)):
        logged = f"the last is session {last}" if last else "no session is"
        fix = "log it, or leave --session out to have the characters as they are now"
        problems.warning(NOWHERE, f"session {session} is not in the log, and {logged}; {fix}")
