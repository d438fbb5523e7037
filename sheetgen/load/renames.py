"""Rewrites a parent's draft as if it had been typed with a house rule's new names."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from sheetgen.load.extends import names_in
from sheetgen.load.shape import Draft
from sheetgen.model.keys import Name, Reference, Verbatim
from sheetgen.model.problems import Problems
from sheetgen.model.scale import LevelFormula, Prose
from sheetgen.model.text import Text, advice, fold, quoted, split_subject, with_subject
from sheetgen.rules.game import REFERENCE
from sheetgen.rules.layout import facts_in


def rename(parent: Draft, renames: Mapping[Text, Text], problems: Problems) -> Draft:
    """Returns the draft with the new names, in its formulas and its prose too."""
    if not renames:
        return parent
    known = {fold(name): name for name in names_in(parent)}
    changes = {}
    for old, new in renames.items():
        if fold(old) not in known:
            fix = advice(old, known.values())
            problems.error(old.place, f"there is no {quoted(old)} to rename; {fix}")
        elif not new:
            problems.error(old.place, f"{old} needs its new name after the colon")
        else:
            changes[fold(old)] = new
    return _Renamer(known, changes, problems).draft(parent)


def implied_renames(parent: Draft, child: Draft) -> dict[Text, Text]:
    """A new currency, or a new name on a level of a replaced scale, takes the old one's place."""
    pairs = [(_at(parent, "advancement", "currency"), _at(child, "advancement", "currency"))]
    for name, new in getattr(_at(child, "scales"), "parts", {}).items():
        old = _at(parent, "scales", name)
        if isinstance(old, Draft) and isinstance(new, Draft) and new.whole:
            kept = {fold(level) for level in names_in(new)}
            new_names = {_at(rung, "level"): key for key, rung in new.parts.items()}
            for key, rung in old.parts.items():
                if fold(key) not in kept:
                    pairs.append((key, new_names.get(_at(rung, "level"))))
    pairs = [(old, new) for old, new in pairs if isinstance(old, Text) and isinstance(new, Text)]
    if not pairs:
        return {}
    taken = {fold(name) for name in names_in(parent)}
    return {old: new for old, new in pairs if fold(new) not in taken}


def name_pattern(names: Iterable[str]) -> re.Pattern[str]:
    """Matches any of the names, longest first, so that Very Hurt is not taken for Hurt."""
    choices = "|".join(map(re.escape, sorted(names, key=len, reverse=True))) or "(?!)"
    return re.compile(rf"(?<!\w)(?:{choices})(?!\w)", re.IGNORECASE)


def _at(draft: Any, *keys: str) -> Any:
    for key in keys:
        parts = draft.parts if isinstance(draft, Draft) else {}
        draft = next((part for name, part in parts.items() if fold(name) == fold(key)), None)
    return draft


class _Renamer:
    def __init__(
        self, known: Mapping[str, Text], changes: Mapping[str, Text], problems: Problems
    ) -> None:
        self.known, self.changes, self.problems = known, changes, problems
        self.pattern = name_pattern(known.values())

    def draft(self, draft: Draft) -> Draft:
        parts, taken = {}, dict[str, Any]()
        for key, part in draft.parts.items():
            new = self._value(key)
            if (other := taken.setdefault(fold(new), key)) is not key:
                clash = self.changes.get(fold(key)) or self.changes.get(fold(other), key)
                message = f"{other} and {key} would both be called {new}; pick another name"
                self.problems.error(clash.place, message)
            parts[new] = self._value(part)
        return replace(draft, parts=parts)

    def _value(self, value: Any) -> Any:
        if type(value) is tuple:
            return tuple(map(self._value, value))
        if isinstance(value, Draft):
            return self.draft(value)
        if isinstance(value, Text) and not isinstance(value, Verbatim):
            return type(value)(self._text(value), value.place)
        return value

    def _text(self, text: Text) -> str:
        if isinstance(text, Name | Reference) and not facts_in(text):
            name, subject = (text, "") if fold(text) in self.known else split_subject(text)
            new = self.changes.get(fold(name))
            return with_subject(new, subject) if new else text

        def spelled(match: re.Match[str]) -> str:
            return f"[[{self.known.get(fold(match[1]), match[1])}]]"

        def renamed(match: re.Match[str]) -> str:
            folded = fold(match[0])
            # In prose, `will` is not the skill Will: only the ruleset's own spelling changes.
            is_a_word = isinstance(text, Prose) and match[0] not in (self.known.get(folded), text)
            is_local = (
                isinstance(text, LevelFormula)
                and folded == "level"
                and match[0] != self.known.get(folded)
            )
            return match[0] if is_a_word or is_local else self.changes.get(folded, match[0])

        return self.pattern.sub(renamed, REFERENCE.sub(spelled, text))
