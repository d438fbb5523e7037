"""Reads character files, each character under the rules of its own game."""

from dataclasses import dataclass
from pathlib import Path

from sheetgen.load.entries import read_entries
from sheetgen.load.files import confined
from sheetgen.load.games import Games, bundled_games
from sheetgen.load.remarks import check_remarks
from sheetgen.load.secrets import check_secrets, is_npc
from sheetgen.load.sessions import read_sessions
from sheetgen.load.traits import read_traits
from sheetgen.load.yaml_tree import YamlDocument, read_yaml
from sheetgen.model import limits
from sheetgen.model.nodes import Items, Node, Pairs, as_pairs, as_text
from sheetgen.model.problems import Place, Problems, input_error
from sheetgen.model.text import Text, closest, fold, parse_number, quoted, switch, whole_number
from sheetgen.rules.character import Character
from sheetgen.rules.game import CHARACTER_KEYS, Game
from sheetgen.rules.sections import Field, List, Section, Traits, Value


@dataclass
class Reading:
    """One character of a file. With errors, `character` is None, and the rest is what could be made out."""

    path: Path
    problems: Problems
    character: Character | None = None
    name: str = ""
    npc: bool = False


def read_characters(path: Path, games: Games) -> list[Reading]:
    problems = Problems()
    with problems:
        if documents := read_yaml(path):
            return [read_document(path, document, games) for document in documents]
        problems.error(
            Place(str(path)), "this file holds no character; it needs at least “name: …”"
        )
    return [Reading(path, problems)]


def read_document(path: Path, document: YamlDocument, games: Games) -> Reading:
    reading = Reading(path, document.problems)
    root = document.root
    if root is None:
        return reading
    with reading.problems:
        if isinstance(root, Items):
            raise input_error(
                root.place,
                "a character starts with keys, not a dash; put a line of --- between characters",
            )
        root = as_pairs(root, "a character", "name: Ada")
        name = root.find("name")
        reading.name = name if isinstance(name, Text) else ""
        reading.npc = is_npc(root)
        check_secrets(root, reading.problems)
        character = read_character(_game_of(path, root, games), root, reading.problems)
        if not reading.problems.has_errors:
            reading.character = character
    return reading


def _game_of(path: Path, root: Pairs, games: Games) -> Game:
    name = as_text(root.find("game") or Text(), "game")
    folder = games.enclosing(path.parent)
    around = games.load(folder) if folder else None
    if around and (not name or fold(name) in around.aliases):
        return around
    if not name:
        choices = ", ".join(bundled_games())
        raise input_error(
            root.place,
            f"which game is this for? Add a line “game: …” with a folder or one of {choices}",
        )
    named = games.load(games.locate(name, path.parent))
    return around if around and named.real_folders[-1] in around.real_folders else named


def read_character(game: Game, root: Pairs, problems: Problems) -> Character:
    character = Character(game, place=root.place, npc=is_npc(root))
    check_remarks(root, game.vocabulary.spellings, problems)
    for key, value in root.items():
        with problems:
            if fold(key) in CHARACTER_KEYS:
                if value:
                    _read_common(character, fold(key), value, problems)
            elif section := game.sections.find(key):
                character.places[section.name] = key.place
                if value:
                    _read_section(character, section, value, problems)
            else:
                raise input_error(key.place, _unknown_key(game, key))
    if not root.find("name"):
        problems.error(root.place, "this character needs a name; add a line “name: …”")
    if character.count > 1 and not character.npc:
        problems.error(root.place, "count is for a group of NPCs; add “npc: yes”, or remove count")
    return character


def _unknown_key(game: Game, key: Text) -> str:
    advancement = game.rules.advancement
    if trait := game.traits.find(key):
        guess = f"it belongs, indented, under {fold(trait[0].name)}. "
    elif advancement and fold(key) == fold(advancement.currency):
        guess = "what is in hand goes in unspent. "
    elif (current := game.current_name(key)) != key:
        guess = f"in {game.name} it is called {fold(current)}. "
    else:
        meant = closest(key, [*CHARACTER_KEYS, *map(fold, game.sections)])
        guess = f"did you mean {meant}? " if meant else ""
    cause = f"{game.name} has no key {quoted(key)}{'; ' if guess else '. '}{guess}"
    return f"{cause}Your own facts go under extras, or under secret if only the GM may see them"


def _read_common(character: Character, key: str, value: Node, problems: Problems) -> None:
    if key == "sessions":
        character.sessions = read_sessions(character.game, value, problems)
    elif key == "extras":
        character.extras = _facts(value)
    elif key in ("notes", "secret"):
        setattr(character, key, _as_typed(value, key))
    elif key in ("npc", "veteran"):
        setattr(character, key, switch(as_text(value, key), key))
    elif key == "count":
        character.count = whole_number(as_text(value, key), key, 1, limits.GROUP_SIZE)
    elif key == "unspent":
        if not character.game.rules.advancement:
            raise input_error(
                value.place,
                f"{character.game.name} has nothing to spend; its ruleset needs advancement",
            )
        character.unspent = whole_number(as_text(value, key), key, 0)
    elif key == "portrait":
        folders = [layer.folder for layer in reversed(character.game.layers)]
        name = as_text(value, key)
        found = confined(name, [Path(name.place.file).parent, *folders], also_in=folders)
        character.portrait = Text(str(found), name.place)
    elif key != "game":
        setattr(character, key, as_text(value, key))


def _facts(node: Node) -> list[tuple[str, str]]:
    if isinstance(node, Pairs):
        return [(label, _as_typed(value, label)) for label, value in node.items()]
    if isinstance(node, Items):
        return [fact for item in node if item for fact in _facts(item)]
    return [("", node)]


def _as_typed(node: Node, what: str) -> str:
    """Free text, which may be typed as a list or as labelled lines too."""
    if isinstance(node, Text):
        return node
    if isinstance(node, Pairs):
        parts = [f"{label}: {_as_typed(value, label)}".strip() for label, value in node.items()]
    else:
        parts = [_as_typed(item, what) for item in node]
    if node.flow and len(parts) == 1 and isinstance(node, Items):
        return f"[{parts[0]}]"
    return (", " if node.flow else "\n").join(parts)


def _read_section(character: Character, section: Section, node: Node, problems: Problems) -> None:
    game = character.game
    if isinstance(section, Traits):
        character.traits += read_traits(game, section, node, problems)
    elif isinstance(section, List):
        character.entries += read_entries(game, section, node, problems)
    elif isinstance(section, Field):
        _read_field(character, section, as_text(node, fold(section.name)))
    elif isinstance(section, Value):
        character.overrides[section.name] = section.ladder.level(as_text(node, fold(section.name)))
    elif game.rules.tracks[section.name].boxes:
        character.overrides[section.name] = whole_number(
            as_text(node, section.name), section.name, 0, limits.BOXES
        )
    else:
        raise input_error(
            node.place, f"{section.name} is filled in by pencil; what should print goes under notes"
        )


def _read_field(character: Character, field: Field, text: Text) -> None:
    if field.is_number:
        number = parse_number(Text(text.strip("x×X "), text.place))
        if number is None or (field.type == "number" and number.denominator != 1):
            kind = "a whole number, like 2" if field.type == "number" else "a number, like 2 or 1.5"
            raise input_error(text.place, f"{field.name} takes {kind}, not {quoted(text)}")
        if field.least is not None and number < field.least:
            raise input_error(text.place, f"{field.name} must be {field.least} or more, not {text}")
        character.numbers[field.name] = number
    elif choice := field.choices.spelling(text):
        text = Text(choice, text.place)
    elif field.choices and (current := character.game.current_name(text)) != text:
        raise input_error(
            text.place, f"{text} is called {current} in {character.game.name}; use the new name"
        )
    character.fields[field.name] = text
