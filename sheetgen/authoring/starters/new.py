"""Writes starter files, and never over one that exists."""

import os
import re
import unicodedata
from pathlib import Path

from sheetgen.authoring.placing import (
    STARTERS,
    Location,
    create,
    file_stem,
    game_seen_from,
    is_bundled,
    kind_named,
    make_folder,
    references,
    starter_data,
)
from sheetgen.authoring.starters.character_schema import character_schema, log_schema
from sheetgen.authoring.starters.ruleset_schema import ruleset_schema
from sheetgen.authoring.starters.schemas import (
    LOG_SCHEMA,
    RULESET_SCHEMA,
    character_schema_path,
    editor_line,
    save_schema,
)
from sheetgen.authoring.yaml_text import as_yaml
from sheetgen.load.files import child, is_inside, read_text
from sheetgen.load.games import Games
from sheetgen.load.yaml_advice import CONTROL
from sheetgen.model import limits
from sheetgen.model.nodes import Data
from sheetgen.model.problems import NOWHERE, Place, input_error
from sheetgen.model.text import Text, one_line, quoted, refuse_unknown, section_key
from sheetgen.rules.game import Game

_BLANK = re.compile(r"<<(\w+)>>")


def new_character(
    game: Location, name: str, output: Location | None = None, *, kind: str = ""
) -> Path:
    """Writes a character to fill in: in `output`, else in characters/ of its game, else here."""
    # It brings all of pregen along, which the other starters do without.
    from sheetgen.authoring.starters.character_text import character_text

    games, name = Games(), _checked(name)
    named = games.named(game)
    folder = _characters_folder(named, games) if output is None else Path(output)
    rules, reference = game_seen_from(folder, named, games)
    rules = kind_named(rules, kind)
    schema = character_schema_path(rules.folder, folder, rules.kind.name if rules.kind else "")
    text = editor_line(folder, schema) + character_text(rules, reference, name)
    make_folder(folder)
    path = folder / f"{file_stem(name)}.yaml"
    if (taken := child(folder, path.name, f"{path.stem}.yml")) or not create(path, text):
        message = "this file exists already; edit it, or give another name"
        raise input_error(Place(str(taken or path)), message)
    save_schema(schema, character_schema(rules))
    return path


def new_campaign(game: Location, folder: Location) -> list[Path]:
    """Writes a game folder that extends `game`. Returns the files to edit, the ruleset first."""
    games, target = Games(), Path(folder)
    parent = games.named(game)
    ways = (way for way in references(parent, target) if _leads_to(way, target, parent, games))
    blanks = {
        "extends": as_yaml(next(ways)),
        "parent": one_line(parent.name),
        "examples": _house_rules(parent),
        "changes": _logged_changes(parent),
    }
    return _copy_starter(STARTERS / "campaign", target, blanks, parent.real_folders)


def new_game(folder: Location, like: str = "add") -> list[Path]:
    """Writes a small whole game with the test `like`. Returns its files, the ruleset first."""
    tests = starter_data("tests.yaml")
    refuse_unknown(Text(like), tests, "there is no test")
    return _copy_starter(STARTERS / "game", Path(folder), tests.find(like), [])


def _checked(name: str) -> str:
    name = unicodedata.normalize("NFC", one_line(name))
    if not name:
        raise input_error(NOWHERE, "the name is empty; type one, in quotes if it has spaces")
    if CONTROL.search(name) or any(unicodedata.category(letter) == "Cs" for letter in name):
        cause = f"the name {quoted(ascii(name)[1:-1])} holds something that is not text"
        raise input_error(NOWHERE, f"{cause}; type it again")
    return name


def _characters_folder(game: Game, games: Games) -> Path:
    around = games.enclosing(Path())
    is_extended_here = around and game.real_folders[-1] in games.load(around).real_folders
    home = around if is_extended_here or is_bundled(game.folder) else game.folder
    if home is None:
        return Path()
    folder = child(home, "characters") or home / "characters"
    return Path() if is_inside(Path(), [folder]) else folder


def _leads_to(reference: str, folder: Path, parent: Game, games: Games) -> bool:
    if reference != parent.key and not games.ruleset_in(Path(os.path.normpath(folder / reference))):
        return False
    found = games.locate(Text(reference), folder, other_than=folder)
    return found.resolve() == parent.real_folders[-1]


def _house_rules(parent: Game) -> str:
    """Comments that work as they stand, once the # is taken away."""

    def unused(*names: str) -> str:
        return next((name for name in names if not parent.terms.spelling(name)), f"Our {names[0]}")

    lines = [
        "# tracks:",
        f"#   {unused('Sanity', 'Dread', 'Fortune')}: {{boxes: 5}}    # a new row of boxes",
    ]
    for track in [track for track in parent.rules.tracks.values() if track.formulas()][:1]:
        lines += [
            f"#   {as_yaml(track.name)}:    # one box more",
            f"#     {as_yaml({track.KEY: one_line(track.formulas()[0]) + ' + 1'})}",
        ]
    for section, option in list(parent.traits.values())[-1:]:
        lines += [
            "",
            "# traits:",
            f"#   {as_yaml(section.name)}:",
            "#     options:",
            f"#       {unused('Riding', 'Cooking')}: What it is for    # one more to choose from",
            "",
            "# rename:    # on sheets and cards, and in the booklet",
            f"#   {as_yaml({option.name: unused('New name', 'Another name')})}",
        ]
    return "\n".join(lines)


def _logged_changes(parent: Game) -> str:
    """The lines of the starter's session that depend on what the game has."""
    lines = []
    if parent.rules.advancement:
        lines.append("#   earned: 2             # for each who is present; else the usual award")
    changes: dict[str, Data] = {}
    for section, option in list(parent.traits.values())[-1:]:
        if section.raise_cost:
            changes["raise"] = [option.name]
    for name in list(parent.rules.lists)[-1:]:
        changes["gain"] = {section_key(name): ["A brass key"]}
    lines += ["#   characters:           # what changed for each", "#     Ada:"]
    if changes:
        lines += [f"#       {line}" for line in as_yaml(changes).splitlines()]
    return "\n".join(lines)


def _title(folder: Path) -> str:
    """`salt-road` is Salt Road. A name with a capital in it is taken as meant."""
    name = _checked(folder.resolve().name or "game")
    words = re.sub("[-_]", " ", name).split() if name.islower() else []
    return " ".join(word[0].upper() + word[1:] for word in words) or name


def _copy_starter(
    starter: Path, folder: Path, blanks: dict[str, str], ancestors: list[Path]
) -> list[Path]:
    """Copies the starter's files into the folder, with each `<<blank>>` filled in."""
    if taken := Games().ruleset_in(folder):
        raise input_error(Place(str(taken)), "this folder holds a game already; name a new folder")
    blanks = {**blanks, "name": as_yaml(_title(folder))}
    texts = {folder / "ruleset.yaml": editor_line(folder, folder / RULESET_SCHEMA)}
    has_log = (starter / "sessions.yaml").exists()
    if has_log:
        texts[folder / "sessions.yaml"] = editor_line(folder, folder / LOG_SCHEMA)
    for source in sorted(starter.rglob("*.*")):
        name = source.relative_to(starter)
        # A starter chapter would replace one that was written in an earlier campaign's starter.
        if folder / name in texts or not any((other / name).exists() for other in ancestors):
            text = _BLANK.sub(lambda match: blanks[match[1]], read_text(source, limits.YAML_BYTES))
            texts[folder / name] = texts.get(folder / name, "") + text
    for path in filter(os.path.lexists, texts):
        raise input_error(Place(str(path)), "this file exists already; name a new folder")
    for parent in (*(path.parent for path in texts), folder / "characters"):
        make_folder(parent)
    for path, text in texts.items():
        create(path, text)
    save_schema(folder / RULESET_SCHEMA, ruleset_schema())
    game = Games().load(folder)
    save_schema(character_schema_path(folder, folder), character_schema(game))
    if has_log:
        save_schema(folder / LOG_SCHEMA, log_schema(game))
    return list(texts)
