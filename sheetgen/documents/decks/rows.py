"""Reads a list, a table, a spreadsheet or a character's entries as rows of the same shape."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from sheetgen.load.files import confined
from sheetgen.load.marks import Secrecy, is_secret_column, mark_on_file
from sheetgen.load.spreadsheets import names_a_spreadsheet, read_spreadsheet
from sheetgen.markdown.references.setting import option_cells
from sheetgen.model.problems import NOWHERE, Place, input_error
from sheetgen.model.text import Text, fold, quoted, signed
from sheetgen.rules.dice.handfuls import DICE_IN_TEXT
from sheetgen.rules.game import Game
from sheetgen.rules.sections import EntryList
from sheetgen.rules.sections.lists.cells import EntryLine
from sheetgen.rules.sections.lists.keys import ListOption
from sheetgen.rules.tables import Table
from sheetgen.rules.tables.printing import result_labels


class DeckCell(NamedTuple):
    #: Without its column's `format`.
    typed: Text
    printed: str


class DeckRow(NamedTuple):
    name: Text
    cells: dict[str, DeckCell]
    #: What a list says of an entry, besides its columns.
    texts: Sequence[Text] = ()
    #: What a die must show for it.
    result: str = ""
    secret: bool = False


class DeckSource(NamedTuple):
    """What a deck is made of."""

    name: str
    columns: list[Text]
    rows: list[DeckRow]
    #: The columns that print only if the deck names them.
    hidden: Sequence[str] = ()
    #: The list, if it is one.
    section: EntryList | None = None


def source_named(game: Game, typed: Text) -> DeckSource | None:
    """None if a house rule has removed it. Raises InputError if there never was one."""
    if names_a_spreadsheet(typed):
        return _spreadsheet(game, typed)
    name = game.current_name(typed, game.layer_of(typed))
    games = [game, *game.kinds.values()]
    for each in games:
        if section := each.rules.lists.find(name):
            rows = [_option_row(each, section, option) for option in section.options.values()]
            hidden = [name for name, c in section.columns.items() if c.hidden and not c.secret]
            return DeckSource(section.name, list(section.columns), rows, hidden, section)
    if table := game.rules.tables.find(name):
        return _table(game, table)
    if fold(name) in game.removed:
        return None
    known = [listed for each in games for listed in each.rules.lists]
    known += game.rules.tables
    if typed.place == NOWHERE:
        known += game.rules.cards.decks
    fix = game.advice(name, dict.fromkeys(known))
    cause = f"{game.name} has no list or table {quoted(name)} to make a deck of"
    raise input_error(typed.place, f"{cause}; {fix}")


def entry_row(entry: EntryLine, file: Place) -> DeckRow:
    """An entry of the character in this file, with its numbers worked out."""
    cells = {}
    for column, figure in entry.cells.items():
        typed = figure.value
        if not isinstance(typed, Text):
            typed = Text("" if typed is None else str(typed), file)
        cells[column] = DeckCell(typed, figure.text)
    extras = [f"{name} {level}" for name, level in entry.qualities.items()]
    extras += [f"{name} {signed(amount)}" for name, amount in entry.adds.items()]
    texts = [Text(text, file) for text in (entry.rule, entry.text, ", ".join(extras))]
    return DeckRow(Text(entry.name, file), cells, texts)


def _option_row(game: Game, section: EntryList, option: ListOption) -> DeckRow:
    place, cells = option.name.place, {}
    for column, text in option_cells(game, section, option, gm=True).items():
        # As on a sheet, an aside says only what is unusual.
        if section.columns[Text(column)].aside and column not in option.stated:
            continue
        typed = text if isinstance(text, Text) else Text(text, place)
        cells[column] = DeckCell(typed, game.format(section.columns[Text(column)].format, text))
    adds = ", ".join(f"{name} {amount.signed}" for name, amount in option.adds.items())
    needs = game.word("card needs", needs=option.needs.printed) if option.needs else ""
    texts = [Text(text, place) for text in (game.fill(option.text), adds, needs)]
    return DeckRow(option.name, cells, texts, secret=_is_from_secret_file(game, option.name))


def _is_from_secret_file(game: Game, text: Text) -> bool:
    layer = game.layers[game.layer_of(text)]
    if text.place.file == layer.file:
        return False
    return _is_secret_file(Text(str(Path(text.place.file).absolute()), Place(layer.file)))


def _is_secret_file(name: Text) -> bool:
    return mark_on_file(name).secrecy >= Secrecy.LIKELY


def _table(game: Game, table: Table) -> DeckSource:
    columns: list[Text] = [*table.columns] or [table.name]
    named = None if table.chooser else _naming_column(columns)
    by = [table.by] if table.by and not (table.throw or table.chooser) else []
    results = result_labels(table) if table.throw else [""] * len(table.ordered)
    rows = []
    for row, result in zip(table.ordered, results, strict=True):
        typed: dict[str, Text] = dict.fromkeys(by, row.key)
        typed.update(zip(columns, row.cells, strict=True))
        name = row.key if named is None else typed.pop(named)
        cells = {column: DeckCell(cell, cell) for column, cell in typed.items()}
        secret = table.secret or _is_secret_name(named) or _is_from_secret_file(game, name)
        rows.append(DeckRow(name, cells, result=result and f"{table.die}: {result}", secret=secret))
    return DeckSource(table.name, [name for name in (*by, *columns) if name != named], rows)


def _spreadsheet(game: Game, file: Text) -> DeckSource:
    path = confined(file, game.real_folders, [game.folder])
    sheet = read_spreadsheet(path, path.stem, ["Name"])
    dice = [heading for heading in sheet.headings if DICE_IN_TEXT.fullmatch(fold(heading))]
    named = _naming_column([name for name in sheet.headings if name not in dice] or dice)
    columns = [name for name in sheet.headings if name != named and name not in dice]
    secret = _is_secret_file(file) or _is_secret_name(named)
    rows = []
    for row in sheet.rows:
        typed = {name: cell for name, cell in row.items() if isinstance(cell, Text)}
        cells = {str(name): DeckCell(typed[name], game.fill(typed[name])) for name in columns}
        result = ", ".join(f"{die}: {typed[die]}" for die in dice if typed[die])
        rows.append(DeckRow(typed[named], cells, result=result, secret=secret))
    return DeckSource(path.stem, columns, rows)


def _naming_column(columns: list[Text]) -> Text:
    """The one called Name, or else the first that players may read."""
    return min(columns, key=lambda name: (fold(name) != "name", is_secret_column(name)))


def _is_secret_name(column: Text | None) -> bool:
    """Rows that have nothing but secret columns are secret themselves."""
    return column is not None and is_secret_column(column)
