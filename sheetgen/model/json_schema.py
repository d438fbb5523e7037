"""Parts of JSON Schemas that take what the loader takes: any letter case, and empty values."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

Schema = dict[str, Any]

_DIALECT = "http://json-schema.org/draft-07/schema#"
#: An editor reads `007` and `true` as a number and a switch, where sheetgen reads text.
TEXT: Schema = {"type": ["string", "number", "boolean", "null"]}
EMPTY: Schema = {"type": ["null", "string"], "maxLength": 0}
NUMERAL = "[-+−–]? ?[0-9]+"
WHOLE_NUMBER: Schema = {"type": ["integer", "string", "null"], "pattern": f"^({NUMERAL})?$"}
_ALIKE = ("-−–—‐‑", "'’‘", " _")


def any_case(*names: str) -> str:
    """A group that matches the names however they are typed. JSON Schema has no flag for that."""
    return f"({'|'.join(''.join(map(_any_spelling, name)) for name in names)})"


@cache
def _any_spelling(letter: str) -> str:
    cases = dict.fromkeys((letter, letter.lower(), letter.upper()))
    single = "".join(case for case in cases if len(case) == 1)
    alike = next((group for group in _ALIKE if letter in group), single)
    if len(alike) > 1:
        return f"[{alike}]"
    return f"\\{letter}" if letter in r"^$\.*+?()[]{}|/" else letter


def any_of(*schemas: Schema) -> Schema:
    """Whatever fits one of the schemas."""
    return {"anyOf": list(schemas)}


def one_of(names: Mapping[str, str] | Iterable[str], also: str = "") -> Schema:
    """Offers the names, each with its description if it has one. `also` is a further pattern."""
    offered: Schema = {"enum": list(names)}
    if isinstance(names, Mapping) and any(names.values()):
        offered["enumDescriptions"] = list(names.values())
    typed = {"type": ["string", "null"], "pattern": f"^({any_case(*offered['enum'])}{also})?$"}
    return any_of(offered, typed) if offered["enum"] else typed


def one_or_several(item: Schema) -> Schema:
    """A list of the items, or one alone."""
    return any_of({"type": "array", "items": item}, item)


def _described(reference: Schema, description: str | None) -> Schema:
    return {"description": description, "allOf": [reference]} if description else reference


class Definitions(dict[str, Schema]):
    """The named parts of one schema, so that each is written once."""

    def __init__(self) -> None:
        self.text = self.add("text", TEXT)
        self.number = self.add("number", WHOLE_NUMBER)
        yes_or_no = one_of(["yes", "no"], f"|{any_case('true', 'false')}")
        self.switch = self.add("switch", any_of({"type": "boolean"}, yes_or_no))

    def add(self, name: str, schema: Schema) -> Schema:
        """A reference to the schema, which is named unless it has a name already."""
        free = f"{name}-{len(self)}" if name in self else name
        name = next((known for known, other in self.items() if other == schema), free)
        self[name] = schema
        return {"$ref": f"#/definitions/{name}"}

    def whole(self, title: str, root: Schema) -> Schema:
        """A finished schema, with these definitions."""
        return {"$schema": _DIALECT, "title": title, **root, "definitions": self}

    def keys_of(
        self,
        name: str,
        keys: Mapping[str, Schema],
        helps: Mapping[str, str],
        others: Schema | bool = False,
    ) -> Schema:
        """A mapping with these keys, which are offered as spelled and accepted in any case."""
        short = {
            key: part if "$ref" in part else self.add(f"{name}-part", part)
            for key, part in keys.items()
        }
        alike: dict[str, list[str]] = {}
        for key, reference in short.items():
            alike.setdefault(reference["$ref"], []).append(key)
        return {
            "type": "object",
            "properties": {
                key: _described(reference, helps.get(key)) for key, reference in short.items()
            },
            "patternProperties": {
                f"^{any_case(*names)}$": {"$ref": target} for target, names in alike.items()
            },
            "additionalProperties": others,
        }

    def mapping(self, name: str, schema: Schema, bare: Schema = EMPTY) -> Schema:
        """The loader also takes a dash before each pair, or nothing at all."""
        reference = self.add(name, schema)
        dashed = {"type": "array", "items": {"anyOf": [reference, bare]}}
        return self.add(f"{name}-or-list", {"anyOf": [reference, dashed, EMPTY]})
