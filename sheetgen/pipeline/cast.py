"""The characters that a command prints."""

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from sheetgen.load.sources import find_sources
from sheetgen.model.problems import Place, Problems
from sheetgen.model.text import fold
from sheetgen.pipeline.fingerprints import character_key, joint_key
from sheetgen.pipeline.loading import read_cast
from sheetgen.pipeline.plan import FailedCharacter, Plan
from sheetgen.rules.character import Character
from sheetgen.rules.computed import ComputedCharacter
from sheetgen.rules.game import Game


class PrintableCharacter(NamedTuple):
    """A character without errors."""

    character: Character
    sheet: ComputedCharacter
    game: Game
    source: Path
    #: What to call its files.
    stem: str
    #: Differs whenever anything that is printed of it would; empty where that cannot be told.
    key: str
    #: How many before it have both its name and its file's name.
    seat: int


def gather(plan: Plan, files: Iterable[Path]) -> list[PrintableCharacter]:
    """Returns the characters of these files that can be printed, and tells the plan of the rest."""
    cast = []
    namesakes = Counter[tuple[Game, str, str]]()
    for loaded in read_cast(files, plan.games, plan.problems, plan.options.session):
        plan.on_character(loaded)
        reading, sheet, path = loaded.reading, loaded.sheet, loaded.reading.path
        with plan.problems:
            if sheet:
                game = loaded.character.game
                names = (game, fold(path.stem), fold(reading.name))
                seat = namesakes[names]
                namesakes[names] += 1
                standing = loaded.character.standing_at(plan.options.session)
                key = character_key(plan.renderer_key(game), sheet, path, seat)
                key = key and f"{key} {standing}"
                cast.append(
                    PrintableCharacter(loaded.character, sheet, game, path, loaded.stem, key, seat)
                )
                continue
        plan.failed_characters.append(FailedCharacter(reading.name, path, reading.npc))
    return cast


def characters_at(plan: Plan, paths: Sequence[str | Path]) -> list[PrintableCharacter]:
    """Returns the characters that a command was given: NPCs only with `--gm`."""
    files = []
    for path in paths:
        known = len(plan.problems)
        found = find_sources([path], plan.games, plan.problems).characters
        if not found and not Problems(plan.problems[known:]).has_errors:
            message = "there is nothing to print here: no character file (.yaml)"
            plan.problems.error(Place(str(path)), message)
        files += found
    cast = gather(plan, {path.resolve(): path for path in files}.values())
    cast = _without_those_away(plan, cast, [Path(path) for path in paths])
    npcs = [character.sheet.name for character in cast if character.sheet.npc]
    if plan.options.gm or not npcs:
        return cast
    plan.remarks.append(f"Skipped as NPCs: {', '.join(npcs)}. Add --gm to print them.")
    if len(npcs) == len(cast) and not plan.failed_characters:
        message = "there is nothing to print here but NPCs; add --gm"
        plan.problems.error(Place(str(paths[0])), message)
    return [character for character in cast if not character.sheet.npc]


def _without_those_away(
    plan: Plan, cast: list[PrintableCharacter], paths: Sequence[Path]
) -> list[PrintableCharacter]:
    """Somebody who has retired or has yet to join is printed only if their own file is named."""
    kept, away = [], []
    for member in cast:
        standing = member.character.standing_at(plan.options.session)
        if standing == "playing" or member.source in paths:
            kept.append(member)
        else:
            away.append(member.sheet.name)
    if away:
        plan.remarks.append(f"Not in the party: {', '.join(away)}. Name a file to print it.")
    return kept


def key_of(cast: Iterable[PrintableCharacter]) -> str:
    """Returns the key of a document that prints these characters."""
    return joint_key([character.key for character in cast])
