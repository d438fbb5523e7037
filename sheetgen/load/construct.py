"""Turns the merged draft of a ruleset into its objects, and reports the keys that are missing."""

from typing import Any

from sheetgen.load.shape import Draft, Removal, keys_of
from sheetgen.model.problems import Problems
from sheetgen.model.text import Names, Text, fold
from sheetgen.rules.ruleset import Ruleset, SheetKind
from sheetgen.rules.sections import kinds_by_heading


def construct(value: Any, problems: Problems, unread: set[str], name: str = "a ruleset") -> Any:
    """Returns None for a thing that lacks a key that it needs, and adds its name to `unread`."""
    if type(value) is tuple:
        return tuple(construct(item, problems, unread) for item in value)
    if not isinstance(value, Draft):
        return None if isinstance(value, Removal) else value
    given = value.parts.items()
    if value.shape is SheetKind:
        # The rest of it is made as a game of its own.
        given = {k: part for k, part in given if k in SheetKind.__dataclass_fields__}.items()
    made = {key: construct(part, problems, unread, key) for key, part in given}
    parts = {key: part for key, part in made.items() if part is not None}
    if not value.is_record:
        return value.shape(parts)
    shape, missing = _shape_and_missing(value.shape, parts)
    if missing and not value.damaged:
        problems.error(value.place, f"{name} needs {missing}")
    if shape is Ruleset:
        sections = {heading: parts.pop(heading, Names()) for heading in kinds_by_heading()}
        return Ruleset(**{"name": Text(), **parts}, sections=sections)
    if missing:
        unread.add(fold(name))
        return None
    # The keys of another kind are left over from a parent's section that had that kind.
    parts |= {"name": name, "places": value.places, "damaged": value.damaged}
    return shape(**{key: part for key, part in parts.items() if key in shape.__dataclass_fields__})


def _shape_and_missing(shape: Any, parts: dict[str, Any]) -> tuple[Any, str]:
    """The class to make of these parts, and what it still needs."""
    if hasattr(shape, "KINDS"):
        kinds = [kind for kind in shape.KINDS if parts.get(kind.KEY)]
        if len(kinds) != 1:
            return None, f"exactly one of {', '.join(shape.ONE_OF[:-1])} and {shape.ONE_OF[-1]}"
        shape = kinds[0]
    keys = keys_of(shape).items()
    missing = (spelling for spelling, key in keys if key.required and key.attribute not in parts)
    return shape, " and ".join(f"“{spelling}: …”" for spelling in missing)
