"""The dice that pregen rolls and the random tables that it draws from."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from sheetgen.model.problems import InputError, Problems, input_error
from sheetgen.model.text import Text, fold, quoted
from sheetgen.rules.dice.expression import DiceFormula, DiceInputs
from sheetgen.rules.game import REFERENCE, Game
from sheetgen.rules.pregen.chance import Chance
from sheetgen.rules.pregen.draft import CharacterDraft
from sheetgen.rules.pregen.keys import Archetype
from sheetgen.rules.pregen.roles import Role
from sheetgen.rules.tables import NOTHING, Table

#: How many rows in turn may lead on to another table.
_LONGEST_CHAIN = 5


class Drawn(NamedTuple):
    #: Empty for a row that has nothing.
    text: str
    #: The other cells of its row, by their columns.
    cells: Mapping[str, str] = {}


@dataclass
class Roll:
    """One text under `rolls`. This kind always gives that text."""

    typed: Text
    chance: Chance

    def draw(self, draft: CharacterDraft) -> Drawn:
        """What it gives this character."""
        return Drawn(self.typed)


@dataclass
class _DiceRoll(Roll):
    dice: DiceFormula

    def draw(self, draft: CharacterDraft) -> Drawn:
        throw = self.dice.throw(DiceInputs(lambda name: draft.state().number(name)))
        return Drawn(str(throw.roll(self.chance.fraction)))


@dataclass
class _TableRoll(Roll):
    table: Table
    column: int

    def draw(self, draft: CharacterDraft) -> Drawn:
        """A cell that is the name of a random table leads on to that table."""
        drawn = self._row(self.table, self.column, draft)
        for _ in range(_LONGEST_CHAIN):
            if not (table := _random_table(draft.game, drawn.text)):
                break
            drawn = self._row(table, [*table.public_indexes, 0][0], draft)
        return drawn

    def _row(self, table: Table, column: int, draft: CharacterDraft) -> Drawn:
        """A table whose rows are a field's choices gives the character's own row."""
        row = dict(table.draw(self.chance.fraction))
        if table.chooser:
            field, state = draft.game.sections[Text(table.chooser)], draft.state()
            own = [each.cells for each in table.ordered if field.number(state, each.key)]
            row = dict(zip(row, own[0] if own else [""] * len(row), strict=True))
        cells = {str(name): cell for name, cell in row.items() if fold(cell) not in NOTHING}
        text = str(cells.pop(list(row)[column], ""))
        return Drawn(text, {key: cells[key] for key in cells if key not in table.secret_columns})


class Rolls:
    """Reads the `rolls` of all tables, and adds what is wrong with them to `problems`."""

    def __init__(
        self, game: Game, tables: Iterable[Archetype], chance: Chance, problems: Problems
    ) -> None:
        self.game, self.chance = game, chance
        self._rolls: dict[str, dict[Archetype, list[Roll]]] = {}
        for table in tables:
            for name, texts in table.rolls.items():
                with problems:
                    rolls = [self._read(name, text) for text in texts]
                    self._rolls.setdefault(fold(name), {})[table] = rolls
            with problems:
                self.spelled_out([*table.given_names, *table.family_names])

    def of(self, role: Role, name: str) -> list[Roll]:
        """The rolls for a section or a trait, from the most particular table that has any."""
        by_table = self._rolls.get(fold(name)) if self._rolls else None
        if not by_table:
            return []
        return next((list(by_table[table]) for table in role.tables if table in by_table), [])

    def cover(self, *names: str) -> bool:
        """Whether some role rolls for one of these."""
        return any(fold(name) in self._rolls for name in names)

    def names_a_table(self, text: Text) -> bool:
        """Whether the text has a random table's name in double brackets."""
        return any(_random_table(self.game, name) for name in REFERENCE.findall(text))

    def fill(self, text: Text, draft: CharacterDraft, *, gm: bool = False) -> str:
        """As `Game.fill`, but with a row in the place of each random table.

        With `gm`, the text is for the GM alone, and may draw on a column for the GM.
        """

        def drawn(match: re.Match[str]) -> str:
            table = _random_table(self.game, match[1])
            if not table:
                return match[0]
            return self._roll_on(table, Text(match[1], text.place), gm=gm).draw(draft).text

        if "[[" not in text:
            return text
        return self.game.fill(Text(REFERENCE.sub(drawn, text), text.place))

    def spelled_out(self, names: Iterable[Text]) -> list[str]:
        """The names, with all rows of a table in the place of `[[Table]]`."""
        found: list[str] = []
        for name in names:
            if not (reference := REFERENCE.fullmatch(name)):
                found.append(name)
            elif roll := self._table_roll(Text(reference[1], name.place)):
                found += [row.cells[roll.column] for row in roll.table.ordered]
            else:
                raise self._no_table(Text(reference[1], name.place), [])
        return found

    def _read(self, name: Text, typed: Text) -> Roll:
        section = self.game.sections.find(name)
        if roll := self._table_roll(typed):
            return roll
        if section and section.FORM == "entries":
            if not (option := section.choosable().spelling(typed)):
                raise self._no_table(typed, section.choosable())
            return Roll(option, self.chance)
        return _DiceRoll(
            typed, self.chance, DiceFormula(typed, typed.place).bind(self.game.formulas.vocabulary)
        )

    def _table_roll(self, typed: Text) -> _TableRoll | None:
        table = self.game.rules.tables.find(self.game.current_name(typed.partition(":")[0].strip()))
        return self._roll_on(table, typed) if table else None

    def _roll_on(self, table: Table, typed: Text, *, gm: bool = False) -> _TableRoll:
        """For `Table`, or `Table: Column`."""
        column = typed.partition(":")[2].strip()
        named = [table.column_index(column, typed.place)] if column else []
        kind = self.game.kind
        is_hidden = gm or (kind and kind.npc and not kind.public)
        if not is_hidden and fold(column) in map(fold, table.secret_columns):
            cause = f"the column {quoted(column)} is for the GM alone, and players would read this"
            raise input_error(typed.place, f"{cause}; draw on another, or rename the column")
        return _TableRoll(typed, self.chance, table, [*named, *table.public_indexes, 0][0])

    def _no_table(self, name: Text, others: Iterable[str]) -> InputError:
        fix = self.game.advice(name, [*self.game.rules.tables, *others])
        return input_error(name.place, f"there is no table {quoted(name)} to draw from; {fix}")


def _random_table(game: Game, reference: str) -> Table | None:
    """For `Table`, or `Table: Column`. A row's number after the colon names one cell."""
    name, _, column = reference.partition(":")
    table = game.rules.tables.find(name.strip())
    if not table or not table.die:
        return None
    return table if not column or fold(column) in map(fold, table.columns) else None
