"""Spells out the short forms of a table, and the spreadsheets that a ruleset names, as YAML."""

import re
from pathlib import Path

from sheetgen.load.files import confined
from sheetgen.load.marks import Secrecy, mark_on_file
from sheetgen.load.spreadsheets import Spreadsheet, names_a_spreadsheet, read_spreadsheet
from sheetgen.load.yaml_tree import parse_cell
from sheetgen.model.nodes import Items, Node, Pairs, given_twice
from sheetgen.model.problems import Place, input_error
from sheetgen.model.text import Text, fold, parse_number, quoted
from sheetgen.rules.dice.handfuls import DICE_IN_TEXT
from sheetgen.rules.tables import position_key

_KEYS = ("die", "by", "columns", "rows", "text", "secret", "tray")
#: The keys of a list's option that hold more than one text.
_NESTED = ("adds", "gives", "allows", "when")


class TableReader:
    """Remembers the `files` that it has read."""

    def __init__(self) -> None:
        self.files: list[Path] = []

    def table(self, node: Node, name: str) -> Pairs:
        """A table in its long form, in which each row has its cells by column or by position."""
        keys = set(map(fold, node)) if isinstance(node, Pairs) else set()
        is_long = "rows" in keys or (keys and keys <= {*_KEYS, "rename"})
        given = node if is_long and isinstance(node, Pairs) else {Text("rows", node.place): node}
        table = _pairs(node.place)
        for key, value in given.items():
            if fold(key) != "rows":
                table[Text(fold(key) if fold(key) in _KEYS else key, key.place)] = value
            elif isinstance(value, Text) and names_a_spreadsheet(value):
                table = _pairs(node.place, self._from_file(value, name) | table)
            else:
                table[key] = _rows(value, replaces=not is_long)
        return table

    def options(self, node: Node, name: str) -> Node:
        """A list's options, with the rows of each spreadsheet in the place of its name."""
        items = node if isinstance(node, Items) else [node]
        if not any(isinstance(item, Text) and names_a_spreadsheet(item) for item in items):
            return node
        options = Items().at(node.place)
        for item in items:
            if isinstance(item, Text) and names_a_spreadsheet(item):
                sheet = self._read(item, name, ["Name", name])
                options += [_option(row) for row in sheet.rows]
            else:
                options.append(item)
        return options

    def _read(self, file: Text, name: str, usual_headings: list[str]) -> Spreadsheet:
        path = confined(file, [Path(file.place.file).parent])
        self.files.append(path)
        return read_spreadsheet(path, name, usual_headings)

    def _from_file(self, file: Text, name: str) -> Pairs:
        sheet = self._read(file, name, [name])
        dice = [heading for heading in sheet.headings if DICE_IN_TEXT.fullmatch(fold(heading))]
        first = dice[0] if len(dice) == 1 else sheet.headings[0]
        columns = [heading for heading in sheet.headings if heading != first]
        keys: dict[str, Node] = {}
        if mark_on_file(file).secrecy == Secrecy.PLAIN:
            keys["secret"] = Text("yes", file.place)
        if not columns:
            keys["rows"] = _rows(Items(row[first] for row in sheet.rows).at(first.place), True)
        elif parse_number(first) is not None or re.fullmatch(r"[0-9]+-[0-9]+", fold(first)):
            message = "this looks like a row; above it, add headings such as d6 and Result"
            raise input_error(first.place, message)
        else:
            keys["die" if first in dice else "by"] = first
            keys["columns"] = Items(columns).at(first.place)
            keys["rows"] = _keyed_rows(sheet, first)
        return Pairs({Text(key, file.place): value for key, value in keys.items()})


def _pairs(place: Place, content: dict[Text, Node] | None = None, whole: bool = False) -> Pairs:
    pairs = Pairs(content or {}).at(place)
    pairs.whole = whole
    return pairs


def _rows(node: Node, replaces: bool) -> Node:
    if isinstance(node, Text):
        return node
    if isinstance(node, Pairs):
        rows = {key: row if fold(key) == "rename" else _cells(row) for key, row in node.items()}
        return _pairs(node.place, rows, replaces)
    if all(isinstance(item, Pairs) for item in node):
        # A dash before each row.
        dashed = _pairs(node.place)
        for item in node:
            for key, row in item.items() if isinstance(item, Pairs) else ():
                _add_row(dashed, key, row)
        return _rows(dashed, replaces)
    faces = _pairs(node.place, whole=True)
    for face, item in enumerate(node, 1):
        if isinstance(item, Pairs):
            message = "this row holds a colon; put it in quotes, or type its cells as [one, two]"
            raise input_error(item.place, message)
        faces[Text(position_key(face), item.place)] = _cells(item)
    return faces


def _cells(row: Node) -> Node:
    is_removal = isinstance(row, Text) and not row.quoted and fold(row) == "remove"
    if is_removal or isinstance(row, Pairs):
        return row
    cells = enumerate(row if isinstance(row, Items) else [row], 1)
    return _pairs(row.place, {Text(position_key(n), c.place): c for n, c in cells}, whole=True)


def _add_row(rows: Pairs, key: Text, row: Node) -> None:
    if key in rows:
        raise input_error(key.place, given_twice(key, next(k for k in rows if k == key)))
    rows[key] = row


def _key_cell(row: Pairs, heading: Text) -> Text:
    """Takes it out of the row."""
    cell = row.pop(heading)
    assert isinstance(cell, Text)
    if not cell:
        raise input_error(cell.place, "this cell is empty, and its row goes by it; fill it in")
    return cell


def _keyed_rows(sheet: Spreadsheet, heading: Text) -> Pairs:
    rows = _pairs(sheet.headings[0].place, whole=True)
    for row in sheet.rows:
        key = _key_cell(row, heading)
        if re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}|[0-9]{1,2}[-.] ?[A-Z][a-zä]{2}", key):
            cause = f"the spreadsheet has made a range into the date {quoted(key)}"
            raise input_error(key.place, f"{cause}; type it like “3 to 5”")
        _add_row(rows, key, row)
    return rows


def _option(row: Pairs) -> Pairs:
    named = next((heading for heading in row if fold(heading) == "name"), next(iter(row)))
    name, keys = _key_cell(row, named), _pairs(row.place)
    for heading, cell in row.items():
        # A die's column is there for a random table that reads the same file.
        if isinstance(cell, Text) and cell and not DICE_IN_TEXT.fullmatch(fold(heading)):
            key = Text("text", heading.place) if fold(heading) == "description" else heading
            is_nested = fold(heading) in _NESTED and ":" in cell
            keys[key] = parse_cell(cell, "{}") if is_nested else cell
    return _pairs(name.place, {name: keys})
