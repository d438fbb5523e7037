"""Characters' numbers for `show`."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from sheetgen.load.games import Games
from sheetgen.load.sources import find_sources
from sheetgen.model.problems import Place, Problem, Problems, in_order
from sheetgen.pipeline.cast import LoadedCharacter, read_cast
from sheetgen.rules.computed import EntryLine


class Shown(NamedTuple):
    #: Only those without errors.
    members: list[LoadedCharacter]
    problems: list[Problem]


def read_numbers(paths: Iterable[str | Path], session: int | None = None) -> Shown:
    paths, games, problems = list(paths), Games(), Problems()
    files = find_sources(paths, games, problems).characters
    if not files and not problems.has_errors:
        problems.error(
            Place(str(paths[0])), "there is nothing to show here: no character file (.yaml)"
        )
    members = [member for member in read_cast(files, games, problems, session) if member.sheet]
    return Shown(members, in_order(problems))


def as_json(member: LoadedCharacter) -> dict[str, object]:
    """The format of `show --json`, which docs/commands.md promises."""
    sheet = member.sheet
    assert sheet is not None
    character = member.character
    numbers = {
        name: int(n) if n.denominator == 1 else float(n) for name, n in character.numbers.items()
    }
    values = character.game.rules.values
    return {
        "name": sheet.name,
        "game": sheet.game,
        "fields": {**character.fields, **numbers},
        "traits": {
            name: {line.label: line.level for line in lines} for name, lines in sheet.traits.items()
        },
        "values": {
            name: value.ladder.name(number) or number
            for name, value in values.items()
            if isinstance(number := sheet.values[name].value, int)
        },
        "tracks": {
            name: track.size.value
            for name, track in sheet.tracks.items()
            if track.size and track.boxes
        },
        "stages": {
            name: {
                stage.name: dict(zip(track.columns, stage.cells, strict=False))
                for stage in sheet.tracks[name].stages
            }
            for name, track in character.game.rules.tracks.items()
            if track.stages
        },
        "lists": {
            name: [_entry(e) for e in entries if not e.implied]
            for name, entries in sheet.lists.items()
        },
        "unspent": sheet.unspent,
    }


def _entry(entry: EntryLine) -> dict[str, object]:
    cells = {name: cell.value for name, cell in entry.cells.items() if cell.text}
    return {
        **entry.qualities,
        **cells,
        "name": entry.label,
        **({"text": entry.text} if entry.text else {}),
    }
