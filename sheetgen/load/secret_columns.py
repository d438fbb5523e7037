"""Sets apart the columns of tables and lists whose headings say that they are for the GM."""

from sheetgen.load.marks import is_secret_column
from sheetgen.model.problems import Problems
from sheetgen.model.text import Names, Text, fold, quoted
from sheetgen.rules.game import Game
from sheetgen.rules.ruleset import Ruleset
from sheetgen.rules.sections import EntryList
from sheetgen.rules.tables import Table, position_key


def set_apart_secret_columns(rules: Ruleset) -> None:
    """Call it once the tables and lists are resolved."""
    for table in rules.tables.values():
        _mark_in_table(table)
    for section in rules.lists.values():
        _mark_in_list(section)


def note_doubtful_columns(game: Game, problems: Problems) -> None:
    """Names each heading like `GM move`, which may be meant for all. `Secret` leaves no doubt."""
    headings: list[Text] = []
    for table in game.rules.tables.values():
        if not table.secret:
            headings += [name for name in table.columns if name in table.secret_columns]
    for each in (game, *game.kinds.values()):
        for section in each.rules.lists.values():
            headings += [name for name, column in section.columns.items() if column.secret]
    for heading in headings:
        if not is_secret_column(heading, has_words=False):
            cause = f"players do not see the column {quoted(heading)}, as it may be the GM's"
            fix = "rename it if it is for all, or call it “GM notes” if it is not"
            problems.note(heading.place, f"{cause}; {fix}")


def _mark_in_table(table: Table) -> None:
    keys: set[str] = set()
    for index, name in enumerate(table.columns):
        has_words = any(map(str.isalpha, "".join(row.cells[index] for row in table.ordered)))
        if is_secret_column(name, has_words=has_words):
            table.secret_columns.append(name)
            keys |= {position_key(index + 1), fold(name)}
    for row, cells in table.rows.items() if keys else ():
        table.rows[row] = Names({key: cells[key] for key in cells if fold(key) not in keys})
    if table.columns and len(table.secret_columns) == len(table.columns):
        table.secret = True


def _mark_in_list(section: EntryList) -> None:
    """A text leaves its option, so that no character has it. A number stays, for formulas."""
    for name, column in section.columns.items():
        if not is_secret_column(name, has_words=column.type == "text"):
            continue
        column.secret = column.hidden = True
        for option in section.options.values():
            typed = option.columns.items()
            option.columns = Names({key: cell for key, cell in typed if fold(key) != fold(name)})
            if column.type == "text" and isinstance(text := option.stated.pop(name, None), Text):
                option.secrets[name] = text
