"""The characters of worked examples: `@ines at start`, or the nameless `with Strength Good, Healthy`."""

import re
import unicodedata
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from sheetgen.load.characters import read_character
from sheetgen.load.files import YAML_SUFFIXES, child, is_inside, listing
from sheetgen.load.secrets import check_secrets, is_npc
from sheetgen.load.yaml_tree import read_yaml
from sheetgen.markdown.braces import listed
from sheetgen.markdown.scope import Scope
from sheetgen.model.nodes import Items, Node, Pairs
from sheetgen.model.problems import InputError, Problems
from sheetgen.model.text import Text, fold, quoted, slug, split_subject, with_subject
from sheetgen.rules.character import Character, Entry, Trait
from sheetgen.rules.compute import compute, play
from sheetgen.rules.computed import ComputedCharacter
from sheetgen.rules.game import Game
from sheetgen.rules.state import CharacterState

_WHEN = re.compile(r" (?:at (?:the )?start|after session ([0-9]{1,6}))$", re.IGNORECASE)
#: No example shows these, so they are not even read.
_UNREAD = ("secret", "portrait", "game")
#: What players wrote in their own words, which no rename touches.
_OWN_WORDS = ("name", "player", "notes", "extras", "title", "date", "text")


class Example(NamedTuple):
    sheet: ComputedCharacter
    state: CharacterState
    #: The part of its name that the text calls it by.
    called: str = ""


class _Filed(NamedTuple):
    #: The file's name and the character's, as anchors.
    keys: tuple[str, str]
    root: Pairs
    npc: bool
    problems: Problems


class Cast:
    """Reads each character once, and only when some text asks for it."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._filed: dict[int, list[_Filed]] = {}
        self._examples: dict[tuple[int, int, int | None], Example] = {}

    def example(self, scope: Scope, typed: str) -> Example:
        if not typed.startswith("@"):
            return _computed(nameless(scope, typed[len("with ") :]), None)
        when = _WHEN.search(typed)
        session = int(when[1] or 0) if when else None
        name = typed[1 : when.start() if when else None]
        filed = self._find(scope, name)
        key = (id(filed), scope.layer, session)
        if key not in self._examples:
            self._examples[key] = _computed(self._read(scope, filed), session)
        example = self._examples[key]
        if scope.inherited and session == 0 and (example.sheet.broken or example.sheet.unassigned):
            raise scope.input_error(
                f"{example.sheet.name} is no finished starting character under these rules"
            )
        words = [word.strip('“”"(),') for word in example.sheet.name.split()]
        called = next((word for word in words if _plain(word) == _plain(name)), example.sheet.name)
        return example._replace(called=called)

    def _find(self, scope: Scope, name: str) -> _Filed:
        wanted, everyone = _plain(name), []
        for layer in range(scope.layer, -1, -1):
            cast = self._cast_of(layer)
            found = [one for one in cast if wanted in one.keys]
            found = found or [
                one for one in cast if any(key.startswith(f"{wanted}-") for key in one.keys)
            ]
            found = found or [one for one in cast if f"-{wanted}-" in f"-{one.keys[1]}-"]
            if not scope.gm:
                found = [one for one in found if not one.npc] or found[:1]
            if len(found) > 1:
                raise scope.input_error(
                    f"{quoted(name)} could be {' or '.join(one.keys[1] for one in found)}; type more"
                )
            if found and found[0].npc and not scope.gm:
                raise scope.input_error(
                    f"{quoted(name)} is an NPC, whom players must not see; put this in a ::: gm"
                )
            if found:
                return found[0]
            everyone += [one.keys[1] for one in cast if scope.gm or not one.npc]
        raise scope.unknown("character", name, everyone)

    def _cast_of(self, layer: int) -> list[_Filed]:
        if layer not in self._filed:
            folder = child(self.game.layers[layer].folder, "characters")
            self._filed[layer] = (
                [filed for path in self._files(folder) for filed in _filed_in(path)]
                if folder
                else []
            )
        return self._filed[layer]

    def _files(self, folder: Path) -> list[Path]:
        paths = [path for path in listing(folder) if is_inside(path, self.game.real_folders)]
        deeper = [
            file
            for path in paths
            if path.is_dir() and not path.is_symlink()
            for file in self._files(path)
        ]
        return [path for path in paths if path.suffix.lower() in YAML_SUFFIXES] + deeper

    def _read(self, scope: Scope, filed: _Filed) -> Character:
        problems = Problems(filed.problems)
        if not filed.root:
            problems.raise_errors()
        check_secrets(filed.root, problems)
        owner = next(
            layer for layer, cast in self._filed.items() if any(one is filed for one in cast)
        )
        root = _brought_up_to_date(replace(scope, layer=owner), filed.root)
        assert isinstance(root, Pairs)
        character = read_character(self.game, root, problems)
        if errors := [problem for problem in problems if problem.severity == "error"]:
            raise InputError(*errors)
        return character


def _plain(name: str) -> str:
    """So that `@ines` finds Inês."""
    return slug(
        "".join(c for c in unicodedata.normalize("NFD", name) if not unicodedata.combining(c))
    )


def _filed_in(path: Path) -> list[_Filed]:
    filed, faults = [], Problems()
    with faults:
        for document in read_yaml(path):
            if isinstance(root := document.root, Pairs):
                name = root.find("name")
                keys = (_plain(path.stem), _plain(name if isinstance(name, Text) else path.stem))
                filed.append(
                    _Filed(
                        keys,
                        root,
                        is_npc(root),
                        document.problems,
                    )
                )
            else:
                faults.extend(document.problems)
    return [*filed, _Filed((_plain(path.stem),) * 2, Pairs(), False, faults)] if faults else filed


def _brought_up_to_date(scope: Scope, node: Node, under: str = "") -> Node:
    """A character as if it had been written for the rules in force: with the new names, and without what is gone."""
    game = scope.game

    def is_gone(part: Node) -> bool:
        name = split_subject(part)[0] if isinstance(part, Text) else ""
        return scope.inherited and scope.is_removed(name)

    if isinstance(node, Text):
        name, subject = split_subject(node)
        if (new := scope.name(name)) != name.strip():
            return Text(with_subject(new, subject), node.place)
        columns = (section.columns.find(under) for section in game.rules.lists.values())
        is_formula = any(column and column.type == "number" for column in columns)
        return Text(scope.renamed(node), node.place) if is_formula else node
    copy = Items() if isinstance(node, Items) else Pairs()
    copy.place, copy.flow = node.place, node.flow
    if isinstance(copy, Items):
        copy.extend(_brought_up_to_date(scope, item) for item in node if not is_gone(item))
    elif isinstance(node, Pairs):
        for key, value in node.items():
            if fold(key) in _OWN_WORDS:
                copy[key] = value
            elif fold(key) not in _UNREAD and not is_gone(key):
                current = _brought_up_to_date(scope, key)
                assert isinstance(current, Text)
                copy[current] = _brought_up_to_date(scope, value, current)
    return copy


def _computed(character: Character, session: int | None) -> Example:
    return Example(compute(character, session).for_players(), play(character, session)[0])


def nameless(scope: Scope, typed: str) -> Character:
    """Somebody with these levels, numbers and entries, and the defaults otherwise."""
    game = scope.game
    character = Character(game, place=scope.place, veteran=True)
    for part in map(scope.renamed, listed(typed)):
        words = part.split()
        splits = (
            (" ".join(words[:count]), " ".join(words[count:]))
            for count in range(min(len(words), 8), 0, -1)
        )
        name, amount = next(((n, a) for n, a in splits if game.terms.spelling(n)), (part, ""))
        field = game.rules.fields.find(name)
        if amount and (trait := game.traits.find(name)):
            level = trait[0].ladder.level(Text(amount, scope.place))
            character.traits.append(Trait(*trait, trait[1].name, "", level))
        elif amount and field and field.is_number:
            character.numbers[field.name] = replace(scope, layer=len(game.layers) - 1).number(
                amount
            )
            character.fields[field.name] = Text(amount)
        elif not amount and (entry := listed_entry(game, name)):
            character.entries.append(entry)
        else:
            raise scope.input_error(
                f"{quoted(part)} is neither a trait or a number with its level, nor a listed entry"
            )
    return character


def listed_entry(game: Game, name: str) -> Entry | None:
    options = ((section, section.options.find(name)) for section in game.rules.lists.values())
    return next(
        (Entry(section, option, option.name) for section, option in options if option), None
    )
