"""Makes the draft of another kind of sheet, such as a crew's, out of its game's."""

from copy import deepcopy
from dataclasses import replace

from sheetgen.load.extends import merge
from sheetgen.load.shape import Draft
from sheetgen.model.problems import Problems
from sheetgen.model.text import advice, fold, quoted
from sheetgen.rules.ruleset import SheetKind
from sheetgen.rules.sections import kinds_by_heading


def draft_of_kind(game: Draft, kind: Draft, problems: Problems) -> Draft:
    """The game's dice, scales, tables and theme, with the kind's sections and those it `uses`."""
    headings = kinds_by_heading()
    own = (*headings, *SheetKind.OWN_KEYS)
    parts = {key: part for key, part in game.parts.items() if key not in (*own, "kinds")}
    used = {fold(name): name for name in kind.parts.get("uses", ())}
    known = []
    for heading in (heading for heading in headings if heading in game.parts):
        sections = game.parts[heading]
        known += sections.parts
        kept = {name: part for name, part in sections.parts.items() if used.pop(fold(name), None)}
        parts[heading] = replace(sections, parts=kept)
    for name in used.values():
        problems.error(
            name.place, f"there is no section {quoted(name)} to use; {advice(name, known)}"
        )
    changes = {key: part for key, part in kind.parts.items() if key in own}
    merged = merge(replace(game, parts=parts), replace(game, parts=changes), {}, problems)
    # Resolving changes formulas and levels in place, so the two games cannot share them.
    copy: Draft = deepcopy(merged)
    if "dice" in copy.parts:
        copy.parts["dice"].parts.pop("push", None)
    if "cards" in copy.parts:
        for key in ("lists", "facts"):
            copy.parts["cards"].parts.pop(key, None)
    return copy
