"""The JSON Schema of ruleset.yaml, from the same annotations that load/shape.py reads it by."""

import dataclasses
from typing import Any, Literal, get_args, get_origin

from sheetgen.authoring.starters.schema_parts import (
    DIALECT,
    EMPTY,
    TEXT,
    WHOLE_NUMBER,
    Definitions,
    Schema,
    any_case,
    descriptions,
    one_of,
    one_or_several,
    switch,
)
from sheetgen.load.games import bundled_games, default_words
from sheetgen.load.shape import keys_of, member_of, unwrap
from sheetgen.model.scale import Prose
from sheetgen.rules.dice.notation import Dice
from sheetgen.rules.ruleset import Ruleset

_DICE: Schema = {
    "type": ["string", "null"],
    "pattern": "^([0-9]* ?[dD] ?([fF%]|[0-9]+))?$",
    "examples": ["4dF", "2d6", "d20"],
}


def ruleset_schema() -> Schema:
    builder = _Builder()
    root = builder.record(Ruleset)
    named = {"not": {"propertyNames": {"not": {"pattern": f"^{any_case(['name', 'extends'])}$"}}}}
    return {
        "$schema": DIALECT,
        "title": "A sheetgen ruleset",
        **root,
        **named,
        "definitions": builder.definitions,
    }


class _Builder:
    def __init__(self) -> None:
        self.definitions = Definitions()
        self.built: dict[Any, Schema] = {}
        self.text = self.definitions.add("text", TEXT)
        self.remove = self.definitions.add(
            "remove", {"type": "string", "pattern": f"^{any_case(['remove'])}$"}
        )
        self.rename = self.definitions.mapping(
            "rename", {"type": "object", "additionalProperties": self.text}
        )

    def slot(self, annotation: Any) -> Schema:
        """What may follow a key: its value, or `remove`."""
        value = self.value(annotation)
        return (
            value
            if value is self.text
            else self.definitions.add("slot", {"anyOf": [value, self.remove]})
        )

    def value(self, annotation: Any) -> Schema:
        shape = unwrap(annotation)[0]
        if shape not in self.built:
            self.built[shape] = self._value(shape)
        return self.built[shape]

    def _value(self, shape: Any) -> Schema:
        add = self.definitions.add
        if dataclasses.is_dataclass(shape) and isinstance(shape, type):
            full = self.definitions.mapping(shape.__name__, self.record(shape))
            if short := getattr(shape, "SHORT", None):
                bare = {"allOf": [self.value(keys_of(shape)[short.replace("_", " ")].annotation)]}
                return add(f"{shape.__name__}-or-short", {"anyOf": [full, bare]})
            return full
        if member := member_of(shape):
            bare = self.text if member is Prose or dataclasses.is_dataclass(member) else EMPTY
            return self.definitions.mapping(
                "names", self._keys("names", {}, self.slot(member)), bare
            )
        if get_origin(shape) is tuple:
            return add("list", one_or_several(self.value(get_args(shape)[0])))
        if get_origin(shape) is Literal:
            return add("choice", one_of(get_args(shape)))
        simple = {bool: ("switch", switch()), int: ("number", WHOLE_NUMBER), Dice: ("dice", _DICE)}
        return add(*simple[shape]) if shape in simple else self.text

    def record(self, shape: type) -> Schema:
        keys = {spelling: self.slot(key.annotation) for spelling, key in keys_of(shape).items()}
        if shape is Ruleset:
            keys = {"extends": {**TEXT, "examples": list(bundled_games())}, **keys}
            phrases = self.definitions.keys_of(
                "words", dict.fromkeys(default_words(), self.text), default_words()
            )
            keys["words"] = {"anyOf": [self.definitions.mapping("words", phrases), self.remove]}
        if hasattr(shape, "REST"):
            # Any other key is a column, and so may be one that is called like a key.
            keys = {spelling: {"anyOf": [part, self.text]} for spelling, part in keys.items()}
        helps: dict[str, str] = {}
        for ancestor in reversed(shape.__mro__):
            helps |= descriptions().get(ancestor.__name__, {})
        return self._keys(
            shape.__name__, keys, self.text if hasattr(shape, "REST") else False, helps
        )

    def _keys(
        self,
        name: str,
        keys: dict[str, Schema],
        others: Schema | bool,
        helps: dict[str, str] | None = None,
    ) -> Schema:
        schema = self.definitions.keys_of(
            name, {**keys, "rename": self.rename}, helps or {}, others
        )
        if name != Ruleset.__name__:
            # It may stand at any depth, but to offer it at every one would be noise.
            del schema["properties"]["rename"]
        return schema
