"""Takes out of a merged ruleset all that is for the GM, or that no player's sheet needs."""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import Any

from sheetgen.load.extends import names_in, texts_of
from sheetgen.load.marks import is_secret_column
from sheetgen.load.renames import name_pattern
from sheetgen.load.shape import Draft
from sheetgen.model.formula import Formula
from sheetgen.model.scale import Level
from sheetgen.model.text import Text, fold, parse_number, split_subject
from sheetgen.rules.dice.expression import DiceFormula
from sheetgen.rules.game import REFERENCE, Game
from sheetgen.rules.pregen.keys import Archetype
from sheetgen.rules.ruleset import BookSettings, Ruleset, SheetKind, Theme
from sheetgen.rules.sections.lists.keys import ListOption
from sheetgen.rules.tables import Table, position_key

_FORMULAS = (Formula, Level, DiceFormula)
_LEFT_OUT = {
    Ruleset: ("gm", "cards"),
    SheetKind: ("gm",),
    Theme: ("style", "cover", "fonts"),
    BookSettings: ("subtitle", "author", "credits"),
    Archetype: ("secrets", "starting_points", "ties"),
}


def public_draft(game: Game) -> Draft:
    """The draft of `game` without NPCs' kinds, secret tables and what pregen tells the GM."""
    npc_kinds = {name for name, kind in game.rules.kinds.items() if kind.npc}
    players = [game, *(kind for name, kind in game.kinds.items() if name not in npc_kinds)]
    choosers = {"", *(name for each in players for name in each.rules.fields)}
    tables = {
        name
        for name, table in game.rules.tables.items()
        if table.secret or table.chooser not in choosers
    }
    parts = dict(game.draft.parts)
    for key, hidden in (("kinds", npc_kinds), ("tables", tables)):
        if hidden:
            kept = {name: part for name, part in parts[key].parts.items() if name not in hidden}
            parts[key] = replace(parts[key], parts=kept)
    if listed := parts.get("tables"):
        kept = {
            name: _without_secret_cells(part, game.rules.tables[name], game)
            for name, part in listed.parts.items()
        }
        parts["tables"] = replace(listed, parts=kept)
    public: Draft = _pruned(
        replace(game.draft, parts=parts), set(map(fold, tables)), in_pregen=False
    )
    return public


def _without_secret_cells(draft: Draft, table: Table, game: Game) -> Draft:
    """Empties each column with a heading like Secret, unless a formula looks it up."""
    keys: set[str] = set()
    for position, column in enumerate(table.columns, 1):
        if column in table.secret_columns:
            formulas = (text for text in texts_of(game.draft) if isinstance(text, _FORMULAS))
            if not any(map(name_pattern([column]).search, formulas)):
                keys |= {position_key(position), fold(column)}
    if not keys:
        return draft
    rows = {}
    for name, row in draft.parts["rows"].parts.items():
        cells = {key: cell for key, cell in row.parts.items() if fold(key) not in keys}
        rows[name] = replace(row, parts=cells)
    return replace(draft, parts={**draft.parts, "rows": replace(draft.parts["rows"], parts=rows)})


def missing_names(public: Draft, game: Game) -> list[str]:
    """The folded names that public text still mentions, though nothing public has them."""
    defined = set(map(fold, names_in(public)))
    gone = {*game.removed, *map(fold, names_in(game.draft))} - defined
    mentioned = set[str]()
    for text in texts_of(public) if gone else ():
        mentioned.update(_mentions(text))
    return sorted(gone & mentioned)


def secret_lookups(game: Game) -> list[Text]:
    """The formulas of players' sheets that need a secret table."""
    secret = name_pattern(name for name, table in game.rules.tables.items() if table.secret)
    lookup = re.compile(rf"{secret.pattern}\s*\(", secret.flags)
    texts = texts_of(public_draft(game))
    return [text for text in texts if isinstance(text, _FORMULAS) and lookup.search(text)]


def _pruned(value: Any, tables: Collection[str], *, in_pregen: bool) -> Any:
    """In pregen's tables, whatever draws from one of the hidden `tables` goes too."""

    def draws_from_hidden(text: Any) -> bool:
        may_draw = in_pregen and bool(tables) and isinstance(text, Text)
        return may_draw and any(name in tables for name in _mentions(text))

    if type(value) is tuple:
        return tuple(item for item in value if not draws_from_hidden(item))
    if not isinstance(value, Draft):
        return value
    in_pregen = in_pregen or issubclass(value.shape, Archetype)
    left_out = _left_out_of(value.shape)
    if issubclass(value.shape, ListOption) and (cells := value.parts.get("columns")):
        value = replace(value, parts={**value.parts, "columns": _without_secret_texts(cells)})
    parts = {}
    for key, part in value.parts.items():
        if key in left_out or draws_from_hidden(key) or draws_from_hidden(part):
            continue
        if key == "settings" and value.is_record:
            part = _usual_setting(part, value.parts.get("setting", ""))
        pruned = _pruned(part, tables, in_pregen=in_pregen)
        if pruned != () or part == ():
            parts[key] = pruned
    # `places` also remembers the names of what a house rule removed.
    places = {key: place for key, place in value.places.items() if key in parts}
    return replace(value, parts=parts, places=places)


def _without_secret_texts(cells: Draft) -> Draft:
    """What an option has in its list's columns. A number stays, as formulas may need it."""
    kept = {
        name: cell
        for name, cell in cells.parts.items()
        if not is_secret_column(name) or parse_number(cell) is not None
    }
    return replace(cells, parts=kept)


def _left_out_of(shape: type) -> tuple[str, ...]:
    return next((keys for owner, keys in _LEFT_OUT.items() if issubclass(shape, owner)), ())


def _usual_setting(settings: Draft, usual: str) -> Draft:
    kept = {name: part for name, part in settings.parts.items() if fold(name) == fold(usual)}
    return replace(settings, parts=kept)


def _mentions(text: str) -> Iterator[str]:
    """What it may name, by itself or in double brackets: `Table`, `Table (column)`, `Table: …`."""
    for name in (text, *REFERENCE.findall(text)):
        yield from map(fold, (name, split_subject(name)[0], name.partition(":")[0]))
