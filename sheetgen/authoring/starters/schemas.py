"""Keeps local copies of the schemas, in a hidden folder beside the files that point to them."""

import json
import os
from pathlib import Path
from urllib.parse import quote

from sheetgen.authoring.placing import Location, create, is_bundled, make_folder, path_from
from sheetgen.authoring.starters.character_schema import character_schema, log_schema
from sheetgen.authoring.starters.ruleset_schema import ruleset_schema
from sheetgen.load.files import LOG_NAMES, child
from sheetgen.load.games import Games, bundled_games
from sheetgen.model.json_schema import Schema
from sheetgen.model.problems import Place
from sheetgen.model.text import Text, slug

RULESET_SCHEMA = Path(".schemas", "ruleset.json")
LOG_SCHEMA = RULESET_SCHEMA.with_name("sessions.json")
_NOTE = "Written by sheetgen. `sheetgen new schema` writes it again, so edits are lost."


def character_schema_path(game_folder: Path, folder: Path, kind: str = "") -> Path:
    """A game of the user's keeps its own copy. A bundled game's goes in `folder`."""
    name = f"character-{slug(kind)}.json" if kind else "character.json"
    if is_bundled(game_folder):
        return folder / RULESET_SCHEMA.with_name(f"{game_folder.resolve().name}-{name}")
    return game_folder / RULESET_SCHEMA.with_name(name)


def editor_line(folder: Path, schema: Path) -> str:
    """The first line of a file in that folder, which leads an editor to the schema."""
    address = quote(os.fsencode(path_from(folder, schema)), safe="/:")
    return f"# yaml-language-server: $schema={address}\n"


def save_schema(path: Path, schema: Schema, *, replace: bool = False) -> Path:
    """Leaves a copy that is there already as it is, unless told to replace it."""
    make_folder(path.parent)
    # With an indent, json would use its slow encoder.
    text = json.dumps({"$comment": _NOTE, **schema}, separators=(",\n", ": "), ensure_ascii=False)
    create(path, f"{text}\n", replace=replace)
    return path


def _has_copy(game_folder: Path, folder: Path) -> bool:
    """Whether the folder has a schema for a bundled game's characters, of any kind."""
    path = character_schema_path(game_folder, folder)
    return any(path.parent.glob(f"{path.stem}*.json"))


def write_schemas(game: Location | None = None, folder: Location = ".") -> list[Path]:
    """Writes or refreshes a game's copies; by default, those that the files in `folder` use."""
    games, here = Games(), Path(folder)
    if game is None:
        copied = [g for g in bundled_games().values() if _has_copy(g, here)]
        sources = [*filter(None, [games.enclosing(here)]), *copied]
    else:
        sources = [games.locate(Text(str(game), Place(str(game))), Path())]
    home = next((source for source in sources if not is_bundled(source)), here)
    # The ruleset's goes first, since it helps most when the ruleset does not load.
    written = [save_schema(home / RULESET_SCHEMA, ruleset_schema(), replace=True)]
    for source in dict.fromkeys(sources):
        loaded = games.load(source)
        for kind, rules in (("", loaded), *loaded.kinds.items()):
            path = character_schema_path(source, here, kind)
            written.append(save_schema(path, character_schema(rules), replace=True))
        if not is_bundled(source) and child(source, *LOG_NAMES):
            written.append(save_schema(source / LOG_SCHEMA, log_schema(loaded), replace=True))
    return written
