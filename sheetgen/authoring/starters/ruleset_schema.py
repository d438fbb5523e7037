"""The JSON Schema of ruleset.yaml, from the same annotations that load/shape.py reads it by."""

from dataclasses import is_dataclass
from functools import cache
from typing import Any, Literal, get_args, get_origin

from sheetgen.authoring.placing import starter_data
from sheetgen.load.annotations import expected, keys_of
from sheetgen.load.games import bundled_games, default_words
from sheetgen.load.themes import theme_names
from sheetgen.model.json_schema import (
    EMPTY,
    TEXT,
    Definitions,
    Schema,
    any_case,
    any_of,
    one_of,
    one_or_several,
)
from sheetgen.model.keys import Reference
from sheetgen.model.scale import Prose
from sheetgen.rules.dice.notation import Dice
from sheetgen.rules.ruleset import Ruleset, ThemeName
from sheetgen.rules.tables import Table

_DICE: Schema = {
    "type": ["string", "null"],
    "pattern": "^([0-9]* ?[dD] ?([fF%]|[0-9]+))?$",
    "examples": ["4dF", "2d6", "d20"],
}


def ruleset_schema() -> Schema:
    """What any ruleset may say, with every kind of section that is registered."""
    parts = _RulesetDefinitions()
    words = parts.keys_of("words", dict.fromkeys(default_words(), parts.text), default_words())
    keys = {
        "extends": {**TEXT, "examples": list(bundled_games())},
        **parts.keys_in(Ruleset),
        "words": any_of(parts.mapping("words", words), parts.remove),
        "rename": parts.rename,
    }
    root = parts.keys_of("Ruleset", keys, help_for(Ruleset))
    # It needs one of these two keys.
    root["not"] = {"propertyNames": {"not": {"pattern": f"^{any_case('name', 'extends')}$"}}}
    return parts.whole("A sheetgen ruleset", root)


def help_for(shape: type) -> dict[str, str]:
    """What an editor shows for the keys of a class, or of the kinds that share a heading."""
    helps: dict[str, str] = {}
    for kind in getattr(shape, "KINDS", [shape]):
        for ancestor in reversed(kind.__mro__):
            helps |= starter_data("descriptions.yaml").get(ancestor.__name__, {})
            helps |= getattr(ancestor, "HELP", {})
    return helps


class _RulesetDefinitions(Definitions):
    def __init__(self) -> None:
        super().__init__()
        self.remove = self.add("remove", {"type": "string", "pattern": f"^{any_case('remove')}$"})
        self.rename = self.mapping("rename", {"type": "object", "additionalProperties": self.text})
        self._value = cache(self._build)

    def keys_in(self, shape: type) -> dict[str, Schema]:
        return {name: self._after_key(key.annotation) for name, key in keys_of(shape).items()}

    def _after_key(self, annotation: Any) -> Schema:
        """What may follow a key: its value, or `remove`."""
        value = self._value(annotation)
        return value if value is self.text else self.add("slot", any_of(value, self.remove))

    def _build(self, annotation: Any) -> Schema:
        shape, _, is_record, is_counted, key_type, member, item = expected(annotation)
        if shape is Table:
            return self._table()
        if is_record:
            return self._record(shape)
        if member:
            bare = self.text if is_counted or member is Prose or is_dataclass(member) else EMPTY
            named = self._keys("names", {}, {}, self._after_key(member))
            names = self.mapping("names", named, bare)
            # What a choice gives may be one name, or a field's text.
            is_given = member is Prose and key_type is Reference
            return any_of(names, self.text) if is_given else names
        if item:
            return self.add("list", one_or_several(self._value(item)))
        if get_origin(shape) is Literal:
            return self.add("choice", one_of(get_args(shape)))
        if shape is ThemeName:
            return self.add("theme", one_of(theme_names()))
        simple = {bool: self.switch, int: self.number, Dice: self.add("dice", _DICE)}
        return simple.get(shape, self.text)

    def _table(self) -> Schema:
        """Its rows, alone or under `rows`: by their keys, in a list or in a spreadsheet."""
        cells = any_of(one_or_several(self.text), self._keys("cells", {}, {}, self.text))
        keyed_rows = self._keys("rows", {}, {}, cells)
        rows = self.add("rows", any_of(keyed_rows, one_or_several(cells)))
        keys = self.keys_in(Table) | {"rows": rows}
        return self.add("Table", any_of(self._keys("Table", keys, help_for(Table), False), rows))

    def _record(self, shape: Any) -> Schema:
        name, keys = shape.__name__, self.keys_in(shape)
        others = hasattr(shape, "REST") and self.text
        if others:
            # Any other key is a column, and so may be one that is called like a key.
            keys = {key: any_of(part, self.text) for key, part in keys.items()}
        full = self.mapping(name, self._keys(name, keys, help_for(shape), others))
        if short := getattr(shape, "SHORT", None):
            bare = self._value(keys_of(shape)[short.replace("_", " ")].annotation)
            return self.add(f"{name}-or-short", any_of(full, bare))
        return full

    def _keys(
        self, name: str, keys: dict[str, Schema], helps: dict[str, str], others: Schema | bool
    ) -> Schema:
        """`rename` may stand at any depth, but to offer it at every one would be noise."""
        schema = self.keys_of(name, {**keys, "rename": self.rename}, helps, others)
        del schema["properties"]["rename"]
        return schema
