"""Puts a problem in a player's words, and puts a misspelt name right with one tap."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from sheetgen.editing import splice
from sheetgen.editing.update import updated
from sheetgen.model.nodes import Items, Node, Pairs
from sheetgen.model.problems import Problem
from sheetgen.model.text import Text, fold, quoted
from sheetgen.rules.form import FormChange, Remedy
from sheetgen.rules.game import Game

ACTIONS = ("respell", "to extras", "drop")
#: A message is a cause and then a fix, which speaks of typing unless it suggests names.
_CAUSE = re.compile(r"((?:“[^”]*”|[^;])*?)(; did you mean [^?]*\?|; choose from [^;]*|(?=;|$))")
_MEANT = re.compile(r"; did you mean ([^?]+)\?|; in .+ it is called ([^.]+)|is called (.+) in .+;")
_NAMED = re.compile(r"“([^”]+)”|^(.+?) is called ")


class _Found(NamedTuple):
    path: list[str | int]
    text: Text
    is_key: bool


def guess_in(message: str) -> str:
    """The part of a message that asks whether another name was meant, if it has one."""
    meant = _MEANT.search(message)
    return meant[0] if meant and meant[1] else ""


def cause_of(message: str) -> str:
    """A message without its advice on how to type a file."""
    match = _CAUSE.match(message)
    assert match
    return match[0][:1].upper() + match[0][1:]


def sentence(message: str) -> str:
    """A whole message, with a capital and a full stop."""
    ending = "" if message.endswith(("?", ".")) else "."
    return message[:1].upper() + message[1:] + ending


def remedies_for(game: Game, root: Pairs, problem: Problem) -> list[Remedy]:
    """The buttons for a problem of the character whose keys these are."""
    named, meant = _NAMED.search(problem.message), _MEANT.search(problem.message)
    if not named or problem.place.file != root.place.file:
        return []
    name, line = named[1] or named[2], str(problem.place.line)
    if not (found := _find(root, name, line)):
        return []
    remedies, change = [], FormChange("", name=name, detail=line)
    if meant:
        right = meant[1] or meant[2] or meant[3]
        respelling = change._replace(action="respell", value=right)
        remedies.append(Remedy(game.word("form respell", name=quoted(right)), respelling))
    if found.is_key and len(found.path) == 1 and f"no key {quoted(name)}" in problem.message:
        remedies.append(Remedy(game.word("form to extras"), change._replace(action="to extras")))
        remedies.append(Remedy(game.word("form remove"), change._replace(action="drop")))
    return remedies


def remedied(root: Pairs, text: str, document: int, change: FormChange) -> str:
    """Carries out one of `remedies_for`. An earlier tap may have done so already."""
    if not (found := _find(root, change.name, change.detail)):
        return text
    if change.action == "respell":
        right = re.sub(_whole(change.name), lambda _: change.value, found.text, count=1)
        if not found.is_key:
            return splice.set_value(text, found.path, right, document)
        # A starter file's empty line for the right name gives way.
        twin = [*found.path[:-1], right]
        if splice.value_at(splice.data_in(text)[document], twin) == "":
            text = splice.remove(text, twin, document)
        return splice.rename(text, found.path, right, document)
    if len(found.path) > 1 or not found.is_key:
        return text
    data = splice.data_in(text)[document]
    if change.action == "to extras":
        fact, facts = {str(found.text): data[found.text]}, splice.value_at(data, ["extras"]) or {}
        if isinstance(facts, dict) and fold(found.text) not in map(fold, facts):
            text = updated(text, "extras", facts | fact, document)
        else:
            others = facts if isinstance(facts, list) else [facts]
            text = updated(text, "extras", [*others, fact], document)
    return splice.remove(text, found.path, document)


def _whole(name: str) -> str:
    return rf"(?<!\w){re.escape(name)}(?!\w)"


def _find(root: Pairs, name: str, line: str) -> _Found | None:
    for found in _texts_in(root, []):
        if str(found.text.place.line) == line and re.search(_whole(name), found.text):
            return found
    return None


def _texts_in(node: Node, path: list[str | int]) -> Iterator[_Found]:
    if isinstance(node, Pairs):
        for key, value in node.items():
            yield _Found([*path, str(key)], key, is_key=True)
            yield from _texts_in(value, [*path, str(key)])
    elif isinstance(node, Items):
        for index, item in enumerate(node):
            yield from _texts_in(item, [*path, index])
    else:
        yield _Found(path, node, is_key=False)
