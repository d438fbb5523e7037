"""Completes a ruleset's `sheet`, so that every section has exactly one place on it."""

from collections.abc import Iterable
from dataclasses import replace

from sheetgen.model.keys import Reference
from sheetgen.model.problems import Problems
from sheetgen.model.text import Names, Text, closest, fold, quoted
from sheetgen.rules.dice import THE_ROLL
from sheetgen.rules.game import Game
from sheetgen.rules.layout import PLACES, Layout, SheetGroup, SheetRow, facts_in
from sheetgen.rules.sections import Section
from sheetgen.rules.sections.base import Area
from sheetgen.rules.sections.common import NOTES

#: The key of the layout that the sections of an area usually stand under, if not `rows`.
_KEYS = {Area.INTRO: "intro", Area.FACTS: "facts", Area.NOWHERE: ""}


def complete_layout(game: Game, problems: Problems) -> Layout:
    """Places a section that is newer than the layout beside its like. An older one is an error."""
    given, placer = game.rules.sheet, _Placer(game, problems)
    short = Names({name: part for name, part in game.parts.items() if part.FORM == "fact"})
    subtitle = placer.subtitle(short)
    tracks = Names({name: part for name, part in game.parts.items() if part.FORM == "marks"})
    intro, facts = (
        placer.place(given.intro, short),
        placer.place(given.facts, Names(short | tracks)),
    )
    groups = Names({name: placer.group(group) for name, group in given.groups.items()})
    rows = [placer.row(row, groups) for row in given.rows]
    placer.headings(short, tracks)
    placer.report_unplaced_groups()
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
    filled = tuple(row for row in rows if row.names)
    return replace(given, subtitle=subtitle, intro=intro, facts=facts, rows=filled, groups=groups)


class _Placer:
    """Checks the names in a layout, and remembers which sections they have placed."""

    def __init__(self, game: Game, problems: Problems) -> None:
        self.game, self.problems = game, problems
        self.placed: set[str] = set()
        #: Sections that are missing only because of an error that has been reported.
        self.excused: set[str] = set()
        self.placed_groups: set[str] = set()
        self.mentioned: set[str] = set()
        given = game.rules.sheet
        names = filter(None, [given.subtitle, *given.intro, *given.facts, *given.in_rows])
        # A house rule that names a section moves it from wherever its parent had it.
        self.last_layer = {fold(n): game.layer_of(n) for n in sorted(names, key=game.layer_of)}

    def subtitle(self, facts: Names[Section]) -> Reference | None:
        subtitle = self.game.rules.sheet.subtitle
        if facts_in(subtitle):
            self._mention(facts_in(subtitle), facts)
            return subtitle
        return next(iter(self.place(filter(None, [subtitle]), facts)), None)

    def group(self, group: SheetGroup) -> SheetGroup:
        return replace(group, rows=tuple(self.row(row, Names()) for row in group.rows))

    def row(self, row: SheetRow, groups: Names[SheetGroup]) -> SheetRow:
        """Among the sheet's own rows, a group's name wins over a section's."""
        placed = replace(row, tiles=self.place(row.tiles, self.game.parts))
        for name in placed.tiles:
            if not self.game.parts[name].fits_tiles():
                fix = "name it under across, or give it a style of tiles or clocks"
                self.problems.error(row.tiles[0].place, f"{name} cannot be a tile; {fix}")
        for side in PLACES[1:]:
            names: list[Reference] = []
            for name in getattr(row, side):
                if group := groups.spelling(name):
                    names.append(Reference(group, name.place))
                    if group in self.placed_groups:
                        self.problems.error(name.place, f"{name} is on the sheet twice; keep one")
                    self.placed_groups.add(group)
                else:
                    names += self.place([name], self.game.blocks)
            setattr(placed, side, tuple(names))
        if row.names and row.widths and (len(row.widths) < len(row.columns) or min(row.widths) < 1):
            message = "widths takes a number above 0 for each column, like [1, 2]"
            self.problems.error(row.names[0].place, message)
        return placed

    def report_unplaced_groups(self) -> None:
        for name, group in self.game.rules.sheet.groups.items():
            if name not in self.placed_groups and any(row.names for row in group.rows):
                cause = f"the group {name} is missing from the sheet, and would not print"
                self.problems.error(name.place, f"{cause}; name it under rows")

    def headings(self, facts: Names[Section], tracks: Names[Section]) -> None:
        """Checks the `headings`, and places what prints in them and inside other sections."""
        game, layout = self.game, self.game.rules.sheet
        inner = [name for section in game.sections.values() for name in section.subheadings()]
        known = Names(dict.fromkeys([*game.blocks, *layout.groups, *inner]))
        for name, heading in layout.headings.items():
            with self.problems:
                game.spelling(name, known, "the sheet has no heading")
            self._mention([*facts_in(heading.title), *facts_in(heading.hint)], facts)
            if heading.track and fold(heading.track) != fold(name):
                heading.track = next(iter(self.place([heading.track], tracks)), None)
            elif heading.track and not tracks.find(name):
                self._report_unknown(heading.track, tracks)
        for section in game.sections.values():
            self.place(section.inner_tracks(), tracks)

    def _mention(self, names: list[Text], facts: Names[Section]) -> None:
        """A fact in braces needs no other place, but may have one."""
        for name in names:
            if section := facts.find(name):
                self.mentioned.add(section.name)
            elif fold(name) not in self.game.removed:
                self._report_unknown(name, facts)

    def place(self, names: Iterable[Text], allowed: Names[Section]) -> tuple[Reference, ...]:
        found = []
        for name in names:
            section = allowed.find(name)
            if section is None:
                self._report_unknown(name, allowed)
                continue
            # The currency may stand both in the heading and among the rows.
            if section.name not in self.game.rules.currency:
                if self.game.layer_of(name) < self.last_layer.get(fold(name), 0):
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
        elif self.game.rules.sheet.groups.find(name):
            message = f"{name} is a group, which can only stand in the sheet's own rows"
        else:
            message = f"there is no section {quoted(name)}; {self.game.advice(name, allowed)}"
        self.problems.error(name.place, message)
        self.excused |= {large or self.game.current_name(name), closest(name, allowed) or ""}

    def missing(self, key: str, typed: tuple[Text, ...]) -> list[Section]:
        """The sections that belong under this key and stand nowhere."""
        game = self.game
        shown = self.placed | self.mentioned
        unplaced = (part for name, part in game.parts.items() if name not in shown)
        sections = [part for part in unplaced if _KEYS.get(part.placement().area, "rows") == key]
        names = [s.name for s in sections if s.name not in (*self.excused, *game.rules.currency)]
        forgotten = [n for n in names if typed and game.layer_of(typed[0]) >= game.layer_of(n)]
        # A house rule may have removed the heading that they stood in.
        is_orphaned = typed and game.removed and not game.layers[-1].holds(typed[0].place)
        if forgotten and not is_orphaned:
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
        for side in ("right", "middle", "left", "across"):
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
    loose = areas[Area.SHORTER_COLUMN]
    beside_notes = [section for section in loose if section.placement().can_grow][-1:]
    for section in loose:
        if section not in beside_notes:
            min(left, right, key=_height).append(section)
    ladders = [game.blocks[name] for name in game.rules.scales]
    if game.rules.dice.outcomes:
        ladders = [game.blocks[THE_ROLL]]
    return [
        _row(areas[Area.TOP], []),
        _row(left, right),
        _row(areas[Area.BOTTOM], []),
        _row(beside_notes, [game.blocks[NOTES]]),
        _row(ladders[:1], []),
    ]


def _height(column: list[Section]) -> int:
    return sum(section.placement().height for section in column)


def _row(left: list[Section], right: list[Section]) -> SheetRow:
    if left and right:
        return SheetRow(left=_names(left), right=_names(right))
    return SheetRow(across=_names(left + right))
