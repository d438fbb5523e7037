"""What both schemas are built from. They take what the loader takes: any letter case, and empty values."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from sheetgen.load.files import BUNDLED
from sheetgen.load.yaml_tree import read_yaml
from sheetgen.model.nodes import as_pairs, as_text
from sheetgen.model.text import Text

Schema = dict[str, Any]

STARTERS = BUNDLED / "templates" / "starters"
DIALECT = "http://json-schema.org/draft-07/schema#"
#: An editor reads `007` and `true` as a number and a switch, where sheetgen reads text.
TEXT: Schema = {"type": ["string", "number", "boolean", "null"]}
EMPTY: Schema = {"type": ["null", "string"], "maxLength": 0}
NUMERAL = "[-+−–]? ?[0-9]+"
WHOLE_NUMBER: Schema = {"type": ["integer", "string", "null"], "pattern": f"^({NUMERAL})?$"}
_ALIKE = ("-−–—‐‑", "'’‘", " _")


@cache
def descriptions() -> dict[str, dict[str, str]]:
    """A line of help for each key, by the name of the thing that has it."""
    (document,) = read_yaml(STARTERS / "descriptions.yaml")
    things = as_pairs(document.root or Text(), "descriptions").items()
    return {
        name: {key: as_text(line, key) for key, line in as_pairs(keys, name).items()}
        for name, keys in things
    }


def any_case(names: Iterable[str]) -> str:
    """A group that matches the names however they are typed. JSON Schema has no flag for that."""

    def letter(typed: str) -> str:
        cases = "".join(
            case for case in dict.fromkeys((typed, typed.lower(), typed.upper())) if len(case) == 1
        )
        alike = next((group for group in _ALIKE if typed in group), cases)
        return f"[{alike}]" if len(alike) > 1 else "\\" * (typed in r"^$\.*+?()[]{}|/") + typed

    return f"({'|'.join(''.join(map(letter, name)) for name in names)})"


def one_of(names: Mapping[str, str] | Iterable[str], also: str = "") -> Schema:
    """The names are offered, each with its description if it has one. `also` is a further pattern."""
    offered: Schema = {"enum": list(names)}
    if isinstance(names, Mapping) and any(names.values()):
        offered["enumDescriptions"] = list(names.values())
    pattern = f"^({any_case(offered['enum'])}{also})?$"
    return {
        "anyOf": [offered] * bool(offered["enum"])
        + [{"type": ["string", "null"], "pattern": pattern}]
    }


def switch() -> Schema:
    return {
        "anyOf": [
            {"type": "boolean"},
            {"enum": ["yes", "no"]},
            one_of(["yes", "no", "true", "false"])["anyOf"][1],
        ]
    }


def described(schema: Schema, description: str | None) -> Schema:
    if not description:
        return schema
    return {"description": description, **({"allOf": [schema]} if "$ref" in schema else schema)}


class Definitions(dict[str, Schema]):
    """The named parts of one schema, so that each is written once."""

    def add(self, name: str, schema: Schema) -> Schema:
        name = next(
            (known for known, other in self.items() if other == schema), None
        ) or self._free(name)
        self[name] = schema
        return {"$ref": f"#/definitions/{name}"}

    def _free(self, name: str) -> str:
        return name if name not in self else f"{name}-{len(self)}"

    def keys_of(
        self,
        name: str,
        keys: Mapping[str, Schema],
        helps: Mapping[str, str],
        others: Schema | bool = False,
    ) -> Schema:
        """A mapping with these keys, which are offered as they are spelled and accepted in any case."""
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
                key: described(reference, helps.get(key)) for key, reference in short.items()
            },
            "patternProperties": {
                f"^{any_case(names)}$": {"$ref": target} for target, names in alike.items()
            },
            "additionalProperties": others,
        }

    def mapping(self, name: str, schema: Schema, bare: Schema = EMPTY) -> Schema:
        """The loader also takes a dash before each pair, or nothing at all."""
        reference = self.add(name, schema)
        dashed = {"type": "array", "items": {"anyOf": [reference, bare]}}
        return self.add(f"{name}-or-list", {"anyOf": [reference, dashed, EMPTY]})


def one_or_several(item: Schema) -> Schema:
    return {"anyOf": [{"type": "array", "items": item}, item]}
