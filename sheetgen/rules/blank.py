"""The sheet of nobody: defaults everywhere, and tracks long enough for any starting character."""

from dataclasses import replace

from sheetgen.rules.character import Character, Entry, Trait
from sheetgen.rules.compute import compute
from sheetgen.rules.computed import ComputedCharacter
from sheetgen.rules.creation import starting_range
from sheetgen.rules.derive import track_line
from sheetgen.rules.game import Game
from sheetgen.rules.state import CharacterState


def blank_sheet(game: Game) -> ComputedCharacter:
    sheet = compute(Character(game))
    strongest = Character(game)
    for section in game.rules.traits.values():
        slots = (
            [level for level, _ in section.at_start.slots.rows] if section.at_start.slots else []
        )
        highest = max(slots) if slots else starting_range(section)[1]
        if highest is not None:
            strongest.traits += [
                Trait(section, option, name, "", highest)
                for name, option in section.options.items()
            ]
    # A track that only a listed entry opens is on the blank sheet too.
    sized_by = {
        name for track in game.rules.tracks.values() if track.boxes for name in track.boxes.names
    }
    for entries in game.rules.lists.values():
        strongest.entries += [
            Entry(entries, option, name)
            for name, option in entries.options.items()
            if name in sized_by
        ]
    build, tracks = CharacterState(strongest), dict(sheet.tracks)
    for name, track in game.rules.tracks.items():
        if track.boxes:
            tracks[name] = max(
                tracks[name], track_line(build, track), key=lambda line: len(line.boxes)
            )
    unassigned = {
        name: text for name, text in sheet.unassigned.items() if name in game.rules.traits
    }
    return replace(sheet, tracks=tracks, unassigned=unassigned, broken=(), problems=())
