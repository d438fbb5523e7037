"""Reads a YAML tree by the annotations in model/ruleset.py, reporting every mismatch with its position.

`Reader.read` gives a draft, in which shorthands are expanded but nothing is required yet, so that
load/extends.py can merge drafts. `construct` then turns the merged draft into the model's objects.
"""

import dataclasses
import re
from collections.abc import Iterator
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from sheetgen.model import limits
from sheetgen.model.nodes import Items, Node, Pairs, as_items, as_pairs, as_text, at_most
from sheetgen.model.problems import Place, Problems, input_error
from sheetgen.model.scale import Level, Prose, Rung, Scale, Steps
from sheetgen.model.text import Names, Text, advice, closest, fold, quoted, switch, whole_number
from sheetgen.rules.dice.notation import Dice
from sheetgen.rules.ruleset import Ruleset
from sheetgen.rules.sections import DERIVED, WHOLE, List


class Removal(NamedTuple):
    place: Place


@dataclasses.dataclass
class Draft:
    """A mapping on its way to becoming `shape`: a dataclass, keyed by attribute, or a dict of names."""

    shape: Any
    place: Place
    whole: bool
    parts: dict[Any, Any] = dataclasses.field(default_factory=dict)
    #: Whether an error was reported for something in it.
    damaged: bool = False

    @property
    def is_record(self) -> bool:
        return dataclasses.is_dataclass(self.shape)


class Key(NamedTuple):
    attribute: str
    annotation: Any
    required: bool


@cache
def keys_of(shape: Any) -> dict[str, Key]:
    """The keys that a dataclass takes in a file."""
    return {
        field.name.replace("_", " "): Key(
            field.name, field.type, field.default is field.default_factory is dataclasses.MISSING
        )
        for field in dataclasses.fields(shape)
        if DERIVED not in getattr(field.type, "__metadata__", ())
        and (field.name != "name" or shape is Ruleset)
    }


@cache
def unwrap(annotation: Any) -> tuple[Any, bool]:
    """The annotation without `| None` and marks, and whether it replaces whole."""
    if get_origin(annotation) in (Union, UnionType):
        return unwrap(next(part for part in get_args(annotation) if part is not NoneType))
    if get_origin(annotation) is Annotated:
        return unwrap(get_args(annotation)[0])[0], WHOLE in annotation.__metadata__
    return annotation, annotation in (Scale, Steps) or hasattr(annotation, "REPLACED_WHOLE")


def member_of(annotation: Any) -> Any:
    """What a mapping of names holds, or None if the annotation is no such mapping."""
    if get_origin(annotation) is Names:
        return get_args(annotation)[0]
    return {Scale: Rung, Steps: Level}.get(annotation)


class Reader:
    """Reads the rulesets of one chain, the oldest first."""

    def __init__(self, problems: Problems) -> None:
        self.problems = problems
        #: `rename` may stand at any depth, and always applies to the whole ruleset.
        self.renames: dict[Text, Text] = {}
        #: Folded names in what could not be read. Whatever uses one is not in error for that.
        self.unread: set[str] = set()
        self._columns: dict[str, set[str]] = {}
        self._list = ""

    def ruleset(self, root: Pairs) -> Draft:
        self.renames = {}
        return self._record(root, Draft(Ruleset, root.place, False), "a ruleset")

    def read(self, node: Node, annotation: Any, what: str) -> Any:
        shape, whole = unwrap(annotation)
        at_most(limits.ENTRIES, node, what)
        if dataclasses.is_dataclass(shape):
            return self._record(node, Draft(shape, node.place, whole), what)
        if member := member_of(shape):
            return self._names(
                node, Draft(get_origin(shape) or shape, node.place, whole), member, what
            )
        if get_origin(shape) is tuple:
            return self._sequence(node, get_args(shape)[0], what)
        text = as_text(node, what)
        if shape is bool:
            return switch(text, what)
        if shape is int:
            return whole_number(text, what)
        if shape is Dice:
            return Dice.parse(text)
        if get_origin(shape) is Literal:
            if fold(text) not in get_args(shape):
                raise input_error(
                    text.place, f"{what} cannot be {quoted(text)}; {advice(text, get_args(shape))}"
                )
            return fold(text)
        return shape(text, text.place)

    def _sequence(self, node: Node, member: Any, what: str) -> tuple[Any, ...]:
        items = []
        for item in as_items(node, what):
            with self.problems:
                items.append(self.read(item, member, f"each entry of {what}"))
        return tuple(items)

    def _record(self, node: Node, draft: Draft, what: str) -> Draft:
        keys, known = keys_of(draft.shape), len(self.problems)
        short, rest = getattr(draft.shape, "SHORT", None), getattr(draft.shape, "REST", None)
        if short and node and not isinstance(node, Pairs):
            self._put(draft, short, node, keys[short].annotation, what)
            node = Pairs()
        pairs, others = self._pairs(node, draft, what, f"{short or next(iter(keys))}: …"), Pairs()
        if draft.shape is List:
            self._note_columns(what, pairs)
        for name, value in pairs.items():
            # A list may well have a column called Cost, which then wins over the option's own key.
            is_column = rest and fold(name) in self._columns[self._list]
            if not is_column and (key := keys.get(fold(name))):
                if (
                    not isinstance(value, Text)
                    or value
                    or (value.quoted and unwrap(key.annotation)[0] is Prose)
                ):
                    self._put(draft, key.attribute, value, key.annotation, name)
            elif rest:
                others[name] = value
            else:
                self.problems.error(
                    name.place, f"{what} has no key {quoted(name)}; {_key_advice(name, keys)}"
                )
                self.unread.update(map(fold, (name, *_words_in(value))))
        if others and rest:
            self._put(draft, rest, others, keys[rest].annotation, what)
        draft.damaged = len(self.problems) > known
        return draft

    def _note_columns(self, name: str, pairs: Pairs) -> None:
        self._list = fold(name)
        typed = pairs.find("columns")
        items = typed if isinstance(typed, Items) else [typed] if typed else []
        names = [
            key
            for item in items
            for key in ([item] if isinstance(item, Text) else item)
            if isinstance(key, Text)
        ]
        self._columns.setdefault(self._list, set()).update(map(fold, names))

    def _names(self, node: Node, draft: Draft, member: Any, what: str) -> Draft:
        known = len(self.problems)
        bare = member is Prose or dataclasses.is_dataclass(member)
        if bare and isinstance(node, Items):
            node = Items(
                Pairs({item: Text("", item.place)}) if isinstance(item, Text) else item
                for item in node
            )
        for name, value in self._pairs(node, draft, what, "name: value").items():
            if fold(name) == "remove" and (meant := next(_words_in(value), "")):
                self.problems.error(
                    name.place, f"remove goes after the name; type “{meant}: remove”"
                )
                continue
            key = Level(name, name.place) if draft.shape is Steps else name
            self._put(draft, key, value, member, name)
            if isinstance(part := draft.parts.get(key), Draft):
                part.place = name.place
        draft.damaged = len(self.problems) > known
        return draft

    def _pairs(self, node: Node, draft: Draft, what: str, example: str) -> Pairs:
        pairs = Pairs(as_pairs(node, what, example))
        for key in [key for key in pairs if fold(key) == "rename"]:
            draft.whole = False
            with self.problems:
                for old, new in as_pairs(pairs.pop(key), "rename", "Old name: New name").items():
                    self.renames[old] = as_text(new, old)
        return pairs

    def _put(self, draft: Draft, key: str, value: Node, annotation: Any, what: str) -> None:
        if isinstance(value, Text) and not value.quoted and fold(value) == "remove":
            draft.parts[key] = Removal(value.place)
            # To take one row out of a scale or a table is to keep the others.
            draft.whole = False
            return
        with self.problems:
            draft.parts[key] = self.read(value, annotation, what)
        if key not in draft.parts:
            self.unread.update(map(fold, (what, *_words_in(value))))


def _key_advice(name: str, keys: dict[str, Key]) -> str:
    if "options" in keys and not closest(name, keys):
        return (
            f"if it is one of its entries, indent it under “options:”, or else {advice(name, keys)}"
        )
    return advice(name, keys)


def _words_in(node: Node) -> Iterator[str]:
    """Whatever in it could be a name."""
    if isinstance(node, Text):
        yield from filter(None, (part.strip() for part in re.split("[,:]", node)))
        return
    for part in (*node, *node.values()) if isinstance(node, Pairs) else node:
        yield from _words_in(part)


def construct(value: Any, problems: Problems, unread: set[str], name: str = "a ruleset") -> Any:
    """None for a thing that lacks a key that it needs, whose name is then added to `unread`."""
    if type(value) is tuple:
        return tuple(construct(item, problems, unread) for item in value)
    if not isinstance(value, Draft):
        return value
    made = {key: construct(part, problems, unread, key) for key, part in value.parts.items()}
    parts = {
        key: part
        for key, part in made.items()
        if part is not None and not isinstance(part, Removal)
    }
    if not value.is_record:
        return value.shape(parts)
    for spelling, key in keys_of(value.shape).items():
        if key.required and key.attribute not in parts:
            if not value.damaged:
                problems.error(value.place, f"{name} needs “{spelling}: …”")
            if value.shape is not Ruleset:
                unread.add(fold(name))
                return None
            parts[key.attribute] = Text()
    if "name" in value.shape.__dataclass_fields__:
        parts.setdefault("name", name)
    return value.shape(**parts)
