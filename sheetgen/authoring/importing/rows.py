"""Finds the key that each column stands for, and makes a row into a character's keys."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from sheetgen.authoring.importing import cells
from sheetgen.load.spreadsheets import Spreadsheet
from sheetgen.load.yaml_tree import parse_cell
from sheetgen.model.nodes import Items, Node, Pairs
from sheetgen.model.problems import Problems, input_error
from sheetgen.model.text import Text, closest, fold, quoted, section_key, split_subject
from sheetgen.rules.game import CHARACTER_KEYS, TABLE_KEYS, Game
from sheetgen.rules.sections import EntryList, Traits

_KEYS = (*CHARACTER_KEYS, *TABLE_KEYS, "kind", "public", "now")
#: `Skills: Sailing`, or `Skills [Sailing]` as a form's grid has it.
_NESTED = re.compile(r"(.+?) ?(?:: ?(.+)|\[(.+)\])")
_TIMESTAMP = re.compile(r"[0-9]{1,4}[-/.][0-9]{1,2}[-/.][0-9]{1,4},?[ T][0-9]{1,2}:[0-9]{2}.*")


class ColumnKey(NamedTuple):
    """Where a column's cells go in a character file."""

    key: str
    #: The trait, entry or label under that key, if the column is for one alone.
    inner: str = ""


def unknown_columns(game: Game, sheet: Spreadsheet) -> list[Text]:
    """The headings that stand for nothing in the game, without a form's timestamp."""
    unknown = [heading for heading in sheet.headings if not _key_of_column(game, heading)]
    return [heading for heading in unknown if not _is_timestamp(sheet, heading)]


def column_keys(
    game: Game, sheet: Spreadsheet, others: Mapping[str, bool]
) -> dict[Text, ColumnKey]:
    """By heading. Raises InputError for every unknown column that `others` does not settle."""
    problems, keys, unknown = Problems(), {}, unknown_columns(game, sheet)
    for heading in sheet.headings:
        if key := _key_of_column(game, heading):
            keys[heading] = key
        elif others.get(heading):
            keys[heading] = ColumnKey("extras", heading)
        elif heading in unknown and heading not in others:
            problems.error(heading.place, _unknown(game, heading))
    if ColumnKey("name") not in keys.values():
        problems.error(sheet.headings[0].place, "no column has the heading Name; give it to one")
    problems.raise_errors()
    return keys


def _key_of_column(game: Game, heading: Text) -> ColumnKey | None:
    """A form's heading is often a question, with a star if it must be answered: `Role? *`."""
    question = heading.removesuffix(" *")
    return _key_for(game, question) or _key_for(game, question.rstrip("?:* "))


def _is_timestamp(sheet: Spreadsheet, heading: Text) -> bool:
    """In any language, a form's is among its first columns, and holds a date with a time."""
    filled = [str(row[heading]) for row in sheet.rows if row[heading]]
    has_times = bool(filled) and all(map(_TIMESTAMP.match, filled))
    return fold(heading) == "timestamp" or (has_times and heading in sheet.headings[:3])


def _key_for(game: Game, heading: str) -> ColumnKey | None:
    for each in (game, *game.kinds.values()):
        if section := each.sections.spelling(heading):
            return ColumnKey(section_key(section))
        if fold(heading) in _KEYS:
            return ColumnKey(fold(heading))
        if trait := each.traits.find(heading):
            return ColumnKey(section_key(trait[0].name), trait[1].name)
        if trait := each.traits.find(split_subject(heading)[0]):
            return ColumnKey(section_key(trait[0].name), heading)
    nested = _NESTED.fullmatch(heading)
    outer = _key_for(game, nested[1]) if nested else None
    return ColumnKey(outer.key, nested[2] or nested[3]) if nested and outer else None


def _unknown(game: Game, heading: Text) -> str:
    if not heading:
        return "this column has no heading; give it one, or delete it"
    cause = f"the column {quoted(heading)} is no key, section or trait of {game.name}"
    if meant := game.former_names.get(fold(heading)):
        return f"{cause}; it is called {meant}"
    meant_instead = closest(heading, [*_KEYS, *game.sections, *game.traits])
    guess = f"; did you mean {meant_instead}?" if meant_instead else "."
    keep = f"head it “Extras: {heading}” to print it for all players, or Secret for the GM alone"
    return f"{cause}{guess} Delete the column, or {keep}"


def character_keys(game: Game, row: Pairs, keys: dict[Text, ColumnKey], found: Problems) -> Pairs:
    """What a character's file would say, with each text at its cell. Errors go to `found`."""
    root = Pairs().at(row.place)
    kinds = (row[heading] for heading, key in keys.items() if key == ColumnKey("kind"))
    game = game.kinds.find(str(next(kinds, ""))) or game
    for heading, (key, inner) in keys.items():
        if row[heading]:
            cell = Text(str(row[heading]), row[heading].place)
            with found:
                _add(root, Text(key, cell.place), _value(game, key, inner, cell))
    return root


def _value(game: Game, key: str, inner: str, cell: Text) -> Node:
    section = game.sections.find(key)
    has_brackets = cell[0] + cell[-1] in ("{}", "[]")
    if inner:
        is_nested = has_brackets and key != "extras"
        value = parse_cell(cell) if is_nested else cell
        pair = Pairs({Text(inner, cell.place): value}).at(cell.place)
        return Items([pair]) if isinstance(section, EntryList) else pair
    holds_several = isinstance(section, EntryList | Traits) or (key == "now" and not section)
    if (holds_several and has_brackets) or key == "sessions":
        return parse_cell(cell)
    if isinstance(section, EntryList):
        return cells.entries_in(cell, section)
    if isinstance(section, Traits):
        return cells.traits_in(cell, section)
    if holds_several or (key == "extras" and re.match(r"[^:,;\n]+: ", cell)):
        return cells.pairs_in(cell, key)
    return cell


def _add(root: Pairs, key: Text, value: Node) -> None:
    """Several columns may fill one section."""
    present = root.setdefault(key, value)
    if present is value:
        return
    if isinstance(present, Pairs) and isinstance(value, Pairs):
        for name, part in value.items():
            cells.add_pair(present, name, part)
    elif isinstance(present, Items) and isinstance(value, Items):
        present += value
    elif key == "extras":
        root[key] = Items([present, value])
    else:
        raise input_error(value.place, f"another column gives {key} too; keep one")
