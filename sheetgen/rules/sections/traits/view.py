"""A section of traits as it prints: a list with bars, tiles, or a pyramid."""

import math
from dataclasses import replace
from enum import StrEnum
from itertools import groupby
from typing import NamedTuple

from sheetgen.model import limits
from sheetgen.model.keys import keyed
from sheetgen.model.text import fold, format_number, with_subject
from sheetgen.model.widths import even_slices
from sheetgen.rules.game import Game
from sheetgen.rules.sections.traits.keys import TILE_STYLES, TraitKeys
from sheetgen.rules.sections.view import Item, Tile, View, ViewContext

BAR_STEPS = 12
#: A full bar stands for this many levels at the least.
_LEVELS_IN_A_BAR = 4
_TILES_IN_A_ROW = 6
_TRAITS_IN_A_COLUMN = 12
_LETTERS_IN_A_COLUMN = 40
#: The letters of a level's name that the usual column holds, and that the widest does.
_USUAL_LEVEL, _LONGEST_LEVEL = 9, 18
_TEMPLATES = {
    "list": "traits",
    "rolls": "dots",
    "modifier tiles": "tile_row",
    "max and now": "tile_row",
}


class TraitLine(NamedTuple):
    name: str
    subject: str
    level: int
    #: Empty in a section of plain numbers.
    level_name: str
    default: int
    #: What is rolled with: the level, unless the section has a `modifier`.
    modifier: int
    group: str = ""
    text: str = ""
    #: The trait that covers this one, or the entry that adds to it.
    source: str = ""
    #: The level that a choice gives for nothing, if any; and the trait that its roll builds on.
    given: int | None = None
    based_on: str = ""
    #: How many dots it prints, filled or not.
    dots: int = 0
    default_formula: str = ""
    #: Its number in each of the section's columns.
    cells: tuple[str, ...] = ()

    @property
    def label(self) -> str:
        """Its name with its subject."""
        return with_subject(self.name, self.subject)


class Emphasis(StrEnum):
    """Each is a class in the stylesheets."""

    BEST = "best"
    HIGH = "high"
    NONE = ""
    LOW = "low"


class TraitRow(NamedTuple):
    line: TraitLine
    #: The level's name or number; and what is rolled with, if that is something else.
    level: str
    number: str
    #: From 0 to BAR_STEPS.
    bar: int
    rank: Emphasis
    #: For dots and rolls: how many marks are filled, and what prints small and at the line's end.
    filled: int = 0
    aside: str = ""
    roll: str = ""
    #: Its columns, where they have no headings: `Half 30 · Fifth 12`.
    figures: str = ""


class Tier(NamedTuple):
    """One level of a pyramid, with None for each open slot."""

    level: str
    number: str
    cells: list[TraitRow | None]


@keyed
class TraitsView(View):
    #: For a list: its columns, each with its groups.
    columns: list[dict[str, list[TraitRow]]]
    #: In ems, if some level's name is too long for the usual column.
    level_width: float
    numbered: bool
    #: The headings of the section's own columns.
    heads: list[str]
    #: On the blank sheet: a line for each trait that needs a subject.
    subjects: list[str]
    tiles: list[list[TraitRow]]
    #: For a pyramid: its levels from the top, and the traits left at the default.
    tiers: list[Tier]
    default: str
    rest: list[TraitRow]
    #: How many marks stand before each trait.
    dots: int
    is_bought_from_default: bool


def traits_view(section: TraitKeys, result: tuple[TraitLine, ...], context: ViewContext) -> View:
    """Does for traits what `Section.view` says."""
    game, base = context.game, section.default_of(None)
    rows = _rows(section, result, game)
    longest = max((len(word) for row in rows for word in row.level.split()), default=0)
    required = [option for option in section.options.values() if option.specify == "required"]
    subjects = [str(option.name) for option in required for _ in range(option.bundle)]
    budget = None if context.character.npc else context.character.budgets.get(section.name)
    spending = budget and f"{budget.spent} of {budget.allowed} at the start"
    if section.style in ("dots", "rolls"):
        rows = [_with_marks(section, row, game) for row in rows]
        if not context.blank:
            rows = [row._replace(aside=_joined(row.aside, row.figures)) for row in rows]
    view = TraitsView(
        template=_TEMPLATES.get(section.style, section.style),
        items=_items(section, rows, game),
        ruled=4 if section.open and (context.blank or not rows) else 0,
        unassigned=context.character.unassigned.get(section.name, ""),
        whole=section.style in TILE_STYLES,
        working=f"{spending} ({budget.working or 'none'})" if budget else "",
        columns=_in_columns(rows, context),
        level_width=min(longest, _LONGEST_LEVEL) / 2 if longest > _USUAL_LEVEL else 0,
        numbered=any(row.number for row in rows),
        heads=list(section.columns),
        subjects=subjects if context.blank else [],
        tiles=[rows[part] for part in even_slices(len(rows), _TILES_IN_A_ROW)],
        tiers=_tiers(section, rows, game) if section.style == "pyramid" else [],
        default=section.level_label(base),
        rest=[row for row in rows if row.line.level == base],
        dots=max([1, *(line.dots for line in result)]),
        is_bought_from_default=section.is_bought_from_default,
    )
    if view.whole:
        view.as_tiles = [_tile(section, row, context) for row in rows]
    if section.group_headings:
        view.parts = _by_group(view, rows, context)
    return view


def _with_marks(section: TraitKeys, row: TraitRow, game: Game) -> TraitRow:
    line = row.line
    roll = game.rules.dice.way.rating(line.modifier)
    if section.style == "dots":
        filled = max(0, min(line.level - section.no_dots, limits.DOTS))
        return row._replace(filled=filled, aside=line.level_name, roll=roll)
    steps = line.level - section.default_of(None)
    # One mark says that it is a step above the default. Any other level is named.
    is_plain = fold(line.name).startswith(fold(line.based_on))
    asides = ["" if is_plain else line.based_on[:3], "" if steps in (0, 1) else row.level]
    roll = "+0" if roll == "0" and game.rules.dice.way.LEVEL_IS_BONUS else roll
    return row._replace(filled=int(steps > 0), aside=_joined(*asides), roll=roll)


def _joined(*texts: str | None) -> str:
    return " · ".join(filter(None, texts))


def _tile(section: TraitKeys, row: TraitRow, context: ViewContext) -> Tile:
    game, line = context.game, row.line
    tile = Tile(line.label, row.level, row.number, line.modifier)
    if section.style == "modifier tiles" and row.number:
        tile = tile._replace(value=row.number, small=row.level)
    elif section.style == "max and now":
        now = context.character.now.get(section.name)
        blanks = [game.word("tile now"), *map(game.fill, section.blanks)]
        tile = tile._replace(blanks=blanks, now=now.texts if now else {})
    tile = tile._replace(small=_joined(tile.small, row.figures, line.text))
    if context.blank:
        return Tile(line.label, small=None if tile.small else "", blanks=tile.blanks)
    return tile


def _by_group(view: TraitsView, rows: list[TraitRow], context: ViewContext) -> list[View]:
    """The last part has what follows the traits. Those of no group keep the section's name."""
    groups: dict[str, list[TraitRow]] = {}
    for row in rows:
        groups.setdefault(row.line.group, []).append(row)
    parts: list[View] = []
    for number, (group, members) in enumerate(groups.items(), 1):
        part = replace(view, title=group, columns=[{"": members}])
        if number < len(groups):
            part = replace(part, ruled=0, unassigned="", subjects=[])
        parts.append(part)
    return parts


def _rows(section: TraitKeys, lines: tuple[TraitLine, ...], game: Game) -> list[TraitRow]:
    way = game.rules.dice.way
    base = way.merit(section.default_of(None))
    leads = [way.merit(line.level) - base for line in lines]
    full_bar = max([*leads, _LEVELS_IN_A_BAR])
    rows = []
    for line, lead in zip(lines, leads, strict=True):
        level, number = section.level_label(line.level), ""
        if way.LEVEL_IS_DICE and not section.scale and not section.modifier:
            level = way.rating(line.level)
        elif line.level_name:
            number = way.rating(line.modifier)
        elif section.modifier:
            # After a number, a bare 0 would read as one more digit.
            level, number = format_number(line.level), way.rating(line.modifier)
            number = "+0" if number == "0" and way.LEVEL_IS_BONUS else number
        bar = round(max(0, lead) * BAR_STEPS / full_bar)
        rank = _emphasis(lead, leads) if _merit(section, line, game) > 0 else Emphasis.LOW
        cells = zip(section.columns, line.cells, strict=True)
        figures = _joined(*map("\u00a0".join, cells))
        rows.append(TraitRow(line, level, number, bar, rank, figures=figures))
    return rows


def _merit(section: TraitKeys, line: TraitLine, game: Game) -> int:
    """Its lead over the section's default, if it also beats the level that everybody has in it."""
    merit = game.rules.dice.way.merit
    lead = merit(line.level) - merit(section.default_of(None))
    gain = merit(line.level) - merit(line.default)
    return lead if gain > 0 or line.default_formula else min(lead, gain)


def _emphasis(lead: int, leads: list[int]) -> Emphasis:
    """For a trait that is `lead` levels better than the section's default."""
    if lead == max(leads) and leads.count(lead) <= 2:
        return Emphasis.BEST
    return Emphasis.HIGH if 2 * lead > max(leads) else Emphasis.NONE


def _items(section: TraitKeys, rows: list[TraitRow], game: Game) -> list[Item]:
    """In the ruleset's order. A listed trait that the character lacks has no value."""
    by_name: dict[str, list[Item]] = {name: [] for name in section.options}
    for row in rows:
        line, option = row.line, section.options.find(row.line.name)
        # As on the sheet, the name of the level would only crowd what is rolled.
        is_roll_alone = section.style == "rolls" and bool(row.number)
        merit = _merit(section, line, game)
        if (is_roll_alone or line.based_on) and merit > 0:
            merit = max(1, line.modifier)
        is_personal = line.subject or line.text or line.default_formula
        item = Item(
            line.name,
            row.number if is_roll_alone else row.level,
            "" if is_roll_alone else row.number,
            line.modifier,
            line.subject,
            line.group,
            details=[game.word("from", source=line.source)] if line.source else [],
            text=line.text,
            working=row.figures,
            merit=merit,
            # Two subjects of one trait are two different things, so neither is the better.
            comparable=not option or option.specify == "optional",
            usual=bool(option) and line.level == line.default and not is_personal,
        )
        by_name.setdefault(line.name, []).append(item)
    for name, option in section.options.items():
        by_name[name] = by_name[name] or [Item(name, group=option.group or "", usual=True)]
    return [item for items in by_name.values() for item in items]


def _in_columns(rows: list[TraitRow], context: ViewContext) -> list[dict[str, list[TraitRow]]]:
    """A group that runs on to the next column has its heading there too."""
    groups = list(dict.fromkeys(row.line.group for row in rows if row.line.group))
    other = context.game.word("other") if groups else ""
    ordered = sorted(rows, key=lambda row: [*groups, ""].index(row.line.group))
    count = min(context.room // _LETTERS_IN_A_COLUMN, 1 + len(rows) // _TRAITS_IN_A_COLUMN)
    columns = []
    for part in even_slices(len(rows), math.ceil(len(rows) / max(1, count))):
        runs = groupby(ordered[part], key=lambda row: row.line.group or other)
        columns.append({group: list(run) for group, run in runs})
    return columns


def _tiers(section: TraitKeys, rows: list[TraitRow], game: Game) -> list[Tier]:
    way, base = game.rules.dice.way, section.default_of(None)
    levels = {*section.slots, *(row.line.level for row in rows)} - {base}
    top = min(max(levels, default=base), base + limits.LEVELS)
    levels |= set(section.ladder.between(base + 1, top))
    tiers = []
    for level in sorted(levels, key=way.merit, reverse=True):
        cells: list[TraitRow | None] = [row for row in rows if row.line.level == level]
        cells += [None] * (section.slots.get(level, 0) - len(cells))
        name, rating = section.ladder.name(level), way.rating(level)
        tiers.append(Tier("" if name == rating else name, rating, cells))
    return tiers
