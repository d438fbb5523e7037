"""The tree that YAML is read into, and the ways to ask a node for the shape that a key needs."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, Self, TypeAlias

from sheetgen.model.problems import NOWHERE, Place, input_error
from sheetgen.model.text import Text, fold, quoted

Node: TypeAlias = "Text | Items | Pairs"
#: What a file is to say, before it is written as YAML. True is `yes`, and None an empty value.
Data: TypeAlias = "str | bool | list[Data] | dict[str, Data] | None"


class _Collection:
    place: Place = NOWHERE
    #: Whether it was typed in brackets.
    flow = False

    def at(self, place: Place) -> Self:
        """Gives it a place, and returns it."""
        self.place = place
        return self


class Items(list[Node], _Collection):
    """A list."""


class Pairs(dict[Text, Node], _Collection):
    """Keys with their values."""

    #: Whether it takes the place of what an extended ruleset has there, where it would merge.
    whole = False

    def find(self, key: str) -> "Node | None":
        """The value of a key, which is given folded."""
        for name, value in self.items():
            if fold(name) == key:
                return value
        return None


def parts_of(node: Node) -> Sequence[Node]:
    """The items of a list, or the keys and values of a mapping. A text has none."""
    if isinstance(node, Text):
        return ()
    return [*node, *node.values()] if isinstance(node, Pairs) else node


def texts_in(node: Node) -> list[Text]:
    """Every key and value at or under a node."""
    if isinstance(node, Text):
        return [node]
    texts = []
    for part in parts_of(node):
        texts += [part] if isinstance(part, Text) else texts_in(part)
    return texts


def as_data(node: Node, *, empty_lists: bool = False) -> Any:
    """The node as plain texts, lists and dictionaries.

    All that is empty is an empty text, unless `empty_lists` asks for `[]` to stay a list.
    """
    if empty_lists and isinstance(node, Items) and not node:
        return []
    if isinstance(node, Text) or not node:
        return str(node or "")
    if isinstance(node, Pairs):
        return {str(key): as_data(value, empty_lists=empty_lists) for key, value in node.items()}
    return [as_data(item, empty_lists=empty_lists) for item in node]


def key_in(mapping: Iterable[str], name: str) -> str:
    """The key as the mapping spells it, or the name itself if it has no such key."""
    return next((key for key in mapping if fold(key) == fold(name)), name)


def as_text(node: Node, what: str) -> Text:
    """The node if it is one text. `what` names the setting in a message."""
    if isinstance(node, Text):
        return node
    if node.flow:
        bracket = "[" if isinstance(node, Items) else "{"
        fix = f"to print text that starts with {bracket}, put it in quotes"
    elif isinstance(node, Items):
        fix = "remove the dashes, or type | after the colon to keep the lines as they are"
    else:
        fix = "check the indentation, or type | after the colon to keep lines that hold a colon"
    raise input_error(node.place, f"{what} takes one piece of text; {fix}")


def as_pairs(node: Node, what: str, example: str = "name: value") -> Pairs:
    """The node as keys with values. Also takes an empty value, and a dash before each pair."""
    if isinstance(node, Pairs):
        return node
    pairs, seen = Pairs().at(node.place), dict[str, Text]()
    for item in filter(None, node if isinstance(node, Items) else [node]):
        if not isinstance(item, Pairs):
            wanted = f"indented lines like “{example}”, with a space after the colon"
            found = f", not {quoted(item)}" if isinstance(item, Text) else ""
            raise input_error(item.place, f"{what} takes {wanted}{found}")
        for key, value in item.items():
            if fold(key) in seen:
                raise input_error(key.place, given_twice(key, seen[fold(key)]))
            seen[fold(key)], pairs[key] = key, value
    return pairs


def as_items(node: Node, what: str) -> list[Node]:
    """The node as a list. Also takes a single item, unless it looks like several."""
    if isinstance(node, Items):
        return [item for item in node if item]
    if isinstance(node, Text) and not node.quoted:
        if node.raw:
            fix = "start each with a dash and a space"
            raise input_error(node.place, f"the lines under {what} would run into one entry; {fix}")
        if "," in re.sub(r"\([^()]*\)", "", node):
            fix = f"type [{node}] for several, or put it in quotes for one"
            raise input_error(node.place, f"{quoted(node)} could be one entry or several; {fix}")
    return [node] if node else []


def at_most(limit: int, node: Node, what: str) -> None:
    """Raises InputError if the node has more entries than the limit."""
    if not isinstance(node, Text) and len(node) > limit:
        raise input_error(
            node.place, f"{what} has {len(node):,} entries, past the limit of {limit:,}"
        )


def given_twice(key: Text, first: Text) -> str:
    """The message for a key that is there already."""
    lines = f"lines {first.place.line} and {key.place.line}"
    where = f"line {key.place.line}" if first.place.line == key.place.line else lines
    between = "; between two characters, put a line of ---" if fold(key) in ("name", "game") else ""
    return f"{first} is given twice, on {where}; keep one{between}"


def as_free_text(node: Node) -> str:
    """Free text, which may be typed as a list or as labelled lines too."""
    if isinstance(node, Text):
        return node
    if isinstance(node, Pairs):
        parts = [f"{label}: {as_free_text(value)}".strip() for label, value in node.items()]
    else:
        parts = [as_free_text(item) for item in node]
    if node.flow and len(parts) == 1 and isinstance(node, Items):
        return f"[{parts[0]}]"
    return (", " if node.flow else "\n").join(parts)
