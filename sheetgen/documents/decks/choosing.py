"""Applies a deck's keys to its source: which rows and columns print, how often, and with what."""

from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from sheetgen.documents.decks.rows import DeckRow, DeckSource
from sheetgen.load.files import PICTURE_SUFFIXES, is_inside, listing
from sheetgen.load.marks import is_secret_column
from sheetgen.model import limits
from sheetgen.model.problems import input_error
from sheetgen.model.text import Names, Text, fold, parse_number, quoted, slug, whole_number
from sheetgen.rules.game import Game
from sheetgen.rules.ruleset import DeckKeys


class RowDeck:
    """One deck of a game. Raises InputError at a key that names nothing in the source."""

    def __init__(self, game: Game, keys: DeckKeys, source: DeckSource) -> None:
        self.game, self.keys, self.source = game, keys, source
        self.name = keys.name
        columns = Names(dict.fromkeys(source.columns))
        self._picture_column = None
        if keys.pictures:
            renamed = game.current_name(keys.pictures, game.layer_of(keys.pictures))
            self._picture_column = columns.spelling(renamed)
        self._copies_column = None
        if keys.copies and parse_number(keys.copies) is None:
            self._copies_column = next(iter(self._spelled([keys.copies], columns, "column")), None)
        self._only = self._spelled(keys.only, (row.name for row in source.rows), "row")
        self._where = {
            column: set(map(fold, values))
            for name, values in keys.where.items()
            for column in self._spelled([name], columns, "column")
        }
        if keys.columns is None:
            unprinted = (*source.hidden, self._picture_column, self._copies_column)
            self._columns = [name for name in columns if name not in unprinted]
        else:
            self._columns = self._spelled(keys.columns, columns, "column")
        if keys.personal:
            self.need_a_list()

    def need_a_list(self) -> None:
        """Raises InputError unless characters can have entries of it."""
        if not self.source.section:
            cause = f"{self.source.name} is no list, so no character has entries of it"
            lists = ", ".join(self.game.rules.lists) or "the game has none"
            raise input_error(self.name.place, f"{cause}; make their deck of a list: {lists}")

    def _spelled(self, names: Iterable[Text], known: Iterable[Text], noun: str) -> list[Text]:
        """The source's spelling of each name, without those that a house rule has removed."""
        choices, found = Names(dict.fromkeys(known)), []
        for name in names:
            if spelling := choices.spelling(name):
                found.append(spelling)
            elif fold(name) not in self.game.removed:
                cause = f"{self.source.name} has no {noun} {quoted(name)}"
                raise input_error(name.place, f"{cause}; {self.game.advice(name, choices)}")
        return found

    def columns(self, *, gm: bool) -> list[Text]:
        """The columns that print in this edition."""
        return [name for name in self._columns if gm or not is_secret_column(name)]

    def takes(self, row: DeckRow, *, gm: bool) -> bool:
        """Whether the row has a card in this edition."""
        if (row.secret or self.keys.secret) and not gm:
            return False
        if self.keys.only and row.name not in self._only:
            return False
        return all(
            wanted & set(map(fold, row.cells.get(column, [""])))
            for column, wanted in self._where.items()
        )

    def rows(self, *, gm: bool) -> list[DeckRow]:
        """The rows of this edition, each as often as it is printed."""
        rows: list[DeckRow] = []
        for row in self.source.rows:
            if self.takes(row, gm=gm):
                rows += [row] * self._copies(row)
            if len(rows) > limits.CARDS:
                cause = f"{self.name} is past the limit of {limits.CARDS:,} cards"
                raise input_error(self.name.place, f"{cause}; split it, or print fewer copies")
        return rows

    @property
    def has_gm_edition(self) -> bool:
        """Whether the GM would get more than the players."""
        more_rows = len(self.rows(gm=True)) > len(self.rows(gm=False))
        return more_rows or self.columns(gm=True) != self.columns(gm=False)

    def _copies(self, row: DeckRow) -> int:
        typed = self.keys.copies
        if typed and parse_number(typed) is None:
            cell = row.cells.get(self._copies_column or "")
            return whole_number(cell.typed, typed, 0, limits.CARDS) if cell and cell.typed else 1
        return whole_number(typed, "copies", 1, limits.CARDS) if typed else 1

    def picture(self, row: DeckRow, *, gm: bool) -> Text | None:
        """The name of the row's picture, placed in the file from which it is looked for."""
        if not self._picture_column:
            return self._pictures_by_name.get(_bare(row.name))
        cell = row.cells.get(self._picture_column)
        return cell.typed if cell and (gm or not is_secret_column(self._picture_column)) else None

    @cached_property
    def _pictures_by_name(self) -> dict[str, Text]:
        """What is in the folder that `pictures` names, if it does."""
        named = self.keys.pictures
        if not named or fold(named) in self.game.removed:
            return {}
        folder = Path(named.place.file).parent / named.replace("\\", "/")
        if not is_inside(folder, self.game.real_folders) or not folder.is_dir():
            cause = f"{quoted(named)} is no column of {self.source.name}, and no folder in the game"
            fix = "name a column of file names, or a folder of pictures named like the cards"
            raise input_error(named.place, f"{cause}; {fix}")
        files = [file for file in listing(folder) if file.suffix.lower() in PICTURE_SUFFIXES]
        return {_bare(file.stem): Text(f"{named}/{file.name}", named.place) for file in files}


def _bare(name: str) -> str:
    """Only the letters and digits, so that `beggars-bowl` is the picture of Beggar’s bowl."""
    return slug(name).replace("-", "")
