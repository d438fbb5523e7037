"""Reads a YAML tree by the annotations in model/ruleset.py, reporting every mismatch with its position.

`Reader.read` gives a draft, in which shorthands are expanded but nothing is required yet, so that
load/extends.py can merge drafts. `construct` then turns the merged draft into the model's objects.
"""

import dataclasses
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from sheetgen.load.nodes import Items, Node, Pairs, as_items, as_pairs, as_text
from sheetgen.model.dice import Dice
from sheetgen.model.problems import Place, Problems, refusal
from sheetgen.model.ruleset import Ruleset
from sheetgen.model.scale import Level, Prose, Rung, Scale, Steps
from sheetgen.model.sections import DERIVED, WHOLE
from sheetgen.model.text import Names, Text, advice, fold, quoted, switch, whole_number


class Removal(NamedTuple):
    place: Place


@dataclasses.dataclass
class Draft:
    """A mapping on its way to becoming `shape`: a dataclass, keyed by attribute, or a dict of names."""

    shape: Any
    place: Place
    whole: bool
    parts: dict[Any, Any] = dataclasses.field(default_factory=dict)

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
        if DERIVED not in getattr(field.type, "__metadata__", ()) and (field.name != "name" or shape is Ruleset)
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
    def __init__(self, problems: Problems) -> None:
        self.problems = problems
        #: `rename` may stand at any depth, and always applies to the whole ruleset.
        self.renames: dict[Text, Text] = {}

    def read(self, node: Node, annotation: Any, what: str) -> Any:
        shape, whole = unwrap(annotation)
        if dataclasses.is_dataclass(shape):
            return self._record(node, Draft(shape, node.place, whole), what)
        if member := member_of(shape):
            return self._names(node, Draft(get_origin(shape) or shape, node.place, whole), member, what)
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
                raise refusal(text.place, f"{what} cannot be {quoted(text)}; {advice(text, get_args(shape))}")
            return fold(text)
        return shape(text, text.place)

    def _sequence(self, node: Node, member: Any, what: str) -> tuple[Any, ...]:
        items = []
        for item in as_items(node, what):
            with self.problems:
                items.append(self.read(item, member, f"each entry of {what}"))
        return tuple(items)

    def _record(self, node: Node, draft: Draft, what: str) -> Draft:
        keys = keys_of(draft.shape)
        short, rest = getattr(draft.shape, "SHORT", None), getattr(draft.shape, "REST", None)
        if short and node and not isinstance(node, Pairs):
            node = Pairs({Text(short, node.place): node})
        others = Pairs()
        for name, value in self._pairs(node, what, f"{next(iter(keys))}: …").items():
            if key := keys.get(fold(name)):
                if value or isinstance(value, Items):
                    self._put(draft, key.attribute, value, key.annotation, name)
            elif rest:
                others[name] = value
            else:
                self.problems.error(name.place, f"{what} has no key {quoted(name)}; {advice(name, keys)}")
        if others and rest:
            self._put(draft, rest, others, keys[rest].annotation, what)
        return draft

    def _names(self, node: Node, draft: Draft, member: Any, what: str) -> Draft:
        bare = member is Prose or dataclasses.is_dataclass(member)
        if bare and isinstance(node, Items):
            node = Items(Pairs({item: Text("", item.place)}) if isinstance(item, Text) else item for item in node)
        for name, value in self._pairs(node, what, "name: value").items():
            key = Level(name, name.place) if draft.shape is Steps else name
            self._put(draft, key, value, member, name)
            if isinstance(part := draft.parts.get(key), Draft):
                part.place = name.place
        return draft

    def _pairs(self, node: Node, what: str, example: str) -> Pairs:
        pairs = Pairs(as_pairs(node, what, example))
        for key in [key for key in pairs if fold(key) == "rename"]:
            for old, new in as_pairs(pairs.pop(key), "rename", "Old name: New name").items():
                self.renames[old] = as_text(new, old)
        return pairs

    def _put(self, draft: Draft, key: str, value: Node, annotation: Any, what: str) -> None:
        if isinstance(value, Text) and not value.quoted and fold(value) == "remove":
            draft.parts[key] = Removal(value.place)
            return
        with self.problems:
            draft.parts[key] = self.read(value, annotation, what)


def construct(value: Any, problems: Problems, name: Text | None = None) -> Any:
    if type(value) is tuple:
        return tuple(construct(item, problems) for item in value)
    if not isinstance(value, Draft):
        return value
    parts = {key: part for key, part in value.parts.items() if not isinstance(part, Removal)}
    if not value.is_record:
        return value.shape({key: construct(part, problems, key) for key, part in parts.items()})
    arguments = {key: construct(part, problems) for key, part in parts.items()}
    for spelling, key in keys_of(value.shape).items():
        if key.required and key.attribute not in arguments:
            problems.error(value.place, f"{name or 'this'} needs “{spelling}: …”")
            arguments[key.attribute] = None
    if name is not None and "name" in value.shape.__dataclass_fields__:
        arguments["name"] = name
    return value.shape(**arguments)
