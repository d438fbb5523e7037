"""Reads what a table's rows stand for, and reports gaps, overlaps and stray cells."""

import re
from itertools import groupby, pairwise

from sheetgen.model import limits
from sheetgen.model.patterns import late_pattern
from sheetgen.model.problems import Problems, input_error
from sheetgen.model.scale import Prose
from sheetgen.model.text import Names, Text, fold, format_number, parse_number, quoted
from sheetgen.rules.dice.expression import fixed_throw
from sheetgen.rules.game import Game
from sheetgen.rules.sections import Field
from sheetgen.rules.tables import Table, TableRow, cell_parts, position_in

_RANGE = late_pattern(r"([-+]?[0-9]{1,9}) ?(?:-|to) ?([-+]?[0-9]{1,9})")
_OR_MORE = late_pattern(r"(-?[0-9]{1,9}) ?(?:\+|or more)")
_OR_LESS = late_pattern(r"(-?[0-9]{1,9}) or less")


def resolve_table(table: Table, game: Game, problems: Problems) -> None:
    """Completes the table in place, and reports whatever is wrong with it."""
    table.scales = list(game.rules.scales.values())
    if not table.rows:
        raise input_error(table.name.place, f"{table.name} needs at least one row, like “0: 2”")
    results = _results_of_die(table) if table.die else []
    chooser, known = _chooser(table, game), len(problems)
    typed, listed = list[TableRow](), list[TableRow]()
    for key, given in table.rows.items():
        with problems:
            cells = _cells(table, game, given)
            if position := position_in(key):
                listed.append(_listed_row(table, key, position, results, cells))
            elif not chooser:
                typed.append(TableRow(key, *_span(table, key, results), cells))
            elif fold(key) not in game.removed:
                typed.append(TableRow(_choice(chooser, game, key), len(typed), len(typed), cells))
    # A house rule's numbered row takes the place of those that were listed there.
    kept = [row for row in listed if not any(new.low <= row.low <= new.high for new in typed)]
    table.ordered = sorted(typed + kept, key=lambda row: row.low)
    table.chooser = chooser.name if chooser else ""
    if len(problems) > known:
        return
    _check_overlaps(table, problems)
    if listed and not table.die and not table.by:
        table.die = Text(f"d{table.ordered[-1].high}", table.name.place)
        results = _results_of_die(table)
    if results:
        _check_results(table, results, problems)
    elif table.tray:
        raise input_error(table.name.place, f"to be rolled, {table.name} needs a die; add “die: …”")
    if table.tray and table.secret:
        message = f"{table.name} is secret, so no sheet can offer it; take out secret or tray"
        raise input_error(table.name.place, message)


def _results_of_die(table: Table) -> list[int]:
    assert table.die
    table.throw = fixed_throw(table.die)
    handfuls = table.throw.handfuls
    if not handfuls:
        raise input_error(table.die.place, f"{quoted(table.die)} is no die; write one like d6")
    sides = sum(handful.thrown * len(handful.dice.faces) for handful in handfuls)
    sides += sum(sum(handful.beside) for handful in handfuls)
    most = limits.THROWN_SIDES if sum(one.thrown for one in handfuls) == 1 else limits.TABLE_SIDES
    if sides > most or len(handfuls) > limits.TABLE_HANDFULS:
        limit = f"{limits.TABLE_HANDFULS} kinds of dice with {most} sides in all"
        raise input_error(table.die.place, f"{table.die} is past a table's limit of {limit}")
    return list(table.throw.counts())


def _chooser(table: Table, game: Game) -> Field | None:
    """The field that `by` names, or else the one that has most of the rows among its choices."""
    games = (game, game.main, *game.main.kinds.values())
    fields = [field for each in games for field in each.rules.fields.values() if field.choices]
    if table.die:
        return None
    if named := [field for field in fields if fold(field.name) == fold(table.by or "")]:
        return named[0]
    levels = {fold(name) for scale in table.scales for name in scale.levels}
    names = [key for key in table.rows if fold(key) not in levels and parse_number(key) is None]
    shared = {field: sum(bool(field.choices.spelling(key)) for key in names) for field in fields}
    return max(shared, key=shared.__getitem__) if any(shared.values()) else None


def _choice(field: Field, game: Game, key: Text) -> Text:
    if not (choice := field.choices.spelling(key)):
        fix = game.advice(key, field.choices)
        raise input_error(key.place, f"{quoted(key)} is no choice of {field.name}; {fix}")
    return Text(choice, key.place)


def _cells(table: Table, game: Game, given: Names[Prose]) -> tuple[Prose, ...]:
    cells = [Prose("", table.name.place)] * max(1, len(table.columns))
    # A house rule's named cell comes after the listed one that it replaces.
    for key, cell in given.items():
        position = position_in(key)
        if position and position > len(cells):
            fix = "name them all under columns, or put a text with a comma in quotes"
            raise input_error(cell.place, f"this row has more cells than there are columns; {fix}")
        index = position - 1 if position else table.column_index(key, key.place)
        cells[index] = Prose(game.fill(cell), cell.place) if "[[" in cell else cell
    return tuple(cells)


def _listed_row(
    table: Table, key: Text, position: int, results: list[int], cells: tuple[Prose, ...]
) -> TableRow:
    if results and position > len(results):
        cause = f"{table.die} has {len(results)} results, and this is row {position}"
        raise input_error(key.place, f"{cause}; take it out, or change the die")
    number = results[position - 1] if results else position
    return TableRow(Text(str(number), key.place), number, number, cells)


def _span(table: Table, key: Text, results: list[int]) -> tuple[int, int]:
    typed = fold(key)
    if results[-1:] == [100]:
        typed = re.sub(r"\b00$", "100", typed)
    if ends := _RANGE.fullmatch(typed):
        low, high = int(ends[1]), int(ends[2])
        if low > high:
            raise input_error(key.place, f"{key} runs backwards; type {high}-{low}")
        return low, high
    if end := _OR_MORE.fullmatch(typed):
        return int(end[1]), limits.NUMBER
    if end := _OR_LESS.fullmatch(typed):
        return -limits.NUMBER, int(end[1])
    number = 100 if typed == "100" else table.number_in(key)
    return number, number


def _check_overlaps(table: Table, problems: Problems) -> None:
    for row, later in pairwise(table.ordered):
        # Two rungs on one level are the fault of their scale.
        are_rungs = any(s.spelling(row.key) and s.spelling(later.key) for s in table.scales)
        if row.low == row.high == later.high and not are_rungs:
            message = f"{later.key} and {row.key} are the same level; keep one row"
            problems.error(later.key.place, message)
        elif later.low <= row.high and not are_rungs:
            cause = f"the rows {row.key} and {later.key} overlap"
            problems.error(later.key.place, f"{cause}; change one, or remove it")
        elif row.low < row.high < later.low - 1 and not table.die:
            _report_gap(table, [row.high + 1, later.low - 1], later.key, problems)


def _check_results(table: Table, results: list[int], problems: Problems) -> None:
    def row_for(result: int) -> TableRow:
        return table.ordered[table.index_at(result)]

    def is_covered(result: int) -> bool:
        return row_for(result).low <= result <= row_for(result).high

    for covered, group in groupby(results, is_covered):
        if not covered:
            missing = list(group)
            _report_gap(table, missing, row_for(missing[0]).key, problems)
    for row in table.ordered:
        ends = [end for end in (row.low, row.high) if abs(end) != limits.NUMBER]
        if any(not results[0] <= end <= results[-1] for end in ends):
            cause = f"{table.die} gives {format_number(results[0])} to {format_number(results[-1])}"
            problems.error(row.key.place, f"{cause}, never all of {row.key}; change row or die")
        for cell in row.cells:
            with problems:
                cell_parts(cell)


def _report_gap(table: Table, missing: list[int], near: Text, problems: Problems) -> None:
    span = " to ".join(dict.fromkeys(map(format_number, (missing[0], missing[-1]))))
    problems.error(near.place, f"{table.name} has no row for {span}; add one, or widen a range")
