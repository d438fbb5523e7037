"""Reads and computes characters, and suggests a file name for each."""

import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from sheetgen.load.characters import Reading, read_characters
from sheetgen.load.games import Games
from sheetgen.model.problems import Problems
from sheetgen.model.text import slug
from sheetgen.rules.character import Character
from sheetgen.rules.compute import compute
from sheetgen.rules.computed import ComputedCharacter


@dataclass(frozen=True)
class Member:
    """One character. `sheet` is None if it has errors."""

    reading: Reading
    stem: str
    sheet: ComputedCharacter | None

    @property
    def character(self) -> Character:
        assert self.reading.character is not None
        return self.reading.character


def read_cast(
    files: Iterable[Path], games: Games, problems: Problems, session: int | None = None
) -> Iterator[Member]:
    for path in files:
        readings = read_characters(path, games)
        stem = (
            unicodedata.normalize("NFC", path.stem)
            .encode(errors="ignore")[:150]
            .decode(errors="ignore")
        )
        for number, reading in enumerate(readings, 1):
            problems.extend(reading.problems)
            sheet = None
            with problems:
                if reading.character:
                    sheet = compute(reading.character, session)
                    problems.extend(sheet.problems)
            yield Member(
                reading,
                f"{stem}-{slug(reading.name) or number}" if len(readings) > 1 else stem,
                sheet,
            )
