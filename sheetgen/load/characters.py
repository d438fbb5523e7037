"""Reads character files, each character under the rules of its own game."""

from dataclasses import dataclass
from pathlib import Path

from sheetgen.load.files import confined
from sheetgen.load.games import Games, bundled_games
from sheetgen.load.handed_back import read_handed_back
from sheetgen.load.marks import may_show_picture
from sheetgen.load.remarks import check_remarks
from sheetgen.load.secrets import check_secrets, check_section_name, is_npc
from sheetgen.load.sessions import (
    LATEST_KEYS,
    number_sessions,
    plain_value,
    read_latest,
    read_sessions,
)
from sheetgen.load.table_log import OR_LATER, log_of
from sheetgen.load.yaml_tree import YamlDocument, read_yaml
from sheetgen.model.nodes import Items, Node, Pairs, as_free_text, as_pairs, as_text
from sheetgen.model.problems import Place, Problems, input_error
from sheetgen.model.text import Text, closest, fold, quoted, switch, whole_number
from sheetgen.rules.character import Character
from sheetgen.rules.game import CHARACTER_KEYS, TABLE_KEYS, Game


@dataclass(eq=False, repr=False)
class Reading:
    """One character of a file. With errors, it has only what could be made out."""

    path: Path
    problems: Problems
    character: Character | None = None
    name: str = ""
    npc: bool = False


def read_characters(path: Path, games: Games) -> list[Reading]:
    """Reads each character of a file. An error in one does not stop the others."""
    problems = Problems()
    with problems:
        if documents := read_yaml(path):
            readings = [read_document(path, document, games) for document in documents]
            _add_handed_back(games.handed_back(path.parent).get(fold(path.stem), []), readings)
            return readings
        message = "this file holds no character; it needs at least “name: …”"
        problems.error(Place(str(path)), message)
    return [Reading(path, problems)]


def _add_handed_back(paths: list[Path], readings: list[Reading]) -> None:
    characters = [reading.character for reading in readings if reading.character]
    if not paths or len(characters) < len(readings):
        return
    problems = readings[0].problems
    read_handed_back(paths, characters, problems)
    if problems.has_errors:
        for reading in readings:
            reading.character = None


def read_document(path: Path, document: YamlDocument, games: Games) -> Reading:
    """Reads the one character of a YAML document."""
    reading = Reading(path, document.problems)
    root = document.root
    if root is None:
        return reading
    with reading.problems:
        if isinstance(root, Items):
            fix = "put a line of --- between characters"
            raise input_error(root.place, f"a character starts with keys, not a dash; {fix}")
        root = as_pairs(root, "a character", "name: Ada")
        name = root.find("name")
        reading.name = name if isinstance(name, Text) else ""
        reading.npc = is_npc(root)
        check_secrets(root, reading.problems)
        character = read_character(_game_of(path, root, games), root, reading.problems)
        reading.npc = character.npc
        log_of(character.game.main).add_to(character, reading.problems)
        if not reading.problems.has_errors:
            reading.character = character
    return reading


def _game_of(path: Path, root: Pairs, games: Games) -> Game:
    """A character in a game's folder follows that game, and its `game` may not say otherwise."""
    name = as_text(root.find("game") or Text(), "game")
    folder = games.enclosing(path.parent)
    if not folder and not name:
        fix = f"Add a line “game: …” with a folder or one of {', '.join(bundled_games())}"
        raise input_error(root.place, f"which game is this for? {fix}")
    game = games.load(folder or games.locate(name, path.parent))
    is_alias = not folder or not name or fold(name) in game.aliases
    if not is_alias and games.locate(name, path.parent).resolve() not in game.real_folders:
        cause = f"this says {quoted(name)}, but it is in the folder of another game, {game.name}"
        fix = f"delete this line to play by {game.name}, or move the file out of {game.key}/"
        raise input_error(name.place, f"{cause}; {fix}")
    return game


def read_character(game: Game, root: Pairs, problems: Problems) -> Character:
    """Reads a character's keys under this game's rules. Errors go to `problems`."""
    game = _game_of_kind(game, root)
    npc = is_npc(root) or bool(game.kind and game.kind.npc)
    character = Character(game, place=root.place, npc=npc)
    is_for_players = is_public(game.main, root)
    check_remarks(root, game.formulas.vocabulary.spellings, problems)
    for key, value in root.items():
        with problems:
            if section := game.sections.find(key):
                character.places[section.name] = key.place
                if value:
                    section.read(value, character, problems)
                if value and is_for_players:
                    check_section_name(key, value, problems, npc=npc)
            elif fold(key) in CHARACTER_KEYS + TABLE_KEYS:
                if value:
                    _read_common(character, fold(key), value, problems)
            elif fold(key) == "public":
                switch(as_text(value, key), key)
            elif fold(key) not in ("kind", *LATEST_KEYS):
                raise input_error(key.place, _unknown_key(game, key))
    if not root.find("name"):
        problems.error(root.place, "this character needs a name; add a line “name: …”")
    if character.count > 1 and not character.npc:
        problems.error(root.place, "count is for a group of NPCs; add “npc: yes”, or remove count")
    character.latest = read_latest(game, root, problems)
    number_sessions(character, problems)
    return character


def is_public(game: Game, root: Pairs) -> bool:
    """Whether the players' text may show this character: a PC, or an NPC who is `public`."""
    typed = None if game.sections.find("public") else root.find("public")
    if isinstance(typed, Text) and typed:
        return fold(typed) in ("yes", "true")
    name = root.find("kind")
    kind = game.rules.kinds.find(name) if isinstance(name, Text) else None
    # A file that marks itself as an NPC's is not published by its kind alone.
    return not is_npc(root) and (not kind or kind.public or not kind.npc)


def _game_of_kind(game: Game, root: Pairs) -> Game:
    """A section called Kind wins over the key, which is newer than some rulesets."""
    name = Text() if game.sections.find("kind") else as_text(root.find("kind") or Text(), "kind")
    if not name:
        return game
    if found := game.kinds.find(name):
        return found
    fix = f"leave kind out for a character, or {game.advice(name, game.kinds)}"
    if not game.kinds:
        fix = "delete this line, or put it under extras"
    raise input_error(name.place, f"{game.name} has no kind of sheet called {quoted(name)}; {fix}")


def _unknown_key(game: Game, key: Text) -> str:
    cause = f"{game.name} has no key {quoted(key)}"
    if trait := game.traits.find(key):
        cause += f"; it belongs, indented, under {fold(trait[0].name)}."
    elif kinds := [name for name, other in game.kinds.items() if other.sections.find(key)]:
        cause += f"; if this is no character, add “kind: {kinds[0]}”."
    elif fold(key) in map(fold, game.rules.currency):
        cause += "; what is in hand goes in unspent."
    elif current := game.former_names.get(fold(key)):
        cause += f"; in {game.name} it is called {fold(current)}."
    else:
        meant = closest(
            key, [*CHARACTER_KEYS, *TABLE_KEYS, *LATEST_KEYS, *map(fold, game.sections)]
        )
        cause += f"; did you mean {meant}?" if meant else "."
    return f"{cause} Your own facts go under extras, or under secret if only the GM may see them"


def _read_common(character: Character, key: str, value: Node, problems: Problems) -> None:
    if key == "sessions":
        character.sessions = read_sessions(character.game, value, problems)
    elif key == "extras":
        character.extras = [(label, as_free_text(text)) for label, text in extras_in(value)]
    elif key == "joined" and fold(as_text(value, key)).endswith(OR_LATER):
        number = Text(fold(as_text(value, key)).removesuffix(OR_LATER), value.place)
        character.joined, character.open_joining = whole_number(number, key, 1), value.place
    elif key == "portrait" and not as_text(value, key).startswith("data:"):
        folders = [layer.folder for layer in reversed(character.game.layers)]
        name = as_text(value, key)
        found = confined(name, [Path(name.place.file).parent, *folders], also_in=folders)
        if character.npc or may_show_picture(name, "choose another portrait", problems):
            character.portrait = Text(str(found), name.place)
    elif key != "game":
        setattr(character, key, plain_value(character.game, key, value, value.place))


def extras_in(node: Node) -> list[tuple[str, Node]]:
    """Each label with what is typed for it. A fact without a label has an empty one."""
    if isinstance(node, Pairs):
        return list(node.items())
    if isinstance(node, Items):
        return [fact for item in node for fact in extras_in(item)]
    return [("", node)] if node else []
