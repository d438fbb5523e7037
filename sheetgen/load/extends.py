"""Lays one ruleset's draft over its parent's: rename first, then merge and remove."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from sheetgen.load.shape import Draft, Removal
from sheetgen.model.problems import Place, Problems
from sheetgen.model.scale import Prose, Scale, Steps
from sheetgen.model.text import Text, advice, fold, quoted
from sheetgen.rules.game import REFERENCE
from sheetgen.rules.ruleset import Verbatim
from sheetgen.rules.sections import Column, ListOption, Track

#: Keys whose names are defined elsewhere, or are no names of the game.
_REFERRING = ("words", "pregen", "checks", "adds", "covers", "default_by")


class Loss(NamedTuple):
    """An inherited name that is gone, and the place that took it away."""

    name: Text
    place: Place
    #: The scale or list that was replaced whole, if that is how it went.
    replaced: str = ""


def merge(parent: Any, child: Any, losses: dict[str, Loss], problems: Problems) -> Any:
    """Adds whatever the child removes or replaces to `losses`, by folded name."""
    if not isinstance(child, Draft):
        return child
    inherits = isinstance(parent, Draft) and not child.whole
    parts = dict(parent.parts) if inherits else {}
    spellings = {fold(key): key for key in parts}

    def lose(key: str, place: Place, replaced: str = "") -> None:
        gone = Draft(child.shape, child.place, False, {key: parts[key]})
        losses.update({fold(name): Loss(name, place, replaced) for name in names_in(gone)})

    for key, value in child.parts.items():
        inherited = spellings.get(fold(key))
        if not isinstance(value, Removal):
            if inherited and (not isinstance(value, Draft) or value.whole):
                lose(inherited, getattr(value, "place", child.place), inherited)
            defines = not (child.is_record and key in _REFERRING)
            parts[inherited or key] = merge(
                parts.get(inherited), value, losses if defines else {}, problems
            )
        elif inherited is not None:
            lose(inherited, value.place)
            del parts[inherited]
        elif not child.is_record:
            known = advice(key, [name for name in spellings.values() if name in parts])
            problems.error(key.place, f"there is no {quoted(key)} here to remove; {known}")
    kinds = getattr(child.shape, "ONE_OF", ())
    if any(kind in child.parts and kind in parts for kind in kinds):
        for kind in [kind for kind in kinds if kind in parts and kind not in child.parts]:
            lose(kind, child.place, kind)
            del parts[kind]
    return Draft(
        child.shape, child.place, child.whole, parts, child.damaged or (inherits and parent.damaged)
    )


def drop_unpaid_pushes(merged: Draft, losses: dict[str, Loss]) -> None:
    """A way to buy advantage goes with the track that paid for it."""
    if pushes := _at(merged, "dice", "push"):
        for name, track in list(pushes.parts.items()):
            if (loss := losses.get(fold(track))) and not _at(merged, "tracks", track):
                losses[fold(name)] = loss._replace(name=name)
                del pushes.parts[name]


def names_in(value: Any, *, columns: bool = True) -> Iterator[Text]:
    """Every name that a draft defines, at any depth. A list's columns may share their names with other things."""
    if not isinstance(value, Draft) or value.shape in (Steps, ListOption):
        return
    for key, part in value.parts.items():
        if not value.is_record:
            if columns or getattr(part, "shape", None) is not Column:
                yield key
        elif key in ("currency", "group") and isinstance(part, Text):
            yield part
        elif key in ("terms", "kinds", "also") and type(part) is tuple:
            yield from part
        if not (value.is_record and key in _REFERRING):
            yield from names_in(part, columns=columns)


def name_pattern(names: Iterable[str]) -> re.Pattern[str]:
    """Longest first, so that Very Hurt is not taken for Hurt."""
    choices = "|".join(map(re.escape, sorted(names, key=len, reverse=True))) or "(?!)"
    return re.compile(rf"(?<!\w)(?:{choices})(?!\w)", re.IGNORECASE)


def _at(draft: Any, *keys: str) -> Any:
    for key in keys:
        parts = draft.parts if isinstance(draft, Draft) else {}
        draft = next((part for name, part in parts.items() if fold(name) == fold(key)), None)
    return draft


def implied_renames(parent: Draft, child: Draft) -> dict[Text, Text]:
    """A new currency, or a new name on a level of a replaced scale, takes the place of the old one."""
    pairs = [(_at(parent, "advancement", "currency"), _at(child, "advancement", "currency"))]
    for name, new in getattr(_at(child, "scales"), "parts", {}).items():
        old = _at(parent, "scales", name)
        if isinstance(old, Draft) and isinstance(new, Draft) and new.shape is Scale and new.whole:
            kept = {fold(level) for level in names_in(new)}
            levels = {_at(rung, "level"): key for key, rung in new.parts.items()}
            pairs += [
                (key, levels.get(_at(rung, "level")))
                for key, rung in old.parts.items()
                if fold(key) not in kept
            ]
    taken = {fold(name) for name in names_in(parent)}
    return {
        old: new
        for old, new in pairs
        if isinstance(old, Text) and isinstance(new, Text) and fold(new) not in taken
    }


def rename(parent: Draft, renames: Mapping[Text, Text], problems: Problems) -> Draft:
    """The parent as if it had been written with the new names, in its formulas and its prose too."""
    known = {fold(name): name for name in names_in(parent)}
    changes = {}
    for old, new in renames.items():
        if fold(old) not in known:
            problems.error(
                old.place, f"there is no {quoted(old)} to rename; {advice(old, known.values())}"
            )
        elif not new:
            problems.error(old.place, f"{old} needs its new name after the colon")
        else:
            changes[fold(old)] = new
    renamed: Draft = _Renamer(known, changes, problems).value(parent) if changes else parent
    return renamed


class _Renamer:
    def __init__(
        self, known: Mapping[str, Text], changes: Mapping[str, Text], problems: Problems
    ) -> None:
        self.known, self.changes, self.problems = known, changes, problems
        self.pattern = name_pattern(known.values())

    def value(self, value: Any, key: str = "") -> Any:
        """`key` is what it stands under in a record."""
        if type(value) is tuple:
            return tuple(self.value(item) for item in value)
        if isinstance(value, Draft):
            return Draft(
                value.shape, value.place, value.whole, self._parts(value, key), value.damaged
            )
        if isinstance(value, Text) and not isinstance(value, Verbatim):
            own = "level" if key in ("raise_cost", "modifier", "stage_columns") else ""
            return type(value)(self._text(value, isinstance(value, Prose), own), value.place)
        return value

    def _parts(self, draft: Draft, under: str) -> dict[Any, Any]:
        if draft.is_record:
            roles = {"columns": "stage_columns"} if draft.shape is Track else {}
            return {
                k: v if k == "words" else self.value(v, roles.get(k, k))
                for k, v in draft.parts.items()
            }
        parts: dict[Any, Any] = {}
        taken: dict[str, Text] = {}
        for key, part in draft.parts.items():
            new = self._text(key, True) if under == "checks" else self.changes.get(fold(key), key)
            if (other := taken.setdefault(fold(new), key)) is not key:
                clash = self.changes.get(fold(key)) or self.changes.get(fold(other), key)
                self.problems.error(
                    clash.place, f"{other} and {key} would both be called {new}; pick another name"
                )
            parts[type(key)(new, key.place)] = self.value(part, under)
        return parts

    def _text(self, text: str, prose: bool, own: str = "") -> str:
        """In prose, `will` is not the skill Will: only the ruleset's own spelling changes, and references.

        `own` is a name that has a meaning of its own in this formula.
        """
        if prose:
            text = REFERENCE.sub(
                lambda match: f"[[{self.known.get(fold(match[1]), match[1])}]]", text
            )

        def replace(match: re.Match[str]) -> str:
            folded = fold(match[0])
            if folded == own or (prose and match[0] != self.known.get(folded)):
                return match[0]
            return self.changes.get(folded, match[0])

        return self.pattern.sub(replace, text)
