"""Lays one ruleset's draft over its parent's: rename first, then merge and remove."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from sheetgen.load.shape import Draft, Removal
from sheetgen.model.game import REFERENCE
from sheetgen.model.problems import Problems
from sheetgen.model.ruleset import Verbatim
from sheetgen.model.scale import Prose
from sheetgen.model.text import Text, advice, fold, quoted


def merge(parent: Any, child: Any, removed: set[str], problems: Problems) -> Any:
    """Adds the folded names of whatever the child removes to `removed`."""
    if not isinstance(child, Draft):
        return child
    inherits = isinstance(parent, Draft) and not child.whole
    parts = dict(parent.parts) if inherits else {}
    spellings = {fold(key): key for key in parts}
    for key, value in child.parts.items():
        inherited = spellings.get(fold(key))
        if not isinstance(value, Removal):
            parts[inherited or key] = merge(parts.get(inherited), value, removed, problems)
        elif inherited is not None:
            gone = Draft(child.shape, child.place, False, {inherited: parts.pop(inherited)})
            removed.update(fold(name) for name in names_in(gone))
        elif not child.is_record:
            known = advice(key, [name for name in spellings.values() if name in parts])
            problems.error(key.place, f"there is no {quoted(key)} here to remove; {known}")
    return Draft(child.shape, child.place, child.whole, parts)


def names_in(value: Any) -> Iterator[Text]:
    """Every name that a draft defines, at any depth."""
    if not isinstance(value, Draft):
        return
    for key, part in value.parts.items():
        if not value.is_record:
            yield key
        elif key in ("currency", "group") and isinstance(part, Text):
            yield part
        elif key in ("terms", "kinds") and type(part) is tuple:
            yield from part
        if not (value.is_record and key in ("words", "pregen", "checks")):
            yield from names_in(part)


def rename(parent: Draft, renames: Mapping[Text, Text], problems: Problems) -> Draft:
    """The parent as if it had been written with the new names, in its formulas and its prose too."""
    known = {fold(name): name for name in names_in(parent)}
    changes = {}
    for old, new in renames.items():
        if fold(old) not in known:
            problems.error(old.place, f"there is no {quoted(old)} to rename; {advice(old, known.values())}")
        elif not new:
            problems.error(old.place, f"{old} needs its new name after the colon")
        else:
            changes[fold(old)] = new
    renamed: Draft = _Renamer(known, changes, problems).value(parent) if changes else parent
    return renamed


class _Renamer:
    def __init__(self, known: Mapping[str, Text], changes: Mapping[str, Text], problems: Problems) -> None:
        self.known, self.changes, self.problems = known, changes, problems
        # Longest first, so that renaming Hurt leaves Very Hurt alone.
        names = sorted(known.values(), key=len, reverse=True)
        self.pattern = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, names))})(?!\w)", re.IGNORECASE)

    def value(self, value: Any, sentences: bool = False) -> Any:
        if type(value) is tuple:
            return tuple(self.value(item) for item in value)
        if isinstance(value, Draft):
            return Draft(value.shape, value.place, value.whole, self._parts(value, sentences))
        if isinstance(value, Text) and not isinstance(value, Verbatim):
            return type(value)(self._text(value, isinstance(value, Prose)), value.place)
        return value

    def _parts(self, draft: Draft, sentences: bool) -> dict[Any, Any]:
        if draft.is_record:
            return {k: v if k == "words" else self.value(v, k == "checks") for k, v in draft.parts.items()}
        parts: dict[Any, Any] = {}
        taken: dict[str, Text] = {}
        for key, part in draft.parts.items():
            new = self._text(key, True) if sentences else self.changes.get(fold(key), key)
            if (other := taken.setdefault(fold(new), key)) is not key:
                clash = self.changes.get(fold(key)) or self.changes.get(fold(other), key)
                self.problems.error(clash.place, f"{other} and {key} would both be called {new}; pick another name")
            parts[type(key)(new, key.place)] = self.value(part)
        return parts

    def _text(self, text: str, prose: bool) -> str:
        """In prose, `will` is not the skill Will: only the ruleset's own spelling changes, and references."""
        if prose:
            text = REFERENCE.sub(lambda match: f"[[{self.known.get(fold(match[1]), match[1])}]]", text)

        def replace(match: re.Match[str]) -> str:
            folded = fold(match[0])
            if prose and match[0] != self.known.get(folded):
                return match[0]
            return self.changes.get(folded, match[0])

        return self.pattern.sub(replace, text)
