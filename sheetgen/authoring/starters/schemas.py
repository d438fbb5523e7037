"""Keeps local copies of the schemas, in a hidden folder beside the files that point to them."""

import json
import os
from pathlib import Path
from urllib.parse import quote

from sheetgen.authoring.pregen.placing import create, is_bundled, make_folder, path_from
from sheetgen.authoring.starters.character_schema import character_schema
from sheetgen.authoring.starters.ruleset_schema import ruleset_schema
from sheetgen.authoring.starters.schema_parts import Schema
from sheetgen.load.games import Games, bundled_games
from sheetgen.model.problems import Place
from sheetgen.model.text import Text
from sheetgen.pipeline.store import write_atomically
from sheetgen.rules.game import Game

_FOLDER = ".schemas"


def ruleset_copy(folder: Path) -> Path:
    return folder / _FOLDER / "ruleset.json"


def character_copy(game: Game, folder: Path) -> Path:
    """A game of the user's keeps its own. A bundled game's goes beside the character, in `folder`."""
    return (
        folder / _FOLDER / f"{game.key}-character.json"
        if is_bundled(game)
        else _own_copy(game.folder)
    )


def _own_copy(folder: Path) -> Path:
    return folder / _FOLDER / "character.json"


def pointer(folder: Path, copy: Path) -> str:
    """The first line of a file in that folder."""
    return f"# yaml-language-server: $schema={quote(os.fsencode(path_from(folder, copy)), safe='/:')}\n"


def provide(copy: Path, schema: Schema) -> None:
    """Leaves a copy that is there already as it is."""
    make_folder(copy.parent)
    create(copy, _text(schema))


def write_schemas(
    game: str | os.PathLike[str] | None = None, folder: str | os.PathLike[str] = "."
) -> list[Path]:
    """Writes or refreshes the copies of a game; by default, those that the files in `folder` point to."""
    games, here = Games(), Path(folder)
    source = (
        games.enclosing(here)
        if game is None
        else games.locate(Text(str(game), Place(str(game))), Path())
    )
    bundled = bundled_games()
    own = source is not None and all(
        source.resolve() != other.resolve() for other in bundled.values()
    )
    # The ruleset's goes first, since it helps most when the ruleset does not load.
    written = [_refresh(ruleset_copy(source if source and own else here), ruleset_schema())]
    others = [
        path
        for name, path in bundled.items()
        if (here / _FOLDER / f"{name}-character.json").exists()
    ]
    for each in dict.fromkeys([*filter(None, [source]), *(others if game is None else ())]):
        loaded = games.load(each)
        written.append(_refresh(character_copy(loaded, here), character_schema(loaded)))
    return written


def _refresh(copy: Path, schema: Schema) -> Path:
    make_folder(copy.parent)
    write_atomically(copy, _text(schema).encode())
    return copy


def _text(schema: Schema) -> str:
    note = "Written by sheetgen. `sheetgen new schema` writes it again, so edits are lost."
    return json.dumps({"$comment": note, **schema}, indent=1, ensure_ascii=False) + "\n"
