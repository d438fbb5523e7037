"""Reads a ruleset's YAML by the annotations of its classes, and reports each mismatch in place.

The result is a draft, in which shorthands are expanded but nothing is required yet, so that
load/extends.py can merge drafts. `construct` turns the merged draft into the ruleset's objects.
"""

import dataclasses
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple, get_args, get_origin

from sheetgen.load.annotations import Key, expected, keys_of
from sheetgen.load.tables import TableReader
from sheetgen.model import limits
from sheetgen.model.keys import Reference
from sheetgen.model.nodes import Items, Node, Pairs, as_items, as_pairs, as_text, at_most, texts_in
from sheetgen.model.problems import InputError, Place, Problems
from sheetgen.model.scale import Prose
from sheetgen.model.text import (
    Text,
    advice,
    closest,
    fold,
    quoted,
    refuse_unknown,
    switch,
    whole_number,
)
from sheetgen.rules.ruleset import Ruleset
from sheetgen.rules.sections.lists.keys import ListOption
from sheetgen.rules.tables import Table


class Removal(NamedTuple):
    place: Place


@dataclasses.dataclass(eq=False)
class Draft:
    """A mapping on its way to becoming `shape`: a dataclass by attribute, or named things."""

    shape: Any
    place: Place
    whole: bool
    parts: dict[Any, Any] = dataclasses.field(default_factory=dict)
    #: Whether an error was reported for something in it.
    damaged: bool = False
    #: Where the value of each part stands, since a number or a switch does not know that itself.
    places: dict[Any, Place] = dataclasses.field(default_factory=dict)

    @property
    def is_record(self) -> bool:
        """Whether its keys are attributes, and not names."""
        return expected(self.shape).is_record


class RulesetReader:
    """Reads the rulesets of one chain, the oldest first."""

    def __init__(self, problems: Problems) -> None:
        self.problems = problems
        #: `rename` may stand at any depth, and always applies to the whole ruleset.
        self.renames: dict[Text, Text] = {}
        #: Folded names in what could not be read. Whatever uses one is not in error for that.
        self.unread: set[str] = set()
        #: What each section DECLARES, in any ruleset so far; and the section being read.
        self._declared: dict[str, set[str]] = {}
        self._section = self._title = ""
        self.tables = TableReader()

    def ruleset(self, root: Pairs) -> Draft:
        """The draft of one file. `renames` and `tables` are then that file's."""
        self.renames, self.tables = {}, TableReader()
        return self._record(root, Draft(Ruleset, root.place, False), "a ruleset")

    def _read(self, node: Node, annotation: Any, what: str) -> Any:
        shape, whole, is_record, counts, key_type, member, item = expected(annotation)
        if isinstance(node, Text) and not (is_record or member or item):
            return _scalar(node, shape, what)
        if shape is Table:
            node = self.tables.table(node, what)
        elif member is ListOption:
            node = self.tables.options(node, self._title)
        elif counts and isinstance(node, Items):
            node = _counted(node)
        whole = whole or (isinstance(node, Pairs) and node.whole)
        at_most(limits.ENTRIES, node, what)
        if is_record:
            return self._record(node, Draft(shape, node.place, whole), what)
        if member:
            draft = Draft(get_origin(shape) or shape, node.place, whole)
            return self._names(node, draft, key_type, member, what)
        if item:
            return self._sequence(node, item, what)
        return _scalar(as_text(node, what), shape, what)

    def _sequence(self, node: Node, member: Any, what: str) -> tuple[Any, ...]:
        items = []
        for item in as_items(node, what):
            with self.problems:
                items.append(self._read(item, member, f"each entry of {what}"))
        return tuple(items)

    def _record(self, node: Node, draft: Draft, what: str) -> Draft:
        keys, known = keys_of(draft.shape), len(self.problems)
        short, rest = getattr(draft.shape, "SHORT", None), getattr(draft.shape, "REST", None)
        if short and node and not isinstance(node, Pairs):
            self._put(draft, keys[short].attribute, node, keys[short].annotation, what)
            node = Pairs()
        pairs = self._pairs(node, draft, what, f"{short or next(iter(keys))}: …")
        if declares := getattr(draft.shape, "DECLARES", None):
            self._section, self._title = fold(what), what
            self._declared.setdefault(self._section, set()).update(_names_in(pairs.find(declares)))
        others = Pairs()
        for name, value in pairs.items():
            key = keys.get(fold(name))
            # A list may well have a column called Cost, which then wins over the option's own key.
            if rest and (not key or fold(name) in self._declared.get(self._section, ())):
                others[name] = value
            elif not key:
                message = f"{what} has no key {quoted(name)}; {_key_advice(name, keys)}"
                self.problems.error(name.place, message)
                self.unread.update(map(fold, (name, *_words_in(value))))
            elif not _is_left_empty(value, key):
                self._put(draft, key.attribute, value, key.annotation, name)
        if others and rest:
            self._put(draft, rest, others, keys[rest].annotation, what)
        draft.damaged = len(self.problems) > known
        return draft

    def _names(self, node: Node, draft: Draft, key_type: Any, member: Any, what: str) -> Draft:
        known = len(self.problems)
        needs_no_value = member is Prose or expected(member).is_record
        if needs_no_value and isinstance(node, Items):
            node = Items(map(_as_pair, node))
        elif member is Prose and key_type is Reference and isinstance(node, Text) and node:
            node = Items(map(_as_pair, as_items(node, what)))
        for name, value in self._pairs(node, draft, what, "name: value").items():
            if fold(name) == "remove" and (meant := next(_words_in(value), "")):
                message = f"remove goes after the name; type “{meant}: remove”"
                self.problems.error(name.place, message)
                continue
            self._put(draft, key_type(name, name.place), value, member, name)
            if isinstance(part := draft.parts.get(name), Draft):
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
        draft.places[key] = value.place
        try:
            draft.parts[key] = self._read(value, annotation, what)
        except InputError as error:
            self.problems += error.problems
        if key not in draft.parts:
            self.unread.update(map(fold, (what, *_words_in(value))))


def _scalar(text: Text, shape: Any, what: str) -> Any:
    if shape is bool:
        return switch(text, what)
    if shape is int:
        return whole_number(text, what)
    if isinstance(shape, type):
        return shape.parse(text) if hasattr(shape, "parse") else shape(text, text.place)
    refuse_unknown(text, get_args(shape), f"{what} cannot be")
    return fold(text)


def _is_left_empty(value: Node, key: Key) -> bool:
    """Empty quotes are a value where they clear inherited prose."""
    if not isinstance(value, Text) or value:
        return False
    return not (value.quoted and expected(key.annotation).shape is Prose)


def _counted(items: Items) -> Node:
    """`[2, 1, 1]` as `{2: 1, 1: 2}`. A list of pairs stays as it is."""
    texts = [item for item in items if isinstance(item, Text)]
    if not texts or len(texts) < len(items):
        return items
    counts = Counter(texts)
    return Pairs({text: Text(str(count), text.place) for text, count in counts.items()})


def _as_pair(item: Node) -> Node:
    return Pairs({item: Text("", item.place)}) if isinstance(item, Text) else item


def _names_in(node: "Node | None") -> Iterator[str]:
    """The folded names of a mapping, or of a list of names and mappings."""
    for item in node if isinstance(node, Items) else [node or Pairs()]:
        names = [item] if isinstance(item, Text) else item
        yield from (fold(name) for name in names if isinstance(name, Text))


def _key_advice(name: str, keys: dict[str, Key]) -> str:
    fix = advice(name, keys)
    if "options" in keys and not closest(name, keys):
        return f"if it is one of its entries, indent it under “options:”, or else {fix}"
    return fix


def _words_in(node: Node) -> Iterator[str]:
    """Whatever in it could be a name."""
    for text in texts_in(node):
        yield from filter(None, map(str.strip, re.split("[,:]", text)))
