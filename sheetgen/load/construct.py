"""Turns the merged draft of a ruleset into its objects, and reports the keys that are missing."""

from typing import Any

from sheetgen.load.annotations import keys_of
from sheetgen.load.shape import Draft, Removal
from sheetgen.model.problems import Problems
from sheetgen.model.text import Names, Text, fold
from sheetgen.rules.ruleset import Ruleset, SheetKind
from sheetgen.rules.sections import kinds_by_heading

#: Version 1 of the format lets these kinds have one another's keys, to no effect.
_MAY_MIX_KEYS = ("boxes", "stages", "lines")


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
    parts: dict[str, Any] = {}
    for key, part in given:
        made = part if isinstance(part, str) else construct(part, problems, unread, key)
        if made is not None:
            parts[key] = made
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
    if shape is not value.shape and shape.KEY not in _MAY_MIX_KEYS:
        _refuse_keys_of_other_kinds(value, shape, name, problems)
    parts |= {"name": name, "places": value.places, "damaged": value.damaged}
    return shape(**{key: part for key, part in parts.items() if key in shape.__dataclass_fields__})


def _refuse_keys_of_other_kinds(draft: Draft, kind: Any, name: str, problems: Problems) -> None:
    """Those in another file are left over from a parent's section, which had that kind."""
    file = draft.places[kind.KEY].file
    for key, place in draft.places.items():
        if key not in kind.__dataclass_fields__ and place.file == file:
            cause = f"{key.replace('_', ' ')} does nothing for {name}, which has {kind.KEY}"
            problems.error(place, f"{cause}; delete it")


def _shape_and_missing(shape: Any, parts: dict[str, Any]) -> tuple[Any, str]:
    """The class to make of these parts, and what it still needs."""
    if hasattr(shape, "KINDS"):
        kinds = [kind for kind in shape.KINDS if parts.get(kind.KEY)]
        if len(kinds) != 1:
            return None, f"exactly one of {', '.join(shape.ONE_OF[:-1])} and {shape.ONE_OF[-1]}"
        shape = kinds[0]
    keys = keys_of(shape).items()
    missing = [f"“{name}: …”" for name, key in keys if key.required and key.attribute not in parts]
    return shape, " and ".join(missing)
