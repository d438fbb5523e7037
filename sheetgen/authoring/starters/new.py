"""Writes starter files, and never over one that exists."""

import os
import re
import unicodedata
from pathlib import Path

from sheetgen.authoring.pregen.placing import (
    create,
    file_stem,
    home_in,
    is_bundled,
    make_folder,
    references,
)
from sheetgen.authoring.pregen.yaml_text import one_line, scalar
from sheetgen.authoring.starters.character_schema import character_schema
from sheetgen.authoring.starters.character_text import character_text
from sheetgen.authoring.starters.ruleset_schema import ruleset_schema
from sheetgen.authoring.starters.schema_parts import STARTERS
from sheetgen.authoring.starters.schemas import character_copy, pointer, provide, ruleset_copy
from sheetgen.load.files import child, is_inside, read_text
from sheetgen.load.games import Games
from sheetgen.load.yaml_advice import CONTROL
from sheetgen.model import limits
from sheetgen.model.problems import NOWHERE, Place, input_error
from sheetgen.model.text import Text, quoted
from sheetgen.rules.game import Game

Location = str | os.PathLike[str]
_BLANK = re.compile(r"<<(\w+)>>")


def new_character(game: Location, name: str, output: Location | None = None) -> Path:
    """Returns the file: in `output`, else in characters/ of the game folder that is named or that we are in."""
    games, name = Games(), _checked(name)
    named = games.named(game)
    folder = _characters_folder(named, games) if output is None else Path(output)
    home, stem = home_in(folder, named, games), file_stem(name)
    copy = character_copy(home.game, folder)
    text = pointer(folder, copy) + character_text(home.game, home.reference, name)
    make_folder(folder)
    path = folder / f"{stem}.yaml"
    if (taken := child(folder, path.name, f"{stem}.yml")) or not create(path, text):
        raise input_error(
            Place(str(taken or path)), "this file exists already; edit it, or give another name"
        )
    provide(copy, character_schema(home.game))
    return path


def new_campaign(game: Location, folder: Location) -> list[Path]:
    """A game folder that extends `game`. Returns the files to edit, the ruleset first."""
    games, target = Games(), Path(folder)
    parent = games.named(game)
    _refuse_a_game(target, games)
    means = (ref for ref in references(parent, target) if _leads_to(ref, target, parent, games))
    blanks = {
        "extends": scalar(next(means)),
        "parent": one_line(parent.name),
        "examples": _house_rules(parent),
    }
    return _copy_starter("campaign", target, blanks, parent.real_folders)


def new_game(folder: Location) -> list[Path]:
    """A small whole game to change. Returns the files to edit, the ruleset first."""
    _refuse_a_game(Path(folder), Games())
    return _copy_starter("game", Path(folder), {}, [])


def _checked(name: str) -> str:
    name = unicodedata.normalize("NFC", one_line(name))
    if not name:
        raise input_error(NOWHERE, "the name is empty; type one, in quotes if it has spaces")
    if CONTROL.search(name) or any(unicodedata.category(letter) == "Cs" for letter in name):
        raise input_error(
            NOWHERE,
            f"the name {quoted(ascii(name)[1:-1])} holds something that is not text; type it again",
        )
    return name


def _characters_folder(game: Game, games: Games) -> Path:
    around = games.enclosing(Path())
    if not is_bundled(game) and not (
        around and game.real_folders[-1] in games.load(around).real_folders
    ):
        around = game.folder
    if around is None:
        return Path()
    folder = child(around, "characters") or around / "characters"
    return Path() if is_inside(Path(), [folder]) else folder


def _refuse_a_game(folder: Path, games: Games) -> None:
    if ruleset := games.ruleset_in(folder):
        raise input_error(
            Place(str(ruleset)), "this folder holds a game already; name a new folder"
        )


def _leads_to(reference: str, folder: Path, parent: Game, games: Games) -> bool:
    found = Path(os.path.normpath(folder / reference))
    if games.ruleset_in(found) is None and reference != parent.key:
        return False
    return (
        games.locate(Text(reference), folder, other_than=folder).resolve()
        == parent.real_folders[-1]
    )


def _house_rules(parent: Game) -> str:
    """Comments that work as they stand, once the # is taken away."""

    def free(*names: str) -> str:
        return next((name for name in names if not parent.terms.spelling(name)), f"Our {names[0]}")

    lines = [
        "# tracks:",
        f"#   {free('Sanity', 'Dread', 'Fortune')}: {{boxes: 5}}    # a new row of boxes",
    ]
    for name, track in parent.rules.tracks.items():
        if track.formulas():
            lines += [
                f"#   {scalar(name)}:    # one box more",
                f"#     boxes: {scalar(f'{one_line(track.formulas()[0])} + 1')}",
            ]
            break
    if section := next(
        (each for each in reversed(parent.rules.traits.values()) if each.options), None
    ):
        lines += ["", "# traits:", f"#   {scalar(section.name)}:", "#     options:"]
        lines += [
            f"#       {free('Riding', 'Cooking')}: What it is for    # one more to choose from"
        ]
        lines += ["", "# rename:    # on sheets and cards, and in the booklet"]
        lines += [f"#   {scalar(list(section.options)[-1])}: {free('New name', 'Another name')}"]
    return "\n".join(lines)


def _title(folder: Path) -> str:
    """`salt-road` is Salt Road. A name with a capital in it is taken as meant."""
    name = _checked(folder.resolve().name or "game")
    words = re.sub("[-_]", " ", name).split() if name.islower() else []
    return " ".join(word[0].upper() + word[1:] for word in words) or name


def _copy_starter(
    kind: str, folder: Path, blanks: dict[str, str], ancestors: list[Path]
) -> list[Path]:
    blanks = {**blanks, "name": scalar(_title(folder))}
    sources = sorted((STARTERS / kind).rglob("*.*"), key=lambda path: (len(path.parts), path))
    names = [source.relative_to(STARTERS / kind) for source in sources]
    # A starter chapter would replace one that was written in an earlier campaign's starter.
    inherited = [
        name for name in names[1:] if any((ancestor / name).exists() for ancestor in ancestors)
    ]
    files = {folder / name: STARTERS / kind / name for name in names if name not in inherited}
    for path in files:
        if os.path.lexists(path):
            raise input_error(Place(str(path)), "this file exists already; name a new folder")
    for path in (*files, folder / "characters" / "any"):
        make_folder(path.parent)
    for path, source in files.items():
        text = _BLANK.sub(lambda match: blanks[match[1]], read_text(source, limits.YAML_BYTES))
        create(
            path, pointer(folder, ruleset_copy(folder)) + text if path.parent == folder else text
        )
    provide(ruleset_copy(folder), ruleset_schema())
    game = Games().load(folder)
    provide(character_copy(game, folder), character_schema(game))
    return list(files)
