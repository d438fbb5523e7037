"""The characters of worked examples: `@ines at start`, or `with Strength Good, Healthy`."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache, lru_cache, partial
from typing import Any, NamedTuple

from sheetgen.load.characters import is_public, read_character
from sheetgen.load.roster import FiledCharacter, matching, plain_name, roster_of
from sheetgen.load.secrets import check_secrets
from sheetgen.load.table_log import log_of
from sheetgen.markdown.braces import listed
from sheetgen.markdown.names import NameResolver
from sheetgen.markdown.scope import Scope
from sheetgen.model.nodes import Items, Node, Pairs
from sheetgen.model.patterns import late_pattern
from sheetgen.model.problems import InputError, Problems
from sheetgen.model.text import Text, fold, quoted, split_subject, with_subject
from sheetgen.rules.character import Character, Entry, Trait
from sheetgen.rules.compute import compute, play
from sheetgen.rules.computed import ComputedCharacter
from sheetgen.rules.game import Game
from sheetgen.rules.state import CharacterState

_WHO = late_pattern(r"@(.*?)( at (?:the )?start| after session ([0-9]{1,6}))?", re.IGNORECASE)
#: No example shows these, so they are not even read.
_UNREAD = ("secret", "briefing", "portrait", "game")
#: What players wrote in their own words, which no rename touches.
_OWN_WORDS = ("name", "player", "notes", "extras", "title", "date", "text")
#: In words.
_LONGEST_NAME = 8


class Example(NamedTuple):
    sheet: ComputedCharacter
    state: CharacterState
    #: What references/fact.py has worked out about it so far.
    facts: dict[str, Any]
    #: The part of its name that the text calls it by.
    called: str = ""


def example_of(scope: Scope, typed: str) -> Example:
    """The character that `@ines`, `@ines after session 1` or `with Healthy` stands for."""
    if not (who := _WHO.fullmatch(typed)):
        return _computed(nameless(scope, typed[len("with ") :]), None)
    name, when, number = who.groups()
    session = int(number or 0) if when else None
    played = _player(scope.game.main)(_find(scope, name), session)
    sheet = played.sheet
    if scope.inherited and session == 0 and (sheet.broken or sheet.unassigned):
        message = f"{sheet.name} is no finished starting character under these rules"
        raise scope.input_error(message)
    words = [word.strip('“”"(),') for word in sheet.name.split()]
    called = next((word for word in words if plain_name(word) == plain_name(name)), sheet.name)
    return played._replace(called=called)


def _find(scope: Scope, name: str) -> FiledCharacter:
    """Looks in the folder of the game that owns the text, and then in its ancestors'."""
    game = scope.game.main
    everyone: list[str] = []
    for layer in range(scope.layer, -1, -1):
        cast = roster_of(game, layer)
        matches = matching(cast, name)
        found = [one for one in matches if scope.gm or is_public(game, one.root)]
        if len(found) == 1:
            return found[0]
        if found:
            names = " or ".join(plain_name(one.name) for one in found)
            raise scope.input_error(f"{quoted(name)} could be {names}; type more")
        if matches:
            message = "is an NPC, whom players must not see; put this in a ::: gm"
            raise scope.input_error(f"{quoted(name)} {message}")
        known = (one for one in cast if scope.gm or is_public(game, one.root))
        everyone += [plain_name(one.name) for one in known]
    raise scope.unknown("character", name, everyone)


@lru_cache(maxsize=2)
def _player(game: Game) -> Callable[[FiledCharacter, int | None], Example]:
    """Reads each of a game's characters once, and only when some text asks for it."""
    return cache(partial(_play, game))


def _play(game: Game, filed: FiledCharacter, session: int | None) -> Example:
    problems = Problems(filed.problems)
    if not filed.root:
        problems.raise_errors()
    check_secrets(filed.root, problems)
    names = NameResolver(game, filed.layer)
    root = _updated_pairs(names, filed.root)
    character = read_character(game, root, problems)
    log = log_of(game, filed.layer)
    log.add_to(character, problems, lambda changes: _updated(names, changes, ""))
    if errors := [problem for problem in problems if problem.severity == "error"]:
        raise InputError(*errors)
    return _computed(character, session)


def _updated_pairs(names: NameResolver, pairs: Pairs) -> Pairs:
    """Part of a character as if written for the rules in force: renamed, without what is gone."""
    copy = Pairs()
    copy.place, copy.flow = pairs.place, pairs.flow
    for key, value in pairs.items():
        if fold(key) in _OWN_WORDS:
            copy[key] = value
        elif fold(key) not in _UNREAD and not _is_gone(names, key):
            current = _updated_text(names, key, "")
            copy[current] = _updated(names, value, current)
    return copy


def _updated(names: NameResolver, node: Node, key: str) -> Node:
    if isinstance(node, Text):
        return _updated_text(names, node, key)
    if isinstance(node, Pairs):
        return _updated_pairs(names, node)
    copy = Items(_updated(names, item, "") for item in node if not _is_gone(names, item))
    copy.place, copy.flow = node.place, node.flow
    return copy


def _updated_text(names: NameResolver, text: Text, key: str) -> Text:
    name, subject = split_subject(text)
    if (new := names.name(name)) != name.strip():
        return Text(with_subject(new, subject), text.place)
    columns = (section.columns.find(key) for section in names.game.rules.lists.values())
    is_formula = any(column and column.type == "number" for column in columns)
    return Text(names.renamed(text), text.place) if is_formula else text


def _is_gone(names: NameResolver, node: Node) -> bool:
    return names.inherited and isinstance(node, Text) and names.is_removed(split_subject(node)[0])


def _computed(character: Character, session: int | None) -> Example:
    return Example(compute(character, session).for_players(), play(character, session)[0], {})


def nameless(scope: Scope, typed: str) -> Character:
    """Somebody with these levels, numbers and entries, and the defaults otherwise."""
    parts = [scope.renamed(part) for part in listed(typed)]
    # The first name tells the kind of sheet.
    scope = scope.about(_name_and_amount(scope.game.main, "".join(parts[:1]))[0])
    game = scope.game
    character = Character(game, place=scope.place, veteran=True)
    # The parts are renamed here, so their amounts must not be renamed a second time.
    current = replace(scope, layer=len(game.layers) - 1)
    for part in parts:
        name, amount = _name_and_amount(game, part)
        field = game.rules.fields.find(name)
        if amount and (trait := game.traits.find(name)):
            section, option = trait
            level = section.ladder.level(Text(amount, scope.place))
            character.traits.append(Trait(section, option, option.name, "", level))
        elif amount and field and field.is_number:
            character.typed[field.name] = Text(str(current.number(amount)))
        elif not amount and (entry := listed_entry(game, name)):
            character.entries.append(entry)
        else:
            message = "is neither a trait or a number with its level, nor a listed entry"
            raise scope.input_error(f"{quoted(part)} {message}")
    return character


def _name_and_amount(game: Game, typed: str) -> tuple[str, str]:
    """Splits `Martial Arts Good` after the longest name that the ruleset has."""
    words = typed.split()
    for count in range(min(len(words), _LONGEST_NAME), 0, -1):
        if game.terms.spelling(name := " ".join(words[:count])):
            return name, " ".join(words[count:])
    return typed, ""


def listed_entry(game: Game, name: str) -> Entry | None:
    """The entry of a character who has taken this option of a list."""
    for section in game.rules.lists.values():
        if option := section.options.find(name):
            return Entry(section, option, option.name)
    return None
