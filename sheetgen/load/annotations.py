"""What the annotations of the ruleset's classes say: the keys, and what each takes."""

import dataclasses
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, NamedTuple, Union, get_args, get_origin

from sheetgen.model.keys import COUNTED, DERIVED, WHOLE, Name
from sheetgen.model.scale import Level, Rung, Scale, Steps
from sheetgen.model.text import Names
from sheetgen.rules.ruleset import Ruleset, SheetKind
from sheetgen.rules.sections import kinds_by_heading

#: What the mappings hold that have a class of their own.
_MEMBERS = {Scale: Rung, Steps: Level}


class Key(NamedTuple):
    attribute: str
    annotation: Any
    required: bool


class Expected(NamedTuple):
    """What may follow a key."""

    #: The annotation without `| None` and marks.
    shape: Any
    #: Whether an extending ruleset replaces it, where it would merge.
    whole: bool
    is_record: bool
    #: Whether a plain list may stand for this mapping, and names each key as often as it counts.
    is_counted: bool
    #: In a mapping of names, the class of the keys, and what it holds.
    key_type: Any
    member: Any
    #: What a sequence holds.
    item: Any


def keys_of(shape: Any) -> dict[str, Key]:
    """The keys that a dataclass takes in a file."""
    if shape is SheetKind:
        own = (*kinds_by_heading(), *SheetKind.OWN_KEYS)
        return _declared_keys(shape) | {name: keys_of(Ruleset)[name] for name in own}
    if shape is not Ruleset:
        return _declared_keys(shape)
    names: Any = Names
    registry: Any = kinds_by_heading()
    headings = {
        heading: Key(heading, names[shape_for(kinds)], False) for heading, kinds in registry.items()
    }
    return _declared_keys(shape) | headings


@cache
def _declared_keys(shape: Any) -> dict[str, Key]:
    keys = {}
    for field in dataclasses.fields(shape):
        is_own_name = field.name == "name" and shape is not Ruleset
        if not is_own_name and DERIVED not in _marks(field.type):
            required = field.default is field.default_factory is dataclasses.MISSING
            keys[field.name.replace("_", " ")] = Key(field.name, field.type, required)
    return keys


@cache
def shape_for(kinds: Any) -> Any:
    """Kinds that share a heading are read with the keys of them all, and told apart once merged."""
    if len(kinds) == 1:
        return kinds[0]
    keys: dict[str, Any] = {}
    literal: Any = Literal
    for key in (key for kind in kinds for key in keys_of(kind).values()):
        choices = (*get_args(keys.get(key.attribute)), *get_args(key.annotation))
        is_choice = get_origin(key.annotation) is Literal
        keys[key.attribute] = literal[choices] if is_choice else key.annotation
    fields = [(name, annotation, None) for name, annotation in keys.items()]
    namespace = {
        "__doc__": "The keys of several kinds.",
        "KINDS": kinds,
        "SHORT": kinds[0].KEY,
        "ONE_OF": [kind.KEY for kind in kinds],
    }
    name = kinds[0].NOUN.title()
    return dataclasses.make_dataclass(
        name, fields, namespace=namespace, init=False, eq=False, repr=False
    )


def _without_none(annotation: Any) -> Any:
    if get_origin(annotation) in (Union, UnionType):
        return next(part for part in get_args(annotation) if part is not NoneType)
    return annotation


def _marks(annotation: Any) -> tuple[Any, ...]:
    return getattr(_without_none(annotation), "__metadata__", ())


@cache
def expected(annotation: Any) -> Expected:
    """What an annotation asks for. Worked out once, since asking `typing` is slow."""
    shape, marks = _without_none(annotation), _marks(annotation)
    whole = shape in (Scale, Steps) or hasattr(shape, "REPLACED_WHOLE")
    if marks:
        shape, whole = _without_none(get_args(shape)[0]), WHOLE in marks
    origin = get_origin(shape)
    usual_key = Level if shape is Steps else Name
    return Expected(
        shape,
        whole,
        is_record=dataclasses.is_dataclass(shape),
        is_counted=COUNTED in marks,
        key_type=next((mark for mark in marks if isinstance(mark, type)), usual_key),
        member=get_args(shape)[0] if origin is Names else _MEMBERS.get(shape),
        item=get_args(shape)[0] if origin is tuple else None,
    )
