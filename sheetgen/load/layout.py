"""Completes a ruleset's `sheet`, so that every section has exactly one place on it."""

from collections.abc import Iterable

from sheetgen.model.keys import Reference
from sheetgen.model.problems import Problems
from sheetgen.model.text import Names, Text, closest, fold, quoted
from sheetgen.rules.dice import THE_ROLL
from sheetgen.rules.game import Game
from sheetgen.rules.ruleset import Layout, SheetRow
from sheetgen.rules.sections import Section
from sheetgen.rules.sections.base import Area
from sheetgen.rules.sections.common import NOTES

#: The key of the layout that the sections of an area usually stand under, if not `rows`.
_KEYS = {Area.INTRO: "intro", Area.FACTS: "facts", Area.NOWHERE: ""}


def complete_layout(game: Game, problems: Problems) -> Layout:
    """Places a section that is newer than the layout beside its like. An older one is an error."""
    given, placer = game.rules.sheet, _Placer(game, problems)
    short = Names({name: part for name, part in game.parts.items() if part.FORM == "fact"})
    subtitle = placer.place([given.subtitle] if given.subtitle else [], short)
    intro, facts = placer.place(given.intro, short), placer.place(given.facts, short)
    rows = [
        SheetRow(
            across=placer.place(row.across, game.blocks),
            left=placer.place(row.left, game.blocks),
            right=placer.place(row.right, game.blocks),
        )
        for row in given.rows
    ]
    intro += _names(placer.missing("intro", given.intro))
    facts += _names(placer.missing("facts", given.facts))
    blocks = placer.missing("rows", given.in_rows)
    if not given.rows:
        rows = _default_rows(game, blocks)
    else:
        for section in blocks:
            _place_beside_like(game, section, rows)
        if NOTES not in placer.placed:
            _place_beside_like(game, game.blocks[NOTES], rows)
    filled = tuple(row for row in rows if row.across or row.left or row.right)
    return Layout(subtitle=next(iter(subtitle), None), intro=intro, facts=facts, rows=filled)


class _Placer:
    """Checks the names in a layout, and remembers which sections they have placed."""

    def __init__(self, game: Game, problems: Problems) -> None:
        self.game, self.problems = game, problems
        self.placed: set[str] = set()
        #: Sections that are missing only because of an error that has been reported.
        self.excused: set[str] = set()
        given = game.rules.sheet
        names = filter(None, [given.subtitle, *given.intro, *given.facts, *given.in_rows])
        # A house rule that names a section moves it from wherever its parent had it.
        self.last_layer = {fold(n): game.layer_of(n) for n in sorted(names, key=game.layer_of)}

    def place(self, names: Iterable[Text], allowed: Names[Section]) -> tuple[Reference, ...]:
        found = []
        for name in names:
            section = allowed.find(name)
            if section is None:
                self._report_unknown(name, allowed)
                continue
            # The currency may stand both in the heading and among the rows.
            if section.name not in self.game.rules.currency:
                if self.game.layer_of(name) < self.last_layer[fold(name)]:
                    continue
                if section.name in self.placed:
                    self.problems.error(name.place, f"{name} is on the sheet twice; keep one")
            self.placed.add(section.name)
            found.append(section)
        return _names(found)

    def _report_unknown(self, name: Text, allowed: Names[Section]) -> None:
        if large := self.game.blocks.spelling(name):
            message = f"{name} is too large for the heading; name it under rows"
        elif (table := self.game.rules.tables.find(name)) and table.secret:
            message = f"{name} is secret, so no sheet can show it; take it out of the layout"
        elif table:
            message = f"only a table with a die stands on a sheet; give {name} one"
        else:
            message = f"there is no section {quoted(name)}; {self.game.advice(name, allowed)}"
        self.problems.error(name.place, message)
        self.excused |= {large or self.game.current_name(name), closest(name, allowed) or ""}

    def missing(self, key: str, typed: tuple[Text, ...]) -> list[Section]:
        """The sections that belong under this key and stand nowhere."""
        game = self.game
        unplaced = (part for name, part in game.parts.items() if name not in self.placed)
        sections = [part for part in unplaced if _KEYS.get(part.placement().area, "rows") == key]
        names = [s.name for s in sections if s.name not in (*self.excused, *game.rules.currency)]
        forgotten = [n for n in names if typed and game.layer_of(typed[0]) >= game.layer_of(n)]
        if forgotten:
            verb, them = ("is", "it") if len(forgotten) == 1 else ("are", "them")
            cause = f"{', '.join(forgotten)} {verb} missing from the sheet, and would not print"
            self.problems.error(typed[0].place, f"{cause}; name {them} under {key}")
        return sections


def _names(sections: Iterable[Section]) -> tuple[Reference, ...]:
    return tuple(Reference(section.name, section.name.place) for section in sections)


def _place_beside_like(game: Game, section: Section, rows: list[SheetRow]) -> None:
    """After the last section of its heading, or else in a row of its own above the ladder."""
    siblings = game.rules.sections.get(section.HEADING, Names())
    for row in reversed(rows):
        for side in ("right", "left", "across"):
            names = getattr(row, side)
            if ends := [end for end, name in enumerate(names, 1) if name in siblings]:
                setattr(row, side, names[: ends[-1]] + _names([section]) + names[ends[-1] :])
                return
    ends_with_ladder = rows[-1].across and rows[-1].across[0] in (*game.rules.scales, THE_ROLL)
    rows.insert(-1 if ends_with_ladder else len(rows), SheetRow(across=_names([section])))


def _default_rows(game: Game, sections: list[Section]) -> list[SheetRow]:
    """Tiles on top; two even columns; then room to write; the ladder last."""
    areas: dict[Area, list[Section]] = {area: [] for area in Area}
    for section in sections:
        areas[section.placement().area].append(section)
    # The right column is the wider one, which rows of boxes and tables need.
    left, right = areas[Area.LEFT], areas[Area.UPPER_RIGHT] + areas[Area.RIGHT]
    for section in areas[Area.SHORTER_COLUMN][:-1]:
        min(left, right, key=_height).append(section)
    ladders = [game.blocks[name] for name in game.rules.scales]
    if game.rules.dice.outcomes:
        ladders = [game.blocks[THE_ROLL]]
    return [
        _row(areas[Area.TOP], []),
        _row(left, right),
        _row(areas[Area.BOTTOM], []),
        _row(areas[Area.SHORTER_COLUMN][-1:], [game.blocks[NOTES]]),
        _row(ladders[:1], []),
    ]


def _height(column: list[Section]) -> int:
    return sum(section.placement().height for section in column)


def _row(left: list[Section], right: list[Section]) -> SheetRow:
    if left and right:
        return SheetRow(left=_names(left), right=_names(right))
    return SheetRow(across=_names(left + right))
